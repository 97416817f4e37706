"""The student of a whole run."""

import h5py
import numpy as np
import pytest
import torch
from safetensors.torch import load_file

import posessl
from posessl import InputError
from posessl.artifacts.bundle import ModelBundle
from posessl.project.directory import Project
from posessl.project.runs import load_run_pipeline, open_run
from posessl.semisupervised import callbacks
from posessl.training import distillation
from tests.support.projects import QUICK_OVERRIDES
from tests.support.reporters import RecordingReporter


def test_the_student_is_about_as_accurate_as_the_ensemble(shared_trained_project, scene):
    ensemble_bundle = open_run(Project(shared_trained_project), use_ensemble=True)
    result = ensemble_bundle.metadata.student
    assert result.error_ratio < 1.15
    assert result.is_default == (result.error_ratio <= 1.05)

    # This short run's error ratio is near the tolerance of 5%, so the student is tested whether or not it passed.
    metadata = ensemble_bundle.metadata.model_copy(update={"student": result.model_copy(update={"is_default": True})})
    student_bundle = ModelBundle(ensemble_bundle.directory, metadata)
    assert student_bundle.weights_path.name == "student.safetensors"
    images = [scene.render_frame(index) for index in range(5, 240, 10)]
    student, ensemble = (
        load_run_pipeline(bundle).predict(images).calibrate(bundle.radius_factor)
        for bundle in (student_bundle, ensemble_bundle)
    )
    student_errors = np.linalg.norm(student.points - scene.truth[5::10], axis=-1)
    ensemble_errors = np.linalg.norm(ensemble.points - scene.truth[5::10], axis=-1)
    assert student_errors.mean() < 1.2 * ensemble_errors.mean()
    assert (student_errors <= student.radius).mean() > 0.7
    assert 0.7 < np.median(student.radius / ensemble.radius) < 1.6


def test_the_results_of_the_student_and_the_ensemble_are_stored_separately(fake_project, video_path, tmp_path):
    points = {}
    for model_kind in ("student", "ensemble"):
        posessl.label(fake_project, video_path, out=tmp_path / model_kind, ensemble=model_kind == "ensemble")
        with h5py.File(tmp_path / model_kind / "clip.h5") as file:
            assert file.attrs["model"] == model_kind
            points[model_kind] = file["keypoints"][:]
    assert not np.array_equal(points["student"], points["ensemble"], equal_nan=True)
    with pytest.raises(InputError, match="run-1 ensemble"):
        posessl.label(fake_project, video_path, out=tmp_path / "ensemble")


@pytest.mark.slow
def test_a_student_resumes_exactly_and_is_the_default_only_within_the_tolerance(labelled_project, monkeypatch):
    monkeypatch.setattr(distillation, "estimate_error_ratio", lambda *_: 1.04)
    overrides = QUICK_OVERRIDES | {"student.share": 0.01, "student.int8": False}
    assert "it labels by default" in posessl.train(labelled_project, steps=64, overrides=overrides).choices[-1]
    assert open_run(Project(labelled_project)).model_kind == "student"

    monkeypatch.setattr(distillation, "estimate_error_ratio", lambda *_: 1.06)
    monkeypatch.setattr(callbacks, "CHECKPOINT_INTERVAL_SECONDS", 0)
    reporter = RecordingReporter(interrupt_at=0.5, stage="Training the student")
    with pytest.raises(KeyboardInterrupt):
        posessl.train(labelled_project, steps=64, overrides=overrides, report=reporter)

    assert "the slower ensemble labels" in posessl.train(labelled_project, resume=True).choices[-1]
    assert open_run(Project(labelled_project)).model_kind == "ensemble"
    assert posessl.evaluate(labelled_project).model == "ensemble"
    uninterrupted = load_file(labelled_project / "runs/run-1/student.safetensors")
    resumed = load_file(labelled_project / "runs/run-2/student.safetensors")
    torch.testing.assert_close(resumed, uninterrupted, rtol=0, atol=0)
