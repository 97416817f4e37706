"""Rendering predictions onto a video."""

from pathlib import Path

from posessl.filesystem import PathLike, expand_path
from posessl.project.directory import Project
from posessl.project.runs import open_run
from posessl.reporting import SILENT_REPORTER, Reporter
from posessl.workflows.rendering import render_overlay


def render(
    project: PathLike,
    medium: PathLike,
    out: PathLike,
    *,
    run: str | None = None,
    overwrite: bool = False,
    smooth: bool = False,
    ensemble: bool = False,
    report: Reporter = SILENT_REPORTER,
) -> Path:
    """Write an MP4 file with the poses drawn on each frame. They are predicted first if necessary.

    Args:
        project: The project directory.
        medium: One video or image directory.
        out: The .mp4 file to write.
        run: The run, as "run-N" or by name. The default is the active run.
        overwrite: Whether to replace an existing file that is not an earlier overlay.
        smooth: Whether to draw the smoothed predictions.
        ensemble: Whether to use the run's ensemble in place of its faster student.
        report: Receives messages and progress.

    Returns:
        The path of the MP4 file.
    """
    opened_project = Project(project)
    output_path = expand_path(out)
    bundle = open_run(opened_project, run, ensemble)
    render_overlay(opened_project, bundle, medium, output_path, overwrite=overwrite, smooth=smooth, reporter=report)
    return output_path
