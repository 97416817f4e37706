"""Finding and opening media: videos, image directories and TIFF stacks."""

import glob
import os
import re
from collections.abc import Iterable
from dataclasses import dataclass
from pathlib import Path

from posessl.errors import InputError
from posessl.filesystem import PathLike, expand_path
from posessl.media.fingerprints import compute_fingerprint
from posessl.media.frame_source import FrameSource
from posessl.media.image_sequences import ImageDirectory, ImageStack, build_not_a_video_error
from posessl.media.images import IMAGE_SUFFIXES, TIFF_SUFFIXES, is_stack
from posessl.media.listing import list_files, list_files_recursively, natural_sort_key
from posessl.media.selection import SELECT_ALL, Selection
from posessl.media.video import VIDEO_SUFFIXES, Video


@dataclass(frozen=True)
class MediaPath:
    """A video, image directory or TIFF stack, and the name of its result.

    Attributes:
        path: Where the media is.
        output_name: The result's path relative to an output directory, without a suffix. It mirrors the input tree.
    """

    path: Path
    output_name: Path


def open_frame_source(path: Path, cache_directory: Path, selection: Selection = SELECT_ALL) -> FrameSource:
    """Open a video, an image directory or a TIFF stack.

    Args:
        path: The file or directory.
        cache_directory: Where the packet index of a long video is cached.
        selection: The region and the skipped ranges. Only a video can have them.
    """
    if not (is_stack(path) or path.is_dir()):
        return Video(path, cache_directory / f"{compute_fingerprint(path)}.npy", selection)
    if selection != SELECT_ALL:
        raise build_not_a_video_error(path)
    return ImageDirectory(path) if path.is_dir() else ImageStack(path)


def has_media_suffix(path: Path, include_stacks: bool) -> bool:
    """Return whether `path` is named like a video or, with `include_stacks`, like a TIFF file."""
    suffix = path.suffix.lower()
    return suffix in VIDEO_SUFFIXES or (include_stacks and suffix in TIFF_SUFFIXES)


def find_media(paths: Iterable[PathLike]) -> list[MediaPath]:
    """Expand videos, stacks, image directories, directory trees of videos and glob patterns, without duplicates."""
    media_by_real_path: dict[Path, MediaPath] = {}
    for path in paths:
        for media_path in _expand_argument(path):
            media_by_real_path.setdefault(media_path.path.resolve(), media_path)
    media = list(media_by_real_path.values())
    # A shell expands `day*/mouse1.mp4` to files of the same name, which only their directories distinguish.
    distinct_names = {str(media_path.output_name).casefold() for media_path in media}
    if len(distinct_names) < len(media):
        return assign_output_names([media_path.path for media_path in media])
    return media


def list_videos_recursively(directory: Path) -> list[Path]:
    """Return the video files in and below `directory`, in natural order."""
    return list_files_recursively(directory, VIDEO_SUFFIXES)


def get_result_name(path: Path) -> str:
    """Return the name of the result for the media at `path`: a directory's name, or a file's stem."""
    return path.resolve().name if path.is_dir() else path.stem


def assign_output_names(paths: list[Path], depths: list[int] | None = None) -> list[MediaPath]:
    """Name each of `paths` by its location below the deepest directory that contains them all.

    Args:
        paths: The media.
        depths: For each path, the minimum number of its parent directories that its name includes.
    """
    if not paths:
        return []
    parents = [Path(os.path.normpath(path.absolute())).parent for path in paths]
    if len({parent.anchor for parent in parents}) > 1:  # On Windows, each drive becomes a directory.
        parents = [Path(re.sub(r"\W", "", parent.anchor), *parent.parts[1:]) for parent in parents]
    ancestors = [
        Path(*parent.parts[: max(1, len(parent.parts) - depth)])
        for parent, depth in zip(parents, depths or [0] * len(paths), strict=True)
    ]
    root = Path(os.path.commonpath(ancestors))
    return [
        MediaPath(path, parent.relative_to(root) / get_result_name(path))
        for path, parent in zip(paths, parents, strict=True)
    ]


def _expand_argument(argument: PathLike) -> list[MediaPath]:
    """Return the media that one path or glob pattern names. There must be at least one."""
    path = expand_path(argument)
    if path.exists():
        media = _list_media(path, is_explicit=True)
    else:
        matches = sorted(map(Path, glob.glob(str(path), recursive=True)), key=natural_sort_key)  # noqa: PTH207
        if not matches:
            raise InputError(f"{argument} does not exist.")
        media = assign_output_names(
            [media_path.path for match in matches for media_path in _list_media(match, is_explicit=False)]
        )
    if not media:
        raise InputError(f"{argument} holds no videos and no images.")
    return media


def _list_media(path: Path, is_explicit: bool) -> list[MediaPath]:
    """Return the media at `path`. A file that the user named explicitly needs no video suffix to count as a video."""
    if path.is_dir():
        if videos := list_videos_recursively(path):
            return [MediaPath(video, video.relative_to(path).with_suffix("")) for video in videos]
        if list_files(path, IMAGE_SUFFIXES):
            return [MediaPath(path, Path(get_result_name(path)))]
        return []
    if is_stack(path):
        return [MediaPath(path, Path(path.stem))]
    if is_explicit and path.suffix.lower() in IMAGE_SUFFIXES:
        raise InputError(f"{path} is one image. Give the directory that holds the images.")
    if is_explicit or path.suffix.lower() in VIDEO_SUFFIXES:
        return [MediaPath(path, Path(path.stem))]
    return []
