"""Model files, starting from a trained model, and comparing runs."""

import zipfile

import numpy as np
import pytest

import posessl
from posessl import InputError
from posessl.datasets.synthetic import SKELETON
from posessl.project.directory import Project
from posessl.project.runs import open_run
from tests.support.fake_run import POOL_START, POOL_STEP, add_fake_run

FROZEN_WEIGHTS_OVERRIDES = {
    "training.learning_rate": 1e-6,
    "training.ema": 1,
    "training.ema_period": 1,
    "student.share": 0,
}
"""A run with these overrides keeps the weights that it starts from, almost unchanged."""
SEEN_FRAME_INDICES = [10, POOL_START]
"""One labelled and one unlabelled training frame of the fake run."""
UNSEEN_FRAME_INDICES = [2, 42, 82, 122, 162, 202]


@pytest.fixture
def model_path(shared_fake_project, tmp_path):
    path = tmp_path / "mouse.posessl"
    posessl.export(shared_fake_project, path)
    return path


def test_a_model_file_gives_the_same_predictions_as_its_run(shared_fake_project, model_path, scene):
    image = scene.render_frame(5)
    file_points = posessl.Predictor(model_path)(image).points
    assert np.array_equal(file_points, posessl.Predictor(shared_fake_project)(image).points)


def test_a_model_file_does_not_replace_a_result_with_corrections(fake_project, model_path, video_path, tmp_path):
    posessl.label(fake_project, out=tmp_path / "out")
    with pytest.raises(InputError, match="--overwrite"):
        posessl.label(model_path, video_path, out=tmp_path / "out")


def test_an_unexpected_member_of_a_model_file_is_not_extracted(model_path, tmp_path):
    with zipfile.ZipFile(model_path, "a") as archive:
        archive.writestr("../../unexpected.py", "")
    posessl.Predictor(model_path)
    assert not list(tmp_path.parent.rglob("unexpected.py"))


def test_the_error_names_a_truncated_model_file(model_path, video_path, tmp_path):
    model_path.write_bytes(model_path.read_bytes()[:5000])
    with pytest.raises(InputError, match=r"mouse\.posessl is damaged"):
        posessl.label(model_path, video_path, out=tmp_path / "out")


def test_another_project_starts_from_a_model_file_by_keypoint_name(
    shared_trained_project, make_dlc_project, scene, video_path, tmp_path
):
    trained_model_path = tmp_path / "mouse.posessl"
    posessl.export(shared_trained_project, trained_model_path)
    image = scene.render_frame(5)
    expected_points = posessl.Predictor(shared_trained_project)(image).points
    assert np.array_equal(posessl.Predictor(trained_model_path)(image).points, expected_points)

    other_project = tmp_path / "other"
    posessl.init(other_project, video_path, [*reversed(SKELETON.keypoints), "paw"])
    posessl.import_labels(other_project, make_dlc_project([3, 83, 163]))

    posessl.train(other_project, start_from=trained_model_path, steps=2, overrides=FROZEN_WEIGHTS_OVERRIDES)

    points = posessl.Predictor(other_project)(scene.render_frame(45)).points[0]
    points_in_scene_order = points[: len(SKELETON.keypoints)][::-1]
    assert np.linalg.norm(points_in_scene_order - scene.truth[45, 0], axis=-1).mean() < 3
    assert posessl.status(other_project).runs[0].started_from == "mouse.posessl"


def test_a_run_is_not_evaluated_on_frames_that_its_parent_was_trained_on(trained_project, make_dlc_project):
    posessl.train(trained_project, start_from="run-1", steps=2, method="supervised", overrides=FROZEN_WEIGHTS_OVERRIDES)

    parent = open_run(Project(trained_project), "run-1").metadata
    child = open_run(Project(trained_project), "run-2").metadata
    assert child.holdout is None
    assert child.radius_factor == parent.radius_factor
    (labelled_indices,) = parent.labelled_frames.frame_indices.values()
    (pool_indices,) = parent.unlabelled_frames.frame_indices.values()
    fake_pool_indices = set(range(POOL_START, 240, POOL_STEP))
    seen_indices = [min(labelled_indices), max(pool_indices - labelled_indices - fake_pool_indices)]
    unseen_indices = sorted(set(range(240)) - labelled_indices - pool_indices - fake_pool_indices)[::7][:6]
    truth = make_dlc_project(seen_indices + unseen_indices)
    evaluation = posessl.evaluate(trained_project, truth=truth)
    assert evaluation.run == "run-2"
    assert evaluation.left_out == len(seen_indices)
    assert evaluation.accuracy.overall.error_px < 3
    with pytest.raises(InputError, match="neither run-1 nor run-2"):
        posessl.compare_runs(trained_project, "run-1", "run-2")

    # Neither compared run was trained on `seen_indices[1]`: only the parent of run-2 was.
    unrelated_run = add_fake_run(trained_project, error_px=5)
    comparison = posessl.compare_runs(trained_project, "run-2", unrelated_run, truth=truth)
    assert comparison.on.startswith("6 frames")
    assert comparison.errors_px[0] < 3
    assert comparison.interval[0] > 0
    assert "check frames" in posessl.compare_runs(trained_project, "run-1", unrelated_run).on


def test_runs_are_compared_on_frames_that_neither_was_trained_on(fake_project, make_dlc_project):
    posessl.name_run(fake_project, add_fake_run(fake_project, error_px=5), "poor")
    truth = make_dlc_project(SEEN_FRAME_INDICES + UNSEEN_FRAME_INDICES)

    comparison = posessl.compare_runs(fake_project, "run-1", "poor", truth=truth)

    assert comparison.runs == ("run-1", "run-2")
    assert comparison.on.startswith("6 frames")
    assert comparison.errors_px[0] < 1 < 3 < comparison.errors_px[1]
    assert 0 < comparison.interval[0] < comparison.errors_px[1] - comparison.errors_px[0] < comparison.interval[1]


def test_without_other_labels_runs_are_compared_on_their_check_frames(fake_project):
    add_fake_run(fake_project, error_px=5)

    comparison = posessl.compare_runs(fake_project, "run-1", "run-2")

    assert comparison.on.startswith("4 check frames")  # A fifth of the 24 labelled frames, rounded down.
    assert comparison.errors_px[0] < 1 < 3 < comparison.errors_px[1]


def test_an_empty_run_name_does_not_delete_the_active_run(fake_project):
    with pytest.raises(InputError, match="no finished run ''"):
        posessl.delete_run(fake_project, "")
    assert [run.name for run in posessl.status(fake_project).runs] == ["run-1"]
