"""The default head."""

from dataclasses import dataclass

import torch
from torch import Tensor
from torch.nn import functional

from posessl.models.heads.head import DecodedHeatmaps
from posessl.models.heatmaps import compute_local_centroid, find_argmax, render_gaussian


@dataclass(frozen=True)
class SoftmaxHead:
    """A softmax over all cells and one more outcome, "absent", whose logit is fixed at 0.

    Attributes:
        sigma: The width of the target Gaussian, in cells.
        distance_weight: The weight in the loss of the decoded position's error, in cells.
    """

    sigma: float
    distance_weight: float = 1.5
    initial_bias: float = -5.0
    min_presence: float = 0.5
    predicts_absence: bool = True

    @property
    def radius(self) -> float:
        """The half-width of the window whose centroid is the decoded position, in cells."""
        return 3 * self.sigma + 0.5

    def compute_loss(self, logits: Tensor, position: Tensor, presence: Tensor) -> Tensor:
        """Return the cross-entropy against a Gaussian, plus the decoded position's error, which sharpens the peak."""
        target = render_gaussian(position, self.sigma, logits)
        target = target / target.sum((-1, -2), keepdim=True).clamp_min(1e-12)
        cross_entropy = _compute_log_partition(logits) - presence * (target * logits).sum((-1, -2))

        probabilities = logits.flatten(-2).softmax(-1).view_as(logits)
        decoded_position, _ = compute_local_centroid(probabilities, position.round(), self.radius)
        # The constant keeps the square root's gradient finite at zero.
        distance = ((decoded_position - position).square().sum(-1) + 1e-4).sqrt()
        return cross_entropy + self.distance_weight * presence * distance

    def activate(self, logits: Tensor) -> Tensor:
        """Return each cell's probability. A heatmap's sum is less than 1 by the probability of "absent"."""
        return torch.exp(logits - _compute_log_partition(logits)[..., None, None])

    def decode(self, heatmaps: Tensor) -> DecodedHeatmaps:
        """Return the centroid of the window around the peak. The confidence is the probability in that window."""
        position, mass = compute_local_centroid(heatmaps, find_argmax(heatmaps), self.radius)
        return DecodedHeatmaps(position, presence=heatmaps.sum((-1, -2)).clamp(0, 1), confidence=mass.clamp(0, 1))


def _compute_log_partition(logits: Tensor) -> Tensor:
    """Return log(1 + Σ exp(logits)), the log of the softmax's denominator, in which the 1 is for "absent"."""
    return functional.softplus(logits.flatten(-2).logsumexp(-1))
