"""`Predictor` on a model file."""

import tempfile

import numpy as np
import pytest

import posessl
from posessl.datasets.synthetic import SKELETON
from posessl.project.directory import Project


@pytest.fixture
def model_path(shared_fake_project, tmp_path):
    posessl.export(shared_fake_project, tmp_path / "model.posessl")
    return tmp_path / "model.posessl"


def test_a_model_file_needs_no_project_and_leaves_no_files(model_path, scene, tmp_path, monkeypatch):
    temporary_directory = tmp_path / "temporary"
    temporary_directory.mkdir()
    monkeypatch.setattr(tempfile, "tempdir", str(temporary_directory))
    monkeypatch.setattr(Project, "__init__", lambda *arguments: pytest.fail("A project was opened."))
    predictor = posessl.Predictor(model_path)
    pose = predictor(scene.render_frame(5))
    assert predictor.keypoints == SKELETON.keypoints
    np.testing.assert_allclose(pose.points, scene.truth[5], atol=2)
    assert (pose.radius > 0).all()
    assert not list(temporary_directory.iterdir())


def test_a_model_file_has_only_its_own_run(model_path):
    assert posessl.Predictor(model_path, run="run-1").keypoints == SKELETON.keypoints
    with pytest.raises(posessl.InputError, match="no finished run 'run-2'"):
        posessl.Predictor(model_path, run="run-2")
