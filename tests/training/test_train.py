"""Whole runs of `posessl.train`."""

import json
import math
import subprocess
import sys

import pytest
import torch
from safetensors.torch import load_file

import posessl
from posessl import InputError
from posessl.project.directory import Project
from posessl.project.runs import open_run
from posessl.semisupervised import callbacks
from posessl.workflows.training.run_spec import create_run_spec
from tests.support.files import read_dataset, snapshot_files
from tests.support.polling import wait_until
from tests.support.projects import QUICK_OVERRIDES
from tests.support.reporters import RecordingReporter
from tests.support.scenes import copy_video, record_images

DETECTOR_OVERRIDES = QUICK_OVERRIDES | {"views.crop": 80}


def collect_frame_indices(frame_set):
    return set().union(*frame_set.frame_indices.values())


def read_metrics(run_directory):
    return [json.loads(line) for line in (run_directory / "ensemble.metrics.jsonl").read_text().splitlines()]


def test_the_default_is_a_ubpl_ensemble_that_uses_the_video(shared_trained_project):
    bundle = open_run(Project(shared_trained_project))
    assert bundle.metadata.recipe.training.ubpl
    assert bundle.metadata.recipe.training.branches == 2
    assert len(collect_frame_indices(bundle.metadata.unlabelled_frames)) > 50
    last_metrics = read_metrics(bundle.directory)[-1]
    assert last_metrics["passed"] > 0.5
    assert min(last_metrics["keypoint_counts"]) > 0
    assert last_metrics["pseudo"] > 0
    assert last_metrics["decorrelation"] > 0
    assert "left_ear ↔ right_ear" in " ".join(bundle.metadata.choices)


def test_all_files_of_a_run_have_the_same_permissions(shared_trained_project):
    assert len({path.stat().st_mode for path in shared_trained_project.glob("runs/run-1/*") if path.is_file()}) == 1


@pytest.mark.slow
def test_a_resumed_run_equals_an_uninterrupted_one(labelled_project, make_dlc_project, monkeypatch):
    posessl.train(labelled_project, steps=12, overrides=DETECTOR_OVERRIDES)
    monkeypatch.setattr(callbacks, "CHECKPOINT_INTERVAL_SECONDS", 0)
    with pytest.raises(KeyboardInterrupt):  # This is before the holdout frames are added, at 0.7.
        reporter = RecordingReporter(interrupt_at=0.5, stage="Training")
        posessl.train(labelled_project, steps=12, overrides=DETECTOR_OVERRIDES, report=reporter)
    assert posessl.status(labelled_project).active_run == "run-1"

    # A resumed run keeps the labels and the options that it started with.
    posessl.import_labels(labelled_project, make_dlc_project([7, 20], shift=3))
    for changed_option in ({"steps": 13}, {"name": "other"}, {"start_from": "run-1"}):
        with pytest.raises(InputError, match="other options"):
            posessl.train(labelled_project, resume=True, **changed_option)
    with pytest.raises(KeyboardInterrupt):
        posessl.train(labelled_project, resume=True, report=RecordingReporter(interrupt_at=0.9, stage="Training"))
    assert posessl.train(labelled_project, steps=12, resume=True).run == "run-2"

    for file_name in ("finder.safetensors", "ensemble.safetensors"):
        uninterrupted = load_file(labelled_project / "runs/run-1" / file_name)
        resumed = load_file(labelled_project / "runs/run-2" / file_name)
        torch.testing.assert_close(resumed, uninterrupted, rtol=0, atol=0)


@pytest.mark.slow
def test_a_killed_process_is_resumed(labelled_project):
    options = [f"--set={key}={value}" for key, value in QUICK_OVERRIDES.items()]
    run_directory = labelled_project / "runs/run-1"
    command = [sys.executable, "-m", "posessl", "train", labelled_project, "--steps", "40", *options]
    with subprocess.Popen(command) as process:
        try:
            wait_until(lambda: (run_directory / "ensemble.checkpoint").exists() or process.poll() is not None, 240)
        finally:
            process.kill()
    assert posessl.status(labelled_project).unfinished_runs == ["run-1"]
    assert posessl.train(labelled_project, resume=True).steps == 40
    assert [metrics["step"] for metrics in read_metrics(run_directory)] == [10, 20, 28, 30, 40]


@pytest.mark.slow
def test_holdout_frames_that_are_never_added_are_not_trained_on(labelled_project):
    result = posessl.train(labelled_project, steps=2, overrides=QUICK_OVERRIDES | {"data.check_until": 1})
    metadata = open_run(Project(labelled_project)).metadata
    assert result.check.frames == 2
    assert metadata.holdout.progress == 1
    assert len(collect_frame_indices(metadata.labelled_frames)) == 10
    assert not metadata.labelled_frames.digests & metadata.holdout.errors.keys()


@pytest.mark.slow
def test_a_run_without_unlabelled_or_holdout_frames_says_so_and_has_no_accuracy(make_dlc_project, tmp_path):
    source_directory = make_dlc_project([1, 50, 99])
    (source_directory / "videos/clip.mp4").unlink()
    posessl.import_labels(tmp_path / "project", source_directory)
    reporter = RecordingReporter()
    result = posessl.train(tmp_path / "project", steps=2, overrides=QUICK_OVERRIDES, report=reporter)
    assert result.check is None
    assert any("no unlabelled frames" in message for message in reporter.messages)
    assert "no error radius" in reporter.messages[-1]
    for truth in (None, source_directory):
        with pytest.raises(InputError, match="not accuracy"):
            posessl.evaluate(tmp_path / "project", truth=truth)


@pytest.mark.parametrize(
    ("overrides", "expected_description"),
    [
        ({"minutes": 0.5}, "supervised, 1 branch"),
        ({"minutes": 0.75}, "dual-pose + UBPL, 2 branches"),
        ({"minutes": 0.5, "training.branches": 3}, "dual-pose + UBPL, 3 branches"),
    ],
)
def test_a_very_short_budget_defaults_to_one_supervised_branch(shared_fake_project, overrides, expected_description):
    spec = create_run_spec(Project(shared_fake_project), None, overrides | {"training.device": "cpu"})
    assert spec.recipe.training.description == expected_description


@pytest.mark.slow
def test_the_supervised_method_keeps_the_branches_and_uses_no_unlabelled_frames(labelled_project):
    result = posessl.train(labelled_project, minutes=0.02, method="supervised", overrides=QUICK_OVERRIDES)
    metadata = open_run(Project(labelled_project)).metadata
    assert "No unlabelled frames are used: learning (supervised, 2 branches" in result.choices[-1]
    assert not metadata.recipe.training.ubpl
    assert not metadata.unlabelled_frames.digests
    assert not read_metrics(result.folder)[-1].keys() & {"consistency", "pseudo", "decorrelation"}


@pytest.mark.slow
def test_baps_trains_keypoints(labelled_project):
    # With the Gaussian head, the threshold alone selects pseudo-labels, so even untrained teachers give some.
    overrides = QUICK_OVERRIDES | {
        "network.head": "gaussian",
        "training.warm_up_steps": 0,
        "training.threshold": 0,
        "training.bank_steps": 3,
    }
    result = posessl.train(labelled_project, steps=10, method="baps", overrides=overrides)
    last_metrics = read_metrics(result.folder)[-1]
    assert last_metrics["kl"] > 0
    assert last_metrics["consistency"] > 0
    assert len(last_metrics["keypoint_counts"]) == 6
    assert "pseudo" not in last_metrics


@pytest.mark.slow
@pytest.mark.parametrize(
    "network_overrides",
    [
        {"network.kind": "transformer", "network.encoder": "test_vit"},
        {"network.kind": "hourglass", "network.head": "gaussian", "network.stacks": 1},
    ],
    ids=["transformer", "hourglass"],
)
def test_another_architecture_trains_and_converts_to_the_same_function(
    labelled_project, scene, network_overrides, tmp_path
):
    result = posessl.train(labelled_project, steps=3, overrides=QUICK_OVERRIDES | network_overrides)
    assert open_run(Project(labelled_project)).metadata.network.kind == network_overrides["network.kind"]
    assert math.isfinite(read_metrics(result.folder)[-1]["loss"])
    assert posessl.evaluate(labelled_project, device="cpu").accuracy.frames == 2
    image = scene.render_frame(15)
    converted = posessl.Predictor(labelled_project, device="cpu")(image)
    reference = posessl.Predictor(labelled_project, device="reference")(image)
    assert converted.confidence == pytest.approx(reference.confidence, abs=0.02)

    video_path = record_images(tmp_path / "short.mp4", map(scene.render_frame, range(20)))
    result_path = posessl.label(labelled_project, video_path, device="cpu").files[video_path]
    assert read_dataset(result_path).shape == (20, 1, 6, 2)


def test_a_run_cannot_change_its_parents_architecture(fake_project):
    with pytest.raises(InputError, match=r"must keep its network\.width, 16; got 24"):
        posessl.train(fake_project, start_from="run-1", overrides={"network.width": 24})


@pytest.mark.skipif(torch.cuda.is_available(), reason="The device must be missing.")
def test_adapting_on_a_missing_device_adds_no_media(fake_project, video_path, tmp_path):
    other_video_path = copy_video(video_path, tmp_path / "other.mp4")
    files_before = snapshot_files(fake_project)
    with pytest.raises(InputError, match="cuda"):
        posessl.train(fake_project, adapt=other_video_path, overrides={"training.device": "cuda"})
    assert snapshot_files(fake_project) == files_before
