"""The Wide ResNet (Zagoruyko and Komodakis, 2016), which both papers train from scratch.

The names of its submodules are the keys of stored weights, and must not change.
"""

from torch import Tensor, nn

from posessl.models.networks.preprocessing import InputNormalization
from posessl.semisupervised.task import NetworkOutput

NORMALIZATION = InputNormalization(mean=120.0, std=64.0)
"""Approximately CIFAR's statistics, averaged over the color channels."""


def _build_bn_relu(channels: int) -> nn.Sequential:
    return nn.Sequential(nn.BatchNorm2d(channels), nn.LeakyReLU(0.1, inplace=True))


def _build_conv(in_channels: int, out_channels: int, kernel_size: int, stride: int = 1) -> nn.Conv2d:
    convolution = nn.Conv2d(in_channels, out_channels, kernel_size, stride, padding=kernel_size // 2, bias=False)
    nn.init.kaiming_normal_(convolution.weight, mode="fan_out")
    return convolution


class WideBlock(nn.Module):
    """A pre-activation residual block with two 3×3 convolutions."""

    def __init__(self, in_channels: int, out_channels: int, stride: int) -> None:
        super().__init__()
        self.activate = _build_bn_relu(in_channels)
        self.body = nn.Sequential(
            _build_conv(in_channels, out_channels, 3, stride),
            _build_bn_relu(out_channels),
            _build_conv(out_channels, out_channels, 3),
        )
        changes_shape = in_channels != out_channels or stride != 1
        self.project = _build_conv(in_channels, out_channels, 1, stride) if changes_shape else None

    def forward(self, features: Tensor) -> Tensor:
        """Map (N, in_channels, height, width) to (N, out_channels, height / stride, width / stride)."""
        activated = self.activate(features)
        residual = self.body(activated)
        shortcut = features if self.project is None else self.project(activated)
        return residual + shortcut


class WideResNet(nn.Module):
    """The network WRN-`depth`-`widen_factor`."""

    def __init__(self, class_count: int, depth: int, widen_factor: int) -> None:
        super().__init__()
        blocks_per_stage = (depth - 4) // 6
        channels = 16
        layers: list[nn.Module] = [_build_conv(3, channels, 3)]
        for base_width, stride in ((16, 1), (32, 2), (64, 2)):
            width = base_width * widen_factor
            for block_index in range(blocks_per_stage):
                layers.append(WideBlock(channels, width, stride if block_index == 0 else 1))
                channels = width
        self.body = nn.Sequential(*layers, _build_bn_relu(channels))
        self.classes = nn.Linear(channels, class_count)

    def forward(self, images: Tensor) -> NetworkOutput:
        """Map uint8 images (N, height, width, 3) to logits (N, classes) and the last feature map."""
        features = self.body(NORMALIZATION.apply(images))
        logits = self.classes(features.mean((2, 3))).float()
        return NetworkOutput(logits, [features])
