"""Changing a project's keypoints, edges and left–right pairs. Existing labels are kept."""

from collections.abc import Sequence

from posessl.filesystem import PathLike
from posessl.project.directory import Project
from posessl.structures.skeleton import KeypointPair
from posessl.workflows import skeleton_editing


def add_keypoints(project: PathLike, names: Sequence[str]) -> None:
    """Add keypoints. The left–right pairs must then be confirmed again, because a new keypoint may belong to one.

    Args:
        project: The project directory.
        names: The new keypoint names. A keypoint that was removed is restored with its labels.
    """
    with Project(project).edit_settings() as settings:
        skeleton_editing.add_keypoints(settings, names)


def rename_keypoint(project: PathLike, old: str, new: str) -> None:
    """Rename a keypoint. Its labels, and the runs that were trained on it, stay valid.

    Args:
        project: The project directory.
        old: The keypoint's current name.
        new: Its new name.
    """
    with Project(project).edit_settings() as settings:
        skeleton_editing.rename_keypoint(settings, old, new)


def remove_keypoint(project: PathLike, name: str) -> None:
    """Exclude a keypoint from now on. Its labels are kept, and are restored if it is added again.

    Args:
        project: The project directory.
        name: The keypoint's name.
    """
    with Project(project).edit_settings() as settings:
        skeleton_editing.remove_keypoint(settings, name)


def set_edges(project: PathLike, edges: Sequence[KeypointPair]) -> None:
    """Replace the skeleton's edges.

    Args:
        project: The project directory.
        edges: The two keypoint names of each edge.
    """
    with Project(project).edit_settings() as settings:
        settings.edges = [(first, second) for first, second in edges]


def confirm_pairs(project: PathLike, pairs: Sequence[KeypointPair]) -> None:
    """Declare all the left–right keypoint pairs, so that training can flip frames horizontally.

    Args:
        project: The project directory.
        pairs: The two keypoint names of each pair. If it is empty, training does not flip frames.
    """
    with Project(project).edit_settings() as settings:
        settings.pairs = [(left, right) for left, right in pairs]
