"""The base class of the semi-supervised methods."""

from collections.abc import Callable
from dataclasses import dataclass

import numpy as np
from torch import Tensor

from posessl.semisupervised.pseudo_labels import PseudoLabelBank, build_bank
from posessl.semisupervised.step_context import StepContext
from posessl.semisupervised.task import AugmentationStrength, EncodedTargets, Targets


@dataclass(frozen=True)
class LossTerm:
    """One loss of one student, on strongly augmented views of the samples of `targets`.

    Attributes:
        name: The term's name in `ubpl.compute_total_loss` and in the metrics log.
        loss_function: One of the task's losses.
        targets: The labels or pseudo-labels, and the weight of each part.
    """

    name: str
    loss_function: Callable[[Tensor, EncodedTargets], Tensor]
    targets: Targets


class Method:
    """Consistency between each student and its own teacher. A subclass overrides whatever differs from that."""

    uses_unlabelled_data = True
    teacher_augmentation: AugmentationStrength = "weak"
    """The strength of the views that teachers predict on. Students always see strong views."""

    def needs_bank(self, context: StepContext) -> bool:
        """Return whether `build_loss_terms` uses a bank in this step. With UBPL there is a bank regardless."""
        return True

    def refresh_bank(
        self, context: StepContext, sample_indices: np.ndarray, previous_bank: PseudoLabelBank | None
    ) -> PseudoLabelBank:
        """Return new pseudo-labels.

        Args:
            context: The current step.
            sample_indices: The unlabelled samples that were drawn for the new bank.
            previous_bank: The bank that is being replaced, if there is one.
        """
        return build_bank(context, sample_indices, self.teacher_augmentation)

    def build_loss_terms(
        self, context: StepContext, sample_indices: np.ndarray, bank: PseudoLabelBank | None
    ) -> list[list[LossTerm]]:
        """Return, for each branch, the terms of L_unsup in UBPL's equation 7.

        Args:
            context: The current step.
            sample_indices: The step's unlabelled samples.
            bank: The bank's rows for those samples, or None if no bank is in use.
        """
        assert bank is not None
        loss_function = context.task.compute_consistency_loss
        return [[LossTerm("consistency", loss_function, targets)] for targets in bank.teacher_targets]
