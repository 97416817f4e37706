"""Whether more labels still lower the error."""

import numpy as np
import pytest

from posessl.review.assessment import classify_trend


@pytest.mark.parametrize(
    ("label_counts", "latest_errors", "expected_trend"),
    [
        ([10, 20], [2.1, 3.0, 3.9, 3.0], "improving"),
        ([10, 20], [4.0, 5.1, 5.9, 5.0], "flat"),
        ([10, 20], [1.0, 8.0, 2.0, 7.0], "unclear"),
        ([18, 20], [2.1, 3.0, 3.9, 3.0], "unclear"),
    ],
)
def test_the_trend_compares_the_latest_model_with_one_that_had_fewer_labels(
    label_counts, latest_errors, expected_trend
):
    earlier_errors = [4.0, 5.0, 6.0, 5.0]
    assert classify_trend(label_counts, np.array([earlier_errors, latest_errors])) == expected_trend
