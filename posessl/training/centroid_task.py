"""The task of a detector of several animals: one heatmap, in which each cell classifies an animal's center."""

from dataclasses import dataclass
from typing import NamedTuple

import numpy as np
import torch
from torch import Tensor
from torch.nn import functional

from posessl.geometry import affine
from posessl.models.heatmaps import pixels_to_cells, render_gaussian
from posessl.models.peaks import find_top_peaks
from posessl.semisupervised.task import AugmentedBatch, Targets
from posessl.training.pose_task import PRESENCE, XY, PoseTask

UNKNOWN_PRESENCE = -1
"""The presence of an animal that has been neither placed nor marked as absent."""
TARGET_SIGMA = 0.8
"""The σ of a target peak, in heatmap cells."""
FOREGROUND_THRESHOLD = 0.1
"""A cell belongs to a labelled animal if its target is at least this high."""
FOREGROUND_EXTRA_WEIGHT = 2
IGNORED_SIGMA = 2.0
IGNORED_THRESHOLD = 0.3
"""Around a peak that may be an unlabelled animal, the loss ignores cells where a Gaussian of that σ reaches this."""
LOSS_DIVISOR = 10


class CentroidTargets(NamedTuple):
    """The animals' centers in the coordinates of their views, on the training device."""

    position: Tensor
    """The centers in heatmap cells, (N, animals, 2)."""
    presence: Tensor
    """1 for an animal that is present, 0 for one that is absent, and otherwise `UNKNOWN_PRESENCE`; (N, animals)."""


@dataclass(frozen=True)
class CentroidTask(PoseTask):
    """A supervised task whose `points` are the centers of all of a frame's animals. Each sample has one loss."""

    def get_labels(self, sample_indices: np.ndarray) -> Targets:
        """Return the centers, with `UNKNOWN_PRESENCE` for unlabelled animals, and one weight for each sample."""
        labels = super().get_labels(sample_indices)
        labels.values[labels.weights == 0, PRESENCE] = UNKNOWN_PRESENCE
        weights = np.ones((len(sample_indices), 1), np.float32)
        return Targets(sample_indices, labels.values, weights, labels.groups[:, :1])

    def encode_targets(self, values: np.ndarray, batch: AugmentedBatch, device: torch.device) -> CentroidTargets:
        """Map the centers to the views' heatmap cells."""
        view_xy = affine.transform_points(batch.geometry.matrices, values[..., XY])
        return CentroidTargets(
            position=pixels_to_cells(torch.as_tensor(view_xy, dtype=torch.float32, device=device)),
            presence=torch.as_tensor(values[..., PRESENCE], dtype=torch.float32, device=device),
        )

    def compute_supervised_loss(self, prediction: Tensor, targets: CentroidTargets) -> Tensor:
        """Return the binary cross-entropy of the last stack's heatmap, summed over its cells, (N, 1)."""
        logits = prediction[:, -1]
        target_heatmap = _render_peaks(targets.position, targets.presence > 0, TARGET_SIGMA, logits)
        loss_mask = _compute_loss_mask(logits, target_heatmap, targets.presence)
        losses = functional.binary_cross_entropy_with_logits(logits, target_heatmap, reduction="none")
        return (losses * loss_mask * (1 + FOREGROUND_EXTRA_WEIGHT * target_heatmap)).sum((-1, -2)) / LOSS_DIVISOR


@torch.no_grad()
def _compute_loss_mask(logits: Tensor, target_heatmap: Tensor, presence: Tensor) -> Tensor:
    """Return the cells that count. For each unlabelled animal, the highest unexplained peak is not background."""
    animal_count = presence.shape[1]
    is_foreground = target_heatmap >= FOREGROUND_THRESHOLD
    other_peaks = find_top_peaks(logits.sigmoid() * ~is_foreground, animal_count)
    unlabelled_counts = (presence == UNKNOWN_PRESENCE).sum(1, keepdim=True)
    may_be_animal = torch.arange(animal_count, device=logits.device) < unlabelled_counts
    is_ignored = _render_peaks(other_peaks.positions, may_be_animal, IGNORED_SIGMA, logits) >= IGNORED_THRESHOLD
    return is_foreground | ~is_ignored


def _render_peaks(positions: Tensor, is_included: Tensor, sigma: float, like: Tensor) -> Tensor:
    """Return one heatmap, (N, 1, height, width), with a Gaussian at each included position of (N, count, 2)."""
    return (render_gaussian(positions, sigma, like) * is_included[..., None, None]).amax(1, keepdim=True)
