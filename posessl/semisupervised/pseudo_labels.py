"""From the teachers' estimates to selected, weighted pseudo-labels. Equation numbers are those of the UBPL paper."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from typing import NamedTuple

import numpy as np

from posessl.semisupervised.balancing import compute_group_weights, select_balanced
from posessl.semisupervised.mixture import rotate_branch_masks, select_clean
from posessl.semisupervised.step_context import StepContext
from posessl.semisupervised.task import AugmentationStrength, Estimate, Targets, Task

MIN_ESTIMATE_WEIGHT = 1e-6
"""This keeps the ensemble mean defined where no estimate has any confidence."""
MIN_MEDIAN_DISTANCE = 0.05
"""The lower limit, in units of ε, of the median that normalizes a part's distances for the mixture."""


@dataclass(frozen=True)
class PseudoLabelBank:
    """Pseudo-labels for one set of samples, which are reused until the bank is refreshed.

    Attributes:
        teacher_targets: For each branch, the targets of L_unsup, which come from its own teacher.
        ensemble_targets: For each branch, the targets of L_pse, which come from all teachers. They differ between
            branches only in their weights.
    """

    teacher_targets: list[Targets]
    ensemble_targets: list[Targets]

    @property
    def shared_targets(self) -> Targets:
        """The ensemble's pseudo-labels, with the first branch's weights."""
        return self.ensemble_targets[0]

    @property
    def sample_indices(self) -> np.ndarray:
        """The sample of each row."""
        return self.shared_targets.sample_indices

    def __getitem__(self, rows: np.ndarray) -> PseudoLabelBank:
        return PseudoLabelBank(
            [targets[rows] for targets in self.teacher_targets], [targets[rows] for targets in self.ensemble_targets]
        )


class TeacherEstimates(NamedTuple):
    """Estimates for several random views of the same samples.

    Attributes:
        per_teacher: Each teacher's own estimates, indexed by teacher and then by view.
        ensemble: The combined estimate of all teachers, indexed by view.
    """

    per_teacher: list[list[Estimate]]
    ensemble: list[Estimate]


def build_bank(context: StepContext, sample_indices: np.ndarray, strength: AugmentationStrength) -> PseudoLabelBank:
    """Run all teachers on the same views of the samples, and keep the estimates that are confident and consistent."""
    config = context.config
    estimates = predict_with_teachers(context, sample_indices, strength, config.teacher_views)
    temporal_estimates = _predict_from_neighbors(context, sample_indices) if config.use_temporal_estimate else []

    all_estimates = [estimate for views in estimates.per_teacher for estimate in views] + temporal_estimates
    shared = select_pseudo_labels(context, sample_indices, estimates.ensemble, all_estimates, config.threshold)
    if config.ubpl_mixture:
        clean_masks = [_select_clean_by_distance(context.task, views, shared) for views in estimates.per_teacher]
        ensemble_targets = [replace(shared, weights=shared.weights * mask) for mask in rotate_branch_masks(clean_masks)]
    else:
        ensemble_targets = [shared] * len(context.teachers)

    teacher_targets = [
        select_pseudo_labels(context, sample_indices, views, views + temporal_estimates, config.consistency_threshold)
        for views in estimates.per_teacher
    ]
    return PseudoLabelBank(teacher_targets, ensemble_targets)


def predict_with_teachers(
    context: StepContext, sample_indices: np.ndarray, strength: AugmentationStrength, view_count: int
) -> TeacherEstimates:
    """Return the estimates of each teacher, and of their ensemble, for `view_count` random views of the samples."""
    task = context.task
    estimates = TeacherEstimates(per_teacher=[[] for _ in context.teachers], ensemble=[])
    for _ in range(view_count):
        teacher_batches: list[list[Estimate]] = [[] for _ in context.teachers]
        ensemble_batches = []
        for predictions, batch in context.predict_batches(context.teachers, sample_indices, strength):
            for batches, prediction in zip(teacher_batches, predictions, strict=True):
                batches.append(task.decode_predictions([prediction], batch))
            ensemble_batches.append(task.decode_predictions(predictions, batch))
        for views, batches in zip(estimates.per_teacher, teacher_batches, strict=True):
            views.append(Estimate.concatenate(batches))
        estimates.ensemble.append(Estimate.concatenate(ensemble_batches))
    return estimates


def select_pseudo_labels(
    context: StepContext,
    sample_indices: np.ndarray,
    estimates: Sequence[Estimate],
    variance_estimates: Sequence[Estimate],
    threshold: float,
) -> Targets:
    """Select and weight pseudo-labels: of the confident parts in each group, those with the lowest variance.

    Args:
        context: The current step.
        sample_indices: The unlabelled samples, with shape (N,).
        estimates: The estimates whose mean is the pseudo-label.
        variance_estimates: The estimates whose variance about the pseudo-label ranks and weights it.
        threshold: The confidence τ that a part must reach.

    Returns:
        A target for every part, with weight 0 where the part is not selected.
    """
    task = context.task
    config = context.config
    pseudo_labels = task.score_pseudo_labels(compute_ensemble_mean(estimates))
    variance = compute_variance(task, variance_estimates, pseudo_labels.values)
    groups = task.assign_groups(sample_indices, pseudo_labels.values)

    if len(variance_estimates) > 1:
        keep_range = config.final_keep_fraction - config.initial_keep_fraction
        keep_fraction = config.initial_keep_fraction + keep_range * context.progress
    else:
        keep_fraction = 1  # A single estimate has no variance to rank by.
    selection_groups = groups if config.balance else np.zeros_like(groups)
    is_confident = pseudo_labels.is_confident(threshold)
    is_selected = select_balanced(selection_groups, -variance, is_confident, keep_fraction, config.balance_strength)

    weights = compute_group_weights(selection_groups, is_selected, config.ubpl_reweight_strength)
    if config.chebyshev:
        weights = weights * compute_chebyshev_weight(variance)
    return Targets(sample_indices, pseudo_labels.values, weights.astype(np.float32), groups)


def compute_ensemble_mean(estimates: Sequence[Estimate]) -> Estimate:
    """Equation 2: return the mean of the estimates, (N, P, D), with each weighted by its confidence."""
    confidence = np.stack([estimate.confidence for estimate in estimates])
    values = np.stack([estimate.values for estimate in estimates])
    weights = np.maximum(confidence, MIN_ESTIMATE_WEIGHT)[..., None]
    return Estimate((weights * values).sum(axis=0) / weights.sum(axis=0), confidence.mean(axis=0))


def compute_variance(task: Task, estimates: Sequence[Estimate], values: np.ndarray) -> np.ndarray:
    """Return the variance of the estimates about `values` (N, P, D), in units of ε², with shape (N, P).

    An estimate with zero confidence is excluded, unless all estimates of that part have zero confidence.
    """
    distances = task.compute_distance(np.stack([estimate.values for estimate in estimates]), values)
    has_confidence = np.stack([estimate.confidence > 0 for estimate in estimates])
    return np.square(distances).mean(axis=0, where=has_confidence | ~has_confidence.any(axis=0))


def compute_chebyshev_weight(variance: np.ndarray) -> np.ndarray:
    """Equations 3 and 4: return 1 − variance / ε², a lower bound on the probability of an error below ε.

    `variance` is in units of ε², and has any shape.
    """
    return np.maximum(1 - variance, 0)


def _predict_from_neighbors(context: StepContext, sample_indices: np.ndarray) -> list[Estimate]:
    """Return the temporal estimate in a list, which is empty if the task has no neighboring frames.

    It is the mean of the estimates for the frames before and after each sample, in which steady motion cancels.
    """
    task = context.task
    neighbor_estimates = []
    for index, augmenter in enumerate(task.neighbor_augmenters):
        teacher = context.teachers[index % len(context.teachers)]
        batch_estimates = [
            task.decode_predictions(predictions, batch)
            for predictions, batch in context.predict_batches([teacher], sample_indices, "weak", augmenter)
        ]
        neighbor_estimates.append(Estimate.concatenate(batch_estimates))
    return [compute_ensemble_mean(neighbor_estimates)] if neighbor_estimates else []


def _select_clean_by_distance(task: Task, estimates: Sequence[Estimate], pseudo_labels: Targets) -> np.ndarray:
    """Apply BAPS's mixture, with the distance of one teacher's `estimates` from the pseudo-labels as the loss.

    Each part's distances are divided by their median. Otherwise a part that is always imprecise would always be noisy.
    """
    distances = np.sqrt(compute_variance(task, estimates, pseudo_labels.values))
    return select_clean(distances / np.maximum(np.median(distances, axis=0), MIN_MEDIAN_DISTANCE))
