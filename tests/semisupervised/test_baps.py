"""The BAPS paper's equations and algorithms, on cases that are small enough to compute by hand."""

import math
from dataclasses import replace

import numpy as np
import pytest
import torch
from torch import nn

from posessl.classify.datasets.images import NO_CLASS
from posessl.classify.task import ClassificationTask
from posessl.recipes.training import TrainingConfig
from posessl.semisupervised.balancing import compute_group_weights, randomize_unselected, select_balanced
from posessl.semisupervised.methods import get_method
from posessl.semisupervised.methods.baps import compute_joint_estimate, compute_selection_ratio, keep_confirmed_targets
from posessl.semisupervised.mixture import normalize_losses, select_clean
from posessl.semisupervised.step_context import StepContext
from posessl.semisupervised.task import AugmentedBatch, NetworkOutput, Targets

GROUPS = np.repeat([0, 1, 2], [16, 4, 5])[:, None]
IS_ELIGIBLE = GROUPS < 2  # The third group has no confident sample.
SCORES = np.arange(25.0)[:, None]


class IndexAugmenter:
    def augment(self, sample_indices, strength, rng):
        return AugmentedBatch(torch.tensor(sample_indices))


class LookupNetwork(nn.Module):
    """A network that returns fixed logits for each sample index."""

    def __init__(self, logits):
        super().__init__()
        self.logits = torch.tensor(logits, dtype=torch.float32)

    def forward(self, sample_indices):
        return NetworkOutput(self.logits[sample_indices], [])


def make_task(sample_count):
    return ClassificationTask(IndexAugmenter(), np.zeros(0, int), np.full(sample_count, NO_CLASS), 2, None)


def make_context(*branch_logits, **overrides):
    networks = [LookupNetwork(logits) for logits in branch_logits]
    config = TrainingConfig(**{"method": "baps", "ubpl": False, "reweight_strength": 0} | overrides)
    task = make_task(len(branch_logits[0]))
    rng = np.random.default_rng(0)
    return StepContext(task, networks, networks, config, torch.device("cpu"), step=0, progress=1.0, rng=rng)


def test_equation_1_adds_outputs_before_the_softmax():
    logits = torch.tensor([[math.log(3), 0]])
    estimate = compute_joint_estimate(make_task(1), [logits, logits], None)
    assert estimate.values[0, 0].tolist() == pytest.approx([0.9, 0.1])


@pytest.mark.parametrize("epoch", [20, 100, 500, 600])
def test_equation_3_raises_the_selection_ratio(epoch):
    expected = epoch * 0.4 / 480 + (0.6 * 500 - 20) / 480 if epoch <= 500 else 1
    assert compute_selection_ratio(epoch / 600, 20 / 600, 0.6, 1) == pytest.approx(expected)


@pytest.mark.parametrize(
    ("balance_strength", "expected_indices"),
    [(1, [14, 15, 18, 19]), (0.5, [12, 13, 14, 15, 18, 19]), (0, [*range(8, 16), 18, 19])],
)
def test_algorithm_1_selects_the_best_of_each_group_and_ignores_an_empty_one(balance_strength, expected_indices):
    is_selected = select_balanced(GROUPS, SCORES, IS_ELIGIBLE, 0.5, balance_strength)
    assert np.flatnonzero(is_selected).tolist() == expected_indices


def test_nothing_is_selected_if_nothing_is_eligible():
    is_selected = select_balanced(GROUPS, SCORES, np.zeros(GROUPS.shape, bool), 1, 1)
    assert not is_selected.any()
    assert not compute_group_weights(GROUPS, is_selected, 1).any()


def test_unselected_samples_get_uniformly_random_labels():
    groups = np.repeat([0, 1], [2000, 10])[:, None]
    is_selected = np.isin(np.arange(2010), [0, 1, 2, 2005])[:, None]
    classes = randomize_unselected(np.eye(2)[groups], groups, is_selected, np.random.default_rng(0)).argmax(-1)
    assert (classes[is_selected] == groups[is_selected]).all()
    assert classes[~is_selected].mean() == pytest.approx(0.5, abs=0.04)


def test_group_weights_have_the_same_sum_in_each_group():
    weights = compute_group_weights(GROUPS, IS_ELIGIBLE, 1)
    assert [weights[group == GROUPS].sum() for group in range(3)] == pytest.approx([10, 10, 0])


def test_equation_5_rescales_losses_to_the_unit_interval():
    assert normalize_losses(np.array([2.0, 3, 6])).tolist() == [0, 0.25, 1]


def test_equation_6_selects_the_component_with_the_lower_losses():
    rng = np.random.default_rng(0)
    losses = np.concatenate([rng.exponential(0.05, 100), rng.normal(5, 0.8, 300)])
    assert np.flatnonzero(select_clean(losses)).tolist() == list(range(100))


def test_each_branch_learns_from_the_clean_samples_of_the_other():
    # Both branches agree on samples 0 to 17. Only the first has a low loss on 18, and only the second on 19.
    shared_logits = [[9, 0], [0, 9]] * 9
    context = make_context([*shared_logits, [12, 0], [0, 3]], [*shared_logits, [0, 3], [12, 0]], final_keep_fraction=1)
    bank = get_method("baps").refresh_bank(context, np.arange(20), None)
    selected = [np.flatnonzero(targets.weights).tolist() for targets in bank.teacher_targets]
    assert selected == [[*range(18), 19], [*range(18), 18]]


def test_a_clean_sample_must_also_pass_the_precheck():
    logits = [[9, 0], [0, 9]] * 9 + [[0.1, 0]] * 40
    bank = get_method("baps").refresh_bank(make_context(logits, logits, threshold=0.9), np.arange(58), None)
    assert bank.teacher_targets[0].weights[:18].any()
    assert not bank.teacher_targets[0].weights[18:].any()


def test_equation_8_counts_only_the_clean_labels_that_the_current_prediction_repeats():
    classes = np.array([[0], [1], [0], [0]])
    stored = Targets(np.arange(4), np.eye(2)[classes], weights=np.array([[1.0], [1], [0], [0]]), groups=classes)
    current = replace(stored, values=np.eye(2)[np.zeros_like(classes)])
    weights = keep_confirmed_targets(make_task(4), stored, current).weights
    losses = [3, 5, 7, 9]
    assert np.mean(weights[:, 0] * losses) == 3 / 2  # One of the N_c = 2 clean losses counts.


def test_equation_9_has_the_gradient_of_the_kl_divergence():
    context = make_context([[2.0, 0]], [[0, 1.0]])
    student_logits = torch.tensor([[0.3, -0.2]], requires_grad=True)
    _, kl_term = get_method("baps").build_loss_terms(context, np.array([0]), None)[0]
    loss = kl_term.loss_function(student_logits, torch.tensor(kl_term.targets.values)).sum()
    mean_probabilities = torch.tensor([[1.0, 0.5]]).softmax(-1)
    divergence = nn.functional.kl_div(student_logits.log_softmax(-1), mean_probabilities, reduction="sum")
    torch.testing.assert_close(
        torch.autograd.grad(loss, student_logits), torch.autograd.grad(divergence, student_logits)
    )


def test_fixmatch_makes_hard_labels_of_confident_predictions():
    context = make_context([[0, 4.0], [1.0, 0]], consistency_threshold=0.95)
    [[term]] = get_method("fixmatch").build_loss_terms(context, np.arange(2), None)
    assert term.targets.values[0, 0].tolist() == [0, 1]
    assert term.targets.weights[:, 0].tolist() == [1, 0]


def test_ubpl_needs_every_teacher_to_be_confident_of_the_same_class():
    first_logits = np.log([[0.9, 0.1], [0.9, 0.1], [0.9, 0.1]])
    second_logits = np.log([[0.6, 0.4], [0.1, 0.9], [0.9, 0.1]])
    context = make_context(first_logits, second_logits, threshold=0.8, final_keep_fraction=1)
    targets = get_method("fixmatch").refresh_bank(context, np.arange(3), None).shared_targets
    assert targets.weights[:, 0].tolist() == [0, 0, 1]
    assert targets.values[0, 0, 0] == pytest.approx((0.9 * 0.9 + 0.6 * 0.6) / 1.5)
