"""Initializing networks from the weights of a trained model."""

from collections import deque
from collections.abc import Sequence
from dataclasses import dataclass
from pathlib import Path

import torch
from torch import nn

from posessl.models.serialization import load_estimator
from posessl.training.pose_task import NetworkFactory


@dataclass(frozen=True)
class ParentWeights:
    """The trained networks of one model of the run that a new run starts from."""

    networks: Sequence[nn.Module]
    keypoint_indices: Sequence[int | None] = ()
    """For each new keypoint, the index of the parent's heatmap, or None if it has none. Empty if they are the same."""

    @staticmethod
    def load(weights_path: Path, keypoint_indices: Sequence[int | None] = ()) -> ParentWeights:
        """Load the networks in a weights file."""
        return ParentWeights(list(load_estimator(weights_path).networks), keypoint_indices)

    def wrap_factory(self, network_factory: NetworkFactory) -> NetworkFactory:
        """Return a factory like `network_factory`, whose networks start from the parent's networks in rotation."""
        sources = deque(self.networks)

        def build_network() -> nn.Module:
            network = network_factory()
            transfer_weights(sources[0], network, self.keypoint_indices)
            sources.rotate(-1)
            return network

        return build_network


@torch.no_grad()
def transfer_weights(source: nn.Module, target: nn.Module, keypoint_indices: Sequence[int | None]) -> None:
    """Copy the weights of `source` into `target`, with the heatmap layer's rows chosen by `keypoint_indices`.

    A tensor whose shape differs, as for another input size, keeps its initial values.
    """
    source_state = source.state_dict()
    for name, tensor in target.state_dict().items():
        if "heatmaps" in name and len(tensor) == len(keypoint_indices):
            for target_index, source_index in enumerate(keypoint_indices):
                if source_index is not None:
                    tensor[target_index] = source_state[name][source_index]
        elif name in source_state and source_state[name].shape == tensor.shape:
            tensor.copy_(source_state[name])
