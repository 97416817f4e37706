"""Inferring left–right keypoint pairs, and deciding whether a horizontal flip is a valid augmentation."""

import re
from collections import Counter
from collections.abc import Sequence
from itertools import combinations
from typing import NamedTuple

import numpy as np

from posessl.structures.skeleton import KeypointPair, Skeleton

_WORD = re.compile(r"[A-Z]+(?![a-z])|[A-Z]?[^\W\dA-Z_]+|\d+")
_SIDE = re.compile("^(left|right)|(left|right)$|^[lr]$")
_SIDE_IN_LIMB_INITIALS = re.compile("^[lr](?=[fhmb]$)|(?<=^[fhmb])[lr]$")  # As in LF, RH and FL.
_SIDE_PLACEHOLDER = "\0"
# Numbered keypoints along these body parts follow each other on the midline; `paw1` and `paw2` may be a pair.
_MIDLINE_PART = re.compile("tail|spine|back|body|neck|trunk|torso|thorax|abdomen|mid|cent|head|dorsal|vertebra")

_MIN_LATERAL_OFFSET = 0.2
"""A keypoint is beside the midline if it is farther from it than this fraction of the nearest pair's width."""
_MIN_LATERAL_FRAMES = 5
_MIN_LATERAL_FRACTION = 0.9
"""A keypoint is lateral if it is on the same side of the midline in at least this fraction of its labels."""


class FlipPairs(NamedTuple):
    """The (left, right) pairs that a flip exchanges. If there are none, `rejection_reason` says why."""

    pairs: tuple[KeypointPair, ...]
    rejection_reason: str


class _SidedName(NamedTuple):
    """One way to parse a name: its side, "l" or "r", and its words with a placeholder for the side."""

    side: str
    template: tuple[str, ...]


def infer_pairs_from_names(names: Sequence[str]) -> tuple[KeypointPair, ...]:
    """Return the unambiguous (left, right) pairs whose names differ only in the side."""
    names_by_template: dict[tuple[str, ...], dict[str, list[str]]] = {}
    for name in names:
        for side, template in _parse_sides(name):
            names_by_template.setdefault(template, {"l": [], "r": []})[side].append(name)
    candidates = [
        (names_by_side["l"][0], names_by_side["r"][0])
        for names_by_side in names_by_template.values()
        if len(names_by_side["l"]) == len(names_by_side["r"]) == 1
    ]
    use_counts = Counter(name for pair in candidates for name in pair)
    return tuple((left, right) for left, right in candidates if use_counts[left] == use_counts[right] == 1)


def get_likely_pairs(skeleton: Skeleton) -> tuple[KeypointPair, ...]:
    """Return the confirmed pairs or, if none were confirmed, the pairs that the names suggest."""
    if skeleton.pairs is None:
        return infer_pairs_from_names(skeleton.keypoints)
    return tuple(skeleton.pairs)


def resolve_flip_pairs(skeleton: Skeleton, points: np.ndarray) -> FlipPairs:
    """Return the pairs with which it is safe to flip training images, or no pairs and the reason.

    A flip must preserve the meaning of every unpaired keypoint, so one ambiguous keypoint rules flips out.

    Args:
        skeleton: The keypoints, with the pairs that a person confirmed, if any.
        points: The labelled poses, (poses, keypoints, 2).
    """
    if skeleton.pairs is not None:
        return FlipPairs(skeleton.pairs, "" if skeleton.pairs else "the project has no left–right pairs")
    pairs = infer_pairs_from_names(skeleton.keypoints)
    if not pairs:
        return FlipPairs((), "no two names form a left–right pair")
    paired_names = {name for pair in pairs for name in pair}
    unpaired_names = [name for name in skeleton.keypoints if name not in paired_names]
    for name in unpaired_names:
        if _parse_sides(name):
            return FlipPairs((), f"{name!r} has a side but no partner")
    for first, second in combinations(unpaired_names, 2):
        if _could_be_pair(first.casefold(), second.casefold()):
            return FlipPairs((), f"{first!r} and {second!r} may be a pair")
    pair_points = points[:, [skeleton.get_indices(pair) for pair in pairs]]
    for name, index in zip(unpaired_names, skeleton.get_indices(unpaired_names), strict=True):
        if _is_lateral(points[:, index], pair_points):
            return FlipPairs((), f"{name!r} is labelled on one side of the animal and has no partner")
    return FlipPairs(pairs, "")


def _parse_sides(name: str) -> list[_SidedName]:
    """Return every way to read a side in `name`."""
    words = _WORD.findall(name)
    folded_words = [word.casefold() for word in words]
    parses = []
    for index, word in enumerate(folded_words):
        match = _SIDE.search(word)
        if not match and words[index].isupper():
            match = _SIDE_IN_LIMB_INITIALS.search(word)
        if match:
            word_template = word[: match.start()] + _SIDE_PLACEHOLDER + word[match.end() :]
            template = (*folded_words[:index], word_template, *folded_words[index + 1 :])
            parses.append(_SidedName(match.group()[0], template))
    return parses


def _could_be_pair(first: str, second: str) -> bool:
    """Return whether two names differ in exactly one character, and are not consecutive points of the midline."""
    if len(first) != len(second):
        return False
    differences = [set(characters) for characters in zip(first, second, strict=True) if len(set(characters)) > 1]
    if len(differences) != 1:
        return False
    return differences[0] == {"l", "r"} or not _MIDLINE_PART.search(first)


def _is_lateral(point: np.ndarray, pair_points: np.ndarray) -> bool:
    """Return whether `point` (poses, 2) stays on one side of the nearest of `pair_points` (poses, pairs, 2, 2)."""
    from_midpoint = point[:, None] - pair_points.mean(axis=2)
    left_to_right = pair_points[:, :, 1] - pair_points[:, :, 0]
    offsets_by_pair = (from_midpoint * left_to_right).sum(-1) / np.maximum((left_to_right**2).sum(-1), 1e-6)
    nearest_pair = np.nan_to_num(np.linalg.norm(from_midpoint, axis=-1), nan=np.inf).argmin(axis=1)
    offsets = offsets_by_pair[np.arange(len(point)), nearest_pair]
    offsets = offsets[np.isfinite(offsets)]
    if len(offsets) < _MIN_LATERAL_FRAMES:
        return False
    right_fraction = (offsets > _MIN_LATERAL_OFFSET).mean()
    left_fraction = (offsets < -_MIN_LATERAL_OFFSET).mean()
    return bool(max(right_fraction, left_fraction) >= _MIN_LATERAL_FRACTION)
