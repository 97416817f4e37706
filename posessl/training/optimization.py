"""The optimization stage, which prepares a saved model for CPU inference without torch."""

from dataclasses import dataclass
from pathlib import Path

import numpy as np

from posessl.geometry.affine import Size
from posessl.inference.backends.openvino_backend import convert_to_openvino, get_fastest_graph
from posessl.inference.quantization import quantize_model


@dataclass(frozen=True)
class Int8Calibration:
    """The images on which a model is quantized, and the test that the quantized model has to pass."""

    images: np.ndarray
    """Network inputs, uint8 (N, height, width, channels)."""
    tolerance_px: float
    """The largest mean displacement of the points that quantization may cause, in input pixels."""
    is_ordered: bool = True
    """False if the points are several animals' centers, whose order may change."""


@dataclass(frozen=True)
class OptimizedModel:
    """The result of `optimize_for_inference`."""

    graph_path: Path
    """The OpenVINO graph that CPU inference will load."""
    is_quantized: bool


def optimize_for_inference(
    weights_path: Path, input_size: Size, grayscale: bool, calibration: Int8Calibration | None = None
) -> OptimizedModel:
    """Write a model's OpenVINO graph beside its weights, unless it exists.

    Args:
        weights_path: The saved model.
        input_size: The (width, height) of the graph's input.
        grayscale: Whether the input has one channel.
        calibration: If given, an int8 graph is written too, and kept if it passes the calibration's test.
    """
    float_graph_path = convert_to_openvino(weights_path, input_size, grayscale)
    if calibration is not None:
        quantize_model(weights_path, calibration.images, calibration.tolerance_px, calibration.is_ordered)
    graph_path = get_fastest_graph(weights_path, input_size, grayscale)
    return OptimizedModel(graph_path, is_quantized=graph_path != float_graph_path)
