"""The interface of a head. Shapes and coordinates are those of `posessl.models.heatmaps`."""

from typing import NamedTuple, Protocol

from torch import Tensor


class DecodedHeatmaps(NamedTuple):
    """One keypoint from each heatmap.

    Attributes:
        position: x and y in heatmap cells, with shape (..., 2).
        presence: The probability that the keypoint is anywhere in the image, with shape (...).
        confidence: The probability that the keypoint is at `position`, with shape (...).
    """

    position: Tensor
    presence: Tensor
    confidence: Tensor


class Head(Protocol):
    """The interpretation of a network's output. A head has no trainable parameters."""

    @property
    def initial_bias(self) -> float:
        """The logit that an untrained network should output everywhere."""

    @property
    def min_presence(self) -> float:
        """The presence below which a keypoint gets no position."""

    @property
    def predicts_absence(self) -> bool:
        """Whether a low presence means that the keypoint is absent, and not only that the network is uncertain."""

    def compute_loss(self, logits: Tensor, position: Tensor, presence: Tensor) -> Tensor:
        """Return the loss of each heatmap, with shape (...).

        Args:
            logits: The network's output, with shape (..., height, width).
            position: The target's x and y in heatmap cells, with shape (..., 2).
            presence: The probability that the target is present, with shape (...).
        """

    def activate(self, logits: Tensor) -> Tensor:
        """Convert a network's output to heatmaps that can be averaged and decoded.

        Args:
            logits: The network's output, with shape (..., height, width).
        """

    def decode(self, heatmaps: Tensor) -> DecodedHeatmaps:
        """Locate the keypoint in each heatmap, with sub-cell precision.

        Args:
            heatmaps: Results of `activate`, or their mean, with shape (..., height, width).
        """
