"""Affine transforms of the plane, as 3×3 matrices. The point (0, 0) is the center of the top-left pixel."""

import numpy as np

Size = tuple[int, int]
"""An image's (width, height) in pixels."""


def get_image_center(size: Size) -> np.ndarray:
    """Return the (x, y) of the center of an image of `size`."""
    return (np.asarray(size, float) - 1) / 2


def build_transform(linear: np.ndarray, source_point: np.ndarray, target_point: np.ndarray) -> np.ndarray:
    """Return the transform that has the 2×2 part `linear` and maps `source_point` to `target_point`."""
    matrix = np.eye(3)
    matrix[:2, :2] = linear
    matrix[:2, 2] = target_point - linear @ source_point
    return matrix


def build_crop_transform(center: np.ndarray, scale: float, size: Size) -> np.ndarray:
    """Return the transform from a frame to an image of `size` that is centered on `center` and scaled by `scale`."""
    return build_transform(scale * np.eye(2), center, get_image_center(size))


def compute_fit_scale(frame_size: Size, output_size: Size) -> float:
    """Return the largest scale at which a frame of `frame_size` fits in `output_size`."""
    return min(output_size[0] / frame_size[0], output_size[1] / frame_size[1])


def build_fit_transform(frame_size: Size, output_size: Size) -> np.ndarray:
    """Return the transform that centers a whole frame in `output_size` and preserves its aspect ratio."""
    return build_crop_transform(get_image_center(frame_size), compute_fit_scale(frame_size, output_size), output_size)


def build_rotation(degrees: float) -> np.ndarray:
    """Return the 2×2 matrix of a rotation by `degrees`, from the x axis toward the y axis."""
    cos = np.cos(np.radians(degrees))
    sin = np.sin(np.radians(degrees))
    return np.array([[cos, -sin], [sin, cos]])


def compute_scale(matrix: np.ndarray) -> np.ndarray:
    """Return the factor by which each transform in `matrix`, (..., 3, 3), scales lengths."""
    return np.sqrt(np.abs(np.linalg.det(matrix[..., :2, :2])))


def transform_points(matrix: np.ndarray, points: np.ndarray) -> np.ndarray:
    """Apply the transforms `matrix`, (..., 3, 3), to `points`, (..., points, 2)."""
    return points @ matrix[..., :2, :2].swapaxes(-1, -2) + matrix[..., None, :2, 2]
