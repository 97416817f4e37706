"""Classification as a `posessl.semisupervised.task.Task`."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from functools import cached_property
from typing import Any

import numpy as np
import torch
from torch import Tensor, nn

from posessl.classify.datasets.images import NO_CLASS
from posessl.semisupervised.task import AugmentedBatch, Augmenter, Estimate, Targets


@dataclass(frozen=True)
class ClassificationTask:
    """A sample has one part, whose values are class probabilities: (N, 1, classes). Predictions are (N, classes).

    Attributes:
        augmenter: The source of the inputs.
        labelled_classes: The class of each labelled sample. These samples come first.
        unlabelled_classes: The true class of each unlabelled sample, or `NO_CLASS`. They are only used to log the
            accuracy of the pseudo-labels, and never for training.
        class_count: The number of classes.
        network_factory: A function that returns a new network.
    """

    augmenter: Augmenter
    labelled_classes: np.ndarray
    unlabelled_classes: np.ndarray
    class_count: int
    network_factory: Callable[[], nn.Module]

    @cached_property
    def labelled_indices(self) -> np.ndarray:
        """The labelled samples. Those of rare classes are repeated, so that all classes are drawn about as often."""
        class_sizes = np.bincount(self.labelled_classes)
        repeats = (class_sizes.max() / class_sizes[self.labelled_classes]).round().astype(int)
        return np.arange(len(self.labelled_classes)).repeat(repeats)

    @cached_property
    def unlabelled_indices(self) -> np.ndarray:
        """The unlabelled samples."""
        return len(self.labelled_classes) + np.arange(len(self.unlabelled_classes))

    @property
    def neighbor_augmenters(self) -> Sequence[Augmenter]:
        """An empty sequence, because images have no order in time."""
        return ()

    def build_network(self) -> nn.Module:
        """Return a new network."""
        return self.network_factory()

    def get_labels(self, sample_indices: np.ndarray) -> Targets:
        """Return one-hot labels, grouped by class."""
        classes = self.labelled_classes[sample_indices, None]
        return Targets(sample_indices, self._to_one_hot(classes), np.ones(classes.shape, np.float32), groups=classes)

    def encode_targets(self, values: np.ndarray, batch: AugmentedBatch, device: torch.device) -> Tensor:
        """Return the probabilities as a tensor. They are the same for every view."""
        return torch.tensor(values, dtype=torch.float32, device=device)

    def compute_supervised_loss(self, prediction: Tensor, targets: Tensor) -> Tensor:
        """Return the cross-entropy, with shape (N, 1)."""
        return -(targets * prediction.log_softmax(-1)[:, None]).sum(-1)

    def compute_consistency_loss(self, prediction: Tensor, targets: Tensor) -> Tensor:
        """Return the squared error of the probabilities, with shape (N, 1)."""
        return (prediction.softmax(-1)[:, None] - targets).square().sum(-1)

    @torch.no_grad()
    def decode_predictions(self, predictions: Sequence[Tensor], batch: AugmentedBatch) -> Estimate:
        """Return the confidence-weighted mean of the networks' probabilities.

        Its confidence is that of the least confident network, or 0 unless all networks predict the same class.
        """
        probabilities = torch.stack(list(predictions)).softmax(-1)
        confidences, classes = probabilities.max(-1)
        mean = (confidences[..., None] * probabilities).sum(0) / confidences.sum(0)[:, None]
        is_unanimous = (classes == classes[0]).all(0)
        confidence = confidences.amin(0) * is_unanimous
        return Estimate(mean[:, None].cpu().numpy(), confidence[:, None].cpu().numpy())

    def score_pseudo_labels(self, estimate: Estimate) -> Estimate:
        """Return the estimate unchanged."""
        return estimate

    def to_hard_targets(self, values: np.ndarray) -> np.ndarray:
        """Return the most probable class, one-hot."""
        return self._to_one_hot(values.argmax(-1))

    def compute_distance(self, first: np.ndarray, second: np.ndarray) -> np.ndarray:
        """Return the total variation distance, which is 1 between different one-hot labels."""
        return np.abs(first - second).sum(-1) / 2

    def assign_groups(self, sample_indices: np.ndarray, values: np.ndarray) -> np.ndarray:
        """Return the most probable class."""
        return values.argmax(-1)

    def summarize_pseudo_labels(self, pseudo_labels: Targets) -> dict[str, Any]:
        """Count the selected pseudo-labels of each class, and give their accuracy if any true classes are known."""
        is_selected = pseudo_labels.weights[:, 0] > 0
        classes = pseudo_labels.groups[is_selected, 0]
        true_classes = self.unlabelled_classes[pseudo_labels.sample_indices[is_selected] - len(self.labelled_classes)]
        is_correct = (classes == true_classes)[true_classes != NO_CLASS]
        summary: dict[str, Any] = {"class_counts": np.bincount(classes, minlength=self.class_count).tolist()}
        if is_correct.size:
            summary["pseudo_label_accuracy"] = float(is_correct.mean())
        return summary

    def _to_one_hot(self, classes: np.ndarray) -> np.ndarray:
        return (classes[..., None] == np.arange(self.class_count)).astype(np.float32)
