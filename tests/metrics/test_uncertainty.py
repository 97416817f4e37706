import numpy as np
import pytest

from posessl.metrics.prediction_statistics import PredictionStatistics
from posessl.metrics.uncertainty import compute_uncertainty, select_most_uncertain
from posessl.structures.predictions import Predictions


def make_confident_predictions(frame_count=100):
    """Return confident predictions of an animal that is 100 px long and moves fast, at a constant velocity."""
    points = np.array([[0, 0], [100, 0]]) + 9.0 * np.arange(frame_count)[:, None, None, None]
    shape = (frame_count, 1, 2)
    return Predictions(points, confidence=np.ones(shape), disagreement=np.zeros(shape), radius=np.ones(shape))


def test_disagreement_low_confidence_jumps_and_gaps_each_increase_uncertainty():
    predictions = make_confident_predictions()
    predictions.disagreement[10, 0, 0] = 10
    predictions.confidence[30, 0, 1] = 0.2
    predictions.points[50, 0, 0, 1] += 40
    predictions.points[70, 0, 1] = np.nan
    predictions.disagreement[70, 0, 1] = np.nan
    predictions.confidence[70, 0, 1] = 0

    uncertainty = compute_uncertainty(predictions, is_sequential=True).max(axis=1)

    # The unit of distance is 5 px, and a jump counts half.
    assert uncertainty[[10, 30, 50, 70]] == pytest.approx([2, 0.8, 4, 1])
    assert select_most_uncertain(uncertainty, 4, min_gap=5, excluded_indices=[]) == [50, 10, 70, 30]
    assert uncertainty[[0, 20, 99]].max() == 0
    assert compute_uncertainty(predictions, is_sequential=False)[50].max() == 0


def test_selected_frames_keep_the_minimum_gap_from_each_other_and_from_excluded_frames():
    assert select_most_uncertain(np.arange(100.0), 3, min_gap=10, excluded_indices=[95]) == [85, 75, 65]
    assert select_most_uncertain(np.arange(3.0), 9, min_gap=1, excluded_indices=[1]) == [2, 0]


def test_statistics_count_a_jump_once_and_ignore_missing_keypoints_in_skipped_frames():
    predictions = make_confident_predictions()
    predictions.points[50, 0, 0, 1] += 80
    predictions.points[[5, 70], 0, 1] = np.nan
    statistics = PredictionStatistics(is_sequential=True)
    statistics.add_chunk(predictions, is_included=np.arange(100) >= 10)
    assert statistics.jump_count == 1
    assert statistics.missing_fraction == pytest.approx(1 / 180)
    assert statistics.median_radius == 1
