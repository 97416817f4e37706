"""Finding labels that are probably mistakes."""

from collections.abc import Sequence

import numpy as np

from posessl.geometry.poses import compute_span

MIN_ORIENTED_FRAMES = 8
"""A left–right pair is judged only if at least this many frames show its orientation clearly."""

_MIN_ORIENTATION_SINE = 0.3
_MAX_SWAPPED_FRACTION = 0.15
_OUTLIER_RADII = 2
_OUTLIER_SPANS = 0.1


def find_swapped_pairs(points: np.ndarray, pairs: Sequence[Sequence[int]]) -> list[tuple[int, int]]:
    """Return (frame index, pair index) for each label whose left and right keypoints appear to be exchanged.

    Seen from one side, the triangle of a left keypoint, its right partner and a third keypoint always has the same
    orientation. A pair with no such third keypoint, as on an animal seen from both front and back, is not judged.

    Args:
        points: The labelled poses, (frames, keypoints, 2).
        pairs: The (left, right) keypoint indices of each pair.
    """
    swapped = []
    for pair_index, (left, right) in enumerate(pairs):
        orientations_by_keypoint = _compute_orientations(points, left, right)
        most_consistent_keypoint = np.abs(orientations_by_keypoint.sum(axis=0)).argmax()
        orientations = orientations_by_keypoint[:, most_consistent_keypoint]
        oriented_count = np.count_nonzero(orientations)
        is_reversed = orientations * orientations.sum() < 0
        if oriented_count >= MIN_ORIENTED_FRAMES and is_reversed.sum() <= _MAX_SWAPPED_FRACTION * oriented_count:
            swapped += [(int(frame_index), pair_index) for frame_index in np.flatnonzero(is_reversed)]
    return swapped


def find_outlier_labels(label_points: np.ndarray, predicted: np.ndarray, radius: np.ndarray) -> list[tuple[int, int]]:
    """Return (frame index, keypoint index) for each label that is far from the prediction of a model trained on it.

    Args:
        label_points: The labelled poses, (frames, keypoints, 2).
        predicted: The predicted poses, of the same shape.
        radius: The predictions' error radii in pixels, (frames, keypoints).
    """
    thresholds = np.fmax(_OUTLIER_RADII * radius, _OUTLIER_SPANS * compute_span(label_points)[:, None])
    is_outlier = (np.linalg.norm(label_points - predicted, axis=-1) > thresholds) & (thresholds > 0)
    return [(frame_index, keypoint_index) for frame_index, keypoint_index in np.argwhere(is_outlier)]


def _compute_orientations(points: np.ndarray, left: int, right: int) -> np.ndarray:
    """Return on which side of the line from `right` to `left` each keypoint lies: 1, -1, or 0 if it is unclear."""
    across = (points[:, left] - points[:, right])[:, None]
    from_midpoint = points - (points[:, left] + points[:, right])[:, None] / 2
    cross_products = across[..., 0] * from_midpoint[..., 1] - across[..., 1] * from_midpoint[..., 0]
    length_products = np.linalg.norm(across, axis=-1) * np.linalg.norm(from_midpoint, axis=-1)
    sines = cross_products / np.maximum(length_products, 1e-9)
    return np.where(np.abs(sines) > _MIN_ORIENTATION_SINE, np.sign(sines), 0)
