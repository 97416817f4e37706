"""The interface between the semi-supervised core and a task.

A *sample* is one input, identified by its index. It has P *parts*: its keypoints, or a single part for a class.
The target of each part is D *values*: a position and a presence, or class probabilities. Values are always in the
sample's own coordinates, so the same target applies to every augmented *view* of the sample. N is the batch size.
"""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import Any, Literal, NamedTuple, Protocol

import numpy as np
import torch
from torch import Tensor, nn

type AugmentationStrength = Literal["weak", "strong"]

type EncodedTargets = Any
"""The targets of one `AugmentedBatch` as a task's losses take them: a tensor, or a NamedTuple of tensors."""


class NetworkOutput(NamedTuple):
    """What a task's network returns.

    Attributes:
        prediction: The task's raw output, such as heatmaps or class logits, with shape (N, ...).
        features: Inputs of the decorrelation loss, each with shape (N, channels, height, width) or (N, features).
    """

    prediction: Tensor
    features: list[Tensor]


@dataclass(frozen=True)
class AugmentedBatch:
    """One random view of each of N samples.

    Attributes:
        inputs: The network's inputs, with shape (N, ...).
        geometry: Whatever the task needs to map values between the samples and these views.
    """

    inputs: Tensor
    geometry: Any = None


@dataclass(frozen=True)
class Targets:
    """Labels or pseudo-labels.

    Attributes:
        sample_indices: The samples, with shape (N,).
        values: The target of each part, with shape (N, P, D).
        weights: The weight of each part's loss, with shape (N, P). A part with weight 0 is ignored.
        groups: The group of each part, with shape (N, P). Parts compete for selection only within their group.
    """

    sample_indices: np.ndarray
    values: np.ndarray
    weights: np.ndarray
    groups: np.ndarray

    def __getitem__(self, rows: np.ndarray) -> Targets:
        return Targets(self.sample_indices[rows], self.values[rows], self.weights[rows], self.groups[rows])


@dataclass(frozen=True)
class Estimate:
    """A decoded prediction.

    Attributes:
        values: The estimate of each part, with shape (N, P, D).
        confidence: The confidence in each part, from 0 to 1, with shape (N, P).
    """

    values: np.ndarray
    confidence: np.ndarray

    def is_confident(self, threshold: float) -> np.ndarray:
        """Return the (N, P) mask of parts that reach `threshold`. Zero confidence fails even a threshold of 0."""
        return (self.confidence >= threshold) & (self.confidence > 0)

    @staticmethod
    def concatenate(estimates: Sequence[Estimate]) -> Estimate:
        """Join the estimates of consecutive batches."""
        return Estimate(
            np.concatenate([estimate.values for estimate in estimates]),
            np.concatenate([estimate.confidence for estimate in estimates]),
        )


class Augmenter(Protocol):
    """The source of a task's network inputs."""

    def augment(
        self, sample_indices: np.ndarray, strength: AugmentationStrength, rng: np.random.Generator
    ) -> AugmentedBatch:
        """Return one random view of each sample.

        Args:
            sample_indices: The samples, with shape (N,).
            strength: How much the views may differ from the samples.
            rng: The only source of randomness, so that a resumed run is exact.
        """


class Task(Protocol):
    """The data, network and losses of one learning problem."""

    @property
    def labelled_indices(self) -> np.ndarray:
        """The indices of the labelled samples. An index that is repeated is drawn more often."""

    @property
    def unlabelled_indices(self) -> np.ndarray:
        """The indices of the unlabelled samples."""

    @property
    def augmenter(self) -> Augmenter:
        """The augmenter of all samples."""

    @property
    def neighbor_augmenters(self) -> Sequence[Augmenter]:
        """Augmenters of the video frames before and after each sample, or none if the samples have no order in time."""

    def build_network(self) -> nn.Module:
        """Return a new network that maps `AugmentedBatch.inputs` to a `NetworkOutput`.

        A submodule with an `lr_scale` attribute is trained at that multiple of the learning rate.
        """

    def get_labels(self, sample_indices: np.ndarray) -> Targets:
        """Return the labels of samples.

        Args:
            sample_indices: Elements of `labelled_indices`, with shape (N,).
        """

    def encode_targets(self, values: np.ndarray, batch: AugmentedBatch, device: torch.device) -> EncodedTargets:
        """Convert target values to the tensors that the losses take, without modifying `values`.

        Args:
            values: The targets in sample coordinates, with shape (N, P, D).
            batch: The views that the network predicts on.
            device: The device of the network's predictions.
        """

    def compute_supervised_loss(self, prediction: Tensor, targets: EncodedTargets) -> Tensor:
        """Return the loss of each part against a label, with shape (N, P).

        Args:
            prediction: The network's prediction for a batch.
            targets: The result of `encode_targets` for the same batch.
        """

    def compute_consistency_loss(self, prediction: Tensor, targets: EncodedTargets) -> Tensor:
        """Return the loss of each part against a teacher's estimate, with shape (N, P).

        Args:
            prediction: The network's prediction for a batch.
            targets: The result of `encode_targets` for the same batch.
        """

    def decode_predictions(self, predictions: Sequence[Tensor], batch: AugmentedBatch) -> Estimate:
        """Combine the predictions of one or more networks into one estimate, in sample coordinates.

        Args:
            predictions: Each network's prediction for `batch`.
            batch: The views that the networks predicted on.
        """

    def score_pseudo_labels(self, estimate: Estimate) -> Estimate:
        """Return the values that an estimate teaches as a pseudo-label, and the confidence in those.

        Args:
            estimate: The teachers' estimate for unlabelled samples.
        """

    def to_hard_targets(self, values: np.ndarray) -> np.ndarray:
        """Round the probabilities in estimated values to 0 or 1, as they are in a label.

        Args:
            values: Estimated values, with shape (N, P, D).
        """

    def compute_distance(self, first: np.ndarray, second: np.ndarray) -> np.ndarray:
        """Return the distance between values, with shape (..., P). At 1 or more they are different answers.

        Args:
            first: Values with shape (..., P, D).
            second: Values that broadcast against `first`.
        """

    def assign_groups(self, sample_indices: np.ndarray, values: np.ndarray) -> np.ndarray:
        """Return the balancing group of each part, as integers with shape (N, P).

        Args:
            sample_indices: The samples, with shape (N,).
            values: Their estimated values, with shape (N, P, D).
        """

    def summarize_pseudo_labels(self, pseudo_labels: Targets) -> dict[str, Any]:
        """Return JSON-serializable statistics for the metrics log.

        Args:
            pseudo_labels: The pseudo-labels that are in use.
        """
