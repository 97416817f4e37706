"""A study from its first model to its last export, through the command line."""

import csv
import json
import shutil

import numpy as np
import pytest

import posessl
from tests.support.cli import run_cli
from tests.support.fake_training import patch_training
from tests.support.files import read_dataset, snapshot_files
from tests.support.projects import label_pending_frames
from tests.support.scenes import DARK_ARENA, record_scene


def read_media_status(project_directory):
    """Return the rows of `status --json`, by the last two parts of each path."""
    rows = json.loads(run_cli("status", project_directory, "--json").stdout)["media"]
    return {"/".join(row["path"].split("/")[-2:]): row for row in rows}


@pytest.fixture
def media_directory(tmp_path):
    return tmp_path / "videos"


@pytest.fixture
def dark_scene(media_directory):
    return record_scene(media_directory / "day2/mouse1.mp4", 120, seed=2, arena=DARK_ARENA)


@pytest.fixture
def study(fake_project, media_directory, dark_scene, tmp_path):
    """A project whose run is named "paper" and pinned, and has written two new videos' results to `out`."""
    record_scene(media_directory / "day1/mouse1.mp4", 48, seed=1)
    run_cli("runs", "name", fake_project, "run-1", "paper")
    run_cli("runs", "pin", fake_project, "Paper")
    run_cli("label", fake_project, media_directory, "--out", tmp_path / "out")
    return fake_project


def test_status_flags_the_unlike_video_and_a_model_file_reproduces_the_results(study, media_directory, tmp_path):
    assert sorted(snapshot_files(tmp_path / "out")) == [
        tmp_path / "out/day1/mouse1.h5",
        tmp_path / "out/day2/mouse1.h5",
    ]
    run_cli("status", study, "--csv", tmp_path / "videos.csv")
    with (tmp_path / "videos.csv").open(newline="") as file:
        rows = [(row["frames"], row["labelled_by"], row["unlike"]) for row in csv.DictReader(file)]
    assert rows == [("240", "", ""), ("48", "run-1", "False"), ("120", "run-1", "True")]

    run_cli("export", study, tmp_path / "paper.posessl")
    run_cli("label", tmp_path / "paper.posessl", media_directory / "day1", "--out", tmp_path / "cluster")
    expected = read_dataset(tmp_path / "out/day1/mouse1.h5")
    np.testing.assert_array_equal(read_dataset(tmp_path / "cluster/mouse1.h5"), expected)


def test_a_pinned_run_and_its_results_outlast_a_later_run(study, media_directory, dark_scene, tmp_path, monkeypatch):
    result_path = tmp_path / "out/day1/mouse1.h5"
    first_result = result_path.read_bytes()
    run_cli("suggest", study, media_directory / "day2", "--count", 5)
    project_copy = shutil.copytree(study, tmp_path / "copy")
    label_pending_frames(project_copy, dark_scene)
    assert "Labelled frames: 5" in run_cli("import", study, project_copy).stdout

    specs = patch_training(monkeypatch)
    assert "run-1 stays pinned" in run_cli("train", study, "--adapt", media_directory / "day2", "--steps", 60).stdout
    assert [(spec.parent.name, len(spec.focus_fingerprints)) for spec in specs] == [("run-1", 1)]
    run_cli("label", study, media_directory, "--out", tmp_path / "out")
    refusal = run_cli("label", study, media_directory, "--out", tmp_path / "out", "--run", "run-2", expected_status=2)
    assert "--overwrite" in refusal.stderr
    assert result_path.read_bytes() == first_result

    assert "mix" not in run_cli("status", study).stdout
    run_cli("label", study, "--run", "run-2")
    assert "a mix of runs" in run_cli("status", study).stdout
    run_cli("label", study, media_directory / "day1", "--run", "paper", "--out", tmp_path / "paper")
    np.testing.assert_array_equal(read_dataset(tmp_path / "paper/mouse1.h5"), read_dataset(result_path))

    assert "pinned" in run_cli("runs", "delete", study, "paper", expected_status=2).stderr
    assert "--results" in run_cli("runs", "delete", study, "run-2", expected_status=2).stderr
    run_cli("runs", "delete", study, "run-2", "--results")
    assert "run-3 is trained" in run_cli("train", study, "--from", "paper", "--steps", 1).stdout


@pytest.mark.slow
def test_an_offline_video_blocks_neither_training_nor_export_and_is_found_again(study, media_directory, tmp_path):
    run_cli("add", study, media_directory)
    (tmp_path / "archive").mkdir()
    (media_directory / "day2/mouse1.mp4").rename(tmp_path / "archive/renamed.mp4")
    assert read_media_status(study)["day2/mouse1.mp4"]["state"] == "offline"

    training = run_cli("train", study, "--from", "paper", "--steps", 1, "--name", "offline")
    assert "run-2 is trained, and run-1 stays pinned" in training.stdout
    new_run = posessl.status(study).runs[1]
    assert (new_run.given_name, new_run.started_from) == ("offline", "run-1")
    run_cli("export", study, tmp_path / "offline", "--format", "deeplabcut")
    assert len(list((tmp_path / "offline").rglob("*.h5"))) == 3

    assert "1 found, 0 still missing" in run_cli("find", study, tmp_path / "archive").stdout
    assert read_media_status(study)["archive/renamed.mp4"]["labelled_by"] == ["run-1"]
