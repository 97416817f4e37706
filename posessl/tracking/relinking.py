"""Offline revision of the tracker's ambiguous assignments, using the motion after each as well as before it.

An *encounter* is a run of frames in which two tracks could have been swapped at little cost. Points of the plane are
complex numbers, lengths are in spans, and costs and margins are in nats.
"""

from typing import NamedTuple

import numpy as np

ENCOUNTER_MARGIN = 8.0
"""A frame whose margin is below this is part of an encounter."""
PADDING_FRAMES = 5
"""Poses are reliable at this many frames from an encounter."""
VELOCITY_FRAMES = 5
"""A velocity is estimated from this many poses."""
MAX_ENCOUNTER_FRAMES = 300
ONLINE_MARGIN_WEIGHT = 0.3
"""The weight of the online tracker's margin, which depends only on earlier frames."""

_BASE_SIGMA = np.array([0.05, 0.015, 0.2])
"""The standard deviations of the position (spans), the velocity (spans per frame) and the heading (radians)."""
_SIGMA_GROWTH_PER_FRAME = np.array([0.015, 0.004, 0.025])
_DIMENSIONS = (2, 2, 1)


class _Encounter(NamedTuple):
    frame_indices: np.ndarray
    tracks: list[int]


class _MotionState(NamedTuple):
    """A track's motion at its first pose, which is `frame_offset` frames from the end of an encounter."""

    frame_offset: int
    position: complex
    velocity: complex
    heading: float
    angular_velocity: float


def relink_tracks(trajectories: np.ndarray, margins: np.ndarray, competitors: np.ndarray) -> np.ndarray:
    """Swap two tracks at each encounter where that makes their motion smoother.

    Args:
        trajectories: (frames, tracks, 2) complex: each pose's center and its body axis vector.
        margins: (frames, tracks): the cost of each track's cheapest swap. This function lowers them in place.
        competitors: (frames, tracks): the other track of that swap.

    Returns:
        The track index of each animal, (frames, animals) int8.
    """
    order = np.tile(np.arange(margins.shape[1], dtype=np.int8), (len(margins), 1))
    for frame_indices, tracks in _find_encounters(margins, competitors):
        cost = _compute_link_costs(trajectories, frame_indices, tracks)
        if cost is None:
            continue
        online_margins = margins[frame_indices][:, tracks].max(axis=1)
        closest_index = frame_indices[online_margins.argmin()]
        swap_cost = cost[0, 1] + cost[1, 0] - cost[0, 0] - cost[1, 1] + ONLINE_MARGIN_WEIGHT * online_margins.min()
        if swap_cost < 0:
            later_order = order[closest_index:]
            is_first_track = later_order == tracks[0]
            is_second_track = later_order == tracks[1]
            later_order[is_first_track] = tracks[1]
            later_order[is_second_track] = tracks[0]
        margins[closest_index, tracks] = np.minimum(margins[closest_index, tracks], abs(swap_cost))
    return order


def compute_student_t_cost(residuals: np.ndarray) -> np.ndarray:
    """Return the negative log density of a 2D Student's t with 3 degrees of freedom, up to a constant.

    `residuals` are distances divided by the scale. The heavy tails make an outlier cheap.
    """
    return 2.5 * np.log1p(residuals**2 / 3)


def _find_encounters(margins: np.ndarray, competitors: np.ndarray) -> list[_Encounter]:
    """Return the encounters in the order of their first frames."""
    frame_indices, tracks = np.nonzero(margins < ENCOUNTER_MARGIN)
    track_pairs = np.sort([tracks, competitors[frame_indices, tracks]], axis=0).T
    encounters = []
    for pair in np.unique(track_pairs, axis=0):
        pair_frames = np.unique(frame_indices[(track_pairs == pair).all(axis=1)])
        run_starts = np.flatnonzero(np.diff(pair_frames) > 2 * PADDING_FRAMES) + 1
        encounters += [_Encounter(run, pair.tolist()) for run in np.split(pair_frames, run_starts)]
    return sorted(encounters, key=lambda encounter: encounter.frame_indices[0])


def _compute_link_costs(trajectories: np.ndarray, frame_indices: np.ndarray, tracks: list[int]) -> np.ndarray | None:
    """Return the 2×2 costs of linking each track before an encounter to each after it, or None if they are unknown."""
    first = max(frame_indices[0] - PADDING_FRAMES, 0)
    last = frame_indices[-1] + PADDING_FRAMES
    if last - first > MAX_ENCOUNTER_FRAMES:
        return None
    states_before = []
    states_after = []
    for track in tracks:
        before = _estimate_motion_state(trajectories[max(first - MAX_ENCOUNTER_FRAMES, 0) : first + 1, track][::-1])
        after = _estimate_motion_state(trajectories[last : last + MAX_ENCOUNTER_FRAMES, track])
        if before is None or after is None:
            return None
        states_before.append(before)
        states_after.append(after)
    return np.array(
        [[_compute_link_cost(before, after, last - first) for after in states_after] for before in states_before]
    )


def _estimate_motion_state(trajectory: np.ndarray) -> _MotionState | None:
    """Estimate the motion at the first pose of `trajectory`, (frames, 2), or return None if it has fewer than two."""
    frame_indices = np.flatnonzero(np.isfinite(trajectory[:, 0]))[:VELOCITY_FRAMES]
    if len(frame_indices) < 2:
        return None
    intervals = np.diff(frame_indices)
    centers, axes = trajectory[frame_indices].T
    velocities = np.diff(centers) / intervals
    angular_velocities = np.angle(axes[1:] * axes[:-1].conj()) / intervals
    angular_velocities = angular_velocities[np.isfinite(angular_velocities)]
    return _MotionState(
        frame_offset=int(frame_indices[0]),
        position=centers[0],
        velocity=np.median(velocities.real) + 1j * np.median(velocities.imag),
        heading=np.angle(axes[0]),
        angular_velocity=np.median(angular_velocities) if angular_velocities.size else np.nan,
    )


def _compute_link_cost(before: _MotionState, after: _MotionState, encounter_length: int) -> float:
    """Return the cost of one animal moving from `before` to `after`. The velocities of `before` are time-reversed."""
    gap = before.frame_offset + encounter_length + after.frame_offset
    position_error = after.position - before.position - gap * (after.velocity - before.velocity) / 2
    velocity_error = after.velocity + before.velocity
    expected_rotation = gap * (after.angular_velocity - before.angular_velocity) / 2
    heading_error = np.angle(np.exp(1j * (after.heading - before.heading - expected_rotation)))
    errors = np.abs([position_error, velocity_error, np.nan_to_num(heading_error, nan=1)])
    sigma = _BASE_SIGMA + _SIGMA_GROWTH_PER_FRAME * gap
    return float((compute_student_t_cost(errors / sigma) + np.log(sigma) * _DIMENSIONS).sum())
