import numpy as np
import pytest

from posessl.datasets.synthetic import SyntheticScene
from posessl.metrics.label_errors import find_outlier_labels, find_swapped_pairs

EAR_PAIR = [(1, 2)]


@pytest.fixture
def points():
    return SyntheticScene(200).truth[::10, 0]


def test_only_the_swapped_pair_is_found(points):
    assert find_swapped_pairs(points, EAR_PAIR) == []
    points[7, [1, 2]] = points[7, [2, 1]]
    points[9, 1] = np.nan
    assert find_swapped_pairs(points, EAR_PAIR) == [(7, 0)]


def test_an_animal_seen_from_both_sides_has_no_swapped_pairs(points):
    points[::3, :, 0] *= -1
    assert find_swapped_pairs(points, EAR_PAIR) == []


def test_a_label_far_from_the_prediction_is_an_outlier_unless_the_radius_is_large(points):
    label_points = points.copy()
    label_points[[3, 5], 4] += 20
    radius = np.full((20, 6), 2.0)
    radius[5] = 30
    assert find_outlier_labels(label_points, points, radius) == [(3, 4)]
