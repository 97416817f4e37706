"""Export of a run's models as ONNX graphs, for other programs."""

import json
from collections.abc import Sequence
from pathlib import Path

from posessl.artifacts.bundle import ModelBundle
from posessl.errors import InputError
from posessl.filesystem import atomic_write, is_empty_or_missing


def export_onnx(bundle: ModelBundle, keypoint_names: Sequence[str], output_directory: Path) -> None:
    """Write `keypoints.onnx`, `finder.onnx` if there is a detector, and `model.json`, which describes their inputs.

    Args:
        bundle: The run, whose selected keypoint model is exported.
        keypoint_names: The names of the model's keypoints, in the order of its output.
        output_directory: A new or empty directory.
    """
    if output_directory.suffix.lower() == ".onnx" or not is_empty_or_missing(output_directory):
        raise InputError(
            f"An ONNX export has several files, so it needs a new or empty directory; got {output_directory}."
        )
    from posessl.models.export import save_onnx

    geometry = bundle.metadata.crop_geometry
    description = {
        "model": bundle.model_kind,
        "keypoints": keypoint_names,
        **geometry.to_dict(),
        "radius_factor": bundle.radius_factor,
    }
    with atomic_write(output_directory.resolve()) as directory:
        directory.mkdir()
        save_onnx(bundle.weights_path, geometry.input_size, directory / "keypoints.onnx")
        if geometry.detector_size:
            save_onnx(bundle.detector_weights_path, geometry.detector_size, directory / "finder.onnx")
        (directory / "model.json").write_text(json.dumps(description, indent=1), encoding="utf-8")
