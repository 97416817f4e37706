"""Selecting frames for a person to label."""

from collections.abc import Iterable

from posessl.errors import InputError
from posessl.filesystem import PathLike, to_path_list
from posessl.project.directory import Project
from posessl.reporting import SILENT_REPORTER, Reporter
from posessl.workflows.frame_selection import MAX_SUGGESTIONS, Suggestion, suggest_frames


def suggest(
    project: PathLike,
    media: PathLike | Iterable[PathLike] = (),
    *,
    count: int = 30,
    seed: int = 0,
    report: Reporter = SILENT_REPORTER,
) -> list[Suggestion]:
    """Add frames to those that the review app asks a person to label.

    Without a trained run they are visually diverse frames, and with one, those on which it is least certain. Until the
    project has 20 check frames, every fifth is a check frame, drawn at random.

    Args:
        project: The project directory.
        media: If given, these media are added to the project, all frames come from them, and none is a check frame.
        count: The number of frames, from 1 to 500.
        seed: The random seed, from 0 up.
        report: Receives messages and progress.

    Returns:
        The frames, in the order in which the review app shows them.
    """
    if not 1 <= count <= MAX_SUGGESTIONS:
        raise InputError(f"count must be from 1 to {MAX_SUGGESTIONS}; got {count}.")
    if seed < 0:
        raise InputError(f"seed must not be negative; got {seed}.")
    return suggest_frames(Project(project), to_path_list(media), count=count, seed=seed, reporter=report)
