"""Post-training int8 quantization. The quantized graph is kept only if its output agrees with the original's."""

import io
import logging
import shutil
import warnings
from collections.abc import Iterator
from contextlib import contextmanager, redirect_stdout
from pathlib import Path

import numpy as np
import openvino as ov

from posessl.geometry.matching import solve_assignment
from posessl.inference.backends.base import ModelOutput
from posessl.inference.backends.openvino_backend import (
    GRAPH_FILE,
    OpenVinoBackend,
    convert_to_openvino,
    get_int8_directory,
    is_int8_faster,
    save_graph,
)
from posessl.structures.predictions import take_animals

MAX_CHANGED_FRACTION = 0.01
"""The fraction of keypoints whose presence may change, or that may move by more than `_MAX_SHIFT_PX`."""
MIN_IMAGE_COUNT = 8
_MAX_SHIFT_PX = 4.0
"""The distance, in input pixels, beyond which a keypoint has moved to another peak."""


def quantize_model(weights_path: Path, images: np.ndarray, tolerance: float, is_ordered: bool = True) -> None:
    """Store an int8 graph beside `weights_path`, if int8 is faster on this machine and the graph is accurate.

    Args:
        weights_path: The model's safetensors file.
        images: (images, height, width, channels) uint8 inputs. Half calibrate the activation ranges, and the other
            half validate the result.
        tolerance: The mean distance, in input pixels, by which the points may move.
        is_ordered: Whether each output row has a fixed meaning. The peaks of a detector of several animals do not,
            so they are matched before they are compared.
    """
    if not is_int8_faster() or len(images) < MIN_IMAGE_COUNT:
        return
    _, height, width, channel_count = images.shape
    calibration_images = images[::2]
    validation_images = images[1::2]
    graph_path = convert_to_openvino(weights_path, (width, height), grayscale=channel_count == 1)
    quantized_graph = _quantize_graph(ov.Core().read_model(graph_path), calibration_images)

    int8_directory = get_int8_directory(weights_path)
    trial_directory = weights_path.with_suffix(".trial")
    for directory in (int8_directory, trial_directory):  # A killed process may have left either.
        shutil.rmtree(directory, ignore_errors=True)
    save_graph(quantized_graph, trial_directory)

    reference = OpenVinoBackend(graph_path).predict_crops(validation_images)
    quantized = OpenVinoBackend(trial_directory / GRAPH_FILE).predict_crops(validation_images)
    if not is_ordered:
        quantized = _match_peaks(reference, quantized)
    if outputs_agree(reference, quantized, tolerance):
        trial_directory.rename(int8_directory)
    else:
        shutil.rmtree(trial_directory)


def outputs_agree(reference: ModelOutput, candidate: ModelOutput, tolerance: float) -> bool:
    """Return whether few keypoints changed outright, and the rest moved by at most `tolerance` pixels on average."""
    distances = np.linalg.norm(reference.xy - candidate.xy, axis=-1) * reference.is_present
    is_changed = (reference.is_present != candidate.is_present) | (distances > _MAX_SHIFT_PX)
    max_total_distance = tolerance * reference.is_present.sum(dtype=np.float32)
    return bool(is_changed.mean() <= MAX_CHANGED_FRACTION and distances[~is_changed].sum() <= max_total_distance)


def _quantize_graph(graph: ov.Model, calibration_images: np.ndarray) -> ov.Model:
    # Importing NNCF replaces the process's logger class, and makes torch warn that it found no CUDA.
    logger_class = logging.getLoggerClass()
    try:
        with _silence_logger("torch.utils.cpp_extension"):
            import nncf
    finally:
        logging.setLoggerClass(logger_class)

    with (
        _silence_logger("nncf"),
        _silence_logger("torch.utils.cpp_extension"),
        warnings.catch_warnings(action="ignore"),
        redirect_stdout(io.StringIO()),  # NNCF prints progress bars.
    ):
        return nncf.quantize(
            graph,
            nncf.Dataset(list(calibration_images[:, None])),
            subset_size=len(calibration_images),
            ignored_scope=nncf.IgnoredScope(names=_list_decoding_operations(graph), validate=False),
            # The overflow fix limits weights to 7 bits, which is safe on processors without VNNI.
            advanced_parameters=nncf.AdvancedQuantizationParameters(overflow_fix=nncf.OverflowFix.ENABLE),
        )


@contextmanager
def _silence_logger(name: str) -> Iterator[None]:
    """Drop the records of the logger `name` within the block, without changing its level or its handlers."""

    def reject_record(_record: logging.LogRecord) -> bool:
        return False

    logger = logging.getLogger(name)
    logger.addFilter(reject_record)
    try:
        yield
    finally:
        logger.removeFilter(reject_record)


def _list_decoding_operations(graph: ov.Model) -> list[str]:
    """Return the names of the operations that feed no convolution: the heatmaps, and all that is computed from them."""
    feeding_names: set[str] = set()
    for operation in reversed(graph.get_ordered_ops()):
        if operation.friendly_name in feeding_names or operation.get_type_name() == "Convolution":
            feeding_names.update(value.get_node().friendly_name for value in operation.input_values())
    return [operation.friendly_name for operation in graph.get_ops() if operation.friendly_name not in feeding_names]


def _match_peaks(reference: ModelOutput, candidate: ModelOutput) -> ModelOutput:
    """Return `candidate` with each image's peaks in the order of the nearest present peaks of `reference`."""
    distances = np.linalg.norm(reference.xy[:, :, None] - candidate.xy[:, None], axis=-1)
    order = np.stack([solve_assignment(cost) for cost in reference.is_present[:, :, None] * distances])
    return ModelOutput(
        xy=take_animals(candidate.xy, order),
        is_present=take_animals(candidate.is_present, order),
        confidence=take_animals(candidate.confidence, order),
        disagreement=take_animals(candidate.disagreement, order),
    )
