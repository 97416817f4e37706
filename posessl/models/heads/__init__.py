"""Heads, each of which defines the target, the loss and the decoding of heatmaps.

To add one, implement `Head` in a new module, and list it in `HEADS` and in `NetworkConfig.head`.
"""

from collections.abc import Callable

from posessl.models.heads.gaussian import GaussianHead
from posessl.models.heads.head import Head
from posessl.models.heads.softmax import SoftmaxHead
from posessl.recipes.keypoints import NetworkConfig

HEADS: dict[str, Callable[[float], Head]] = {"softmax": SoftmaxHead, "gaussian": GaussianHead}


def build_head(network_config: NetworkConfig) -> Head:
    """Return the head that `network_config` names."""
    return HEADS[network_config.head](network_config.sigma)
