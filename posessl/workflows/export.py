"""Exporting a project's predictions, labels or networks."""

from dataclasses import replace
from pathlib import Path

import numpy as np

from posessl.artifacts.bundle import ModelBundle
from posessl.artifacts.model_file import MODEL_FILE_SUFFIX, is_model_file, write_model_file
from posessl.errors import InputError
from posessl.inference.onnx_export import export_onnx
from posessl.io.hdf5 import read_result
from posessl.io.registry import FileFormat, is_file_destination
from posessl.project.corrections import Corrections
from posessl.project.directory import Project
from posessl.project.label_table import build_label_table
from posessl.project.prediction_store import IMPORTED_RUN_NAME, list_imported_predictions
from posessl.project.recordings import MediaEntry
from posessl.project.runs import get_current_skeleton, open_run
from posessl.reporting import Reporter
from posessl.structures.labels import Source
from posessl.structures.pose_table import PoseTable
from posessl.workflows.prediction.batch_predictor import BatchPredictor
from posessl.workflows.prediction.run import PredictionResult, iterate_stored_predictions, write_result_files
from posessl.workflows.prediction.targets import plan_output_paths, resolve_media_targets
from posessl.workflows.table_writing import check_overwrite, write_tables


def export_model_file(project: Project, bundle: ModelBundle, output_path: Path, overwrite: bool) -> PredictionResult:
    """Write a run as one model file, with the project's current keypoint names."""
    if not is_model_file(output_path):
        raise InputError(f"A model file's name must end in {MODEL_FILE_SUFFIX}; got {output_path}.")
    check_overwrite(output_path, overwrite)
    write_model_file(bundle, get_current_skeleton(project, bundle), project.settings.animals, output_path)
    return PredictionResult({Path(bundle.name): output_path})


def export_onnx_directory(project: Project, bundle: ModelBundle, output_directory: Path) -> PredictionResult:
    """Write a run's networks as ONNX graphs, with the project's current keypoint names."""
    export_onnx(bundle, get_current_skeleton(project, bundle).keypoints, output_directory)
    return PredictionResult({Path(bundle.name): output_directory})


def export_poses(
    project: Project,
    output_path: Path,
    file_format: FileFormat,
    *,
    run_name: str | None,
    labels_only: bool,
    overwrite: bool,
    smooth: bool,
    use_ensemble: bool,
    reporter: Reporter,
) -> PredictionResult:
    """Write a run's predictions, the imported predictions or the labels.

    If neither `run_name` nor `labels_only` is given, the first of those three that the project has is written.
    """
    if run_name is None and not labels_only and not project.settings.active_run:
        if list_imported_predictions(project):
            run_name = IMPORTED_RUN_NAME
        else:
            labels_only = True
    if not labels_only and run_name != IMPORTED_RUN_NAME:
        predictor = BatchPredictor(project, open_run(project, run_name, use_ensemble), reporter=reporter)
        return _export_run_predictions(predictor, output_path, file_format, overwrite, smooth)
    if smooth:
        raise InputError("--smooth applies only to a run's own predictions, not to labels or imported predictions.")
    if labels_only:
        return _export_labels(project, output_path, file_format, overwrite)
    return _export_imported_predictions(project, output_path, file_format, overwrite)


def _export_labels(project: Project, output_path: Path, file_format: FileFormat, overwrite: bool) -> PredictionResult:
    paths, losses = write_tables([build_label_table(project)], output_path, file_format, overwrite)
    with project.open_label_store() as store:
        if store.get_latest_revisions(split="validation") or store.get_latest_revisions(split="test"):
            losses.append("which frames are for validation and test: import them with the same --split")
    return PredictionResult(files={Path("labels"): path for path in paths}, lost=losses)


def _export_imported_predictions(
    project: Project, output_path: Path, file_format: FileFormat, overwrite: bool
) -> PredictionResult:
    tables = [read_result(path) for path in list_imported_predictions(project)]
    if not tables:
        raise InputError(f"{project.directory} has no imported predictions.")
    paths, losses = write_tables(tables, output_path, file_format, overwrite)
    return PredictionResult(files={Path(f"{IMPORTED_RUN_NAME}/{path.stem}"): path for path in paths}, lost=losses)


def _export_run_predictions(
    predictor: BatchPredictor, output_path: Path, file_format: FileFormat, overwrite: bool, smooth: bool
) -> PredictionResult:
    project = predictor.project
    result = PredictionResult()
    with project.cache_fingerprints():
        targets = resolve_media_targets(project, (), result.failed)

    is_single_file = is_file_destination(output_path, file_format)
    if is_single_file:
        if len(project.settings.recordings) > 1 and not file_format.holds_multiple_media:
            raise InputError(
                f"{project.directory} has several recordings, and a {file_format.name} file holds one. "
                "Give a directory."
            )
        output_paths = {
            target.get_result_key(recording): output_path for target in targets for recording in target.entry.recordings
        }
    else:
        output_paths = plan_output_paths(output_path, targets, file_format.suffixes[0])

    if file_format.name == "hdf5":
        write_result_files(predictor, targets, output_paths, result, overwrite=overwrite, smooth=smooth)
        return result.finalize()

    for path in output_paths.values():
        check_overwrite(path, overwrite)
    corrections = Corrections(project, predictor.bundle, smooth)
    single_file_tables = []
    for result_key, recording, stored_path in iterate_stored_predictions(predictor, targets, result):
        table = _adapt_for_other_formats(project, corrections.apply(recording, stored_path), recording.entry)
        result.files[result_key] = output_paths[result_key]
        if is_single_file:
            single_file_tables.append(table)
        else:
            result.lost.extend(write_tables([table], output_paths[result_key], file_format, overwrite=True).losses)
        del table  # Otherwise it would stay in memory while the next recording is loaded.
    if single_file_tables:
        result.lost.extend(write_tables(single_file_tables, output_path, file_format, overwrite=True).losses)
    return result.finalize()


def _adapt_for_other_formats(project: Project, table: PoseTable, entry: MediaEntry) -> PoseTable:
    """Reduce a result to one set of points, and add the media's path, image sizes and directory-qualified names."""
    table = _use_smoothed_points(table)
    media_path, state = project.resolve_media(entry)
    table = replace(table, origin=replace(table.origin, media=str(media_path.resolve())))
    if state != "ok":
        if not table.files:
            return table
        return replace(table, files=[f"{table.stem}/{name}" for name in table.files])
    source = project.open_frame_source(media_path)
    table = replace(table, image_sizes=source.read_frame_sizes())
    if source.files is None:
        return table
    return replace(table, paths=list(source.files), files=[f"{table.stem}/{path.name}" for path in source.files])


def _use_smoothed_points(table: PoseTable) -> PoseTable:
    """Replace the points with the smoothed ones, if there are any. An interpolated point counts as a prediction."""
    if table.smoothed is None:
        return table
    is_interpolated = (table.source == Source.NONE) & np.isfinite(table.smoothed[..., 0])
    source = table.source.copy()
    source[is_interpolated] = Source.MODEL
    return replace(table, predictions=replace(table.predictions, points=table.smoothed), source=source, smoothed=None)
