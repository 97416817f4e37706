"""BAPS's Balanced Module, which selects pseudo-labels so that easy groups do not dominate the others.

Groups, scores, masks and weights have shape (N, P): one element for each part of each sample.
"""

import numpy as np


def select_balanced(
    groups: np.ndarray, scores: np.ndarray, is_eligible: np.ndarray, keep_fraction: float, balance_strength: float
) -> np.ndarray:
    """BAPS algorithm 1, lines 4 and 5: return the mask of the highest-scoring eligible parts of each group.

    With s = `balance_strength`, a group with n eligible parts keeps `keep_fraction` × n_min^s × n^(1 − s) of them.
    At s = 1 all groups keep the same count, as in the paper, and at s = 0 the same fraction. Groups with no
    eligible part are excluded from n_min, which would otherwise be 0 and select nothing.
    """
    is_selected = np.zeros(groups.size, bool)
    group_ids, counts = np.unique(groups[is_eligible], return_counts=True)
    for group_id, count in zip(group_ids, counts, strict=True):
        members = np.flatnonzero(is_eligible & (groups == group_id))
        quota = max(1, round(keep_fraction * counts.min() ** balance_strength * count ** (1 - balance_strength)))
        ranking = np.argsort(-scores.ravel()[members], kind="stable")
        is_selected[members[ranking[:quota]]] = True
    return is_selected.reshape(groups.shape)


def randomize_unselected(
    values: np.ndarray, groups: np.ndarray, is_selected: np.ndarray, rng: np.random.Generator
) -> np.ndarray:
    """Return `values` (N, P, D) with each unselected part replaced by an example of a random group.

    Those parts then have a high loss, which separates the losses into the two components of the mixture.
    """
    if not is_selected.any():
        return values
    _, example_indices = np.unique(groups[is_selected], return_index=True)
    random_values = values[is_selected][rng.choice(example_indices, groups.shape)]
    return np.where(is_selected[..., None], values, random_values)


def compute_group_weights(groups: np.ndarray, is_selected: np.ndarray, strength: float) -> np.ndarray:
    """Return weights proportional to (group size)^−`strength`, with mean 1 over the selected parts and 0 elsewhere.

    At a strength of 1, the weights of every group have the same sum.
    """
    weights = np.zeros(groups.shape, np.float32)
    if is_selected.any():
        _, group_indices, counts = np.unique(groups[is_selected], return_inverse=True, return_counts=True)
        weights[is_selected] = counts[group_indices] ** -float(strength)
        weights /= weights[is_selected].mean()
    return weights
