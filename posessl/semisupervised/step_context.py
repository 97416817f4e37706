"""The state of one training step, as the code that makes pseudo-labels and losses needs it."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass

import numpy as np
import torch
from torch import Tensor, nn

from posessl.recipes.training import TrainingConfig
from posessl.semisupervised.device import mixed_precision, move_to_device
from posessl.semisupervised.task import AugmentationStrength, AugmentedBatch, Augmenter, Task

PREDICTION_BATCH_FACTOR = 4
"""A batch without gradients is this many times `unlabelled_batch`."""


@dataclass(frozen=True)
class StepContext:
    """The networks, configuration and random number generator of one step.

    Attributes:
        task: The task that is being trained.
        students: Each branch's student.
        teachers: Each branch's teacher.
        config: The `[training]` table.
        device: The device of the networks.
        step: The number of completed steps.
        progress: The fraction of the budget that has been used.
        rng: The step's only source of randomness.
    """

    task: Task
    students: Sequence[nn.Module]
    teachers: Sequence[nn.Module]
    config: TrainingConfig
    device: torch.device
    step: int
    progress: float
    rng: np.random.Generator

    def draw_samples(self, indices: np.ndarray, count: int) -> np.ndarray:
        """Draw `count` of `indices` at random, with replacement only if there are too few."""
        return self.rng.choice(indices, count, replace=count > len(indices))

    def predict_batches(
        self,
        networks: Sequence[nn.Module],
        sample_indices: np.ndarray,
        strength: AugmentationStrength,
        augmenter: Augmenter | None = None,
    ) -> Iterator[tuple[list[Tensor], AugmentedBatch]]:
        """Run all networks on the same random views, without gradients.

        Args:
            networks: The networks to run.
            sample_indices: The samples. A step's unlabelled samples always fit in one batch.
            strength: The strength of the augmentation.
            augmenter: The source of the views. By default, it is the task's augmenter.

        Yields:
            For each batch, the prediction of each network and the batch itself.
        """
        if augmenter is None:
            augmenter = self.task.augmenter
        batch_size = PREDICTION_BATCH_FACTOR * self.config.unlabelled_batch
        for start in range(0, len(sample_indices), batch_size):
            batch = augmenter.augment(sample_indices[start : start + batch_size], strength, self.rng)
            with torch.no_grad(), mixed_precision(self.device):
                inputs = move_to_device(batch.inputs, self.device)
                predictions = [network(inputs).prediction for network in networks]
            yield predictions, batch
