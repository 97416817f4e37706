"""Linking a project's stored images to the frames of its media."""

import re
from collections.abc import Sequence
from dataclasses import replace
from pathlib import Path, PurePosixPath
from unicodedata import normalize

import numpy as np

from posessl.media.image_sequences import ImageDirectory
from posessl.media.images import compute_digest
from posessl.media.thumbnails import are_near_duplicates, make_thumbnail
from posessl.media.warp import get_image_size
from posessl.project.directory import Project
from posessl.structures.frames import FrameRecord, get_media_fingerprint

_THUMBNAIL_SIDE_PX = 128


def get_imported_name(image_path: Path) -> str:
    """Return the name under which an imported image is stored: its directory's name and its file name."""
    return f"{image_path.parent.name}/{image_path.name}"


def link_frames_by_name(project: Project, frames: Sequence[FrameRecord]) -> list[FrameRecord]:
    """Set each frame's recording and index from its name: `clip/img012.png` is frame 12 of `clip.mp4`.

    Frames whose names match no frame of the project's media are returned unchanged.
    """
    entries_by_stem = {normalize("NFC", PurePosixPath(entry.path).stem): entry for entry in project.settings.media}

    def link_frame(frame: FrameRecord) -> FrameRecord:
        match = re.fullmatch(r"(.+)/img([0-9]{1,12})\.\w+", normalize("NFC", frame.name))
        if match is None:
            return frame
        entry = entries_by_stem.get(match[1])
        frame_index = int(match[2])
        if entry is None or frame_index >= entry.frame_count:
            return frame
        return replace(frame, recording_id=entry.fingerprint, frame_index=frame_index)

    return [link_frame(frame) for frame in frames]


def link_frames_to_videos(project: Project, frames: Sequence[FrameRecord]) -> list[FrameRecord]:
    """Link frames by name, and set `is_exact` on those whose image matches the video's frame.

    A name is enough to exclude a frame's neighbors from the unlabelled pool. A label is overlaid on the video only if
    the image matches too, because other tools crop frames, and miscount them in variable-rate video.
    """
    linked_frames = link_frames_by_name(project, frames)
    linked_fingerprints = {frame.recording_id for frame in linked_frames}
    for entry in project.settings.media:
        if entry.fingerprint not in linked_fingerprints:
            continue
        path = project.locate_media(entry)
        if path is None:
            continue
        rows_by_frame_index = {
            frame.frame_index or 0: row
            for row, frame in enumerate(linked_frames)
            if frame.recording_id == entry.fingerprint
        }
        for frame_index, video_image in project.open_frame_source(path).read_frames(list(rows_by_frame_index)):
            row = rows_by_frame_index[frame_index]
            is_exact = _images_match(project.read_image(linked_frames[row]), video_image)
            linked_frames[row] = replace(linked_frames[row], is_exact=is_exact)
    return linked_frames


def link_frames_to_new_media(project: Project, paths: Sequence[Path]) -> None:
    """Link stored frames that belong to none of the project's media, after the media at `paths` were added.

    That restores the labels of a video that was added after its labels were imported, and those of an image directory
    whose contents have changed.
    """
    fingerprints = {entry.fingerprint for entry in project.settings.media}
    with project.open_label_store() as store:
        unlinked_frames = [
            revision.frame
            for revision in store.get_latest_revisions()
            if get_media_fingerprint(revision.frame.recording_id) not in fingerprints
        ]
    candidates = link_frames_to_videos(project, [frame for frame in unlinked_frames if not frame.is_exact])
    candidates += _link_frames_by_digest(project, [frame for frame in unlinked_frames if frame.is_exact], paths)
    linked_frames = [frame for frame in candidates if frame.recording_id in fingerprints]
    if linked_frames:
        with project.open_label_store(write=True) as store:
            for frame in linked_frames:
                store.update_frame(frame)


def _link_frames_by_digest(project: Project, frames: list[FrameRecord], paths: Sequence[Path]) -> list[FrameRecord]:
    """Return those `frames` whose pixels are in an image directory among `paths`, linked to that directory."""
    remaining_frames = {frame.digest: frame for frame in frames}
    linked_frames = []
    for entry in project.settings.media:
        if not remaining_frames:
            break
        directory = Path(entry.absolute_path)
        if not (directory.is_dir() and any(directory.samefile(path) for path in paths)):
            continue
        for frame_index, image in ImageDirectory(directory).read_frames():
            frame = remaining_frames.pop(compute_digest(image), None)
            if frame is not None:
                linked_frames.append(replace(frame, recording_id=entry.fingerprint, frame_index=frame_index))
    return linked_frames


def _images_match(first: np.ndarray, second: np.ndarray) -> bool:
    if get_image_size(first) != get_image_size(second):
        return False
    return are_near_duplicates(make_thumbnail(first, _THUMBNAIL_SIDE_PX), make_thumbnail(second, _THUMBNAIL_SIDE_PX))
