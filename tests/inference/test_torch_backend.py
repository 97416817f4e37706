"""The torch backend, with the small trained detector among the compatibility files."""

from pathlib import Path

import numpy as np
import pytest
import torch

from posessl.artifacts.bundle import ModelBundle
from posessl.errors import InputError
from posessl.geometry.poses import compute_bbox_center
from posessl.inference.backends.torch_backend import TorchBackend
from posessl.inference.detection import AnimalDetector
from posessl.media.video import Video

STORED_DIRECTORY = Path(__file__).parents[1] / "compatibility/1-full"
FRAME_INDICES = [0, 30, 60, 90, 119]


@pytest.fixture
def detector():
    bundle = ModelBundle.load(STORED_DIRECTORY / "study/runs/run-1")
    geometry = bundle.metadata.crop_geometry
    return AnimalDetector(
        geometry, TorchBackend.load(bundle.detector_weights_path, geometry.detector_size, "reference")
    )


@pytest.fixture
def frames():
    return [frame for _, frame in Video(STORED_DIRECTORY / "arena.mp4").read_frames(FRAME_INDICES)]


def limit_batch_size(backend, max_batch_size):
    def check_batch_size(_module, inputs):
        if len(inputs[0]) > max_batch_size:
            raise torch.OutOfMemoryError

    backend.estimator.register_forward_pre_hook(check_batch_size)


def test_a_detector_sees_the_whole_frame_although_it_was_trained_on_parts(detector, frames):
    assert detector.backend.estimator.spec.input_size != detector.crop_geometry.detector_size
    input_shapes = []
    detector.backend.estimator.register_forward_pre_hook(lambda _module, inputs: input_shapes.append(inputs[0].shape))
    centers = detector.detect(frames).centers
    width, height = detector.crop_geometry.detector_size
    assert input_shapes == [(len(frames), height, width, 3)]
    np.testing.assert_allclose(
        centers, compute_bbox_center(np.load(STORED_DIRECTORY / "truth.npy")[FRAME_INDICES]), atol=5
    )


def test_a_batch_is_halved_until_it_fits_in_memory(detector, frames):
    expected = detector.detect(frames).centers
    limit_batch_size(detector.backend, 1)
    np.testing.assert_allclose(detector.detect(frames).centers, expected, atol=1e-3)
    limit_batch_size(detector.backend, 0)
    with pytest.raises(InputError, match="--device cpu"):
        detector.detect(frames)
