"""Structured channel pruning, which gives an FPN network the shape of a student."""

import copy
from collections.abc import Sequence
from typing import Any

import torch
from timm.models.resnet import BasicBlock
from torch import Tensor, nn

from posessl.models.networks.fpn import FpnHeatmapNetwork
from posessl.models.student import add_distance_maps

STUDENT_DECODER_WIDTH = 32
CHANNEL_MULTIPLE = 16
"""A pruned ResNet block keeps a multiple of this many channels."""
_STEM_LAYER_NAMES = ("conv1", "bn1")


def initialize_student_by_pruning(teacher_network: nn.Module, channel_fraction: float) -> nn.Module:
    """Return a trainable student that starts with the most important channels of a trained network.

    The encoder's stem stays frozen at the teacher's weights, which saves the backward pass through its large maps.

    Args:
        teacher_network: An FPN network. It is not modified.
        channel_fraction: The fraction of the channels inside each ResNet block to keep.
    """
    student = copy.deepcopy(teacher_network).requires_grad_(True)
    convert_to_student(student, channel_fraction)
    for name, layer in _find_fpn(student).encoder.named_children():
        if name in _STEM_LAYER_NAMES:
            layer.requires_grad_(False)
    return student


@torch.no_grad()
def convert_to_student(network: nn.Module, channel_fraction: float) -> None:
    """Prune each ResNet block to `channel_fraction`, narrow the decoder and add the distance maps, in place."""
    fpn = _find_fpn(network)
    _prune_decoder(fpn)
    add_distance_maps(fpn.heatmaps)
    for module in fpn.encoder.modules():
        if isinstance(module, BasicBlock):
            _prune_block(module, channel_fraction)


def _find_fpn(network: nn.Module) -> FpnHeatmapNetwork:
    for module in network.modules():
        if isinstance(module, FpnHeatmapNetwork):
            return module
    raise ValueError("A student needs the FPN decoder, so its network.kind must be 'fast' or 'transformer'.")


def _prune_block(block: Any, channel_fraction: float) -> None:
    channel_count = CHANNEL_MULTIPLE * max(1, round(channel_fraction * block.bn1.num_features / CHANNEL_MULTIPLE))
    channels = _select_channels(block.bn1, block.conv2, channel_count)
    _keep_channels(channels, producers=[block.conv1, block.bn1], consumers=[block.conv2])


def _prune_decoder(fpn: Any) -> None:
    first_conv, first_norm, _ = fpn.blend[0]
    second_conv, second_norm, _ = fpn.blend[1]
    # The lateral layers' outputs are added to the first convolution's input and output, so all share their channels.
    channels = _select_channels(first_norm, second_conv, STUDENT_DECODER_WIDTH)
    _keep_channels(channels, producers=[*fpn.lateral, first_conv, first_norm], consumers=[first_conv, second_conv])
    channels = _select_channels(second_norm, fpn.heatmaps, STUDENT_DECODER_WIDTH)
    _keep_channels(channels, producers=[second_conv, second_norm], consumers=[fpn.heatmaps])


def _select_channels(norm: nn.BatchNorm2d, consumer: nn.Conv2d, count: int) -> Tensor:
    """Return the sorted indices of the `count` most important channels of `norm`.

    A channel's importance is its typical magnitude after the ReLU, times the norm of its weights in `consumer`.
    """
    magnitude = (norm.weight.abs() + norm.bias).clamp_min(0)
    importance = magnitude * consumer.weight.square().sum((0, 2, 3)).sqrt()
    return importance.topk(min(count, len(importance))).indices.sort().values


def _keep_channels(channels: Tensor, producers: Sequence[nn.Module], consumers: Sequence[nn.Conv2d]) -> None:
    """Remove all other channels from the outputs of `producers` and from the inputs of `consumers`."""
    for layer in producers:
        for name, parameter in list(layer.named_parameters()):
            layer.register_parameter(name, nn.Parameter(parameter[channels]))
        for name, buffer in list(layer.named_buffers()):
            if buffer.ndim > 0:
                layer.register_buffer(name, buffer[channels])
    for consumer in consumers:
        consumer.weight = nn.Parameter(consumer.weight[:, channels])
