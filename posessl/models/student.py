"""The output of a student network, which predicts the teachers' disagreement beside each keypoint."""

from typing import NamedTuple

import torch
from torch import Tensor, nn

MIN_LOG_DISTANCE = -4
MAX_LOG_DISTANCE = 5


class StudentMaps(NamedTuple):
    """The two halves of a student's output.

    Attributes:
        logits: The heatmap logits, with shape (N, keypoints, height, width).
        log_distance: The log of the expected distance of the teachers' points from the student's, in input pixels,
            with shape (N, keypoints).
    """

    logits: Tensor
    log_distance: Tensor


def add_distance_maps(output_layer: nn.Conv2d) -> None:
    """Give a bias-free output layer a second, zero-initialized map for each keypoint, in place."""
    output_layer.weight = nn.Parameter(torch.cat([output_layer.weight, torch.zeros_like(output_layer.weight)]))


def split_student_maps(maps: Tensor, bias: float) -> StudentMaps:
    """Split a student's output. A keypoint's log distance is the mean of its second map, weighted by its heatmap.

    Args:
        maps: The last stack of the prediction, with shape (N, 2 × keypoints, height, width).
        bias: The head's `initial_bias`, which the network adds to all maps.
    """
    logits, distance_maps = maps.contiguous().chunk(2, dim=1)
    probabilities = logits.detach().flatten(-2).softmax(-1)
    log_distance = (probabilities * distance_maps.flatten(-2)).sum(-1) - bias
    return StudentMaps(logits, log_distance.clamp(MIN_LOG_DISTANCE, MAX_LOG_DISTANCE))
