"""Ranking predictions by how much they need a person's review."""

import numpy as np

from posessl.geometry.poses import compute_typical_span
from posessl.structures.predictions import Predictions

MIN_FRAME_GAP = 15
"""Video frames that are fewer than this many frames apart are treated as showing the same pose."""

_CHUNK_FRAMES = 50_000
_DISTANCE_UNITS_PER_SPAN = 20
_USUALLY_PRESENT_FRACTION = 0.9
_MIN_POSE_CONFIDENCE = 0.6


def compute_uncertainty(predictions: Predictions, is_sequential: bool) -> np.ndarray:
    """Return each keypoint's uncertainty, (frames, keypoints): the maximum over animals. From 1 up it is high.

    It is the sum of 1 − confidence, the branches' disagreement and, if `is_sequential`, the jump distance. Distances
    are in twentieths of the animal's span, so that recordings can be compared.
    """
    unit_px = max(compute_typical_span(predictions.points) / _DISTANCE_UNITS_PER_SPAN, 1.0)
    is_usually_present = np.isfinite(predictions.disagreement).mean(axis=0) > _USUALLY_PRESENT_FRACTION
    frame_count, _, keypoint_count = predictions.confidence.shape
    uncertainty = np.empty((frame_count, keypoint_count), np.float32)
    for start in range(0, frame_count, _CHUNK_FRAMES):
        stop = start + _CHUNK_FRAMES
        confidence = predictions.confidence[start:stop]
        disagreement = predictions.disagreement[start:stop]
        # A keypoint without a position is uncertain if it nearly got one, or if it is almost always present.
        if_absent = 2 * confidence + is_usually_present
        if_present = 1 - confidence + disagreement / unit_px
        by_animal = np.where(np.isnan(disagreement), if_absent, if_present)
        if is_sequential:
            first_inner = max(start, 1)  # The first and last frames lack a neighbor.
            jump_distances = compute_jump_distances(predictions.points[first_inner - 1 : stop + 1])
            offset = first_inner - start
            by_animal[offset : offset + len(jump_distances)] += jump_distances / (2 * unit_px)
        uncertainty[start:stop] = by_animal.max(axis=1)
    return uncertainty


def is_confident_pose(confidence: np.ndarray) -> np.ndarray:
    """Return whether each pose of `confidence`, (..., keypoints), is clearly an animal.

    This judges by the more confident half of the keypoints, because a stain can resemble one or two keypoints and a
    real animal may have many absent ones.
    """
    upper_half = np.sort(confidence)[..., confidence.shape[-1] // 2 :]
    return upper_half.mean(axis=-1) >= _MIN_POSE_CONFIDENCE


def compute_jump_distances(points: np.ndarray) -> np.ndarray:
    """Return each point's distance from the midpoint of its positions in the previous and next frames.

    `points` is a pose array, and the result has the shape (frames − 2, animals, keypoints). It is 0 for constant
    velocity, and where a position is missing.
    """
    offsets = points[1:-1] - (points[:-2] + points[2:]) / 2
    return np.nan_to_num(np.sqrt(offsets[..., 0] ** 2 + offsets[..., 1] ** 2))


def select_most_uncertain(uncertainty: np.ndarray, count: int, min_gap: int, excluded_indices: list[int]) -> list[int]:
    """Return the indices of the most uncertain frames in descending order, by greedy non-maximum suppression.

    Args:
        uncertainty: Each frame's uncertainty, (frames,).
        count: The maximum number of frames to return.
        min_gap: The minimum distance, in frames, from each other and from `excluded_indices`.
        excluded_indices: The frames that are already labelled or selected.
    """
    scores = uncertainty.astype(np.float32)

    def suppress_neighborhood(frame_index: int) -> None:
        scores[max(0, frame_index - min_gap + 1) : frame_index + min_gap] = -np.inf

    for frame_index in excluded_indices:
        suppress_neighborhood(frame_index)
    # Each selection suppresses fewer than 2 × min_gap frames, so this many candidates suffice.
    candidate_count = min(len(scores), 2 * min_gap * count)
    candidates = np.argpartition(-scores, candidate_count - 1)[:candidate_count]
    selected: list[int] = []
    for frame_index in candidates[np.argsort(-scores[candidates], kind="stable")].tolist():
        if scores[frame_index] > -np.inf and len(selected) < count:
            selected.append(frame_index)
            suppress_neighborhood(frame_index)
    return selected
