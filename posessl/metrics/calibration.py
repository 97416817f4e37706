"""The error radius: a model's own error scale, multiplied by a factor from split conformal calibration.

A nonconformity *score* is a keypoint's error divided by its error scale. Scores come from the held-out check frames.
"""

import numpy as np

TARGET_COVERAGE = 0.9
"""The probability with which the true point lies within the radius."""
MIN_CALIBRATION_FRAMES = 4
MIN_CALIBRATION_POINTS = 9
"""With fewer than 9 scores, a new score exceeds even the largest of them with a probability above 0.1."""


def compute_error_scale(confidence: np.ndarray, disagreement: np.ndarray) -> np.ndarray:
    """Return the quantity to which a keypoint's error is expected to be proportional.

    The result and `disagreement` are in the pixels of the network's input. The weights are those with which 90% radii
    fitted the errors on validation frames best.
    """
    return 1 + 8 * (1 - confidence) + disagreement / 2


def compute_radius_factor(scores: np.ndarray) -> float | None:
    """Return the factor from error scale to radius, or None if there are too few scores to calibrate it.

    `scores` has the shape (frames, points), with NaN where a keypoint has no label or no predicted position.
    """
    is_finite = np.isfinite(scores)
    if is_finite.sum() < MIN_CALIBRATION_POINTS or is_finite.any(axis=1).sum() < MIN_CALIBRATION_FRAMES:
        return None
    return compute_conformal_quantile(scores)


def compute_conformal_quantile(scores: np.ndarray, coverage: float = TARGET_COVERAGE) -> float:
    """Return the score of rank `coverage` × (n + 1) among the n that are not NaN, with linear interpolation."""
    return float(np.nanquantile(scores, coverage, method="weibull"))


def compute_held_out_coverage(scores: np.ndarray, coverage: float) -> float:
    """Return the fraction of `scores`, (frames, points), that a leave-one-frame-out calibration covers."""
    is_covered = []
    for frame_index, frame_scores in enumerate(scores):
        quantile = compute_conformal_quantile(np.delete(scores, frame_index, axis=0), coverage)
        is_covered.extend(frame_scores[np.isfinite(frame_scores)] <= quantile)
    return float(np.mean(is_covered))
