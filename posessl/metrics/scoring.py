"""Scoring predictions against labels, after matching the poses of several animals."""

from dataclasses import replace
from typing import NamedTuple

import numpy as np

from posessl.errors import InputError
from posessl.geometry.matching import match_poses
from posessl.geometry.poses import has_keypoints
from posessl.metrics.accuracy import Accuracy, AnimalCounts, PckRule, compute_accuracy
from posessl.structures.labels import Label, Visibility
from posessl.structures.predictions import Predictions
from posessl.structures.skeleton import Skeleton


class MatchedPredictions(NamedTuple):
    """Predictions in the order of the labels' animals, and the detection errors if there are several animals."""

    predictions: Predictions
    animal_counts: AnimalCounts | None


def match_to_labels(predictions: Predictions, labels: list[Label]) -> MatchedPredictions:
    """Reorder each frame's poses to match its label. A pose that matches no label loses its positions and radii."""
    animal_count = predictions.points.shape[1]
    label_animal_count = len(labels[0].points)
    if animal_count != label_animal_count:
        raise InputError(f"The labels have room for {label_animal_count} animals, and the run for {animal_count}.")
    if animal_count == 1:
        return MatchedPredictions(predictions, None)

    matches = [match_poses(label.points, poses) for label, poses in zip(labels, predictions.points, strict=True)]
    is_matched = np.array([match.is_matched for match in matches])
    reordered = predictions.reorder_animals(np.array([match.order for match in matches]))
    is_labelled = np.stack([has_keypoints(label.points) for label in labels])
    labels_every_animal = np.array([label.visibility.any(axis=1).all() for label in labels])
    counts = AnimalCounts(
        labelled=int(is_labelled.sum()),
        missed=int((is_labelled & ~is_matched).sum()),
        extra=int((has_keypoints(reordered.points) & ~is_matched)[labels_every_animal].sum()),
    )
    reordered.points[~is_matched] = np.nan
    reordered.radius[~is_matched] = np.nan
    return MatchedPredictions(reordered, counts)


def clear_unique_keypoints(labels: list[Label], skeleton: Skeleton) -> list[Label]:
    """Remove the scene's keypoints from labels of several animals, because such a model does not learn them."""
    return [label.clear_keypoints(skeleton.unique_indices) if len(label.points) > 1 else label for label in labels]


def score_predictions(predictions: Predictions, labels: list[Label], skeleton: Skeleton, pck_rule: PckRule) -> Accuracy:
    """Score predictions against one label for each frame.

    Args:
        predictions: The predictions, with the animals in any order.
        labels: The labels of the same frames.
        skeleton: The keypoints of both.
        pck_rule: The PCK threshold. If `skeleton` lacks one of its reference keypoints, the default rule applies.
    """
    labels = clear_unique_keypoints(labels, skeleton)
    truth = np.stack([label.points for label in labels])
    visibility = np.stack([label.visibility for label in labels])
    if not set(pck_rule.reference or ()) <= set(skeleton.keypoints):
        pck_rule = PckRule()
    matched, animal_counts = match_to_labels(predictions, labels)
    is_visible = visibility == Visibility.VISIBLE
    is_absent = visibility == Visibility.ABSENT
    if animal_counts is not None:  # A prediction for a wholly absent animal is counted as an extra pose instead.
        is_absent &= has_keypoints(truth)[..., None]
    accuracy = compute_accuracy(
        matched.points, truth, is_visible, is_absent, skeleton.keypoints, pck_rule, matched.radius
    )
    return replace(accuracy, animals=animal_counts)
