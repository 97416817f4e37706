"""The optional kinds of information in a pose table, which some file formats cannot store."""

from collections.abc import Callable, Collection, Sequence
from enum import Enum, auto
from typing import NamedTuple

import numpy as np

from posessl.structures.labels import Source, Visibility
from posessl.structures.pose_table import PoseTable


class Feature(Enum):
    """Information beyond positions and confidences. `_FEATURE_LOSSES` describes each kind."""

    RADIUS = auto()
    TIMESTAMPS = auto()
    UNITS = auto()
    EDGES = auto()
    FLIP_PAIRS = auto()
    SMOOTHED_POINTS = auto()
    IDENTITY_UNCERTAINTY = auto()
    SKIPPED_FRAMES = auto()
    LABELLED_IMAGES = auto()
    PREDICTED_IMAGES = auto()
    LABEL_SOURCE = auto()
    MIXED_SOURCE_POSES = auto()
    ACCEPTED_LABELS = auto()
    OCCLUSION = auto()
    ABSENCE = auto()
    FILE_NAMES = auto()
    UNIQUE_KEYPOINTS = auto()
    ANIMAL_TYPES = auto()
    REGIONS = auto()
    """Each row names its region. This is never lost: without it, regions are written to separate files."""


def describe_lost_features(tables: Sequence[PoseTable], supported_features: Collection[Feature]) -> list[str]:
    """Describe each feature that one of `tables` uses and that is not among `supported_features`."""
    return [
        loss.description
        for feature, loss in _FEATURE_LOSSES.items()
        if feature not in supported_features and any(loss.applies_to(table) for table in tables)
    ]


def _get_labelled_visibility(table: PoseTable) -> np.ndarray:
    """Return the visibility (rows, animals, keypoints) of the rows that have a label."""
    return table.get_visibility(np.flatnonzero(table.is_labelled.any(axis=(1, 2))))


def _has_label_without_position(table: PoseTable) -> bool:
    visibility = _get_labelled_visibility(table)
    is_labelled_pose = visibility.any(axis=-1, keepdims=True)
    return bool((is_labelled_pose & (visibility < Visibility.OCCLUDED)).any())


class _Loss(NamedTuple):
    description: str
    """The text in the `lost` list of a result, which is part of the `--json` output."""
    applies_to: Callable[[PoseTable], object]


_FEATURE_LOSSES: dict[Feature, _Loss] = {
    Feature.RADIUS: _Loss("the error radius", lambda table: (table.predictions.radius > 0).any()),
    Feature.TIMESTAMPS: _Loss("the frames' times", lambda table: table.has_measured_timestamps),
    Feature.UNITS: _Loss(
        "the scale and the frame rate, which are in a .units.csv file beside it",
        lambda table: table.units.is_user_defined,
    ),
    Feature.EDGES: _Loss("the skeleton's edges", lambda table: table.skeleton.edges),
    Feature.FLIP_PAIRS: _Loss("the left–right pairs", lambda table: table.skeleton.pairs),
    Feature.SMOOTHED_POINTS: _Loss("the smoothed points", lambda table: table.smoothed is not None),
    Feature.IDENTITY_UNCERTAINTY: _Loss(
        "the doubt about identities", lambda table: table.identity_uncertainty is not None
    ),
    Feature.SKIPPED_FRAMES: _Loss(
        "which frames were skipped: they are as frames with no animal", lambda table: table.skipped is not None
    ),
    Feature.LABELLED_IMAGES: _Loss(
        "the images, which a .slp file or a folder of another tool's labels has", lambda table: table.load_image
    ),
    Feature.PREDICTED_IMAGES: _Loss(
        "the images of frames that only a model has labelled",
        lambda table: table.load_image and table.is_predicted.any(),
    ),
    Feature.LABEL_SOURCE: _Loss(
        "which points are people's: all will be read as a model's", lambda table: table.is_labelled.any()
    ),
    Feature.MIXED_SOURCE_POSES: _Loss(
        "a person's point within a model's pose, which stays in place but counts as the model's",
        lambda table: (table.is_labelled.any(axis=-1) & table.is_predicted.any(axis=-1)).any(),
    ),
    Feature.ACCEPTED_LABELS: _Loss(
        "whether a label was accepted or placed", lambda table: (table.source == Source.ACCEPTED).any()
    ),
    Feature.OCCLUSION: _Loss(
        "that a keypoint is covered, though its position stays",
        lambda table: (_get_labelled_visibility(table) == Visibility.OCCLUDED).any(),
    ),
    Feature.ABSENCE: _Loss("the difference between hidden and not labelled", _has_label_without_position),
    Feature.FILE_NAMES: _Loss("the images' names: they become frames, in order", lambda table: table.files),
    Feature.UNIQUE_KEYPOINTS: _Loss(
        "which keypoints are the scene's: they go with the first animal", lambda table: table.skeleton.unique
    ),
    Feature.ANIMAL_TYPES: _Loss(
        "separate skeletons: every animal gets all the keypoints",
        lambda table: len(set(table.animal_types.values())) > 1,
    ),
}
