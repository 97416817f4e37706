"""Creating a project, managing its media, and reading its status."""

from collections.abc import Iterable, Mapping, Sequence
from pathlib import Path

from posessl.errors import InputError
from posessl.filesystem import PathLike, expand_path, to_path_list
from posessl.media.discovery import find_media
from posessl.project.directory import Project
from posessl.project.recordings import SETUP_KEYS, Setup
from posessl.reporting import SILENT_REPORTER, Reporter
from posessl.workflows.media_relocation import RelocationResult, relocate_media
from posessl.workflows.media_setup import ScaleArgument, apply_setup, parse_setup
from posessl.workflows.project_creation import MAX_ANIMALS, AddResult, add_media, create_project
from posessl.workflows.project_status import ProjectStatus, get_project_status, write_status_csv


def init(
    project: PathLike, media: PathLike | Iterable[PathLike], keypoints: Sequence[str], *, animals: int = 1
) -> AddResult:
    """Create a project.

    Args:
        project: The directory to create.
        media: Videos, image directories, directory trees of videos or glob patterns.
        keypoints: The keypoint names.
        animals: The number of animals in each frame, from 1 to 100.

    Returns:
        The media that were added.
    """
    if isinstance(keypoints, str) or not keypoints:
        raise InputError(f"keypoints must be a list of at least one keypoint name; got {keypoints!r}.")
    if not 1 <= animals <= MAX_ANIMALS:
        raise InputError(f"The number of animals must be from 1 to {MAX_ANIMALS}; got {animals}.")
    return create_project(project, to_path_list(media), keypoints, animals)


def add(project: PathLike, media: PathLike | Iterable[PathLike]) -> AddResult:
    """Add media to a project. If one can't be read, none is added.

    Args:
        project: The project directory.
        media: Videos, image directories, directory trees of videos or glob patterns.

    Returns:
        Which of the media were new, and which the project already had.
    """
    return add_media(Project(project), to_path_list(media))


def find(project: PathLike, folder: PathLike, *, report: Reporter = SILENT_REPORTER) -> RelocationResult:
    """Locate the project's media that have been moved or renamed. They are recognized by content, not by name.

    Args:
        project: The project directory.
        folder: The directory to search, with its subdirectories.
        report: Receives progress.

    Returns:
        The media that were found, and those that are still missing.
    """
    opened_project = Project(project)
    search_directory = expand_path(folder)
    if not search_directory.is_dir():
        raise InputError(f"{search_directory} is not a directory.")
    return relocate_media(opened_project, search_directory, report)


def setup(
    project: PathLike,
    media: PathLike | Iterable[PathLike],
    *,
    regions: Mapping[str, Sequence[int]] | None = None,
    skip: Sequence[str] | None = None,
    scale: ScaleArgument | None = None,
    rate: float | None = None,
    clear: bool = False,
) -> dict[Path, Setup]:
    """Set the regions, skipped ranges and units of media. If that fails for one, none is changed.

    Args:
        project: The project directory.
        media: The media to set up. Those that the project lacks are added.
        regions: Boxes (left, top, width, height) in pixels, by name. Each becomes a recording of its own.
        skip: Ranges of times or frames to exclude, such as "1:00-2:00" or "1800-3599".
        scale: Two points (x, y) in pixels, the real length between them, and its unit.
        rate: The true frame rate in Hz, if the file's is wrong.
        clear: Whether to reset the values that are not given. By default they are kept.

    Returns:
        The resulting setup of each path.
    """
    requested_setup = parse_setup(regions, skip, scale, rate)
    keys = SETUP_KEYS if clear else requested_setup.model_fields_set
    keys_by_path = {media_path.path: keys for media_path in find_media(to_path_list(media))}
    return apply_setup(Project(project), requested_setup, keys_by_path)


def status(project: PathLike, *, csv: PathLike | None = None) -> ProjectStatus:
    """Summarize a project's labels, recordings and runs.

    Args:
        project: The project directory.
        csv: A .csv file to which the table of recordings is also written.

    Returns:
        The summary.
    """
    project_status = get_project_status(Project(project))
    if csv is not None:
        write_status_csv(expand_path(csv), project_status.media)
    return project_status
