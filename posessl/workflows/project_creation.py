"""Creating a project, and adding media to one."""

from collections.abc import Sequence
from dataclasses import dataclass
from pathlib import Path

from posessl.errors import InputError
from posessl.filesystem import PathLike
from posessl.media.discovery import find_media
from posessl.project.directory import Project, open_or_create_project
from posessl.project.frame_links import link_frames_to_new_media
from posessl.structures.skeleton import Skeleton

MAX_ANIMALS = 100


@dataclass(frozen=True)
class AddResult:
    """The result of `posessl.init` and `posessl.add`.

    Attributes:
        new: The media whose content is new to the project.
        known: The media whose content the project already had.
        changed: Those of `new` that replace other content at the same path. The labels, regions, skipped ranges and
            units of the previous content do not apply to them.
    """

    new: list[Path]
    known: list[Path]
    changed: list[Path]


def create_project(
    directory: PathLike, media: Sequence[PathLike], keypoint_names: Sequence[str], animal_count: int
) -> AddResult:
    """Create a project with these media and keypoints. Nothing is created if any of them is invalid."""
    skeleton = Skeleton(tuple(name.strip() for name in keypoint_names))
    with open_or_create_project(directory) as project, project.edit_settings() as settings:
        if settings.keypoints or settings.media:
            raise InputError(f"{directory} is already a project. Use `posessl add` to add media to it.")
        settings.add_keypoints(skeleton.keypoints)
        settings.animals = _make_animal_names(animal_count)
        return _register_media_paths(project, media)


def create_empty_project(directory: PathLike) -> None:
    """Create a project with one animal, no media and no keypoints, unless `directory` already is a project."""
    with open_or_create_project(directory) as project:
        if not project.settings.animals:
            with project.edit_settings() as settings:
                settings.animals = _make_animal_names(1)


def add_media(project: Project, media: Sequence[PathLike]) -> AddResult:
    """Add videos, image directories, trees of videos or glob patterns. If one can't be read, none is added."""
    with project.edit_settings():
        result = _register_media_paths(project, media)
    # Known media are linked too, in case an earlier call was interrupted at this point.
    link_frames_to_new_media(project, result.new + result.known)
    return result


def _make_animal_names(animal_count: int) -> list[str]:
    if animal_count == 1:
        return ["animal"]
    return [f"animal{index + 1}" for index in range(animal_count)]


def _register_media_paths(project: Project, media: Sequence[PathLike]) -> AddResult:
    depths = {media_path.path: len(media_path.output_name.parts) - 1 for media_path in find_media(media)}
    previous_paths = {entry.path for entry in project.settings.media}
    sources = (project.open_frame_source(path) for path in depths)
    new_paths = project.register_media(sources, depths)
    new_path_set = set(new_paths)
    return AddResult(
        new=new_paths,
        known=[path for path in depths if path not in new_path_set],
        changed=[path for path in new_paths if project.get_stored_paths(path).relative in previous_paths],
    )
