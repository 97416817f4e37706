"""The result of importing labels, whether from another tool or from another copy of the project."""

from collections import Counter
from dataclasses import dataclass, field
from enum import Enum
from pathlib import Path


class FrameOutcome(Enum):
    """What an import did with one frame. The values are the public keys of `ImportResult.frames`."""

    LABELLED = "labelled"
    """The frame got its first label."""
    UNLABELLED = "unlabelled"
    """The frame was added as unlabelled training data."""
    VALIDATION = "validation"
    """The frame was added or moved to the validation split."""
    TEST = "test"
    """The frame was added or moved to the test split."""
    CHANGED = "changed"
    """The frame's label was updated."""
    UNCHANGED = "unchanged"
    """The project already had the frame, and its label or prediction."""
    PREDICTED = "predicted"
    """Another tool's prediction for the frame was stored."""
    WAITING = "waiting"
    """Another copy had selected the frame for labelling, and it has no label yet."""
    CONFLICT = "conflict"
    """Two copies have conflicting labels for the frame."""


@dataclass(frozen=True)
class ImportResult:
    """The result of `posessl.import_labels`.

    Attributes:
        frames: The number of frames that were "labelled", "unlabelled", "validation", "test", "changed", "unchanged" or
            "predicted" and, from another copy of the project, "waiting" or in "conflict".
        videos: The videos that were new to the project.
        left_out: A description of each input that was not imported, with the reason.
        outside: The names of images with a labelled point beyond their edge. Such points are imported as they are.
    """

    frames: Counter[str] = field(default_factory=Counter)
    videos: list[Path] = field(default_factory=list)
    left_out: list[str] = field(default_factory=list)
    outside: list[str] = field(default_factory=list)

    def record_outcome(self, outcome: FrameOutcome, frame_count: int = 1) -> None:
        """Add `frame_count` to the count of `outcome` in `frames`."""
        self.frames[outcome.value] += frame_count
