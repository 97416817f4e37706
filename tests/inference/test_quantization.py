"""Int8 quantization, of the small trained student among the compatibility files."""

import logging
import shutil
from pathlib import Path

import numpy as np
import pytest

from posessl.artifacts.bundle import ModelBundle
from posessl.geometry.affine import transform_points
from posessl.geometry.poses import compute_bbox_center
from posessl.inference.backends.base import ModelOutput
from posessl.inference.backends.openvino_backend import OpenVinoBackend, get_fastest_graph, is_int8_faster
from posessl.inference.quantization import outputs_agree, quantize_model
from posessl.media.video import Video
from posessl.media.warp import crop_frame

STORED_DIRECTORY = Path(__file__).parents[1] / "compatibility/1-full"
FRAME_INDICES = list(range(0, 120, 5))


def get_logging_state():
    torch_logger = logging.getLogger("torch.utils.cpp_extension")
    return logging.getLoggerClass(), logging.root.level, torch_logger.level, list(torch_logger.filters)


@pytest.mark.slow
@pytest.mark.skipif(not is_int8_faster(), reason="int8 is used only on x86")
def test_an_int8_graph_is_kept_only_if_it_agrees_and_logging_is_unchanged(tmp_path, capfd):
    ignore_int8 = shutil.ignore_patterns("*.int8")
    bundle = ModelBundle.load(
        shutil.copytree(STORED_DIRECTORY / "study/runs/run-1", tmp_path / "run-1", ignore=ignore_int8)
    )
    geometry = bundle.metadata.crop_geometry
    video = Video(STORED_DIRECTORY / "arena.mp4")
    truth = np.load(STORED_DIRECTORY / "truth.npy")[FRAME_INDICES, 0]
    transforms = np.stack([geometry.build_input_transform(video.size, center) for center in compute_bbox_center(truth)])
    frames = [frame for _, frame in video.read_frames(FRAME_INDICES)]
    crops = np.stack(
        [crop_frame(frame, transform, geometry.input_size) for frame, transform in zip(frames, transforms, strict=True)]
    )
    logging_state = get_logging_state()

    quantize_model(bundle.weights_path, crops, tolerance=0)
    graph_path = get_fastest_graph(bundle.weights_path, geometry.input_size, geometry.grayscale)
    assert graph_path == tmp_path / "run-1/student.openvino/model.xml"

    quantize_model(bundle.weights_path, crops, tolerance=1)
    graph_path = get_fastest_graph(bundle.weights_path, geometry.input_size, geometry.grayscale)
    assert graph_path == tmp_path / "run-1/student.int8/model.xml"
    xy = OpenVinoBackend(graph_path).predict(frames, transforms).xy
    assert np.linalg.norm(xy - transform_points(transforms, truth), axis=-1).mean() < 2

    assert get_logging_state() == logging_state
    assert logging.getLogger("nncf").handlers
    assert capfd.readouterr() == ("", "")


@pytest.mark.parametrize(
    ("shift_px", "moved_count", "absent_count", "expected"),
    [(0.2, 0, 0, True), (0.3, 0, 0, False), (0, 2, 0, True), (0, 3, 0, False), (0, 0, 2, True), (0, 0, 3, False)],
)
def test_outputs_agree_within_the_tolerance_and_with_one_percent_changed(shift_px, moved_count, absent_count, expected):
    reference = ModelOutput.create_empty((200, 1))
    candidate = ModelOutput.create_empty((200, 1))
    reference.is_present[:] = True
    candidate.is_present[absent_count:] = True
    candidate.xy[..., 0] = shift_px
    candidate.xy[:moved_count] = 50
    assert outputs_agree(reference, candidate, tolerance=0.25) is expected
