"""Geometry on heatmaps.

Heatmaps have shape (..., height, width). Positions have shape (..., 2), and are x and y in heatmap cells, with (0, 0)
at the center of the top-left cell.
"""

import torch
from torch import Tensor

HEATMAP_STRIDE = 4
"""The side of a heatmap cell, in input pixels."""


def pixels_to_cells(pixels: Tensor) -> Tensor:
    """Convert coordinates from input pixels to heatmap cells."""
    return (pixels + 0.5) / HEATMAP_STRIDE - 0.5


def cells_to_pixels(cells: Tensor) -> Tensor:
    """Convert coordinates from heatmap cells to input pixels."""
    return (cells + 0.5) * HEATMAP_STRIDE - 0.5


def render_gaussian(position: Tensor, sigma: float, like: Tensor) -> Tensor:
    """Return heatmaps with the height, width and device of `like`, each with a peak of 1 at `position`."""
    dx, dy = _compute_offsets(position, like)
    return torch.exp(-(dx**2) / (2 * sigma**2)) * torch.exp(-(dy**2) / (2 * sigma**2))


def unravel_cells(flat_indices: Tensor, width: int) -> Tensor:
    """Convert indices (...) into flattened heatmaps of `width` columns to positions (..., 2)."""
    rows = torch.div(flat_indices, width, rounding_mode="floor")
    return torch.stack([flat_indices - rows * width, rows], -1).float()


def find_argmax(heatmaps: Tensor) -> Tensor:
    """Return the position of each heatmap's highest cell."""
    return unravel_cells(heatmaps.flatten(-2).argmax(-1), heatmaps.shape[-1])


def compute_local_centroid(weights: Tensor, center: Tensor, radius: float) -> tuple[Tensor, Tensor]:
    """Return the centroid (..., 2) and the sum (...) of `weights` within `radius` cells of `center` on each axis."""
    dx, dy = _compute_offsets(center, weights)
    window = weights * (dx.abs() <= radius).float() * (dy.abs() <= radius).float()
    column_sums = window.sum(-2)
    row_sums = window.sum(-1)
    mass = column_sums.sum(-1)
    moment = torch.stack([(column_sums * dx[..., 0, :]).sum(-1), (row_sums * dy[..., 0]).sum(-1)], -1)
    return center + moment / mass.clamp_min(1e-12)[..., None], mass


def _compute_offsets(position: Tensor, like: Tensor) -> tuple[Tensor, Tensor]:
    """Return the offset from `position` of each column (..., 1, width) and each row (..., height, 1) of `like`."""
    columns = torch.arange(like.shape[-1], dtype=torch.float32, device=like.device)
    rows = torch.arange(like.shape[-2], dtype=torch.float32, device=like.device)
    return columns - position[..., 0, None, None], rows[:, None] - position[..., 1, None, None]
