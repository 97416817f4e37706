"""Video frames whose pixel format is converted on demand.

Converting a decoded frame to RGB can cost more than decoding it, so only the pixels that are used are converted.
"""

import threading
from functools import cached_property
from pathlib import Path
from typing import Protocol

import av
import cv2
import numpy as np
from av.video.reformatter import VideoReformatter

from posessl.errors import InputError

_ROTATION_BY_QUARTER_TURNS = {1: cv2.ROTATE_90_COUNTERCLOCKWISE, 2: cv2.ROTATE_180, 3: cv2.ROTATE_90_CLOCKWISE}
_PLANAR_FORMATS = {"gray", "yuv420p", "yuv422p", "yuv444p", "yuvj420p", "yuvj422p", "yuvj444p"}
"""Pixel formats with one byte for each sample of each plane, which can be cropped before they are converted."""
_CROP_ALIGNMENT_PX = 16
_CHROMA_MARGIN_PX = 4
"""The margin around a crop that holds the neighboring chroma samples."""


class FrameLike(Protocol):
    """An image of shape (height, width, channels) that can be sliced by rows and columns. An array is one."""

    @property
    def shape(self) -> tuple[int, ...]:
        """The (height, width, channels)."""

    def __getitem__(self, area: tuple[slice, slice], /) -> np.ndarray:
        """Return the pixels in `area`, a pair (rows, columns) of slices that each have a start and a stop."""


class _Reformatters(threading.local):
    """Reconfiguring a reformatter for another size is slow, so each thread has one for frames and one for crops."""

    def __init__(self) -> None:
        self.for_frames = VideoReformatter()
        self.for_crops = VideoReformatter()


_REFORMATTERS = _Reformatters()


class LazyFrame:
    """A decoded frame as a player shows it. `frame[top:bottom, left:right]` is that part of `frame.full_image`.

    Args:
        video_path: The video, for error messages.
        frame: The decoder's output.
        display_width: The width to which the frame is stretched before it is rotated.
        grayscale: Whether the pixels have one channel instead of RGB.
    """

    def __init__(self, video_path: Path, frame: av.VideoFrame, display_width: int, grayscale: bool) -> None:
        self._video_path = video_path
        self._frame = frame
        self._display_width = display_width
        self._pixel_format = "gray" if grayscale else "rgb24"
        self._quarter_turns = round(frame.rotation / 90) % 4
        channel_count = 1 if grayscale else 3
        if self._quarter_turns % 2:
            self.shape = (display_width, frame.height, channel_count)
        else:
            self.shape = (frame.height, display_width, channel_count)

    @cached_property
    def full_image(self) -> np.ndarray:
        """The whole frame, converted, stretched and rotated."""
        image = self._convert_pixels(_REFORMATTERS.for_frames, self._frame, self._display_width)
        if self._quarter_turns:
            image = cv2.rotate(image, _ROTATION_BY_QUARTER_TURNS[self._quarter_turns])
        return np.atleast_3d(image)

    def __getitem__(self, area: tuple[slice, slice]) -> np.ndarray:
        rows, columns = area
        top, height = _pad_and_align(rows, self._frame.height)
        left, width = _pad_and_align(columns, self._frame.width)
        is_over_half = 2 * width * height > self._frame.width * self._frame.height
        if is_over_half or not self._can_crop_planes():
            return self.full_image[area]
        image = self._convert_pixels(_REFORMATTERS.for_crops, self._crop_planes(left, top, width, height), width)
        return np.atleast_3d(image[rows.start - top : rows.stop - top, columns.start - left : columns.stop - left])

    def _can_crop_planes(self) -> bool:
        frame = self._frame
        return (
            frame.format.name in _PLANAR_FORMATS
            and self._quarter_turns == 0
            and self._display_width == frame.width
            and frame.width % 2 == 0
            and frame.height % 2 == 0
        )

    def _crop_planes(self, left: int, top: int, width: int, height: int) -> av.VideoFrame:
        """Copy a rectangle of the frame, in the decoder's pixel format."""
        frame = self._frame
        crop = av.VideoFrame(width, height, frame.format.name)
        crop.colorspace = frame.colorspace
        crop.color_range = frame.color_range
        for source, target in zip(frame.planes, crop.planes, strict=True):
            x = left * source.width // frame.width
            y = top * source.height // frame.height
            _view_plane(target)[:, : target.width] = _view_plane(source)[y : y + target.height, x : x + target.width]
        return crop

    def _convert_pixels(self, reformatter: VideoReformatter, frame: av.VideoFrame, width: int) -> np.ndarray:
        try:
            return reformatter.reformat(frame, width, format=self._pixel_format, threads=1).to_ndarray()
        except av.FFmpegError as error:
            raise InputError(f"The pixels of {self._video_path} can't be converted ({error.strerror}).") from error


def _pad_and_align(interval: slice, frame_length: int) -> tuple[int, int]:
    """Return an even start and an aligned length that cover `interval` and its chroma margin."""
    padded_length = interval.stop - interval.start + 2 * _CHROMA_MARGIN_PX
    length = min(frame_length, (padded_length // _CROP_ALIGNMENT_PX + 1) * _CROP_ALIGNMENT_PX)
    even_start = max(0, interval.start - _CHROMA_MARGIN_PX) // 2 * 2
    return int(min(even_start, frame_length - length)), int(length)


def _view_plane(plane: av.video.plane.VideoPlane) -> np.ndarray:
    """Return the bytes of `plane` as a (height, line size) array that shares its memory."""
    return np.frombuffer(plane, np.uint8, plane.height * plane.line_size).reshape(plane.height, -1)
