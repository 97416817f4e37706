"""Tests that need a CUDA GPU. On a machine that has one, the other tests that run real models use it too."""

from pathlib import Path

import numpy as np
import pytest
import torch

import posessl
from posessl.project.directory import Project
from posessl.project.runs import open_run
from tests.support.files import read_dataset

pytestmark = pytest.mark.skipif(not torch.cuda.is_available(), reason="there is no CUDA GPU")

STORED_DIRECTORY = Path(__file__).parent / "compatibility/1"


def predict_points(model_path, video_path, device, tmp_path):
    result = posessl.label(model_path, video_path, out=tmp_path / device, device=device)
    return read_dataset(result.files[video_path])


def test_a_model_trained_on_a_gpu_predicts_on_a_cpu(trained_project, video_path, scene, tmp_path):
    assert "on cuda" in " ".join(open_run(Project(trained_project)).metadata.choices)
    model_path = tmp_path / "model.posessl"
    posessl.export(trained_project, model_path)
    gpu_points = predict_points(model_path, video_path, "cuda", tmp_path)
    cpu_points = predict_points(model_path, video_path, "cpu", tmp_path)
    assert np.nanmean(np.linalg.norm(gpu_points - cpu_points, axis=-1)) < 0.3
    assert np.median(np.linalg.norm(gpu_points - scene.truth, axis=-1)) < 1.5


def test_a_model_trained_on_a_cpu_predicts_on_a_gpu(tmp_path):
    model_path = STORED_DIRECTORY / "model.posessl"
    video_path = STORED_DIRECTORY / "clip.mp4"
    gpu_points = predict_points(model_path, video_path, "cuda", tmp_path)
    reference_points = predict_points(model_path, video_path, "reference", tmp_path)
    assert np.nanmedian(np.linalg.norm(gpu_points - reference_points, axis=-1)) < 0.1


@pytest.mark.slow
def test_training_and_prediction_continue_after_running_out_of_memory(labelled_project, video_path, tiny_overrides):
    torch.cuda.empty_cache()
    memory_limit_bytes = torch.cuda.memory_reserved() + (400 << 20)
    torch.cuda.set_per_process_memory_fraction(memory_limit_bytes / torch.cuda.get_device_properties(0).total_memory)
    initial_failure_count = torch.cuda.memory_stats().get("num_ooms", 0)
    try:
        overrides = tiny_overrides | {"views.input_size": 512}
        assert posessl.train(labelled_project, steps=8, overrides=overrides).steps == 8
        assert torch.cuda.memory_stats()["num_ooms"] > initial_failure_count
        assert posessl.label(labelled_project, video_path).files[video_path].exists()
    finally:
        torch.cuda.set_per_process_memory_fraction(1.0)
