"""UBPL's feature decorrelation loss, which makes the branches err differently."""

from collections.abc import Sequence
from itertools import combinations

import torch
from torch import Tensor
from torch.nn import functional


def compute_covariance_loss(first_features: Tensor, second_features: Tensor) -> Tensor:
    """UBPL equation 5: return the mean absolute covariance between two branches' features, as a scalar.

    Features have shape (N, channels, height, width). After 2×2 average pooling, each channel's sample covariance
    is taken over positions. Feature vectors, with shape (N, features), count as one channel.

    Unlike the paper, this takes the absolute value, because a signed covariance would be driven to −∞. The paper's
    β_fd is part of `decorrelation_weight`.
    """
    first = _pool_features(first_features).float()
    second = _pool_features(second_features).float()
    products = (first - first.mean(2, keepdim=True)) * (second - second.mean(2, keepdim=True))
    covariance = products.sum(2) / max(first.shape[2] - 1, 1)
    return covariance.abs().mean()


def compute_decorrelation_loss(branch_features: Sequence[Sequence[Tensor]]) -> Tensor:
    """Return L_fd: equation 5, averaged over all pairs of branches and over each branch's feature maps."""
    losses = [
        compute_covariance_loss(first, second)
        for first_branch, second_branch in combinations(branch_features, 2)
        for first, second in zip(first_branch, second_branch, strict=True)
    ]
    return torch.stack(losses).mean()


def _pool_features(features: Tensor) -> Tensor:
    """Return the features with shape (N, channels, positions)."""
    if features.ndim == 2:
        return features[:, None]
    return functional.avg_pool2d(features, 2).flatten(2)
