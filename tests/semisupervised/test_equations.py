"""The UBPL paper's equations, on cases that are small enough to compute by hand."""

import numpy as np
import pytest
import torch

from posessl.recipes.training import TrainingConfig
from posessl.semisupervised.branch import Branch
from posessl.semisupervised.decorrelation import compute_covariance_loss, compute_decorrelation_loss
from posessl.semisupervised.pseudo_labels import compute_chebyshev_weight, compute_ensemble_mean, compute_variance
from posessl.semisupervised.schedules import LEARNING_RATE_SCHEDULES, Budget, compute_ema_decay, compute_ramp
from posessl.semisupervised.task import Estimate
from posessl.semisupervised.ubpl import compute_total_loss
from tests.semisupervised.toy_task import TwoSegmentsTask


def make_features(*channels):
    """Return one sample whose channels are the given rows after 2×2 average pooling."""
    pooled = torch.tensor(channels, dtype=torch.float32)[None, :, None]
    zero_mean_pattern = torch.tensor([[1.0, -1.0], [-1.0, 1.0]])
    return torch.kron(pooled, torch.ones(2, 2)) + zero_mean_pattern.repeat(1, pooled.shape[-1])


def make_estimate(values, confidence):
    return Estimate(np.array([[values]], float), np.array([[confidence]]))


def test_equation_2_is_the_mean_of_equally_confident_estimates():
    mean = compute_ensemble_mean([make_estimate([0, 2], 0.9), make_estimate([4, 4], 0.9)])
    assert mean.values.tolist() == [[[2, 3]]]


def test_equation_2_weights_estimates_by_confidence():
    mean = compute_ensemble_mean([make_estimate([0], 0.75), make_estimate([4], 0.25)])
    assert mean.values.item() == 1
    assert mean.confidence.item() == 0.5


@pytest.mark.parametrize(("confidences", "expected"), [((1, 1), (1 + 9) / 2), ((1, 0), 1), ((0, 0), (1 + 9) / 2)])
def test_the_variance_excludes_estimates_with_no_confidence_unless_all_have_none(confidences, expected):
    estimates = [make_estimate([1], confidences[0]), make_estimate([3], confidences[1])]
    assert compute_variance(TwoSegmentsTask(), estimates, np.zeros((1, 1, 1))).item() == expected


def test_equations_3_and_4_bound_the_probability_of_a_correct_pseudo_label():
    assert compute_chebyshev_weight(np.array([0, 0.25, 1, 4])).tolist() == [1, 0.75, 0, 0]


def test_equation_5_averages_the_absolute_covariance_over_channels():
    # cov((1, 2, 3), (2, 4, 6)) = 2 and cov((1, 2, 3), (3, 2, 1)) = −1.
    loss = compute_covariance_loss(make_features([1, 2, 3], [1, 2, 3]), make_features([2, 4, 6], [3, 2, 1]))
    assert loss.item() == pytest.approx(1.5)


def test_equation_5_averages_over_pairs_of_branches():
    # The pairs' covariances are 2, 0 and 0.
    branch_features = [[make_features([1, 2, 3])], [make_features([2, 4, 6])], [make_features([1, 0, 1])]]
    assert compute_decorrelation_loss(branch_features).item() == pytest.approx(2 / 3)


def test_equations_6_and_7_with_the_papers_weights():
    config = TrainingConfig(ssl_weight=10, consistency_weight=1, pseudo_weight=10, decorrelation_weight=1)
    values = {"supervised": 1.0, "consistency": 2.0, "pseudo": 4.0, "decorrelation": 8.0}
    losses = {name: torch.tensor(value) for name, value in values.items()}
    assert compute_total_loss(losses, config, ramp=1).item() == 10 * (1 + 2) + 10 * 4 + 8
    assert compute_total_loss(losses, config, ramp=0).item() == 10 * 1 + 8


def test_the_teacher_is_a_moving_average_of_the_student():
    branch = Branch(torch.nn.BatchNorm1d(1))
    branch.student.weight.data.fill_(11)
    branch.student.running_mean.fill_(5)
    branch.update_teacher(0.9)
    assert branch.teacher.weight.item() == pytest.approx(2)
    assert branch.teacher.running_mean.item() == pytest.approx(0.5)


def test_the_ema_decay_rises_to_its_maximum():
    assert [compute_ema_decay(period_count, 0.999) for period_count in (0, 1, 3, 10**6)] == [0, 0.5, 0.75, 0.999]


def test_the_ramp_is_linear_after_its_start():
    assert [compute_ramp(progress, 0.25, 0.5) for progress in (0, 0.25, 0.5, 1)] == [0, 0, 0.5, 1]


@pytest.mark.parametrize(
    ("name", "expected"),
    [("one-cycle", {0: 0.1, 0.06: 1, 0.53: 0.5, 1: 0}), ("cosine", {0: 1, 1: 0.1951}), ("constant", {0: 1, 1: 1})],
)
def test_learning_rate_schedules(name, expected):
    factors = {progress: LEARNING_RATE_SCHEDULES[name](progress) for progress in expected}
    assert factors == pytest.approx(expected, abs=1e-4)


@pytest.mark.parametrize(("step", "elapsed_seconds", "expected"), [(2, 50, 0.5), (8, 50, 0.8), (2, 150, 1)])
def test_progress_follows_the_nearer_limit(step, elapsed_seconds, expected):
    assert Budget(steps=10, seconds=100).get_progress(step, elapsed_seconds) == expected
