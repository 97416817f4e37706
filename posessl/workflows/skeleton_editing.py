"""Edits of a project's skeleton, for use inside `Project.edit_settings`.

Labels refer to keypoints by id, so no edit changes the label store.
"""

from collections.abc import Sequence

from posessl.project.settings import Keypoint, Settings
from posessl.structures.skeleton import KeypointPair, Skeleton


def add_keypoints(settings: Settings, names: Sequence[str]) -> None:
    """Add keypoints or restore removed ones. This resets the confirmed pairs, as a new keypoint may belong to one."""
    # Building the skeleton rejects invalid and duplicate names.
    skeleton = Skeleton((*settings.skeleton.keypoints, *(name.strip() for name in names)))
    settings.add_keypoints(skeleton.keypoints)
    settings.pairs = None


def rename_keypoint(settings: Settings, old_name: str, new_name: str) -> None:
    """Rename a keypoint, also in the edges, the pairs and the PCK reference."""
    keypoint = _find_keypoint(settings, old_name)
    new_name = new_name.strip()

    def rename_in_pair(pair: KeypointPair) -> KeypointPair:
        first, second = (new_name if _find_keypoint(settings, name) is keypoint else name for name in pair)
        return first, second

    # `_find_keypoint` requires consistent settings, so every value is computed before any is assigned.
    edges = [rename_in_pair(edge) for edge in settings.edges]
    pairs = None if settings.pairs is None else [rename_in_pair(pair) for pair in settings.pairs]
    pck_reference = None if settings.pck_reference is None else rename_in_pair(settings.pck_reference)
    settings.edges = edges
    settings.pairs = pairs
    settings.pck_reference = pck_reference
    keypoint.name = new_name


def remove_keypoint(settings: Settings, name: str) -> None:
    """Mark a keypoint as removed, and drop its edges. The pairs and the PCK reference are reset if they contain it."""
    keypoint = _find_keypoint(settings, name)

    def contains_keypoint(pair: KeypointPair) -> bool:
        return any(_find_keypoint(settings, member) is keypoint for member in pair)

    settings.edges = [edge for edge in settings.edges if not contains_keypoint(edge)]
    if settings.pairs and any(contains_keypoint(pair) for pair in settings.pairs):
        settings.pairs = None
    if settings.pck_reference and contains_keypoint(settings.pck_reference):
        settings.pck_reference = None
    keypoint.removed = True


def _find_keypoint(settings: Settings, name: str) -> Keypoint:
    (index,) = settings.skeleton.get_indices([name])
    return settings.active_keypoints[index]
