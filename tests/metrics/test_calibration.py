import numpy as np
import pytest

from posessl.metrics.calibration import compute_error_scale, compute_held_out_coverage, compute_radius_factor


@pytest.mark.parametrize("shape", [(10, 1), (6, 4), (6, 17)])
def test_the_radius_factor_covers_90_percent_of_new_scores(shape):
    # For uniform scores, a factor equals its own coverage.
    factors = [compute_radius_factor(scores) for scores in np.random.default_rng(0).random((1000, *shape))]
    assert np.mean(factors) == pytest.approx(0.9, abs=0.01)


@pytest.mark.parametrize("scores", [np.ones((8, 1)), np.ones((3, 20)), np.full((9, 9), np.nan)])
def test_too_few_scores_give_no_radius_factor(scores):
    assert compute_radius_factor(scores) is None


def test_held_out_coverage_excludes_each_frame_from_its_own_calibration():
    scores = np.array([[1, 1], [1, 1], [1, np.nan], [9, 9]])
    assert compute_held_out_coverage(scores, 0.9) == 5 / 7


def test_low_confidence_and_disagreement_each_increase_the_error_scale():
    baseline = compute_error_scale(confidence=0.95, disagreement=0.5)
    assert compute_error_scale(confidence=0.3, disagreement=0.5) > 1.5 * baseline
    assert compute_error_scale(confidence=0.95, disagreement=6) > 1.5 * baseline
