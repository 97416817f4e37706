"""Networks from normalized images (N, channels, height, width) to heatmap logits.

Their predictions have shape (N, stacks, keypoints, height / 4, width / 4), and the last stack is the answer. The names
of their submodules are the keys of stored weights, and must not change.

To add an architecture, list its builder in `NETWORK_BUILDERS`, and its limits in `posessl.recipes.architectures`.
"""

from pathlib import Path
from typing import Protocol

from torch import nn

from posessl.geometry.affine import Size
from posessl.models.networks.fpn import build_convolutional_fpn, build_transformer_fpn
from posessl.models.networks.hourglass import build_hourglass
from posessl.recipes.keypoints import NetworkConfig


class NetworkBuilder(Protocol):
    """A function that builds one architecture."""

    def __call__(
        self,
        config: NetworkConfig,
        input_size: Size,
        channel_count: int,
        keypoint_count: int,
        encoder_weights: Path | None,
    ) -> nn.Module:
        """Return a new network.

        Args:
            config: The `[network]` table, with its defaults resolved.
            input_size: The input's width and height, in pixels.
            channel_count: The input's channels: 1 or 3.
            keypoint_count: The number of heatmaps.
            encoder_weights: The pretrained encoder's file, or None for random weights.
        """


NETWORK_BUILDERS: dict[str, NetworkBuilder] = {
    "fast": build_convolutional_fpn,
    "transformer": build_transformer_fpn,
    "hourglass": build_hourglass,
}
