"""Temporal smoothing that weights points by their error radius and preserves fast movement.

Each keypoint's trajectory x minimizes Σ |x − y|² / σ² + Σ |x''|² / q for the predicted points y: a Whittaker smoother.
The jitter σ is proportional to the radius. The acceleration variance q is re-estimated around each frame from the
previous iteration's trajectory, so it is large where the animal accelerates and small where it rests.
"""

import numpy as np
from scipy.linalg import solveh_banded
from scipy.ndimage import uniform_filter1d

from posessl.structures.predictions import Predictions

MAX_GAP_SECONDS = 0.1
"""Gaps of up to this duration, or of one frame if that is longer, are interpolated."""

_ITERATION_COUNT = 3
_MIN_FRAMES = 4
"""The jitter is estimated from third differences, which need four frames."""
_RADIUS_IN_SIGMAS = 2.15
"""A circle of this many standard deviations holds 90% of an isotropic 2D Gaussian."""
_MAD_TO_SIGMA = 1.4826
"""The ratio of a Gaussian's standard deviation to its median absolute deviation."""
_THIRD_DIFFERENCE_VARIANCE = 20
"""The variance of the third difference of unit white noise: 1² + 3² + 3² + 1²."""
_MIN_CONFIDENCE = 0.05
_MIN_JITTER_PX = 1e-3


def smooth_predictions(predictions: Predictions, times: np.ndarray) -> np.ndarray:
    """Return the smoothed pose array, with short gaps interpolated.

    Args:
        predictions: The predictions. A radius of 0 marks a person's position or gap, which is not changed.
        times: The time of each frame in seconds, (frames,).
    """
    smoothed = predictions.points.copy()
    if len(times) < _MIN_FRAMES:
        return smoothed
    frame_interval = float(np.median(np.diff(times)))
    max_gap_span = max(MAX_GAP_SECONDS, frame_interval) + 1.01 * frame_interval  # Between the frames around a gap.
    for animal, keypoint in np.ndindex(predictions.confidence.shape[1:]):
        points = predictions.points[:, animal, keypoint].astype(float)
        radius = predictions.radius[:, animal, keypoint].astype(float)
        has_position = np.isfinite(points[:, 0])
        is_predicted = radius != 0
        is_solved = _close_short_gaps(has_position, times, max_gap_span) & (has_position | is_predicted)
        # A gap is filled whole or not at all, so a gap that includes a person's stays open.
        is_solved &= _close_short_gaps(has_position, np.cumsum(~is_solved), 0)
        jitter = _estimate_jitter(points, radius, predictions.confidence[:, animal, keypoint])
        sigma = np.where(has_position, jitter, np.inf)
        trajectory = _solve_trajectory(np.nan_to_num(points), sigma, is_solved, times / frame_interval)
        smoothed[:, animal, keypoint] = np.where((is_solved & is_predicted)[:, None], trajectory, points)
    return smoothed


def _close_short_gaps(has_position: np.ndarray, times: np.ndarray, max_span: float) -> np.ndarray:
    """Return a mask of the frames that have a position, or lie between two that do and are at most `max_span` apart."""
    previous_times = np.maximum.accumulate(np.where(has_position, times, -np.inf))
    next_times = np.minimum.accumulate(np.where(has_position, times, np.inf)[::-1])[::-1]
    return next_times - previous_times <= max_span


def _estimate_jitter(points: np.ndarray, radius: np.ndarray, confidence: np.ndarray) -> np.ndarray:
    """Return σ for each frame: the part of a point's error, in pixels, that is independent between frames."""
    is_calibrated = (radius > 0).any()
    uncertainty = radius if is_calibrated else np.where(radius == 0, 0, 1 / np.maximum(confidence, _MIN_CONFIDENCE))

    noise = np.abs(np.diff(points, 3, axis=0)) / np.sqrt(_THIRD_DIFFERENCE_VARIANCE)
    relative_noise = noise / np.maximum(uncertainty[1:-2, None], 1e-9)
    relative_noise = relative_noise[np.isfinite(relative_noise)]
    jitter_ratio = _MAD_TO_SIGMA * float(np.median(relative_noise)) if relative_noise.size else 0.0
    if is_calibrated:
        jitter_ratio = min(jitter_ratio, 1 / _RADIUS_IN_SIGMAS)

    # A radius far above the median marks an outlier, whose whole error is gone in the next frame.
    median_uncertainty = float(np.median(uncertainty[uncertainty > 0])) if (uncertainty > 0).any() else 1.0
    outlier_sigma = np.maximum(uncertainty - 2 * median_uncertainty, 0) / _RADIUS_IN_SIGMAS
    return np.fmax(jitter_ratio * uncertainty + outlier_sigma, _MIN_JITTER_PX)


def _solve_trajectory(points: np.ndarray, sigma: np.ndarray, is_solved: np.ndarray, times: np.ndarray) -> np.ndarray:
    """Minimize the module's objective for one keypoint, by iteratively reweighted banded least squares.

    Args:
        points: The observed positions y, (frames, 2), without NaN.
        sigma: Their standard deviations, (frames,), infinite for a frame without a position.
        is_solved: A (frames,) mask. The other frames are decoupled from their neighbors and returned unchanged.
        times: The time of each frame, in units of the median frame interval.
    """
    weights = np.where(is_solved, sigma**-2.0, 1)
    has_sigma = np.isfinite(sigma)
    median_variance = float(np.median(sigma[has_sigma])) ** 2 if has_sigma.any() else 1.0

    # The three coefficients of the second difference at each inner frame: (3, frames − 2).
    rate_before = 1 / np.diff(times)[:-1]
    rate_after = 1 / np.diff(times)[1:]
    is_coupled = is_solved[:-2] & is_solved[1:-1] & is_solved[2:]
    stencil = np.stack([rate_before, -rate_before - rate_after, rate_after]) * is_coupled

    inner_count = len(rate_before)
    acceleration_variance = np.full(inner_count, median_variance)
    for _ in range(_ITERATION_COUNT):
        bands = np.zeros((3, len(points)))
        bands[0] = weights
        for band in range(3):
            for tap in range(3 - band):
                bands[band, tap : tap + inner_count] += stencil[tap] * stencil[tap + band] / acceleration_variance
        trajectory = solveh_banded(bands, weights[:, None] * points, lower=True, check_finite=False)
        acceleration = sum(stencil[tap, :, None] * trajectory[tap : tap + inner_count] for tap in range(3))
        local_variance = uniform_filter1d(np.square(acceleration).sum(-1), 3)
        acceleration_variance = np.maximum(local_variance, median_variance / 20)
    return trajectory
