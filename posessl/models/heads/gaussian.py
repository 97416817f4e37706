"""The UBPL paper's head."""

from dataclasses import dataclass

from torch import Tensor

from posessl.models.heads.head import DecodedHeatmaps
from posessl.models.heatmaps import compute_local_centroid, find_argmax, render_gaussian


@dataclass(frozen=True)
class GaussianHead:
    """Regression of a Gaussian of width `sigma` cells. The peak's height is both the presence and the confidence."""

    sigma: float
    initial_bias: float = 0.0
    min_presence: float = 0.05
    """This is low because squared error flattens uncertain peaks, although the keypoint is present."""
    predicts_absence: bool = False

    def compute_loss(self, logits: Tensor, position: Tensor, presence: Tensor) -> Tensor:
        """Return the mean squared error against a Gaussian whose height is `presence`."""
        target = presence[..., None, None] * render_gaussian(position, self.sigma, logits)
        return (logits - target).square().mean((-1, -2))

    def activate(self, logits: Tensor) -> Tensor:
        """Return the output unchanged, because it is already a heatmap."""
        return logits

    def decode(self, heatmaps: Tensor) -> DecodedHeatmaps:
        """Return the centroid of the peak's upper half, which is exact to a few hundredths of a cell."""
        height = heatmaps.amax((-1, -2))
        upper_half = (heatmaps - height[..., None, None] / 2).relu()
        position, _ = compute_local_centroid(upper_half, find_argmax(heatmaps), 2 * self.sigma)
        confidence = height.clamp(0, 1)
        return DecodedHeatmaps(position, presence=confidence, confidence=confidence)
