"""The conversion of uint8 images to a network's input. It is part of the model, and so of every exported graph."""

from dataclasses import dataclass

import torch
from torch import Tensor, nn

from posessl.geometry.affine import Size, get_image_center
from posessl.models.heatmaps import render_gaussian
from posessl.semisupervised.task import NetworkOutput

MARKER_SIGMA_FRACTION = 0.04
"""The center marker's σ, as a fraction of the input's width."""
MARKER_AMPLITUDE = 2
"""The center marker's height, in units of the normalized input."""


@dataclass(frozen=True)
class InputNormalization:
    """The mean and standard deviation that a backbone expects in every channel, in pixel values from 0 to 255."""

    mean: float
    std: float

    def apply(self, images: Tensor) -> Tensor:
        """Convert uint8 images (N, height, width, channels) to normalized floats (N, channels, height, width)."""
        return (images.permute(0, 3, 1, 2).float() - self.mean) / self.std


DEFAULT_NORMALIZATION = InputNormalization(mean=114.0, std=58.0)
"""Approximately ImageNet's statistics, averaged over the color channels."""


class PreprocessedNetwork(nn.Module):
    """A network that takes uint8 images with shape (N, height, width, channels).

    Args:
        body: The network, which takes normalized images.
        input_size: The images' width and height.
        normalization: The normalization that `body` expects.
        has_center_marker: Whether to add a bright spot at each image's center, which selects one of several animals.
    """

    marker: Tensor

    def __init__(
        self, body: nn.Module, input_size: Size, normalization: InputNormalization, has_center_marker: bool
    ) -> None:
        super().__init__()
        self.body = body
        self.normalization = normalization
        self.has_center_marker = has_center_marker
        width, height = input_size
        center = torch.tensor(get_image_center(input_size), dtype=torch.float32)
        spot = render_gaussian(center, MARKER_SIGMA_FRACTION * width, like=torch.empty(height, width))
        self.register_buffer("marker", MARKER_AMPLITUDE * spot, persistent=False)

    def forward(self, images: Tensor) -> NetworkOutput:
        """Return logits with shape (N, stacks, keypoints, height / 4, width / 4), and feature maps."""
        inputs = self.normalization.apply(images)
        if self.has_center_marker:
            inputs = inputs + self.marker
        return self.body(inputs)
