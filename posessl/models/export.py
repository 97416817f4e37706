"""An estimator as a graph for other runtimes, such as OpenVINO and ONNX Runtime."""

import threading
import warnings
from pathlib import Path

import torch
from torch import Tensor, nn

from posessl.errors import InputError
from posessl.geometry.affine import Size
from posessl.models.estimators import Estimator, EstimatorOutput
from posessl.models.serialization import load_estimator

_EXPORT_LOCK = threading.Lock()
"""While it traces, `torch.export` patches torch for the whole process."""


def pack_columns(output: EstimatorOutput) -> Tensor:
    """Return an exported graph's output, (N, K, 5): x, y, presence (0 or 1), confidence and disagreement."""
    scores = torch.stack([output.is_present.float(), output.confidence, output.disagreement], -1)
    return torch.cat([output.xy, scores], -1)


class _PackedEstimator(nn.Module):
    def __init__(self, estimator: Estimator) -> None:
        super().__init__()
        self.estimator = estimator

    def forward(self, images: Tensor) -> Tensor:
        return pack_columns(self.estimator(images))


def export_program(weights_path: Path, input_size: Size) -> torch.export.ExportedProgram:
    """Trace a stored estimator, from one uint8 image of `input_size` (width, height) to `pack_columns`."""
    width, height = input_size
    with _EXPORT_LOCK:
        estimator = load_estimator(weights_path).requires_grad_(False)
        example = torch.zeros((1, height, width, estimator.spec.channel_count), dtype=torch.uint8)
        return torch.export.export(_PackedEstimator(estimator).eval(), (example,))


def save_onnx(weights_path: Path, input_size: Size, output_path: Path) -> None:
    """Write the graph of `export_program` as an ONNX file, with the input "image" and the output "keypoints"."""
    try:
        import onnxscript  # noqa: F401
    except ImportError as error:
        raise InputError('Writing ONNX needs more packages: pip install "posessl[onnx]".') from error
    with warnings.catch_warnings(action="ignore"):  # The exporter triggers torch's own deprecation warnings.
        torch.onnx.export(
            export_program(weights_path, input_size),
            f=output_path,
            input_names=["image"],
            output_names=["keypoints"],
            external_data=False,
            verbose=False,
        )
