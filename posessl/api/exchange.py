"""Exchanging labels, predictions and models with other tools and with other copies of a project."""

from pathlib import Path

from posessl.artifacts.model_file import is_model_file
from posessl.errors import InputError
from posessl.filesystem import PathLike, expand_path
from posessl.io.registry import resolve_format
from posessl.project.directory import Project
from posessl.project.runs import open_run
from posessl.reporting import SILENT_REPORTER, Reporter
from posessl.workflows.conversion import ConversionResult, convert_poses
from posessl.workflows.export import export_model_file, export_onnx_directory, export_poses
from posessl.workflows.import_result import ImportResult
from posessl.workflows.label_import import import_source
from posessl.workflows.prediction.run import PredictionResult
from posessl.workflows.project_merge import find_project_copy, merge_project_copy


def import_labels(
    project: PathLike, source: PathLike, *, split: PathLike | None = None, report: Reporter = SILENT_REPORTER
) -> ImportResult:
    """Import another tool's labels and predictions, or merge another copy of the project. A failure changes nothing.

    Predictions are stored separately from labels, and are never trained on. Frames on which two copies of a project
    disagree are listed in the review app.

    Args:
        project: The project directory. It is created if it does not exist.
        source: A file or directory in a supported format, or another copy of the project.
        split: A JSON file that lists the images to import as "labelled", "unlabelled", "validation" or "test".
            Unlabelled images are imported without their labels. Validation and test frames are used only by `evaluate`.
        report: Receives progress.

    Returns:
        The number of frames with each outcome, and what was not imported.
    """
    project_copy = find_project_copy(expand_path(source))
    if project_copy is None:
        return import_source(project, source, split, report)
    if split is not None or _is_same_file(expand_path(project), project_copy.directory):
        raise InputError(
            f"{project_copy.directory} is a project, which can be merged only into another project, without --split."
        )
    return merge_project_copy(project, project_copy)


def export(
    project: PathLike,
    out: PathLike,
    *,
    run: str | None = None,
    format: str | None = None,
    labels: bool = False,
    overwrite: bool = False,
    smooth: bool = False,
    ensemble: bool = False,
    report: Reporter = SILENT_REPORTER,
) -> PredictionResult:
    """Write a run's predictions for all of the project's media, with the labels overlaid; or the labels; or the model.

    Media that the run has no predictions for are predicted first. A project without a run exports its imported
    predictions or, if it has none, its labels.

    Args:
        project: The project directory.
        out: A file or a directory.
        run: The run, as "run-N" or by name, or "imported" for other tools' predictions. The default is the active run.
        format: A pose format's name, "model" for the run as one .posessl file, or "onnx" for its networks. By default
            the suffix of `out` determines it.
        labels: Whether to write the labels alone.
        overwrite: Whether to replace existing files.
        smooth: Whether to write smoothed predictions.
        ensemble: Whether to use the run's ensemble in place of its faster student.
        report: Receives messages and progress.

    Returns:
        The files that were written, the media that failed, and what the format can't hold.
    """
    opened_project = Project(project)
    output_path = expand_path(out)
    format_name = (format or _infer_format_name(output_path)).lower()
    if format_name in ("model", "onnx"):
        if labels or smooth:
            raise InputError(f"The format {format_name} exports networks, so it accepts neither --labels nor --smooth.")
        bundle = open_run(opened_project, run, ensemble)
        if format_name == "onnx":
            return export_onnx_directory(opened_project, bundle, output_path)
        return export_model_file(opened_project, bundle, output_path, overwrite)

    file_format = resolve_format(output_path, format)
    if labels and run:
        raise InputError("--labels writes the labels alone, so it can't be combined with --run.")
    return export_poses(
        opened_project,
        output_path,
        file_format,
        run_name=run,
        labels_only=labels,
        overwrite=overwrite,
        smooth=smooth,
        use_ensemble=ensemble,
        reporter=report,
    )


def convert(
    source: PathLike, out: PathLike, *, format: str | None = None, labels: bool = False, overwrite: bool = False
) -> ConversionResult:
    """Convert poses to another format. This needs neither a project nor the images.

    Args:
        source: A file or directory in any pose format that `import_labels` reads.
        out: A file or a directory. A directory gets one file for each video or, for labels, a table and its images.
        format: The output format's name. By default the suffix of `out` determines it.
        labels: Whether to write the labels alone, without predictions.
        overwrite: Whether to replace existing files.

    Returns:
        The files that were written, what the format can't hold, and what could not be read.
    """
    output_path = expand_path(out)
    file_format = resolve_format(output_path, format)
    if _is_same_file(output_path, expand_path(source)):
        raise InputError(f"{output_path} is the source itself. Choose another path.")
    return convert_poses(source, output_path, file_format, labels_only=labels, overwrite=overwrite)


def _infer_format_name(output_path: Path) -> str:
    return "model" if is_model_file(output_path) else output_path.suffix[1:]


def _is_same_file(first: Path, second: Path) -> bool:
    return first.exists() and second.exists() and first.samefile(second)
