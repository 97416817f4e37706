"""FixMatch (Sohn et al., 2020)."""

import numpy as np

from posessl.semisupervised.methods.method import LossTerm, Method
from posessl.semisupervised.pseudo_labels import PseudoLabelBank
from posessl.semisupervised.step_context import StepContext
from posessl.semisupervised.task import Estimate, Targets, Task


class FixMatch(Method):
    """A student's confident prediction on a weak view is its own hard label for a strong view."""

    def needs_bank(self, context: StepContext) -> bool:
        """Return False, because the students make their pseudo-labels in each step."""
        return False

    def build_loss_terms(
        self, context: StepContext, sample_indices: np.ndarray, bank: PseudoLabelBank | None
    ) -> list[list[LossTerm]]:
        """Return, for each student, the supervised loss against its own thresholded predictions."""
        task = context.task
        [(predictions, batch)] = context.predict_batches(context.students, sample_indices, "weak")
        terms = []
        for prediction in predictions:
            estimate = task.decode_predictions([prediction], batch)
            targets = threshold_pseudo_labels(task, sample_indices, estimate, context.config.consistency_threshold)
            terms.append([LossTerm("consistency", task.compute_supervised_loss, targets)])
        return terms


def threshold_pseudo_labels(task: Task, sample_indices: np.ndarray, estimate: Estimate, threshold: float) -> Targets:
    """Return hard pseudo-labels, with weight 1 where the confidence reaches the threshold τ and 0 elsewhere."""
    estimate = task.score_pseudo_labels(estimate)
    return Targets(
        sample_indices,
        values=task.to_hard_targets(estimate.values),
        weights=estimate.is_confident(threshold).astype(np.float32),
        groups=task.assign_groups(sample_indices, estimate.values),
    )
