"""Reordering tracks to agree with the identities that people have given at some frames."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass

import numpy as np

from posessl.geometry.matching import match_poses, solve_assignment

AMBIGUITY_THRESHOLD = 0.05
"""The identity uncertainty at and above which tracks may have exchanged animals."""

_TIE_BREAK_VOTES = 0.1
"""The vote that keeps the current order where no match decides it."""

PoseGetter = Callable[[int], np.ndarray]
"""A function that returns the tracks' poses, (animals, keypoints, 2), at a frame index."""


@dataclass(frozen=True)
class IdentityConstraint:
    """A person's statement of where each animal is in one frame.

    Attributes:
        frame_index: The frame.
        poses: Each animal's pose, (animals, keypoints, 2).
        starts_swap: Whether the person said that the identities change at exactly this frame.
    """

    frame_index: int
    poses: np.ndarray
    starts_swap: bool = False


def resolve_track_order(
    get_poses: PoseGetter,
    uncertainty: np.ndarray,
    swaps: list[IdentityConstraint],
    labels: list[IdentityConstraint],
    uses_appearance: bool,
) -> np.ndarray:
    """Return the track index of each animal in each frame, (frames, animals) int8.

    Args:
        get_poses: Returns the tracks' poses at a frame index.
        uncertainty: The tracks' identity uncertainty, (frames, animals).
        swaps: The constraints from identity swaps. Each holds from its frame onward.
        labels: The constraints from labelled frames.
        uses_appearance: Whether the tracks were named by an identity classifier. If so, a label corrects them from
            the ambiguous frame before it to the one after it. If not, a person can't tell the animals apart in a
            single frame, so the labels only vote on the names of whole tracks.
    """
    frame_count, animal_count = uncertainty.shape
    votes = _TIE_BREAK_VOTES * np.eye(animal_count)
    if not uses_appearance:
        for label in labels:
            _add_votes(votes, label, get_poses)
    orders = np.tile(solve_assignment(-votes).astype(np.int8), (frame_count, 1))
    _apply_swaps(orders, swaps, get_poses, uncertainty, uses_appearance)
    if uses_appearance:
        for label in labels:
            order, changed_tracks = _satisfy_constraint(label, get_poses, orders)
            if len(changed_tracks):
                is_ambiguous = uncertainty[:, changed_tracks].max(axis=1) >= AMBIGUITY_THRESHOLD
                orders[_find_segment(label.frame_index, is_ambiguous, swaps)] = order
    return orders


def _apply_swaps(
    orders: np.ndarray,
    swaps: list[IdentityConstraint],
    get_poses: PoseGetter,
    uncertainty: np.ndarray,
    uses_appearance: bool,
) -> None:
    """Update `orders` in place, so that each of `swaps` holds until the end of the recording or the next one."""
    previous_index = 0 if uses_appearance else None
    for swap in sorted(swaps, key=lambda constraint: constraint.frame_index):
        order, changed_tracks = _satisfy_constraint(swap, get_poses, orders)
        if len(changed_tracks):
            if swap.starts_swap or previous_index == swap.frame_index:
                start = swap.frame_index
            elif previous_index is None:
                start = 0
            else:  # Another run's tracks may have switched anywhere since the previous constraint.
                uncertainty_backward = uncertainty[swap.frame_index : previous_index : -1, changed_tracks].max(axis=1)
                start = swap.frame_index - int(uncertainty_backward.argmax())
            orders[start:] = order
        previous_index = swap.frame_index


def _add_votes(votes: np.ndarray, constraint: IdentityConstraint, get_poses: PoseGetter) -> None:
    """Add 1 to `votes`, (animals, tracks), for each animal of `constraint` that matches a track's pose."""
    order, is_matched = match_poses(constraint.poses, get_poses(constraint.frame_index))
    votes[np.flatnonzero(is_matched), order[is_matched]] += 1


def _satisfy_constraint(
    constraint: IdentityConstraint, get_poses: PoseGetter, orders: np.ndarray
) -> tuple[np.ndarray, np.ndarray]:
    """Return the order that satisfies `constraint` with the fewest changes, and the tracks that change."""
    current_order = orders[constraint.frame_index]
    votes = _TIE_BREAK_VOTES * np.eye(len(current_order))[current_order]
    _add_votes(votes, constraint, get_poses)
    order = solve_assignment(-votes)
    return order, order[order != current_order]


def _find_segment(frame_index: int, is_ambiguous: np.ndarray, swaps: Sequence[IdentityConstraint]) -> slice:
    """Return the frames around `frame_index` that are bounded by ambiguous frames, swaps or the recording's ends."""
    swap_indices = [swap.frame_index for swap in swaps if swap.starts_swap]
    boundaries = np.union1d(np.flatnonzero(is_ambiguous), [0, len(is_ambiguous), *swap_indices])
    position = np.searchsorted(boundaries, frame_index, "right")
    return slice(int(boundaries[position - 1]), int(boundaries[position]))
