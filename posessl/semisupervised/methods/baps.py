"""BAPS (Zhao, Liu and Zhao). Equation numbers are that paper's, and one of its epochs is one refresh of the bank."""

from collections.abc import Sequence
from dataclasses import replace

import numpy as np
import torch
from torch import Tensor

from posessl.semisupervised.balancing import compute_group_weights, randomize_unselected, select_balanced
from posessl.semisupervised.methods.fixmatch import threshold_pseudo_labels
from posessl.semisupervised.methods.method import LossTerm, Method
from posessl.semisupervised.mixture import rotate_branch_masks, select_clean
from posessl.semisupervised.pseudo_labels import PseudoLabelBank
from posessl.semisupervised.schedules import compute_ramp
from posessl.semisupervised.step_context import StepContext
from posessl.semisupervised.task import AugmentedBatch, Estimate, Targets, Task

FINAL_RATIO_PROGRESS = 500 / 600
"""The progress at which the selection ratio reaches its final value: the paper's Epoch / MaxEpoch."""


class Baps(Method):
    """The branches make balanced pseudo-labels together, and each selects the clean ones for the next branch."""

    def needs_bank(self, context: StepContext) -> bool:
        """Return whether BAPS's own warm-up has ended."""
        return context.progress >= context.config.baps_warm_up

    def refresh_bank(
        self, context: StepContext, sample_indices: np.ndarray, previous_bank: PseudoLabelBank | None
    ) -> PseudoLabelBank:
        """Algorithm 2, lines 6 to 13: label and balance the samples, and select the clean ones for each branch."""
        config = context.config
        epoch = context.step // config.bank_steps
        if previous_bank is None or epoch % config.balance_every == 0:
            pseudo_labels = label_and_balance(context, sample_indices)
        else:
            pseudo_labels = previous_bank.shared_targets

        passes_precheck = pseudo_labels.weights > 0
        if config.mixture:
            teacher_losses = compute_teacher_losses(context, pseudo_labels)
            clean_masks = [select_clean(losses) & passes_precheck for losses in teacher_losses]
        else:
            clean_masks = [passes_precheck] * len(context.teachers)
        clean_targets = [
            replace(pseudo_labels, weights=compute_group_weights(pseudo_labels.groups, mask, config.reweight_strength))
            for mask in rotate_branch_masks(clean_masks)
        ]
        return PseudoLabelBank(clean_targets, [pseudo_labels] * len(clean_targets))

    def build_loss_terms(
        self, context: StepContext, sample_indices: np.ndarray, bank: PseudoLabelBank | None
    ) -> list[list[LossTerm]]:
        """Return equations 8 and 9. During the warm-up, thresholded predictions replace the clean pseudo-labels."""
        task = context.task
        [(predictions, batch)] = context.predict_batches(context.students, sample_indices, "weak")
        estimate = compute_joint_estimate(task, predictions, batch)
        current = threshold_pseudo_labels(task, sample_indices, estimate, context.config.threshold)
        if bank is None:
            clean_targets = [current] * len(predictions)
        else:
            clean_targets = [keep_confirmed_targets(task, stored, current) for stored in bank.teacher_targets]
        kl_terms = [build_kl_term(task, predictions, batch, current)] if context.config.kl_weight else []
        return [
            [LossTerm("consistency", task.compute_supervised_loss, targets), *kl_terms] for targets in clean_targets
        ]


def compute_joint_estimate(task: Task, predictions: Sequence[Tensor], batch: AugmentedBatch) -> Estimate:
    """Equation 1: add the branches' outputs before the softmax."""
    return task.decode_predictions([torch.stack(list(predictions)).sum(0)], batch)


def compute_selection_ratio(progress: float, warm_up: float, initial_ratio: float, final_ratio: float) -> float:
    """Equation 3: return the ratio r, which rises linearly between the progress `warm_up` and five sixths."""
    ramp = compute_ramp(progress, warm_up, max(FINAL_RATIO_PROGRESS - warm_up, 0))
    return initial_ratio + (final_ratio - initial_ratio) * ramp


def label_and_balance(context: StepContext, sample_indices: np.ndarray) -> Targets:
    """Algorithm 1: return the teachers' hard pseudo-labels, with random values where they are not selected.

    The weights are the confidence pre-check. If no mixture follows, they are the selection itself, and no value is
    randomized.
    """
    task = context.task
    config = context.config
    batch_estimates = [
        compute_joint_estimate(task, predictions, batch)
        for predictions, batch in context.predict_batches(context.teachers, sample_indices, "weak")
    ]
    estimate = Estimate.concatenate(batch_estimates)
    pseudo_labels = threshold_pseudo_labels(task, sample_indices, estimate, config.threshold)

    is_selected = select_balanced(
        groups=pseudo_labels.groups if config.balance else np.zeros_like(pseudo_labels.groups),
        scores=task.score_pseudo_labels(estimate).confidence,
        is_eligible=pseudo_labels.weights > 0,
        keep_fraction=compute_selection_ratio(
            context.progress, config.baps_warm_up, config.initial_keep_fraction, config.final_keep_fraction
        ),
        balance_strength=config.balance_strength,
    )
    if not config.mixture:
        return replace(pseudo_labels, weights=is_selected.astype(np.float32))
    values = randomize_unselected(pseudo_labels.values, pseudo_labels.groups, is_selected, context.rng)
    return replace(pseudo_labels, values=values, groups=task.assign_groups(sample_indices, values))


def compute_teacher_losses(context: StepContext, pseudo_labels: Targets) -> np.ndarray:
    """Equation 4: return each teacher's loss against the pseudo-labels, with shape (branches, N, P)."""
    task = context.task
    batch_losses = []
    start = 0
    for predictions, batch in context.predict_batches(context.teachers, pseudo_labels.sample_indices, "weak"):
        stop = start + len(batch.inputs)
        targets = task.encode_targets(pseudo_labels.values[start:stop], batch, context.device)
        losses = [task.compute_supervised_loss(prediction, targets) for prediction in predictions]
        batch_losses.append(torch.stack(losses))
        start = stop
    return torch.cat(batch_losses, dim=1).cpu().numpy()


def keep_confirmed_targets(task: Task, stored: Targets, current: Targets) -> Targets:
    """Equation 8: keep the `stored` clean pseudo-labels that the `current` prediction repeats.

    The weights, with shape (N, P), turn a mean over all parts into the paper's mean over the N_c clean ones.
    """
    clean_fraction = max(float(np.mean(stored.weights > 0)), 1 / stored.weights.size)
    is_confirmed = task.compute_distance(stored.values, current.values) < 1
    return replace(stored, weights=stored.weights * is_confirmed / clean_fraction)


def build_kl_term(task: Task, predictions: Sequence[Tensor], batch: AugmentedBatch, current: Targets) -> LossTerm:
    """Equation 9: return the KL divergence from the branches' mean output, on the samples of `current`.

    The supervised loss serves for it, because cross-entropy against a fixed distribution is KL plus a constant.
    """
    mean = task.decode_predictions([torch.stack(list(predictions)).mean(0)], batch)
    weights = task.score_pseudo_labels(mean).is_confident(threshold=0)
    return LossTerm("kl", task.compute_supervised_loss, replace(current, values=mean.values, weights=weights))
