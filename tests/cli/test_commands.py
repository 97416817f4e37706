"""The commands' output, exit statuses and imports."""

import json
import re
import shutil
import subprocess
import sys

import numpy as np
import pytest

import posessl
from posessl.workflows import demo
from tests.support.cli import run_cli
from tests.support.fake_training import patch_training
from tests.support.files import read_dataset, snapshot_files
from tests.support.projects import create_labelled_project


@pytest.mark.slow
def test_import_train_and_label_with_the_default_encoder(make_dlc_project, video_path, tiny_overrides, tmp_path):
    project_directory = tmp_path / "project"
    run_cli("import", project_directory, make_dlc_project(range(0, 240, 20)))
    options = [f"--set={key}={value}" for key, value in tiny_overrides.items()]
    training = run_cli("train", project_directory, "--steps", 3, *options)
    assert "crop" in training.stderr
    assert "run-1" in training.stdout
    labelling = run_cli("label", project_directory, video_path, "--out", tmp_path / "results")
    assert read_dataset(tmp_path / "results/clip.h5").shape == (240, 1, 6, 2)
    assert json.loads(run_cli("status", project_directory, "--json").stdout)["labelled_frames"] == 12

    # Twelve labels are too few to calibrate a radius.
    assert "no error radius" in training.stderr
    assert "no error radius" in labelling.stderr
    assert np.isnan(read_dataset(tmp_path / "results/clip.h5", "radius")[1:20]).all()


def test_render_evaluate_and_status(fake_project, video_path, tmp_path):
    run_cli("render", fake_project, video_path, tmp_path / "overlay.mp4")
    assert (tmp_path / "overlay.mp4").exists()
    evaluation = json.loads(run_cli("evaluate", fake_project, "--json").stdout)
    assert {"error_px", "pck", "missing", "by_keypoint", "on"} <= evaluation.keys()
    assert "tail_tip" in run_cli("evaluate", fake_project).stdout
    assert "run-1 (active)" in run_cli("status", fake_project).stdout


def test_a_partly_failed_batch_exits_with_1(fake_project, video_path, tmp_path):
    (tmp_path / "bad.mp4").touch()
    output = run_cli("label", fake_project, video_path, tmp_path / "bad.mp4", expected_status=1)
    assert "bad.mp4" in output.stderr


def test_the_demo_prints_the_true_error(scene, tmp_path, monkeypatch):
    specs = patch_training(monkeypatch)
    monkeypatch.setattr(demo, "SyntheticScene", lambda: scene)
    output = run_cli("demo", tmp_path / "demo", "--minutes", 0.1, "--config", "scratch")
    assert [(spec.recipe.minutes, spec.recipe.network.pretrained, len(spec.frames)) for spec in specs] == [
        (0.1, False, 30)
    ]
    error_px = float(re.search(r"True error.*?([\d.]+) px", output.stdout, re.DOTALL)[1])
    # This is the mean of a Rayleigh distribution with the fake backend's standard deviation.
    assert error_px == pytest.approx(0.3 * np.sqrt(np.pi / 2), abs=0.06)
    assert (tmp_path / "demo/overlay.mp4").exists()


@pytest.fixture(scope="module")
def bad_input_template(shared_fake_project, scene, video_path, tmp_path_factory):
    directory = tmp_path_factory.mktemp("bad-input")
    shutil.copytree(shared_fake_project, directory / "trained")
    create_labelled_project(directory / "project", video_path, scene, range(0, 240, 20))
    posessl.init(directory / "empty", video_path, ["nose"])
    (directory / "bad.mp4").write_bytes(b"broken")
    return directory


@pytest.mark.parametrize(
    ("command", "expected_message"),
    [
        ("status .", "is not a project"),
        ("add project gone.mp4", "gone.mp4 does not exist"),
        ("add project bad.mp4", "bad.mp4 is damaged"),
        ("init new bad.mp4 --keypoints a,b", "bad.mp4 is damaged"),
        ("init new {video} --keypoints a,A", "named twice"),
        ("init project {video} --keypoints a", "already a project"),
        ("import project dlc", "Unknown keypoint 'beak'"),
        ("import new project/frames", "holds nothing that posessl reads"),
        ("train empty", "no labels"),
        ("train project --set training.lerning_rate=1", "Did you mean 'training.learning_rate'"),
        ("train project --set ema=1", "Did you mean 'training.ema'"),
        ("train project --set training.ema=2", "training.ema"),
        ("train project --set training.ema", "KEY=VALUE"),
        ("train project --config nowhere", "neither a file nor a preset"),
        ("train project --method magic", "mean-teacher"),
        ("train project --minutes 0", "minutes"),
        ("train project --minutes 1 --steps 1", "not both"),
        ("train project --branches 1", "--no-ubpl"),
        ("train project --resume", "no unfinished run"),
        ("label project", "no trained model"),
        ("label trained bad.mp4 --out new", "bad.mp4 is damaged"),
        ("label trained --run run-9", "run-1"),
        ("render trained bad.mp4 new.mp4", "bad.mp4 is damaged"),
        ("demo project", "not an empty directory"),
    ],
)
def test_bad_input_exits_with_2_names_the_cause_and_changes_nothing(
    command, expected_message, bad_input_template, video_path, make_dlc_project, tmp_path, monkeypatch
):
    shutil.copytree(bad_input_template, tmp_path, dirs_exist_ok=True)
    make_dlc_project([1], keypoints=["nose", "beak"])
    monkeypatch.chdir(tmp_path)
    files_before = snapshot_files(tmp_path)
    output = run_cli(*(word.format(video=video_path) for word in command.split()), expected_status=2)
    assert expected_message in output.stderr
    assert snapshot_files(tmp_path) == files_before
    assert not (tmp_path / "new").exists()


def list_loaded_modules(code, *arguments):
    script = f"import sys\n{code}\nprint(*sys.modules)"
    process = subprocess.run([sys.executable, "-c", script, *arguments], capture_output=True, text=True, check=True)
    return set(process.stdout.split())


def test_the_command_line_starts_without_heavy_libraries():
    assert not {"numpy", "torch", "pydantic"} & list_loaded_modules("import posessl.cli.main")


def test_labelling_on_a_cpu_loads_no_torch(trained_project):
    modules = list_loaded_modules("import posessl; posessl.label(sys.argv[1], device='cpu')", trained_project)
    assert "openvino" in modules
    assert "torch" not in modules


@pytest.mark.slow
def test_classify_trains_predicts_and_evaluates(tmp_path):
    images = np.random.default_rng(0).integers(0, 256, (12, 16, 16, 3), np.uint8)
    data_path = tmp_path / "data.npz"
    run_directory = tmp_path / "run"
    np.savez(data_path, x_train=images[:8], y_train=[0, 1] * 4, x_test=images[8:], y_test=[0, 1] * 2)
    run_cli("classify", "train", data_path, run_directory, "--labels", 1, expected_status=2)
    run_cli("classify", "train", data_path, run_directory, "--labels", 4, "--steps", 2, "--config", "scratch")
    run_cli("classify", "predict", run_directory, data_path, "--out", tmp_path / "out.csv")
    assert len((tmp_path / "out.csv").read_text().splitlines()) == 5
    evaluation = json.loads(run_cli("classify", "evaluate", run_directory, data_path, "--json").stdout)
    assert {"error", "balanced_error", "confusion"} <= evaluation.keys()
    assert "balanced error" in run_cli("classify", "evaluate", run_directory, data_path).stdout
