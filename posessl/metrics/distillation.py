"""Estimating, without labels, how much accuracy a distilled student loses."""

from typing import NamedTuple

import numpy as np

from posessl.metrics.accuracy import MISS_PENALTY_PX

MIN_CONSENSUS_CERTAINTY = 0.9
"""A keypoint counts only if the consensus gives at least this probability to its presence or to its absence."""
MIN_CONSENSUS_POINTS = 8


class KeypointEstimates(NamedTuple):
    """One model's estimates for a set of frames.

    Attributes:
        xy: The positions, (frames, keypoints, 2), in the frames' pixels.
        presence: The probability that each keypoint is present, (frames, keypoints).
    """

    xy: np.ndarray
    presence: np.ndarray


def estimate_error_ratio(
    consensus: KeypointEstimates, ensemble: KeypointEstimates, student: KeypointEstimates, ensemble_error: float
) -> float:
    """Estimate the student's mean error divided by the ensemble's.

    The consensus substitutes for the truth, and a model's deviation from it counts as independent noise that adds to
    `ensemble_error`. A keypoint that a model drops or adds costs `MISS_PENALTY_PX`.

    Args:
        consensus: The teachers' consensus over several augmented views.
        ensemble: The ensemble's estimates.
        student: The student's estimates.
        ensemble_error: The ensemble's typical error on the check frames, in pixels.

    Returns:
        The ratio. If the consensus has too few keypoints to compare, it is `MISS_PENALTY_PX`, which fails the student.
    """
    is_present = consensus.presence >= MIN_CONSENSUS_CERTAINTY
    is_absent = consensus.presence <= 1 - MIN_CONSENSUS_CERTAINTY
    if is_present.sum() < MIN_CONSENSUS_POINTS:
        return MISS_PENALTY_PX

    def compute_total_error(estimates: KeypointEstimates) -> float:
        is_predicted = estimates.presence > 0.5
        deviations = np.linalg.norm(estimates.xy - consensus.xy, axis=-1)
        capped_errors = np.minimum(np.hypot(ensemble_error, deviations), MISS_PENALTY_PX)
        errors = np.where(is_predicted, capped_errors, MISS_PENALTY_PX)
        return float(errors[is_present].sum() + MISS_PENALTY_PX * is_predicted[is_absent].sum())

    return compute_total_error(student) / compute_total_error(ensemble)
