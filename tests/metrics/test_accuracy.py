import numpy as np
import pytest

from posessl.metrics.accuracy import AnimalCounts, PckRule, compute_accuracy, compute_mean_interval
from posessl.metrics.scoring import score_predictions
from posessl.structures.labels import Label
from posessl.structures.predictions import Predictions
from posessl.structures.skeleton import Skeleton

NAMES = ("a", "b", "c")
TRUTH = np.array([[[[0, 0], [20, 0], [100, 0]]]], float)
ALL_KEYPOINTS = np.ones((1, 1, 3), bool)
NO_KEYPOINTS = ~ALL_KEYPOINTS


def test_error_and_pck_match_a_worked_example():
    # The errors are 5, 3 and 0 px, and the threshold is 0.2 × 20 = 4 px.
    predicted = TRUTH + np.array([[3, 4], [0, 3], [0, 0]])
    accuracy = compute_accuracy(predicted, TRUTH, ALL_KEYPOINTS, NO_KEYPOINTS, NAMES, PckRule(("a", "b")))
    assert accuracy.overall.error_px == pytest.approx(8 / 3)
    assert accuracy.overall.pck == pytest.approx(2 / 3)
    assert accuracy.by_keypoint["a"].error_px == 5
    assert accuracy.pck_rule == "0.2 × the distance from a to b"


def test_a_miss_costs_50_px_and_fails_pck_however_large_the_animal():
    predicted = 100 * TRUTH
    predicted[0, 0, 0] = np.nan
    score = compute_accuracy(predicted, 100 * TRUTH, ALL_KEYPOINTS, NO_KEYPOINTS, NAMES).overall
    assert (score.error_px, score.pck, score.missing) == pytest.approx((50 / 3, 2 / 3, 1 / 3))


def test_absent_keypoints_are_counted_separately():
    is_absent = np.array([[[False, False, True]]])
    truth = TRUTH.copy()
    truth[is_absent] = np.nan
    accuracy = compute_accuracy(TRUTH, truth, ~is_absent, is_absent, NAMES)
    assert accuracy.overall.points == 2
    assert accuracy.overall.error_px == 0
    assert accuracy.hidden_given_position == 1
    assert accuracy.by_keypoint["c"].error_px is None


def test_several_animals_are_matched_before_scoring_and_a_distant_pose_is_an_extra():
    pose = TRUTH[0, 0]
    predictions = Predictions.create_empty(1, 2, 3)
    predictions.points[0] = [pose + 2000, pose + np.array([3, 4])]
    label = Label.from_points(np.stack([pose, pose + 500]))
    accuracy = score_predictions(predictions, [label], Skeleton(NAMES), PckRule(("a", "unknown")))
    assert accuracy.animals == AnimalCounts(labelled=2, missed=1, extra=1)
    assert accuracy.overall.error_px == pytest.approx((5 + 50) / 2)
    assert accuracy.pck_rule == "0.05 × the distance between the farthest two keypoints"


def test_the_mean_interval_uses_students_t():
    # The 95th percentile of t with 2 degrees of freedom is 2.920, and the standard error is 1/√3.
    np.testing.assert_allclose(compute_mean_interval(np.array([1.0, 2, 3])), [2 - 1.6859, 2 + 1.6859], atol=1e-3)
    assert compute_mean_interval(np.array([1.0, 2])) is None
