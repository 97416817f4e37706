"""The part of a video to use: a rectangular region of its frames, and the time ranges that are not skipped."""

import math
import re
from dataclasses import dataclass
from typing import NamedTuple

import numpy as np

from posessl.errors import InputError
from posessl.media.lazy_frame import FrameLike

Box = tuple[int, int, int, int]
"""A rectangle as (left, top, width, height), in the frame's pixels."""

_FRAME_INDEX = r"\d{1,12}"
_TIME = r"(?:\d{1,4}:)?\d{1,5}:[0-5]\d(?:\.\d+)?|\d{1,9}(?:\.\d+)? ?s"
_FRAME_RANGE = re.compile(rf"\s*({_FRAME_INDEX})?\s*[-–]\s*({_FRAME_INDEX})?\s*")
_TIME_RANGE = re.compile(rf"\s*({_TIME})?\s*[-–]\s*({_TIME})?\s*")
_TIME_EPSILON_SECONDS = 1e-6
"""This is added to timestamps, so that rounding can't move a frame from the start of a range to just before it."""

_FILL_SAMPLES_PER_SIDE = 16
_DEFAULT_FILL_LEVEL = 128


class SkipRange(NamedTuple):
    """A range with inclusive ends, in seconds if `is_seconds` is true and otherwise in frame indices."""

    is_seconds: bool
    first: float
    last: float


@dataclass(frozen=True)
class Selection:
    """The part of a video to use.

    Attributes:
        box: The region, or None for the whole frame.
        skip: The ranges to skip, in the syntax of `parse_range`.
    """

    box: Box | None = None
    skip: tuple[str, ...] = ()

    def compute_frame_mask(self, times: np.ndarray) -> np.ndarray:
        """Return a mask of the frames that are not skipped. `times` are in seconds, as a player shows them."""
        is_included = np.ones(len(times), bool)
        for text in self.skip:
            skip_range = parse_range(text)
            positions = times + _TIME_EPSILON_SECONDS if skip_range.is_seconds else np.arange(len(times))
            is_included &= (positions < skip_range.first) | (positions > skip_range.last)
        return is_included

    def mask_image(self, image: np.ndarray) -> np.ndarray:
        """Return `image` with the pixels outside `box` replaced, as `MaskedFrame` replaces them."""
        if not self.box:
            return image
        return MaskedFrame(image, self.box)[0 : image.shape[0], 0 : image.shape[1]]


SELECT_ALL = Selection()


def parse_range(text: str) -> SkipRange:
    """Parse a range such as "1:00-2:30", "60s-150s" or "1800-4499". An omitted end is the video's start or end."""
    for is_seconds, pattern in ((False, _FRAME_RANGE), (True, _TIME_RANGE)):
        match = pattern.fullmatch(text)
        if match is None or not any(match.groups()):
            continue
        first = _parse_endpoint(match[1] or "0")
        last = _parse_endpoint(match[2]) if match[2] else math.inf
        if first > last:
            raise InputError(f"The range {text!r} ends before it begins.")
        return SkipRange(is_seconds, first, last)
    raise InputError(f"{text!r} is not a range. Give times, as in 1:00-2:30 or 60s-150s, or frames, as in 1800-4499.")


def _parse_endpoint(text: str) -> float:
    """Parse a frame index, a number of seconds, "M:SS" or "H:MM:SS"."""
    components = text.rstrip(" s").split(":")
    return sum(float(component) * 60**power for power, component in enumerate(reversed(components)))


class MaskedFrame:
    """A lazy view of a frame in which the pixels outside `box` have the median color of the sliced pixels inside it."""

    def __init__(self, frame: FrameLike, box: Box) -> None:
        self.frame = frame
        self.box = box
        self.shape = frame.shape

    def __getitem__(self, area: tuple[slice, slice]) -> np.ndarray:
        rows, columns = area
        left, top, width, height = self.box
        pixels = self.frame[area]
        box_rows = slice(max(top - rows.start, 0), max(top + height - rows.start, 0))
        box_columns = slice(max(left - columns.start, 0), max(left + width - columns.start, 0))
        inside = pixels[box_rows, box_columns]
        if inside.size == pixels.size:
            return pixels
        masked = np.empty_like(pixels)
        masked[:1] = _compute_fill_color(inside)
        masked[1:] = masked[0]  # Broadcasting a row is faster than broadcasting a color.
        masked[box_rows, box_columns] = inside
        return masked


def _compute_fill_color(pixels: np.ndarray) -> np.ndarray | int:
    """Return the median color of a grid of samples from `pixels`, or mid-gray if there are no pixels."""
    if not pixels.size:
        return _DEFAULT_FILL_LEVEL
    row_stride = pixels.shape[0] // _FILL_SAMPLES_PER_SIDE + 1
    column_stride = pixels.shape[1] // _FILL_SAMPLES_PER_SIDE + 1
    return np.median(pixels[::row_stride, ::column_stride], axis=(0, 1))


class CroppedFrame:
    """A lazy view of the pixels inside `box`, as a frame whose origin is the box's top-left corner."""

    def __init__(self, frame: FrameLike, box: Box) -> None:
        left, top, width, height = box
        self.frame = frame
        self.box = box
        self.shape = (min(height, frame.shape[0] - top), min(width, frame.shape[1] - left), frame.shape[2])

    def __getitem__(self, area: tuple[slice, slice]) -> np.ndarray:
        rows, columns = area
        left, top, _, _ = self.box
        frame_rows = slice(rows.start + top, rows.stop + top)
        frame_columns = slice(columns.start + left, columns.stop + left)
        return self.frame[frame_rows, frame_columns]
