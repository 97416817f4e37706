"""Resampling a frame into a network's input. Training and inference both use this, so they see the same pixels."""

import math
from typing import NamedTuple

import cv2
import numpy as np

from posessl.geometry.affine import Size
from posessl.media.lazy_frame import FrameLike


class FrameRegion(NamedTuple):
    """A downsampled part of a frame, and the 3×3 transform from the frame's coordinates to those of `pixels`."""

    pixels: np.ndarray
    frame_to_pixels: np.ndarray


def get_image_size(image: FrameLike) -> Size:
    """Return the (width, height) of `image`."""
    return image.shape[1], image.shape[0]


def warp_image(image: np.ndarray, matrix: np.ndarray, size: Size) -> np.ndarray:
    """Resample `image` bilinearly through the transform `matrix` into `size`, replicating its border."""
    return np.atleast_3d(
        cv2.warpAffine(image, matrix[:2], size, flags=cv2.INTER_LINEAR, borderMode=cv2.BORDER_REPLICATE)
    )


def extract_region(frame: FrameLike, matrix: np.ndarray, size: Size | None, margin: float = 0.0) -> FrameRegion:
    """Return the part of `frame` that a warp needs, downsampled by an integer factor.

    Bilinear interpolation aliases when it shrinks an image much, so blocks of pixels are averaged first.

    Args:
        frame: The frame.
        matrix: The transform from the frame to the warp's output.
        size: The (width, height) of the warp's output, or None to keep the whole frame.
        margin: How far to extend the region on every side, as a fraction of its extent.
    """
    # This uses Python floats, because it runs for every frame of a video and operations on small arrays are slow.
    x_row, y_row = cv2.invertAffineTransform(matrix[:2]).tolist()
    frame_width, frame_height = get_image_size(frame)
    downscale = math.sqrt(abs(x_row[0] * y_row[1] - x_row[1] * y_row[0]))
    block_size = max(1, min(int(downscale + 0.4), frame_width, frame_height))
    left, right = _find_block_range(x_row, frame_width, block_size, size, margin)
    top, bottom = _find_block_range(y_row, frame_height, block_size, size, margin)
    pixels = frame[top * block_size : bottom * block_size, left * block_size : right * block_size]
    pixels = cv2.resize(pixels, (right - left, bottom - top), interpolation=cv2.INTER_AREA)
    center_offset = 0.5 / block_size - 0.5  # Coordinates refer to pixel centers.
    frame_to_pixels = np.array(
        [[1 / block_size, 0, center_offset - left], [0, 1 / block_size, center_offset - top], [0, 0, 1]]
    )
    return FrameRegion(np.atleast_3d(pixels), frame_to_pixels)


def crop_frame(frame: FrameLike, matrix: np.ndarray, size: Size) -> np.ndarray:
    """Resample `frame` through the transform `matrix` into an image of `size`, with antialiasing."""
    pixels, frame_to_pixels = extract_region(frame, matrix, size)
    return warp_image(pixels, matrix @ np.linalg.inv(frame_to_pixels), size)


def _find_block_range(
    inverse_row: list[float], frame_length: int, block_size: int, size: Size | None, margin: float
) -> tuple[int, int]:
    """Return the non-empty range (start, stop) of the blocks that a warp reads along one axis of the frame.

    `inverse_row` is that axis's row of the transform from the warp's output to the frame.
    """
    block_count = frame_length // block_size
    if not size:
        return 0, block_count
    x_weight, y_weight, translation = inverse_row
    width, height = size
    center = (x_weight * width + y_weight * height) / 2 + translation
    half_extent = (abs(x_weight) * width + abs(y_weight) * height) * (0.5 + margin)
    start = min(max(math.floor((center - half_extent) / block_size) - 1, 0), block_count - 1)
    stop = min(max(math.ceil((center + half_extent) / block_size) + 2, start + 1), block_count)
    return start, stop
