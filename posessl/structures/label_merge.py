"""Three-way merge of two people's edits of one label."""

from typing import NamedTuple

import numpy as np

from posessl.structures.labels import Label

POSITION_TOLERANCE_PX = 0.01
"""Two positions whose coordinates differ by at most this many pixels are equal."""


class MergeResult(NamedTuple):
    """The result of a three-way merge.

    Attributes:
        merged: The label with both sides' changes, and with ours where they conflict.
        conflicting: The same label with theirs where they conflict, or None if there is no conflict.
    """

    merged: Label
    conflicting: Label | None


def find_changed_keypoints(first: Label, second: Label) -> np.ndarray:
    """Return an (animals, keypoints) mask of the keypoints whose visibility or position differs between two labels."""
    has_moved = (np.abs(first.points - second.points) > POSITION_TOLERANCE_PX).any(axis=-1)
    return (first.visibility != second.visibility) | has_moved


def merge_labels(base: Label, ours: Label, theirs: Label) -> MergeResult:
    """Combine the changes that `ours` and `theirs` made to their common ancestor `base`, keypoint by keypoint."""
    changed_by_us = find_changed_keypoints(base, ours)
    changed_by_them = find_changed_keypoints(base, theirs)
    is_conflict = changed_by_us & changed_by_them & find_changed_keypoints(ours, theirs)
    merged = _replace_keypoints(ours, theirs, changed_by_them & ~changed_by_us)
    if not is_conflict.any():
        return MergeResult(merged, None)
    return MergeResult(merged, _replace_keypoints(ours, theirs, changed_by_them))


def _replace_keypoints(label: Label, replacement: Label, mask: np.ndarray) -> Label:
    return Label(
        np.where(mask[..., None], replacement.points, label.points),
        np.where(mask, replacement.visibility, label.visibility),
        np.where(mask, replacement.sources, label.sources),
    )
