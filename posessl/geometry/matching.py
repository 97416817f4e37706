"""Matching two sets of poses, each (animals, keypoints, 2), one to one."""

from typing import NamedTuple

import numpy as np

from posessl.geometry.poses import DEFAULT_SPAN_PX, compute_bbox_center, compute_span

MATCH_THRESHOLD_SPANS = 0.5
"""Two poses whose mean keypoint distance exceeds this fraction of a span are different animals."""

_MATCH_REWARD = 1e6
"""This exceeds every distance, so that an assignment maximizes the number of matches before it minimizes distance."""
_SAME_INDEX_REWARD = 1e-3


class PoseMatch(NamedTuple):
    """An assignment of candidate poses to reference poses.

    Attributes:
        order: (animals,): for each reference pose, the index of its candidate.
        is_matched: (animals,): whether the two are close enough to be the same animal.
    """

    order: np.ndarray
    is_matched: np.ndarray


def solve_assignment(cost: np.ndarray) -> np.ndarray:
    """Return a distinct column for each row of the square matrix `cost`, such that the total cost is minimal."""
    if len(cost) == 1:
        return np.zeros(1, int)
    from scipy.optimize import linear_sum_assignment  # Slow to import, and one animal never needs it.

    return linear_sum_assignment(cost)[1]


def compute_pose_distances(first_poses: np.ndarray, second_poses: np.ndarray) -> np.ndarray:
    """Return the distance between each of `first_poses` (rows) and each of `second_poses` (columns).

    It is the mean distance of the keypoints that both poses have or, if they share none, the distance between their
    bounding box centers. It is NaN if either pose is empty.
    """
    keypoint_distances = np.linalg.norm(first_poses[:, None] - second_poses, axis=-1)
    shared_counts = np.isfinite(keypoint_distances).sum(axis=-1)
    mean_distances = np.nansum(keypoint_distances, axis=-1) / np.maximum(shared_counts, 1)
    center_offsets = compute_bbox_center(first_poses)[:, None] - compute_bbox_center(second_poses)
    return np.where(shared_counts, mean_distances, np.linalg.norm(center_offsets, axis=-1))


def compute_match_threshold(poses: np.ndarray) -> float:
    """Return the distance in pixels within which a pose can be the same animal as one of `poses`."""
    max_span = float(np.fmax.reduce(compute_span(poses), initial=0))
    return MATCH_THRESHOLD_SPANS * (max_span or DEFAULT_SPAN_PX)  # A single keypoint has no span.


def match_poses(reference: np.ndarray, candidates: np.ndarray) -> PoseMatch:
    """Assign `candidates` to the poses of `reference`. An unmatched candidate keeps its index where possible."""
    distances = compute_pose_distances(reference, candidates)
    is_close = distances <= compute_match_threshold(reference)
    cost = np.where(is_close, distances - _MATCH_REWARD, 0) - _SAME_INDEX_REWARD * np.eye(len(reference))
    order = solve_assignment(cost)
    return PoseMatch(order, is_close[np.arange(len(order)), order])


def match_edited_label(label_points: np.ndarray, candidates: np.ndarray) -> np.ndarray:
    """Return the order of `candidates` that fits a label which may hold only a person's corrections.

    A few corrected keypoints can lie closer to a neighbor than to the pose that they correct. So an animal with fewer
    than half as many keypoints as the most complete candidate keeps its index.
    """
    labelled_counts = np.isfinite(label_points[..., 0]).sum(axis=1)
    max_candidate_count = np.isfinite(candidates[..., 0]).sum(axis=1).max()
    is_sparse = labelled_counts < max_candidate_count / 2
    return match_poses(np.where(is_sparse[:, None, None], np.nan, label_points), candidates).order


def find_identity_switches(truth: np.ndarray, predicted: np.ndarray) -> list[int]:
    """Return the rows of two pose arrays in which a true animal is on another track than at its previous match."""
    previous_tracks = np.full(truth.shape[1], -1)
    switch_rows = []
    for row, (true_poses, predicted_poses) in enumerate(zip(truth, predicted, strict=True)):
        tracks, is_matched = match_poses(true_poses, predicted_poses)
        has_switched = is_matched & (previous_tracks >= 0) & (tracks != previous_tracks)
        if has_switched.any():
            switch_rows.append(row)
        # The other half of a swap is the same switch, even if that animal is matched again only later.
        for animal in np.flatnonzero(has_switched):
            previous_tracks[previous_tracks == tracks[animal]] = previous_tracks[animal]
            previous_tracks[animal] = tracks[animal]
        previous_tracks = np.where(is_matched, tracks, previous_tracks)
    return switch_rows
