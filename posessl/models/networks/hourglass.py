"""The Stacked Hourglass (Newell, Yang and Deng, 2016), which the UBPL paper uses with 3 stacks of width 256."""

from pathlib import Path

import torch
from torch import Tensor, nn
from torch.nn import functional

from posessl.geometry.affine import Size
from posessl.models.heads import build_head
from posessl.recipes.keypoints import NetworkConfig
from posessl.semisupervised.task import NetworkOutput

HOURGLASS_DEPTH = 4
"""The number of times that one hourglass halves the resolution."""


def _build_conv_bn_relu(in_channels: int, out_channels: int, kernel_size: int, stride: int = 1) -> nn.Sequential:
    return nn.Sequential(
        nn.Conv2d(in_channels, out_channels, kernel_size, stride, padding=kernel_size // 2, bias=False),
        nn.BatchNorm2d(out_channels),
        nn.ReLU(inplace=True),
    )


class ResidualBlock(nn.Module):
    """A pre-activation bottleneck block."""

    def __init__(self, in_channels: int, out_channels: int) -> None:
        super().__init__()
        hidden_channels = out_channels // 2
        self.body = nn.Sequential(
            nn.BatchNorm2d(in_channels),
            nn.ReLU(inplace=True),
            _build_conv_bn_relu(in_channels, hidden_channels, 1),
            _build_conv_bn_relu(hidden_channels, hidden_channels, 3),
            nn.Conv2d(hidden_channels, out_channels, 1),
        )
        self.skip = nn.Identity() if in_channels == out_channels else nn.Conv2d(in_channels, out_channels, 1)

    def forward(self, features: Tensor) -> Tensor:
        """Map (N, in_channels, height, width) to (N, out_channels, height, width)."""
        return self.body(features) + self.skip(features)


class Hourglass(nn.Module):
    """The sum of a path at full resolution (`across`) and a recursive path at half resolution (`below`)."""

    def __init__(self, width: int, depth: int) -> None:
        super().__init__()
        self.across = ResidualBlock(width, width)
        inner = Hourglass(width, depth - 1) if depth > 1 else ResidualBlock(width, width)
        self.below = nn.Sequential(nn.MaxPool2d(2), ResidualBlock(width, width), inner, ResidualBlock(width, width))

    def forward(self, features: Tensor) -> Tensor:
        """Return features of the same shape."""
        return self.across(features) + functional.interpolate(self.below(features), scale_factor=2.0)


class StackedHourglass(nn.Module):
    """Hourglasses in series. Each predicts heatmaps, which `feed_on` projects back into the next one's input."""

    def __init__(
        self, channel_count: int, keypoint_count: int, width: int, stack_count: int, logit_bias: float
    ) -> None:
        super().__init__()
        self.stem = nn.Sequential(
            _build_conv_bn_relu(channel_count, width // 4, 7, stride=2),
            ResidualBlock(width // 4, width // 2),
            nn.MaxPool2d(2),
            ResidualBlock(width // 2, width // 2),
            ResidualBlock(width // 2, width),
        )
        self.stacks = nn.ModuleList(
            nn.Sequential(
                Hourglass(width, HOURGLASS_DEPTH), ResidualBlock(width, width), _build_conv_bn_relu(width, width, 1)
            )
            for _ in range(stack_count)
        )
        self.heatmaps = nn.ModuleList(nn.Conv2d(width, keypoint_count, 1) for _ in range(stack_count))
        self.feed_on = nn.ModuleList(nn.Conv2d(width + keypoint_count, width, 1) for _ in range(stack_count - 1))
        self.logit_bias = logit_bias

    def forward(self, images: Tensor) -> NetworkOutput:
        """Return the logits and the feature map of every stack."""
        trunk = self.stem(images)
        stack_features = []
        stack_logits = []
        for index, (stack, output_layer) in enumerate(zip(self.stacks, self.heatmaps, strict=True)):
            features = stack(trunk)
            logits = output_layer(features)
            stack_features.append(features)
            stack_logits.append(logits)
            if index < len(self.feed_on):
                trunk = trunk + self.feed_on[index](torch.cat([features, logits], 1))
        return NetworkOutput(torch.stack(stack_logits, 1).float() + self.logit_bias, stack_features)


def build_hourglass(
    config: NetworkConfig, input_size: Size, channel_count: int, keypoint_count: int, encoder_weights: Path | None
) -> StackedHourglass:
    """Build the architecture "hourglass", which has no pretrained encoder."""
    return StackedHourglass(channel_count, keypoint_count, config.width, config.stacks, build_head(config).initial_bias)
