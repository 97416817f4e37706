"""Predictions: a model's keypoints for a sequence of frames."""

from collections.abc import Sequence
from dataclasses import dataclass

import numpy as np
from numpy.typing import DTypeLike

from posessl.structures.labels import Source


@dataclass(frozen=True)
class Predictions:
    """A model's keypoints for a sequence of frames, with their uncertainty.

    Attributes:
        points: The pose array, (frames, animals, keypoints, 2) float32: x then y, NaN for no position.
        confidence: (frames, animals, keypoints), from 0 to 1: that the keypoint is visible and at this position.
        disagreement: (frames, animals, keypoints): the mean distance of the branches from the point, in pixels.
        radius: (frames, animals, keypoints): the distance in pixels within which the true point lies with
            probability 0.9, or NaN if it is unknown.
    """

    points: np.ndarray
    confidence: np.ndarray
    disagreement: np.ndarray
    radius: np.ndarray

    @staticmethod
    def create_empty(
        frame_count: int, animal_count: int, keypoint_count: int, dtype: DTypeLike = np.float32
    ) -> Predictions:
        """Create predictions with no positions and zero confidence. `dtype` is that of `points` and `confidence`."""
        shape = (frame_count, animal_count, keypoint_count)
        return Predictions(
            points=np.full((*shape, 2), np.nan, dtype),
            confidence=np.zeros(shape, dtype),
            disagreement=np.full(shape, np.nan, np.float32),
            radius=np.full(shape, np.nan, np.float32),
        )

    @staticmethod
    def concatenate(parts: Sequence[Predictions]) -> Predictions:
        """Concatenate predictions along the frame axis."""
        return Predictions(
            points=np.concatenate([part.points for part in parts]),
            confidence=np.concatenate([part.confidence for part in parts]),
            disagreement=np.concatenate([part.disagreement for part in parts]),
            radius=np.concatenate([part.radius for part in parts]),
        )

    @property
    def arrays(self) -> tuple[np.ndarray, np.ndarray, np.ndarray, np.ndarray]:
        """The arrays `points`, `confidence`, `disagreement` and `radius`, in that order."""
        return self.points, self.confidence, self.disagreement, self.radius

    @property
    def sources(self) -> np.ndarray:
        """The `Source` of each keypoint, (frames, animals, keypoints) uint8: MODEL if it has a position, or NONE."""
        return np.isfinite(self.points[..., 0]) * np.uint8(Source.MODEL)

    def reorder_animals(self, order: np.ndarray) -> Predictions:
        """Return a copy in which each frame's animals are permuted by `order`, (frames, animals)."""
        return Predictions(*(take_animals(values, order) for values in self.arrays))

    def select_keypoints(self, keypoint_indices: Sequence[int | None]) -> Predictions:
        """Return a copy with the keypoints at `keypoint_indices`. None adds a keypoint that has no predictions."""
        return Predictions(
            points=take_keypoints(self.points, keypoint_indices, np.nan),
            confidence=take_keypoints(self.confidence, keypoint_indices, 0),
            disagreement=take_keypoints(self.disagreement, keypoint_indices, np.nan),
            radius=take_keypoints(self.radius, keypoint_indices, np.nan),
        )

    def __getitem__(self, rows: slice) -> Predictions:
        return Predictions(*(values[rows] for values in self.arrays))

    def set_rows(self, rows: Sequence[int] | np.ndarray, values: Predictions) -> None:
        """Overwrite the frames at `rows` with `values`, in place."""
        for destination, source in zip(self.arrays, values.arrays, strict=True):
            destination[rows] = source


@dataclass(frozen=True)
class UntrackedPredictions(Predictions):
    """Predictions whose poses are not yet assigned to animals, so that their order within a frame is arbitrary.

    The inherited methods return plain `Predictions`, without `identity_log_probs`.

    Attributes:
        identity_log_probs: (frames, poses, animals): the log probability, judged by appearance, that a pose is that
            animal's. It is 0 without an identity classifier.
    """

    identity_log_probs: np.ndarray


def take_animals(values: np.ndarray, order: np.ndarray) -> np.ndarray:
    """Gather the animals of `values`, (frames, animals, ...), by the indices in `order`, (frames, animals)."""
    return values[np.arange(len(order))[:, None], order]


def take_keypoints(values: np.ndarray, keypoint_indices: Sequence[int | None], fill_value: float) -> np.ndarray:
    """Gather the keypoints of `values`, (frames, animals, keypoints, ...). An index of None gives `fill_value`."""
    gathered = values.take([index or 0 for index in keypoint_indices], axis=2)
    gathered[:, :, [index is None for index in keypoint_indices]] = fill_value
    return gathered
