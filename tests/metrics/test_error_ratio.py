import numpy as np
import pytest

from posessl.metrics.distillation import KeypointEstimates, estimate_error_ratio


def make_estimates(x=0.0, presence=1.0):
    """Return 20 identical keypoints: 2 in each of 10 frames."""
    return KeypointEstimates(np.tile([x, 0], (10, 2, 1)), np.full((10, 2), presence))


def test_deviations_from_the_consensus_add_to_the_error_as_independent_noise():
    consensus = make_estimates()
    assert estimate_error_ratio(consensus, consensus, make_estimates(x=3), 4) == pytest.approx(5 / 4)
    assert estimate_error_ratio(consensus, make_estimates(x=-3), make_estimates(x=3), 4) == 1


def test_a_dropped_or_added_keypoint_is_a_miss_unless_the_consensus_is_uncertain():
    complete = make_estimates()
    incomplete = make_estimates()
    incomplete.presence[0, 0] = 0
    uncertain = make_estimates()
    uncertain.presence[0, 0] = 0.6
    assert estimate_error_ratio(complete, complete, incomplete, 2) == pytest.approx((19 * 2 + 50) / (20 * 2))
    assert estimate_error_ratio(incomplete, incomplete, complete, 2) == pytest.approx((19 * 2 + 50) / (19 * 2))
    assert estimate_error_ratio(uncertain, complete, incomplete, 2) == 1


def test_a_student_fails_if_the_consensus_has_no_certain_keypoints():
    assert estimate_error_ratio(make_estimates(presence=0.5), make_estimates(), make_estimates(), 60) > 2
