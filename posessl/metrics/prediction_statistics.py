"""Summary statistics of a whole recording's predictions, accumulated one chunk at a time."""

import numpy as np

from posessl.geometry.poses import compute_typical_span
from posessl.metrics.uncertainty import compute_jump_distances
from posessl.structures.predictions import Predictions

JUMP_THRESHOLD_SPANS = 0.25
"""A keypoint jumps if it leaves its trajectory by more than this fraction of the animal's span."""

_RADIUS_SAMPLES_PER_CHUNK = 1000


class PredictionStatistics:
    """An accumulator of the missing fraction, the median radius and the number of jumps.

    Args:
        is_sequential: Whether the frames are consecutive in time. Otherwise no jumps are counted.

    Attributes:
        jump_count: The number of runs of consecutive frames in which some keypoint jumps.
    """

    def __init__(self, is_sequential: bool) -> None:
        self.jump_count = 0
        self._is_sequential = is_sequential
        self._keypoint_count = 0
        self._position_count = 0
        self._radius_samples = [np.empty(0)]

    def add_chunk(self, predictions: Predictions, is_included: np.ndarray) -> None:
        """Add consecutive frames. Only those in the (frames,) mask `is_included` count toward the missing fraction."""
        has_position = np.isfinite(predictions.points[is_included, ..., 0])
        self._keypoint_count += has_position.size
        self._position_count += int(has_position.sum())

        radii = predictions.radius[np.isfinite(predictions.radius)]
        sample_count = min(len(radii), _RADIUS_SAMPLES_PER_CHUNK)
        self._radius_samples.append(np.random.default_rng(0).choice(radii, sample_count, replace=False))

        if self._is_sequential and len(is_included) > 2:
            threshold = JUMP_THRESHOLD_SPANS * compute_typical_span(predictions.points)
            has_jump = (compute_jump_distances(predictions.points) > threshold).any(axis=(1, 2))
            is_run_start = np.diff(has_jump.astype(int), prepend=0) > 0
            self.jump_count += int(is_run_start.sum())

    @property
    def missing_fraction(self) -> float:
        """The fraction of keypoints that have no position."""
        return 1 - self._position_count / max(self._keypoint_count, 1)

    @property
    def median_radius(self) -> float | None:
        """The median of a sample of the radii, in pixels, or None if there are no radii."""
        radii = np.concatenate(self._radius_samples)
        return float(np.median(radii)) if radii.size else None
