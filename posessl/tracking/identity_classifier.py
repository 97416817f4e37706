"""Identifying named animals by their shape, size and coat color."""

import warnings
from dataclasses import dataclass

import cv2
import numpy as np

from posessl.geometry.poses import find_body_axis

MIN_SAMPLES_PER_ANIMAL = 5
MIN_ACCURACY = 0.9
"""The cross-validated accuracy below which no classifier is used."""

_FOLD_COUNT = 5
_MIN_LOG_PROB = -4.0
"""This bounds the evidence, in nats, that a single frame can give against an identity."""
_POSITION_NOISE_FRACTION = 0.02
"""The typical noise of a keypoint's position, as a fraction of the crop's height."""
_COLOR_NOISE_LEVELS = 15


@dataclass(frozen=True)
class IdentityClassifier:
    """A logistic regression from identity features to animals. The field names are keys in run files.

    Attributes:
        axis: The indices of the two keypoints that define the body axis.
        mean: The mean of each feature.
        weights: The coefficients, (animals, features).
        bias: The intercepts, (animals,).
    """

    axis: tuple[int, int]
    mean: list[float]
    weights: list[list[float]]
    bias: list[float]

    def predict_log_probs(self, crop: np.ndarray, pose: np.ndarray) -> np.ndarray:
        """Return the log probability, (animals,), that `pose`, in the pixels of `crop`, is each animal."""
        features = np.nan_to_num(compute_identity_features(crop, pose, self.axis) - self.mean)
        logits = np.array(self.weights) @ features + self.bias
        return np.maximum(logits - np.logaddexp.reduce(logits), _MIN_LOG_PROB)


def compute_identity_features(crop: np.ndarray, pose: np.ndarray, axis: tuple[int, int]) -> np.ndarray:
    """Return a vector of shape and color features, each in units of its noise, with NaN for a missing keypoint.

    The shape features are the keypoints' coordinates along and across the body axis. The colors are sampled at each
    keypoint, and halfway between it and the centroid.

    Args:
        crop: The image, (height, width, channels).
        pose: The keypoints in the pixels of `crop`, (keypoints, 2).
        axis: The indices of the two keypoints that define the body axis.
    """
    points = pose[:, 0] + 1j * pose[:, 1]
    centroid = np.nanmean(points)
    heading = np.angle(points[axis[0]] - points[axis[1]])
    aligned_points = (points - centroid) * np.exp(-1j * heading) / (_POSITION_NOISE_FRACTION * len(crop))

    sample_points = np.concatenate([points, (points + centroid) / 2])
    columns = np.nan_to_num(sample_points.real).round().astype(int).clip(0, crop.shape[1] - 1)
    rows = np.nan_to_num(sample_points.imag).round().astype(int).clip(0, crop.shape[0] - 1)
    colors = np.atleast_3d(cv2.blur(crop, (5, 5)))[rows, columns]
    color_features = np.where(np.isnan(sample_points)[:, None], np.nan, colors / _COLOR_NOISE_LEVELS)
    return np.concatenate([aligned_points.real, aligned_points.imag, color_features.ravel()])


def fit_identity_classifier(
    crops: list[np.ndarray], poses: np.ndarray, animal_indices: np.ndarray, animal_count: int
) -> IdentityClassifier | None:
    """Fit a classifier, or return None unless appearance predicts identity on held-out contiguous folds.

    Args:
        crops: One image for each labelled pose.
        poses: The keypoints in the pixels of their crops, (samples, keypoints, 2).
        animal_indices: The animal of each pose, (samples,).
        animal_count: The number of animals in the project.
    """
    from sklearn.linear_model import LogisticRegression
    from sklearn.model_selection import StratifiedKFold, cross_val_score

    if animal_count < 2 or np.bincount(animal_indices, minlength=animal_count).min() < MIN_SAMPLES_PER_ANIMAL:
        return None
    axis = find_body_axis(poses)
    features = np.stack([compute_identity_features(crop, pose, axis) for crop, pose in zip(crops, poses, strict=True)])
    model = LogisticRegression(C=0.1, max_iter=300)
    with warnings.catch_warnings(action="ignore"):  # A keypoint may have no label at all.
        mean = np.nan_to_num(np.nanmean(features, axis=0))
        features = np.nan_to_num(features - mean)
        if cross_val_score(model, features, animal_indices, cv=StratifiedKFold(_FOLD_COUNT)).mean() < MIN_ACCURACY:
            return None
        model.fit(features, animal_indices)
    weights = model.coef_
    bias = model.intercept_
    if animal_count == 2:  # A binary model has one row, for the second animal against the first.
        weights = np.vstack([0 * weights, weights])
        bias = np.append(0, bias)
    return IdentityClassifier(axis, mean.tolist(), weights.tolist(), bias.tolist())
