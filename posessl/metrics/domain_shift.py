"""Measuring how much a recording's appearance differs from that of the labelled frames, in the networks' crop."""

import cv2
import numpy as np

from posessl.geometry import affine
from posessl.geometry.crops import CropGeometry
from posessl.geometry.poses import compute_bbox_center, compute_span
from posessl.media.images import convert_channels
from posessl.media.lazy_frame import FrameLike
from posessl.media.warp import crop_frame, get_image_size

_FEATURE_SCALES = np.array([18, 18, 18, 11, 11, 0.43, 0.18])
"""For each of the appearance features, the smallest difference that is significant."""
_NO_ANIMAL_DISTANCE = 9.0
"""The distance that is assigned to a frame without a confident pose."""
_MAX_REFERENCE_SAMPLES = 50
_PIXEL_STRIDE = 3


def compute_appearance_features(frame: FrameLike, pose: np.ndarray, crop_geometry: CropGeometry) -> list[float]:
    """Return 7 features of the crop around `pose` that depend on the rig, and little on position, heading or posture.

    They are the dark, median and bright gray levels, the red and blue tints, and the logarithms of the texture's
    contrast and of the animal's span. Runs store them, so their order must not change.
    """
    matrix = crop_geometry.build_input_transform(get_image_size(frame), compute_bbox_center(pose))
    crop = convert_channels(crop_frame(frame, matrix, crop_geometry.input_size), crop_geometry.grayscale)
    grid = np.s_[::_PIXEL_STRIDE, ::_PIXEL_STRIDE]
    gray = convert_channels(crop, grayscale=True)[..., 0].astype(np.float32)
    red, green, blue = convert_channels(crop, grayscale=False)[grid].astype(int).transpose(2, 0, 1)
    texture = np.abs(cv2.GaussianBlur(gray, (0, 0), 1) - cv2.GaussianBlur(gray, (0, 0), 2.5))[grid]
    span_in_crop = max(float(compute_span(pose) * affine.compute_scale(matrix)), 1)
    features = [
        *np.quantile(gray[grid], [0.02, 0.5, 0.95]),
        np.median(red - green),
        np.median(blue - green),
        np.log(np.median(texture) + 0.5),
        np.log(span_in_crop),
    ]
    return np.round(features, 2).tolist()


def compute_domain_shift(recording_features: list[list[float] | None], labelled_features: list[list[float]]) -> float:
    """Return the median distance from a recording's frames to the nearest labelled frame. Above 1 is significant.

    If the labelled frames differ from each other, as photographs do, distances are scaled down accordingly.

    Args:
        recording_features: The appearance features of some frames, with None for a frame without a confident pose.
        labelled_features: The appearance features of the labelled frames.
    """
    labelled = np.array(labelled_features) / _FEATURE_SCALES
    tolerance = _compute_tolerance(labelled)
    distances = []
    for features in recording_features:
        if features is None:
            distances.append(_NO_ANIMAL_DISTANCE)
        else:
            distances.append(np.abs(labelled - features / _FEATURE_SCALES).max(axis=-1).min() / tolerance)
    return round(float(np.quantile(distances or [_NO_ANIMAL_DISTANCE], 0.5, method="lower")), 2)


def _compute_tolerance(labelled: np.ndarray) -> float:
    """Return twice the median distance from a labelled frame to its nearest neighbor, and at least 1."""
    if len(labelled) < 2:
        return 1
    stride = len(labelled) // _MAX_REFERENCE_SAMPLES + 1
    distances = np.abs(labelled[::stride, None] - labelled).max(axis=-1)
    nearest_distances = np.sort(distances, axis=1)[:, 1]  # Column 0 is each frame's distance from itself.
    return max(1, 2 * float(np.median(nearest_distances)))
