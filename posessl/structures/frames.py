"""The record of a frame whose pixels a project stores."""

from dataclasses import dataclass, replace
from typing import Annotated, Literal

from pydantic import ConfigDict, Field, with_config

Split = Literal["train", "validation", "test"]

SelectionReason = Literal["imported", "random", "variety", "worst", "picked"]
"""Why a frame is in the project. A person chose a "picked" frame, in the review queue or anywhere else."""

_FINGERPRINT_LENGTH = 32


@with_config(ConfigDict(serialize_by_alias=True))
@dataclass(frozen=True)
class FrameRecord:
    """A frame whose pixels the project stores. The aliases are the keys in a run's JSON files.

    Attributes:
        digest: The hash of the pixels.
        name: The name shown to users.
        split: Whether the frame is for training, validation or testing.
        selection_reason: Why the frame is in the project.
        recording_id: The recording that the frame comes from, if that is known.
        frame_index: The frame's index in that recording.
        is_exact: Whether the pixels are known to be that frame of that recording.
        id: The row id in the label store, or 0 if the frame is not stored yet.
    """

    digest: str
    name: str
    split: Annotated[Split, Field(alias="part")] = "train"
    selection_reason: Annotated[SelectionReason, Field(alias="chosen")] = "imported"
    recording_id: Annotated[str | None, Field(alias="medium")] = None
    frame_index: Annotated[int | None, Field(alias="number")] = None
    is_exact: Annotated[bool, Field(alias="exact")] = False
    id: int = 0

    def merge_with(self, other: FrameRecord) -> FrameRecord:
        """Add what another record knows about the same frame. A frame that either record holds out stays held out."""
        merged = self if other.split == "train" else replace(self, split=other.split)
        if other.recording_id and not self.is_exact:
            return replace(
                merged, recording_id=other.recording_id, frame_index=other.frame_index, is_exact=other.is_exact
            )
        return merged


def get_media_fingerprint(recording_id: str | None) -> str:
    """Return the media fingerprint with which `recording_id` begins, or "" for None."""
    return (recording_id or "")[:_FINGERPRINT_LENGTH]
