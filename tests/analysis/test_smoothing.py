import numpy as np
import pytest

from posessl.analysis.smoothing import smooth_predictions
from posessl.datasets.synthetic import SyntheticScene
from posessl.structures.predictions import Predictions


def make_linear_motion(frame_count=60):
    """Return predictions of one keypoint that moves 2 px in each frame along the line y = 5."""
    points = np.stack([2.0 * np.arange(frame_count), np.full(frame_count, 5.0)], axis=-1)[:, None, None]
    return Predictions(points, *np.ones((3, frame_count, 1, 1)))


def remove_positions(predictions, frame_indices):
    predictions.points[frame_indices] = np.nan
    predictions.radius[frame_indices] = np.nan


def smooth_at_30_hz(predictions):
    return smooth_predictions(predictions, np.arange(len(predictions.points)) / 30)


@pytest.mark.parametrize("radius", [2.15, np.nan], ids=["calibrated", "uncalibrated"])
def test_smoothing_reduces_the_error_even_during_fast_movement(radius):
    truth = SyntheticScene(600, darts=True).truth
    noisy_points = truth + np.random.default_rng(0).normal(0, 1, truth.shape)
    ones = np.ones(truth.shape[:-1])
    smoothed = smooth_at_30_hz(Predictions(noisy_points, ones, ones, radius * ones))
    errors_before = np.linalg.norm(noisy_points - truth, axis=-1)
    errors_after = np.linalg.norm(smoothed - truth, axis=-1)
    is_fast = np.linalg.norm(np.gradient(truth, axis=0), axis=-1) > 15
    assert errors_after.mean() < 0.7 * errors_before.mean()
    assert errors_after[is_fast].mean() < errors_before[is_fast].mean()


def test_a_jump_is_removed_if_its_radius_is_large_and_preserved_if_it_is_small():
    predictions = make_linear_motion()
    predictions.points[[20, 40], 0, 0, 1] = 35
    predictions.radius[20] = 40
    assert smooth_at_30_hz(predictions)[[20, 40], 0, 0, 1] == pytest.approx([5, 35], abs=0.5)


def test_only_short_interior_gaps_are_interpolated():
    short_gap = [10, 11, 12]
    unfilled_gaps = [0, 30, 31, 32, 33, 59]
    predictions = make_linear_motion()
    remove_positions(predictions, short_gap + unfilled_gaps)
    expected = make_linear_motion().points
    expected[unfilled_gaps] = np.nan
    np.testing.assert_allclose(smooth_at_30_hz(predictions), expected, atol=1e-3)


def test_labelled_positions_and_labelled_gaps_are_unchanged():
    predictions = make_linear_motion()
    predictions.points[...] += np.random.default_rng(0).normal(0, 0.5, predictions.points.shape)
    remove_positions(predictions, [20, 21, 23])
    predictions.radius[[10, 21]] = 0
    smoothed = smooth_at_30_hz(predictions)[:, 0, 0]
    assert smoothed[10].tolist() == predictions.points[10, 0, 0].tolist()
    assert np.isnan(smoothed[20:22]).all()
    assert np.isfinite(smoothed[22:]).all()


def test_constant_velocity_is_unchanged_at_a_variable_frame_rate():
    times = np.cumsum(np.random.default_rng(0).choice([0.02, 0.05], 60))
    predictions = make_linear_motion()
    predictions.points[:, 0, 0, 0] = 100 * times
    np.testing.assert_allclose(smooth_predictions(predictions, times), predictions.points, atol=1e-3)


@pytest.mark.parametrize("frame_count", [1, 3, 4, 50])
def test_a_keypoint_that_never_has_a_position_stays_empty(frame_count):
    assert np.isnan(smooth_at_30_hz(Predictions.create_empty(frame_count, 1, 2))).all()
