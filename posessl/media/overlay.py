"""Drawing poses on frames."""

from collections.abc import Sequence

import cv2
import numpy as np

PALETTE = ("#e69f00", "#56b4e9", "#009e73", "#f0e442", "#0072b2", "#d55e00", "#cc79a7", "#ffffff")
"""The Okabe–Ito palette, which color-blind people can distinguish, with white in place of its black."""

_RGB_PALETTE = [tuple(bytes.fromhex(color[1:])) for color in PALETTE]
_EDGE_COLOR = (235, 235, 235)
_OUTLINE_COLOR = (0, 0, 0)
_FRACTION_BITS = 4
"""OpenCV draws at subpixel positions when it is given fixed-point coordinates with this many fractional bits."""
_FIXED_POINT_SCALE = 2**_FRACTION_BITS


def draw_poses(image: np.ndarray, points: np.ndarray, edges: Sequence[Sequence[int]]) -> np.ndarray:
    """Return a copy of an RGB image with the poses `points`, (animals, keypoints, 2), drawn on it.

    Several animals get one color each. A single animal gets one color for each keypoint.
    """
    image = image.copy()
    radius = max(2.5, max(image.shape) / 200)
    thickness = round(radius / 3)
    for animal_index, pose in enumerate(points):
        animal_color = _get_color(animal_index) if len(points) > 1 else None
        has_position = np.isfinite(pose).all(-1)
        fixed_points = (np.nan_to_num(pose).clip(-1e6, 1e6) * _FIXED_POINT_SCALE).round().astype(int).tolist()
        for start, end in edges:
            if has_position[start] and has_position[end]:
                color = animal_color or _EDGE_COLOR
                cv2.line(image, fixed_points[start], fixed_points[end], color, thickness, cv2.LINE_AA, _FRACTION_BITS)
        for keypoint_index in np.flatnonzero(has_position).tolist():
            center = fixed_points[keypoint_index]
            _draw_disk(image, center, radius + 1, _OUTLINE_COLOR)
            _draw_disk(image, center, radius, animal_color or _get_color(keypoint_index))
    return image


def _get_color(index: int) -> tuple[int, ...]:
    return _RGB_PALETTE[index % len(_RGB_PALETTE)]


def _draw_disk(image: np.ndarray, fixed_center: Sequence[int], radius: float, color: tuple[int, ...]) -> None:
    cv2.circle(image, fixed_center, round(radius * _FIXED_POINT_SCALE), color, cv2.FILLED, cv2.LINE_AA, _FRACTION_BITS)
