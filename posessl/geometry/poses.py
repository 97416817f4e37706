"""Measurements of poses. A pose is a (keypoints, 2) array with NaN for each keypoint that has no position."""

import numpy as np

DEFAULT_SPAN_PX = 100.0
"""The span that is assumed when no pose has two distinct keypoints to measure it by."""

_SPAN_SAMPLE_COUNT = 200


def has_keypoints(poses: np.ndarray) -> np.ndarray:
    """Return whether each pose of (..., keypoints, 2) has at least one position."""
    return np.asarray(np.isfinite(poses[..., 0]).any(axis=-1))


def compute_bbox_center(points: np.ndarray) -> np.ndarray:
    """Return the center of the bounding box of each pose of (..., keypoints, 2), or NaN for an empty pose."""
    return (np.fmin.reduce(points, axis=-2) + np.fmax.reduce(points, axis=-2)) / 2


def compute_keypoint_distances(points: np.ndarray) -> np.ndarray:
    """Return the pairwise distances, (..., keypoints, keypoints), within each pose of (..., keypoints, 2)."""
    return np.linalg.norm(points[..., :, None, :] - points[..., None, :, :], axis=-1)


def compute_span(points: np.ndarray) -> np.ndarray:
    """Return each pose's *span*, the largest distance between two of its keypoints, or NaN for an empty pose."""
    return np.fmax.reduce(compute_keypoint_distances(points), axis=(-1, -2))


def compute_typical_span(points: np.ndarray) -> float:
    """Return the median span in an even sample of the frames of `points`, (frames, ..., keypoints, 2)."""
    stride = max(1, len(points) // _SPAN_SAMPLE_COUNT)
    spans = compute_span(points[::stride])
    spans = spans[spans > 0]
    return float(np.median(spans)) if spans.size else DEFAULT_SPAN_PX


def find_body_axis(points: np.ndarray) -> tuple[int, int]:
    """Return the indices of the two keypoints of (poses, keypoints, 2) that are farthest apart on average.

    A missing keypoint counts as distance 0, which favors keypoints that are seldom absent.
    """
    mean_distances = np.nan_to_num(compute_keypoint_distances(points)).mean(axis=0)
    head, tail = np.unravel_index(mean_distances.argmax(), mean_distances.shape)
    return int(head), int(tail)
