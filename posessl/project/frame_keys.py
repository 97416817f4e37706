"""Keys for the frames that a person can label, whether or not they are stored yet, and saving a label under a key."""

import re
from collections.abc import Callable
from dataclasses import dataclass, replace

import numpy as np

from posessl.errors import InputError
from posessl.project.directory import Project
from posessl.project.label_store import LabelStore, Revision
from posessl.structures.frames import FrameRecord, SelectionReason
from posessl.structures.labels import Label

STILLS_ID = "stills"
"""The recording id in the key of a still: a stored image that is not a frame of any recording."""


@dataclass(frozen=True, order=True)
class FrameKey:
    """Identifies a frame of a recording, or a still."""

    recording_id: str
    """A recording's id, or `STILLS_ID`."""
    frame_index: int
    """The index in the recording or, for a still, its id in the label store."""

    @staticmethod
    def from_record(frame: FrameRecord) -> FrameKey:
        """Return the key of a stored frame."""
        if frame.is_exact and frame.recording_id and frame.frame_index is not None:
            return FrameKey(frame.recording_id, frame.frame_index)
        return FrameKey(STILLS_ID, frame.id)

    @staticmethod
    def parse(text: str) -> FrameKey:
        """Parse the form that `str` returns."""
        match = re.fullmatch("([a-z0-9]+)-([0-9]{1,12})", text)
        if match is None:
            raise InputError(f"{text!r} does not name a frame; expected RECORDING-INDEX.")
        return FrameKey(match[1], int(match[2]))

    def __str__(self) -> str:
        """Format the key as "RECORDING-INDEX"."""
        return f"{self.recording_id}-{self.frame_index}"


class RevisionConflictError(Exception):
    """A frame's label has changed since the editor read it. `revision_id` is its current revision."""

    def __init__(self, revision_id: int) -> None:
        self.revision_id = revision_id


def find_revision(store: LabelStore, key: FrameKey) -> Revision | None:
    """Return a frame's latest revision, or None if the frame is not stored. An unknown still raises `InputError`."""
    if key.recording_id == STILLS_ID:
        revisions = store.get_latest_revisions(frame_id=key.frame_index)
        if not revisions:
            raise InputError(f"The project has no image with the id {key.frame_index}.")
        return revisions[0]
    revisions = store.get_latest_revisions(recording_id=key.recording_id, frame_index=key.frame_index, is_exact=True)
    return revisions[0] if revisions else None


def get_frame_name(project: Project, key: FrameKey) -> str:
    """Return the display name of a recording's frame, such as "clip.mp4 #12"."""
    recording = project.get_recording(key.recording_id)
    return f"{project.settings.get_recording_names()[recording.id]} #{key.frame_index}"


def register_frame(
    project: Project, store: LabelStore, key: FrameKey, digest: str, selection_reason: SelectionReason
) -> FrameRecord:
    """Add a recording's frame to the label store. `digest` is what `Project.store_image` returned for its image."""
    frame = FrameRecord(
        digest=digest,
        name=get_frame_name(project, key),
        split="train",
        selection_reason=selection_reason,
        recording_id=key.recording_id,
        frame_index=key.frame_index,
        is_exact=True,
    )
    return replace(frame, id=store.add_frame(frame))


def save_label(
    project: Project,
    key: FrameKey,
    label: Label,
    keypoint_ids: list[int],
    base_revision_id: int,
    author: str,
    load_image: Callable[[], np.ndarray],
) -> int:
    """Store an edited label and return its revision id.

    Saving is idempotent. It also resolves a merge conflict on the frame, even if the label is unchanged.

    Args:
        project: The project to write to.
        key: The frame.
        label: The new label.
        keypoint_ids: The keypoint at each index of the label's second axis.
        base_revision_id: The revision that the editor started from.
        author: Who made the edit.
        load_image: Returns the frame's image. It is called only if the frame is not stored yet.

    Raises:
        RevisionConflictError: The frame has another label, of a later revision than `base_revision_id`.
    """
    with project.open_label_store(keypoint_ids=keypoint_ids) as store:
        existing = find_revision(store, key)
    # Decoding and encoding the image is slow, so it happens outside the write transaction.
    digest = existing.frame.digest if existing else project.store_image(load_image())
    with project.open_label_store(write=True, keypoint_ids=keypoint_ids) as store:
        current = find_revision(store, key)
        if current is None:
            frame = register_frame(project, store, key, digest, "picked")
            return store.add_revision(frame.id, label, author)
        resolves_conflict = bool(current.conflicts) and current.id == base_revision_id
        if current.label == label and not resolves_conflict:
            return current.id
        if current.id != base_revision_id:
            raise RevisionConflictError(current.id)
        if current.label.is_empty and current.frame.selection_reason == "imported":
            store.update_frame(replace(current.frame, selection_reason="picked"))
        return store.add_revision(current.frame.id, label, author)
