"""The radius is computed from the stored error scale, outside inference."""

import json

import h5py
import numpy as np
import pytest

import posessl
from posessl.inference.backends import loading
from posessl.project.directory import Project
from posessl.project.runs import open_run
from posessl.workflows.prediction import batch_predictor
from tests.support.files import read_datasets

FAKE_RADIUS_FACTOR = 0.8
UNLABELLED_ROWS = slice(1, None, 10)


def set_radius_factor(project_directory, radius_factor):
    path = project_directory / "runs/run-1/run.json"
    metadata = json.loads(path.read_text(encoding="utf-8"))
    metadata["student"]["radius_factor"] = radius_factor
    path.write_text(json.dumps(metadata), encoding="utf-8")


def forbid_inference(monkeypatch):
    monkeypatch.setattr(loading, "open_backend", lambda *arguments: pytest.fail("A model was loaded."))


def write_and_read_result(project_directory, output_directory):
    (path,) = posessl.label(project_directory, out=output_directory).files.values()
    return read_datasets(path)


def test_only_the_projects_stored_predictions_have_the_error_scale(fake_project, tmp_path):
    (stored_path,) = posessl.label(fake_project).files.values()
    stored = read_datasets(stored_path)
    assert np.isfinite(stored["error_scale"]).all()
    np.testing.assert_allclose(stored["radius"], FAKE_RADIUS_FACTOR * stored["error_scale"], rtol=1e-6)
    assert write_and_read_result(fake_project, tmp_path / "out").keys() == stored.keys() - {"error_scale"}


@pytest.mark.parametrize("first_factor", [FAKE_RADIUS_FACTOR, None])
def test_a_new_calibration_needs_no_new_inference(fake_project, tmp_path, monkeypatch, first_factor):
    set_radius_factor(fake_project, first_factor)
    (stored_path,) = posessl.label(fake_project).files.values()
    error_scale = read_datasets(stored_path)["error_scale"]
    forbid_inference(monkeypatch)
    set_radius_factor(fake_project, 2.0)
    radius = write_and_read_result(fake_project, tmp_path / "out")["radius"]
    assert (radius[UNLABELLED_ROWS] == 2 * error_scale[UNLABELLED_ROWS]).all()
    assert (radius[::10] == 0).all()


def test_predictions_without_an_error_scale_keep_their_radius(fake_project, tmp_path):
    (stored_path,) = posessl.label(fake_project).files.values()
    with h5py.File(stored_path, "r+") as file:
        del file["error_scale"]
        file["radius"][...] = 7
    assert (write_and_read_result(fake_project, tmp_path / "out")["radius"][UNLABELLED_ROWS] == 7).all()


def test_version_1_chunks_are_joined_with_new_ones_and_keep_their_radius(fake_project, scene, monkeypatch):
    monkeypatch.setattr(batch_predictor, "CHUNK_FRAME_COUNT", 80)
    # A video is divided into chunks only if it is seekable, and the scene's has a single keyframe.
    monkeypatch.setattr(batch_predictor, "_is_divisible", lambda source: True)
    project = Project(fake_project)
    (recording,) = project.settings.recordings
    directory = fake_project / "predictions/run-1" / recording.prediction_key
    directory.mkdir(parents=True)
    version_1_dtype = [
        ("decoded", "?"),
        ("points", "<f4", (1, 6, 2)),
        ("confidence", "<f4", (1, 6)),
        ("disagreement", "<f4", (1, 6)),
        ("radius", "<f4", (1, 6)),
        ("names", "<f4", (1, 1)),
    ]
    records = np.zeros(80, version_1_dtype)
    records["decoded"] = True
    records["points"] = scene.truth[80:160]
    records["confidence"] = 1
    records["radius"] = 7
    records.tofile(directory / f".{open_run(project).metadata.id}.80.stretch")

    (stored_path,) = posessl.label(fake_project, shard="1/1").files.values()
    stored = read_datasets(stored_path)
    np.testing.assert_array_equal(stored["keypoints"][80:160], records["points"])
    np.testing.assert_allclose(stored["radius"][80:160], 7, rtol=1e-6)
    np.testing.assert_allclose(stored["keypoints"], scene.truth, atol=2)
    assert sorted(path.name for path in directory.iterdir()) == ["clip.h5", "summary.json"]
