"""Labels: the keypoints that a person marked on a frame."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass, field
from enum import IntEnum
from pathlib import Path

import numpy as np

from posessl.structures.skeleton import Skeleton


class Visibility(IntEnum):
    """What a label says about one keypoint. The integers are stored in the label store."""

    UNLABELLED = 0
    """Nobody has looked for the keypoint, so training ignores it."""
    ABSENT = 1
    """A person looked and found no position, so training learns its absence. Users see "hidden"."""
    OCCLUDED = 2
    """The keypoint is out of sight, at a known position. Users see "covered"."""
    VISIBLE = 3


class Source(IntEnum):
    """Who determined a keypoint. The integers and the member names are stored in result files."""

    NONE = 0
    MODEL = 1
    ACCEPTED = 2
    """A person accepted the model's prediction."""
    PLACED = 3
    """A person placed the keypoint."""


@dataclass(frozen=True)
class Label:
    """The label of one frame.

    Attributes:
        points: (animals, keypoints, 2) float32, x then y. NaN unless the keypoint is visible or occluded.
        visibility: (animals, keypoints) of `Visibility`.
        sources: (animals, keypoints) of `Source`.
    """

    points: np.ndarray
    visibility: np.ndarray
    sources: np.ndarray

    @staticmethod
    def from_points(points: np.ndarray, visibility: np.ndarray | None = None) -> Label:
        """Create a label that a person placed. Without `visibility`, a keypoint with no position is absent."""
        if visibility is None:
            visibility = np.where(np.isfinite(points).all(-1), Visibility.VISIBLE, Visibility.ABSENT)
        return Label.from_arrays(points, visibility, np.full(visibility.shape, Source.PLACED))

    @staticmethod
    def from_arrays(points: np.ndarray, visibility: np.ndarray, sources: np.ndarray) -> Label:
        """Create a label with the standard dtypes, dropping the positions and sources that `visibility` rules out."""
        sources = np.where(visibility == Visibility.UNLABELLED, Source.NONE, sources)
        points = np.where((visibility >= Visibility.OCCLUDED)[..., None], points, np.nan)
        return Label(points.astype(np.float32), visibility.astype(np.uint8), sources.astype(np.uint8))

    @staticmethod
    def create_empty(animal_count: int, keypoint_count: int) -> Label:
        """Create a label in which every keypoint is unlabelled."""
        shape = (animal_count, keypoint_count)
        return Label.from_points(np.zeros((*shape, 2)), np.full(shape, Visibility.UNLABELLED))

    @property
    def is_empty(self) -> bool:
        """Whether every keypoint is unlabelled."""
        return not self.visibility.any()

    @property
    def is_complete(self) -> bool:
        """Whether no keypoint is unlabelled."""
        return bool(self.visibility.all())

    def __eq__(self, other: object) -> bool:
        return (
            isinstance(other, Label)
            and np.array_equal(self.points, other.points, equal_nan=True)
            and np.array_equal(self.visibility, other.visibility)
            and np.array_equal(self.sources, other.sources)
        )

    def clear_keypoints(self, keypoint_indices: Sequence[int]) -> Label:
        """Return a copy in which the keypoints at `keypoint_indices` are unlabelled for every animal."""
        visibility = self.visibility.copy()
        visibility[:, keypoint_indices] = Visibility.UNLABELLED
        return Label.from_arrays(self.points, visibility, self.sources)

    def overlay_on(self, base: Label, animal_indices: Sequence[int], keypoint_indices: Sequence[int]) -> Label:
        """Return a copy of `base` in which this label's labelled keypoints replace those of `base`.

        Args:
            base: The label that supplies all other keypoints.
            animal_indices: For each animal of this label, its index in `base`.
            keypoint_indices: For each keypoint of this label, its index in `base`.
        """
        merged = Label(base.points.copy(), base.visibility.copy(), base.sources.copy())
        animals, keypoints = np.nonzero(self.visibility)
        destination = (np.asarray(animal_indices, int)[animals], np.asarray(keypoint_indices, int)[keypoints])
        merged.points[destination] = self.points[animals, keypoints]
        merged.visibility[destination] = self.visibility[animals, keypoints]
        merged.sources[destination] = self.sources[animals, keypoints]
        return merged


@dataclass(frozen=True)
class LabelledImage:
    """An image and its label, as read from another tool's files.

    Attributes:
        path: The image file.
        label: The image's label.
        author: The person who made the label.
        load_image: Returns the pixels, if they are not those of the file at `path`.
        video: The video that the image is a frame of, if that is known.
        frame_index: The image's index in `video`.
    """

    path: Path
    label: Label
    author: str
    load_image: Callable[[], np.ndarray] | None = None
    video: Path | None = None
    frame_index: int = 0


@dataclass(frozen=True)
class LabelSet:
    """Labelled images, as read from another tool's files.

    Attributes:
        skeleton: The keypoints of the labels.
        animals: The animals' names.
        images: The labelled images.
        videos: The videos that came with the labels.
        warnings: What the reader could not import, and why.
        pck_reference: The two keypoints whose distance is the unit of PCK, if the data set prescribes them.
        pck_fraction: The fraction of that distance within which a prediction is correct.
    """

    skeleton: Skeleton
    animals: tuple[str, ...]
    images: list[LabelledImage]
    videos: list[Path] = field(default_factory=list)
    warnings: list[str] = field(default_factory=list)
    pck_reference: tuple[str, str] | None = None
    pck_fraction: float = 0.2
