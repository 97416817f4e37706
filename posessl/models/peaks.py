"""Peak finding on a heatmap that has one peak for each animal."""

from typing import NamedTuple

from torch import Tensor
from torch.nn import functional

from posessl.models.heatmaps import unravel_cells


class Peaks(NamedTuple):
    """Local maxima, from the highest to the lowest.

    Attributes:
        heights: The heatmap's value at each peak, with shape (N, count).
        positions: Each peak's cell as x and y, with shape (N, count, 2).
    """

    heights: Tensor
    positions: Tensor


def find_top_peaks(heatmaps: Tensor, count: int) -> Peaks:
    """Return the `count` highest local maxima of each of the non-negative `heatmaps` (N, 1, height, width)."""
    is_local_maximum = heatmaps >= functional.max_pool2d(heatmaps, kernel_size=3, stride=1, padding=1)
    heights, flat_indices = (heatmaps * is_local_maximum.float()).flatten(1).topk(count)
    return Peaks(heights, unravel_cells(flat_indices, heatmaps.shape[-1]))
