"""The predictions that a project stores under `predictions/`: each run's by recording, and those of other tools."""

import hashlib
from dataclasses import replace
from pathlib import Path
from typing import Annotated

import numpy as np

from posessl.artifacts.bundle import ModelBundle
from posessl.artifacts.json_files import StoredModel, read_json_model, stored_as
from posessl.inference.estimates import compute_radius
from posessl.io.hdf5 import read_result, write_result
from posessl.project.directory import Project
from posessl.project.recordings import Recording
from posessl.structures.pose_table import PoseTable

IMPORTED_RUN_NAME = "imported"
"""The run name under which other tools' predictions are stored."""
SUMMARY_FILE = "summary.json"
_PREDICTIONS_DIRECTORY = "predictions"


class PredictionSummary(StoredModel):
    """Statistics of one recording's predictions. It is written after them, so it also marks them as complete."""

    run_id: str
    file_name: Annotated[str, stored_as("file")]
    """The name of the HDF5 file in the same directory."""
    media_path: Annotated[str, stored_as("media")] = ""
    fingerprint: str = ""
    frame_count: Annotated[int, stored_as("frames")] = 0
    missing_fraction: Annotated[float, stored_as("missing")] = 0
    radius_px: float | None = None
    """The median error radius."""
    jump_count: Annotated[int, stored_as("jumps")] = 0
    domain_shift: Annotated[float | None, stored_as("novelty")] = None
    """Above 1, the recording is unlike the run's labelled frames."""


def get_run_predictions_directory(project: Project, bundle: ModelBundle) -> Path:
    """Return the directory with all stored predictions of a run."""
    return project.directory / _PREDICTIONS_DIRECTORY / bundle.name


def get_predictions_directory(project: Project, bundle: ModelBundle, key: str) -> Path:
    """Return the directory of the selected model's predictions for the recording whose `prediction_key` is `key`."""
    directory = get_run_predictions_directory(project, bundle) / key
    is_default_model = not (bundle.use_ensemble and bundle.metadata.default_student)
    return directory if is_default_model else directory / bundle.model_kind


def read_summary(directory: Path, bundle: ModelBundle) -> PredictionSummary | None:
    """Return the summary in `directory`, or None unless it holds complete predictions of the run `bundle`."""
    summary_path = directory / SUMMARY_FILE
    if not summary_path.exists():
        return None
    summary = read_json_model(PredictionSummary, summary_path)
    if summary.run_id != bundle.metadata.id or not (directory / summary.file_name).exists():
        return None
    return summary


def read_summaries(project: Project, bundle: ModelBundle) -> dict[str, PredictionSummary]:
    """Return the summary of each recording that either model of a run has predicted, by `prediction_key`."""
    summaries = {}
    for directory in get_run_predictions_directory(project, bundle).glob("*/"):
        summary = read_summary(directory, bundle) or read_summary(directory / "ensemble", bundle)
        if summary:
            summaries[directory.name] = summary
    return summaries


def find_stored_predictions(project: Project, bundle: ModelBundle, key: str) -> Path | None:
    """Return the file of uncorrected predictions for the recording whose `prediction_key` is `key`, if it exists."""
    directory = get_predictions_directory(project, bundle, key)
    summary = read_summary(directory, bundle)
    return directory / Path(summary.file_name).name if summary else None


def get_radius_factor(bundle: ModelBundle, recording: Recording) -> float | None:
    """Return the factor from error scale to radius in `recording`. A model has the same factor in all recordings."""
    return bundle.radius_factor


def read_calibrated_predictions(
    bundle: ModelBundle, recording: Recording, path: Path, rows: slice = slice(None)
) -> PoseTable:
    """Read stored predictions, with the radius computed from their error scale and the current radius factor.

    A new calibration therefore needs no new inference. A file without an error scale keeps its stored radius.

    Args:
        bundle: The run that made the predictions.
        recording: The recording that they are for.
        path: The file from `find_stored_predictions`.
        rows: The frames to read.

    Returns:
        The predictions, without `error_scale`, which is internal to the project.
    """
    table = read_result(path, rows)
    if table.error_scale is None:
        return table
    radius = compute_radius(table.error_scale, get_radius_factor(bundle, recording))
    return replace(table, predictions=replace(table.predictions, radius=radius), error_scale=None)


def list_imported_predictions(project: Project) -> list[Path]:
    """Return the files of other tools' predictions, sorted by name."""
    return sorted(_get_imported_directory(project).glob("[!.]*.h5"))


def store_imported_predictions(project: Project, table: PoseTable) -> Path | None:
    """Store another tool's predictions and return their path, or return None if the project already has them.

    The file is named by a hash of its content, so that no import replaces another.
    """
    path = _get_imported_directory(project) / f"{_hash_predictions(table)}.h5"
    if path.exists():
        return None
    write_result(path, [replace(table, error_scale=None)])
    return path


def _get_imported_directory(project: Project) -> Path:
    return project.directory / _PREDICTIONS_DIRECTORY / IMPORTED_RUN_NAME


def _hash_predictions(table: PoseTable) -> str:
    """Hash the names and the predicted points of `table`. The result is a stored file name, so it must not change."""
    rows, animal_indices, keypoint_indices = np.nonzero(table.is_predicted)
    names = f"({table.stem!r}, {table.skeleton.keypoints!r}, {table.animals!r}, {table.files!r})"
    digest = hashlib.sha256(names.encode())
    digest.update(np.array([table.frame_indices[rows], animal_indices, keypoint_indices], np.int64).tobytes())
    digest.update(table.predictions.points[table.is_predicted].astype(np.float32).tobytes())
    return digest.hexdigest()[:32]
