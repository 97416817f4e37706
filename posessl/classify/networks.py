"""The networks of a classifier. To add one, list it in `build_network` and in `ClassNetworkConfig.kind`.

The names of their submodules, parameters and buffers are the keys of stored weights, and must not change.
"""

from dataclasses import dataclass
from pathlib import Path

import torch
from timm.data import resolve_model_data_config
from torch import Tensor, nn
from torch.nn import functional

from posessl.classify.recipe import ClassNetworkConfig
from posessl.classify.wide_resnet import WideResNet
from posessl.models.backbones import build_embedding_model
from posessl.semisupervised.task import NetworkOutput

COSINE_LOGIT_SCALE = 10.0
"""The logit of an embedding that points exactly in its class's direction."""


@dataclass(frozen=True)
class ClassifierSpec:
    """Everything about a classifier but its weights. `input_side` is the side of the square input, in pixels."""

    network: ClassNetworkConfig
    input_side: int
    class_count: int


class ImageEncoder(nn.Module):
    """A timm encoder, with the input normalization that it was pretrained with."""

    def __init__(self, spec: ClassifierSpec, weights_path: Path | None) -> None:
        super().__init__()
        self.body = build_embedding_model(spec.network.encoder, weights_path, spec.input_side)
        self.embedding_size: int = getattr(self.body, "head_hidden_size", self.body.num_features)
        data_config = resolve_model_data_config(self.body)
        self.mean = nn.Buffer(255 * torch.tensor(data_config["mean"]))
        self.deviation = nn.Buffer(255 * torch.tensor(data_config["std"]))

    def forward(self, images: Tensor) -> Tensor:
        """Map uint8 images (N, side, side, 3) to unit vectors (N, embedding_size)."""
        inputs = ((images - self.mean) / self.deviation).permute(0, 3, 1, 2)
        return functional.normalize(self.body(inputs).float())


class Whitening(nn.Module):
    """Centers embeddings and equalizes their variances, so that a few directions do not dominate the distances."""

    def __init__(self, embedding_size: int) -> None:
        super().__init__()
        self.mean = nn.Buffer(torch.zeros(embedding_size))
        self.matrix = nn.Buffer(torch.eye(embedding_size))

    def fit(self, embeddings: Tensor, center: Tensor, strength: float) -> None:
        """Fit the transform to `embeddings` (N, embedding_size). A `strength` of 1 is full whitening."""
        variances, axes = torch.linalg.eigh(embeddings.T.double().cov())
        # Adding the mean variance keeps the directions of low variance from amplifying noise.
        regularized_variances = variances + variances.mean() + 1e-12
        self.mean.copy_(center)
        self.matrix.copy_(axes * regularized_variances ** (-strength / 2))

    def forward(self, embeddings: Tensor) -> Tensor:
        """Return whitened unit vectors of the same shape."""
        return functional.normalize((embeddings - self.mean) @ self.matrix)


class CosineHead(nn.Module):
    """A classifier whose logits are the scaled cosines between an embedding and each class's learned direction."""

    def __init__(self, embedding_size: int, class_count: int) -> None:
        super().__init__()
        self.directions = nn.Parameter(0.1 * torch.randn(class_count, embedding_size) / embedding_size**0.5)

    def forward(self, embeddings: Tensor) -> NetworkOutput:
        """Map embeddings (N, embedding_size) to logits (N, classes)."""
        with torch.autocast(embeddings.device.type, enabled=False):  # bf16 is too coarse to rank confidences.
            logits = COSINE_LOGIT_SCALE * embeddings @ functional.normalize(self.directions).T
        features = [embeddings] if embeddings.requires_grad else []  # Frozen features cannot be decorrelated.
        return NetworkOutput(logits, features)


def build_frozen_encoder(spec: ClassifierSpec, weights_path: Path | None) -> ImageEncoder:
    """Build the encoder that all branches share. Any random weights have a fixed seed, so that a run can resume."""
    with torch.random.fork_rng([]):
        torch.default_generator.manual_seed(0)
        return ImageEncoder(spec, weights_path)


def build_network(spec: ClassifierSpec, embedding_size: int, encoder_weights: Path | None = None) -> nn.Module:
    """Build the network of one branch.

    Args:
        spec: The description of the classifier.
        embedding_size: The size of a frozen encoder's embeddings, which are then the network's input. Other kinds of
            network take images, and ignore it.
        encoder_weights: The pretrained weights of a fine-tuned encoder, or None for random weights.
    """
    if spec.network.kind == "wide-resnet":
        return WideResNet(spec.class_count, spec.network.depth, spec.network.widen_factor)
    if spec.network.kind == "frozen":
        return CosineHead(embedding_size, spec.class_count)
    encoder = ImageEncoder(spec, encoder_weights)
    return nn.Sequential(encoder, CosineHead(encoder.embedding_size, spec.class_count))
