"""Assigning a video's poses to the same animals from frame to frame.

Lengths are in spans, and costs are negative log-likelihoods in nats. A track's *margin* is how much the total cost
would rise if it swapped poses with its closest *competitor*.
"""

from collections.abc import Iterable
from dataclasses import dataclass
from typing import NamedTuple

import numpy as np

from posessl.geometry.matching import solve_assignment
from posessl.geometry.poses import compute_bbox_center, compute_typical_span, find_body_axis, has_keypoints
from posessl.structures.predictions import UntrackedPredictions, take_animals
from posessl.tracking.relinking import compute_student_t_cost, relink_tracks

MIN_SIGMA = 0.05
MAX_SIGMA = 3.0
"""The bounds on the scale of an animal's distance from its expected pose."""
SIGMA_GROWTH_PER_FRAME = 0.03
"""How much that scale grows with each frame in which the animal is missing."""
UNIFORM_COST = 2 * np.log(MAX_SIGMA) + 1
"""The cost of a pose for an animal that could be anywhere."""
MAX_MISSING_FRAMES = 25
"""An animal that was missing for longer than this takes its next pose without filtering."""

APPEARANCE_MARGIN = 12.0
"""Below this margin, appearance may overrule motion."""
APPEARANCE_WINDOW_FRAMES = 25
"""The minimum number of frames whose appearance decides a name."""
APPEARANCE_WEIGHT = 4.0

_REAPPEARANCE_COST = 60
"""The most that a distant pose costs above `UNIFORM_COST`. It is divided by 1 + the animal's missing frames."""
_MIN_POSE_GAIN = 0.15
_VELOCITY_GAIN = 0.4
_VELOCITY_DECAY = 0.9
_RESIDUAL_GAIN = 0.05
_OUTLIER_SIGMAS = 3
_FORBIDDEN_RENAME_COST = 1e3
_UNCERTAINTY_TEMPERATURE = 4


@dataclass(frozen=True)
class Tracks:
    """The assignment of a video's poses to animals.

    Attributes:
        order: (frames, animals): the index of each animal's pose among the poses of its frame.
        uncertainty: (frames, animals), from 0 to 1: how nearly another animal fits that pose as well.
    """

    order: np.ndarray
    uncertainty: np.ndarray


class FrameAssignment(NamedTuple):
    """The assignment of one frame's poses: each track's pose index, margin and competitor, each (tracks,)."""

    order: np.ndarray
    margins: np.ndarray
    competitors: np.ndarray


class MotionTracker:
    """An online tracker that expects each animal to keep its posture and its velocity.

    Args:
        animal_count: The number of tracks.
        keypoint_count: The number of keypoints in a pose.
        span_px: An animal's typical span in pixels, which is the tracker's unit of length.
    """

    def __init__(self, animal_count: int, keypoint_count: int, span_px: float) -> None:
        self._span_px = span_px
        self._poses = np.full((animal_count, keypoint_count, 2), np.nan)
        self._velocities = np.zeros((animal_count, 2))
        self._missing_frame_counts = np.zeros(animal_count)
        self._mean_residuals = np.full(animal_count, 2 * MIN_SIGMA)

    def assign_poses(self, poses: np.ndarray, confidence: np.ndarray) -> FrameAssignment:
        """Assign the next frame's poses to the tracks, and update the tracks.

        Args:
            poses: The frame's poses in pixels, (animals, keypoints, 2), in any order.
            confidence: Their confidences, (animals, keypoints).
        """
        poses = poses / self._span_px
        tracks = np.arange(len(poses))
        self._poses += self._velocities[:, None]
        distances = self._compute_distances(poses, confidence)
        sigma = np.maximum(self._mean_residuals, MIN_SIGMA) + SIGMA_GROWTH_PER_FRAME * self._missing_frame_counts
        is_detected = has_keypoints(poses)
        cost = np.where(is_detected, self._compute_costs(distances, sigma), 0)
        order = solve_assignment(cost)
        is_present = is_detected[order]
        swap_costs = self._compute_swap_costs(cost, order, is_present)
        self._update_tracks(poses[order], confidence[order], distances[tracks, order], sigma, is_present)
        return FrameAssignment(order, swap_costs.min(axis=1), swap_costs.argmin(axis=1))

    def _compute_distances(self, poses: np.ndarray, confidence: np.ndarray) -> np.ndarray:
        """Return the distance from each track's expected pose to each of `poses`: (tracks, poses).

        It is a weighted geometric mean over keypoints, so that a few keypoints on a neighbor do not dominate. Without
        a shared keypoint, it is the distance between the centers.
        """
        keypoint_distances = np.linalg.norm(self._poses[:, None] - poses, axis=-1)
        weights = np.isfinite(keypoint_distances) * confidence
        log_sums = np.nansum(weights * np.log(keypoint_distances + 0.02), axis=-1)
        geometric_means = np.exp(log_sums / np.maximum(weights.sum(axis=-1), 1e-9))
        center_offsets = compute_bbox_center(self._poses)[:, None] - compute_bbox_center(poses)
        return np.where(weights.any(axis=-1), geometric_means, np.linalg.norm(center_offsets, axis=-1))

    def _compute_costs(self, distances: np.ndarray, sigma: np.ndarray) -> np.ndarray:
        """Return the cost of each pose for each track: (tracks, poses)."""
        sigma = np.minimum(sigma, MAX_SIGMA)[:, None]
        cost = compute_student_t_cost(distances / sigma) + 2 * np.log(sigma)
        # An animal that has not been detected yet can appear anywhere, and in time so can one that went missing.
        max_cost = UNIFORM_COST + _REAPPEARANCE_COST / (1 + self._missing_frame_counts[:, None])
        return np.where(np.isnan(cost), UNIFORM_COST, np.minimum(cost, max_cost))

    def _compute_swap_costs(self, cost: np.ndarray, order: np.ndarray, is_present: np.ndarray) -> np.ndarray:
        """Return the increase in total cost if two tracks swap poses: (tracks, tracks), infinite if they can't."""
        tracks = np.arange(len(order))
        increases = cost[:, order] - cost[tracks, order][:, None]
        was_present = has_keypoints(self._poses) & (self._missing_frame_counts == 0)
        stays_present = is_present & was_present
        stays_missing = ~is_present & ~was_present
        # An animal that stays present can't have been confused with one that stays missing.
        is_unambiguous = (
            (stays_present[:, None] & stays_missing)
            | (stays_missing[:, None] & stays_present)
            | (~is_present[:, None] & ~is_present)
            | (tracks[:, None] == tracks)
        )
        return np.where(is_unambiguous, np.inf, increases + increases.T)

    def _update_tracks(
        self,
        poses: np.ndarray,
        confidence: np.ndarray,
        distances: np.ndarray,
        sigma: np.ndarray,
        is_present: np.ndarray,
    ) -> None:
        """Move each track toward its pose. A keypoint with low confidence or a large residual has little weight."""
        residuals = poses - self._poses
        scaled_residuals = np.linalg.norm(residuals, axis=-1) / (_OUTLIER_SIGMAS * sigma[:, None])
        weights = np.nan_to_num(confidence / (1 + scaled_residuals**2))
        weighted_sums = (weights[..., None] * np.nan_to_num(residuals)).sum(axis=1)
        translations = weighted_sums / np.maximum(weights.sum(axis=1), 1)[:, None]

        filtered_poses = self._poses + translations[:, None]
        filtered_poses += np.maximum(weights, _MIN_POSE_GAIN)[..., None] * np.nan_to_num(poses - filtered_poses)
        is_reset = (is_present & (self._missing_frame_counts > MAX_MISSING_FRAMES))[:, None, None]
        self._poses = np.where(is_reset | np.isnan(filtered_poses), poses, filtered_poses)

        velocity_gains = _VELOCITY_GAIN / (1 + self._missing_frame_counts[:, None])
        self._velocities = np.where(
            is_present[:, None], self._velocities + velocity_gains * translations, _VELOCITY_DECAY * self._velocities
        )

        is_continuous = is_present & (self._missing_frame_counts == 0) & np.isfinite(distances)
        clipped_distances = np.minimum(distances, _OUTLIER_SIGMAS * sigma)
        self._mean_residuals += np.where(is_continuous, _RESIDUAL_GAIN * (clipped_distances - self._mean_residuals), 0)
        self._missing_frame_counts = np.where(is_present, 0, self._missing_frame_counts + 1)


class _OnlineTracks(NamedTuple):
    """The online tracker's output, (frames, tracks, ...), in small dtypes because it is kept for the whole video."""

    order: np.ndarray
    margins: np.ndarray
    competitors: np.ndarray
    trajectories: np.ndarray
    identity_log_probs: np.ndarray


def track_animals(chunks: Iterable[UntrackedPredictions], sample_points: np.ndarray, use_appearance: bool) -> Tracks:
    """Assign the poses of a whole video to animals.

    Args:
        chunks: The predictions for consecutive ranges of frames. The result does not depend on their lengths.
        sample_points: A pose array of some frames from all over the video, which gives the span and the body axis.
        use_appearance: Whether to name the tracks by the predictions' identity log probabilities.
    """
    online = _track_online(chunks, sample_points, use_appearance)
    relinked_order = relink_tracks(online.trajectories, online.margins, online.competitors)
    order = take_animals(online.order, relinked_order)
    margins = take_animals(online.margins, relinked_order)
    if use_appearance:
        named_order = _assign_names(take_animals(online.identity_log_probs, relinked_order), margins)
        order = take_animals(order, named_order)
        margins = take_animals(margins, named_order)
    margins[0] = np.inf  # No identity can have switched at the first frame.
    return Tracks(order, np.exp(-np.maximum(margins, 0) / _UNCERTAINTY_TEMPERATURE))


def _track_online(
    chunks: Iterable[UntrackedPredictions], sample_points: np.ndarray, use_appearance: bool
) -> _OnlineTracks:
    """Run a `MotionTracker` over all frames."""
    _, animal_count, keypoint_count, _ = sample_points.shape
    span_px = compute_typical_span(sample_points)
    head, tail = find_body_axis(sample_points.reshape(-1, keypoint_count, 2))
    tracker = MotionTracker(animal_count, keypoint_count, span_px)
    chunk_tracks = []
    for chunk in chunks:
        assignments = [
            tracker.assign_poses(poses, confidence)
            for poses, confidence in zip(chunk.points, chunk.confidence, strict=True)
        ]
        order, margins, competitors = map(np.array, zip(*assignments, strict=True))
        poses = take_animals(chunk.points, order) / span_px
        body_axes = poses[..., head, :] - poses[..., tail, :]
        trajectories = np.stack([compute_bbox_center(poses), body_axes], axis=2) @ (1, 1j)
        log_probs = take_animals(chunk.identity_log_probs, order)
        if not use_appearance:
            log_probs = log_probs[..., :0]  # They are not needed, so they take no memory.
        chunk_tracks.append(
            _OnlineTracks(
                order=order.astype(np.int8),
                margins=margins.astype(np.float32),
                competitors=competitors.astype(np.int8),
                trajectories=trajectories.astype(np.complex64),
                identity_log_probs=log_probs.astype(np.float16),
            )
        )
    return _OnlineTracks(*map(np.concatenate, zip(*chunk_tracks, strict=True)))


def _assign_names(identity_log_probs: np.ndarray, margins: np.ndarray) -> np.ndarray:
    """Return the track of each named animal, (frames, animals) int8.

    The assignment can change only where a segment starts, and follows the mean appearance over that segment.
    """
    frame_count, animal_count = margins.shape
    starts, start_margins = _find_segment_starts(margins)
    stops = [*starts[1:], frame_count]
    named_order = np.empty(margins.shape, np.int8)
    tracks = np.arange(animal_count)
    for start, stop, track_margins in zip(starts, stops, start_margins, strict=True):
        log_probs = identity_log_probs[start : max(stop, start + APPEARANCE_WINDOW_FRAMES)].astype(np.float32)
        sample_counts = np.maximum(log_probs.any(axis=2).sum(axis=0), APPEARANCE_WINDOW_FRAMES / 5)
        evidence = APPEARANCE_WEIGHT * log_probs.sum(axis=0) / sample_counts[:, None]
        rename_costs = np.where(
            track_margins < APPEARANCE_MARGIN, np.maximum(track_margins, 0.01) / 2, _FORBIDDEN_RENAME_COST
        )
        is_rename = 1 - np.eye(animal_count)[tracks]
        tracks = solve_assignment(rename_costs * is_rename - evidence.T)
        named_order[start:stop] = tracks
    return named_order


def _find_segment_starts(margins: np.ndarray) -> tuple[list[int], list[np.ndarray]]:
    """Return frame 0 and the most ambiguous frame of each run of ambiguous ones, and the tracks' margins in each."""
    min_margins = margins.min(axis=1)
    ambiguous_indices = np.flatnonzero(min_margins[1:] < APPEARANCE_MARGIN) + 1
    starts = [0]
    start_margins = [np.zeros(margins.shape[1])]
    if len(ambiguous_indices):
        run_starts = np.flatnonzero(np.diff(ambiguous_indices) > APPEARANCE_WINDOW_FRAMES // 5) + 1
        for run in np.split(ambiguous_indices, run_starts):
            starts.append(int(run[min_margins[run].argmin()]))
            start_margins.append(margins[run].min(axis=0))
    return starts, start_margins
