"""The keypoints of an animal, their edges and their left–right pairs."""

import re
from collections import Counter
from collections.abc import Iterable, Sequence
from dataclasses import dataclass

from posessl.errors import InputError

KeypointPair = tuple[str, str]
"""The names of two keypoints: the ends of an edge, or a left keypoint and its right partner."""

MAX_KEYPOINTS = 1000
_UNSTORABLE_CHARACTER = re.compile("[\x00\ud800-\udfff]")


@dataclass(frozen=True)
class Skeleton:
    """The named keypoints of an animal. Names are case-insensitive. The field names are keys in stored files.

    Attributes:
        keypoints: The keypoints' names, in the order of a pose array.
        edges: The pairs of keypoints that are drawn connected.
        pairs: The (left, right) pairs that a person confirmed. With None, training infers them from the names.
        unique: The keypoints that belong to the scene and not to an animal. They are stored with the first animal.
    """

    keypoints: tuple[str, ...]
    edges: tuple[KeypointPair, ...] = ()
    pairs: tuple[KeypointPair, ...] | None = None
    unique: tuple[str, ...] = ()

    def __post_init__(self) -> None:
        _check_keypoint_names(self.keypoints)
        paired_names = [name for pair in self.pairs or () for name in pair]
        edge_names = [name for edge in self.edges for name in edge]
        self.get_indices([*paired_names, *self.unique, *edge_names])  # Raises InputError for an unknown name.
        if len(set(paired_names)) < len(paired_names):
            raise InputError("A keypoint is in two left–right pairs, or is paired with itself.")

    def get_indices(self, names: Iterable[str]) -> list[int]:
        """Return the index of each name in `keypoints`, ignoring case. An unknown name raises `InputError`."""
        index_by_name = {name.casefold(): index for index, name in enumerate(self.keypoints)}
        indices = []
        for name in names:
            if name.casefold() not in index_by_name:
                raise InputError(f"Unknown keypoint {name!r}. The keypoints are: {', '.join(self.keypoints)}.")
            indices.append(index_by_name[name.casefold()])
        return indices

    @property
    def unique_indices(self) -> list[int]:
        """The indices of the `unique` keypoints."""
        return self.get_indices(self.unique)

    def get_edge_indices(self) -> list[list[int]]:
        """Return the two keypoint indices of each edge."""
        return [self.get_indices(edge) for edge in self.edges]

    def get_flip_indices(self, pairs: Sequence[KeypointPair]) -> tuple[int, ...]:
        """Return, for each keypoint, the index of the keypoint that it becomes in a mirrored image."""
        flip_indices = list(range(len(self.keypoints)))
        for pair in pairs:
            left, right = self.get_indices(pair)
            flip_indices[left] = right
            flip_indices[right] = left
        return tuple(flip_indices)


def merge_skeletons(skeletons: Sequence[Skeleton]) -> Skeleton:
    """Return one skeleton with the keypoints and edges of all. Keypoints with the same name become one keypoint."""
    if len(set(skeletons)) == 1:
        return skeletons[0]
    spellings: dict[str, str] = {}
    edges = []
    unique = []
    for skeleton in skeletons:
        for name in skeleton.keypoints:
            spellings.setdefault(name.casefold(), name)
        edges += [(spellings[start.casefold()], spellings[end.casefold()]) for start, end in skeleton.edges]
        unique += [spellings[name.casefold()] for name in skeleton.unique]
    return Skeleton(tuple(spellings.values()), tuple(dict.fromkeys(edges)), unique=tuple(dict.fromkeys(unique)))


def _check_keypoint_names(names: Sequence[str]) -> None:
    if len(names) > MAX_KEYPOINTS:
        raise InputError(f"There are {len(names)} keypoints; the limit is {MAX_KEYPOINTS}.")
    if not all(name.strip() for name in names):
        raise InputError("A keypoint's name is empty. Give every keypoint a name.")
    for name in names:
        if _UNSTORABLE_CHARACTER.search(name):
            raise InputError(f"The keypoint name {name!r} contains a character that can't be stored in a file.")
    name_counts = Counter(name.casefold() for name in names)
    for name in names:
        if name_counts[name.casefold()] > 1:
            raise InputError(f"The keypoint {name!r} is named twice. Give each keypoint its own name.")
