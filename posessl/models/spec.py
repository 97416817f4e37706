"""The description of a model, from which its networks are built."""

from dataclasses import dataclass
from pathlib import Path

from torch import nn

from posessl.geometry.affine import Size
from posessl.models.networks import NETWORK_BUILDERS
from posessl.models.networks.preprocessing import DEFAULT_NORMALIZATION, InputNormalization, PreprocessedNetwork
from posessl.models.pruning import convert_to_student
from posessl.recipes.keypoints import NetworkConfig


@dataclass(frozen=True)
class ModelSpec:
    """Everything about a model but its weights.

    Attributes:
        network: The architecture and the head, with defaults resolved.
        input_size: The input's width and height, in pixels.
        grayscale: Whether the input has one channel, and not three.
        keypoint_count: The number of heatmaps.
        flip_permutation: For each keypoint, the index of its mirror image, or None if images may not be flipped.
        channel_fraction: For a student, the fraction of the architecture's channels that it has. Otherwise None.
        has_center_marker: Whether the model is for one of several animals, which is marked in the input.
        peak_count: For a detector of several animals, the number of peaks that it returns. Otherwise 0.
        normalization: The input normalization that the backbone expects.
    """

    network: NetworkConfig
    input_size: Size
    grayscale: bool
    keypoint_count: int
    flip_permutation: tuple[int, ...] | None
    channel_fraction: float | None = None
    has_center_marker: bool = False
    peak_count: int = 0
    normalization: InputNormalization = DEFAULT_NORMALIZATION

    @property
    def channel_count(self) -> int:
        """The number of channels of the input."""
        return 1 if self.grayscale else 3

    @property
    def is_student(self) -> bool:
        """Whether the model is a student, whose output `posessl.models.student` describes."""
        return bool(self.channel_fraction)

    def build_network(self, encoder_weights: Path | None = None) -> nn.Module:
        """Return a new network from uint8 images to a `NetworkOutput`.

        Args:
            encoder_weights: The pretrained encoder's file, or None for random weights.
        """
        build_body = NETWORK_BUILDERS[str(self.network.kind)]
        body = build_body(self.network, self.input_size, self.channel_count, self.keypoint_count, encoder_weights)
        network = PreprocessedNetwork(body, self.input_size, self.normalization, self.has_center_marker)
        if self.channel_fraction:
            convert_to_student(network, self.channel_fraction)
        return network
