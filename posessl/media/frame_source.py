"""The interface that videos, image directories and TIFF stacks share."""

from collections.abc import Iterator, Sequence
from fractions import Fraction
from pathlib import Path
from typing import Protocol

import numpy as np

from posessl.geometry.affine import Size
from posessl.media.lazy_frame import FrameLike
from posessl.media.selection import Box, Selection


class FrameSource(Protocol):
    """Frames with the indices 0 to `len(source) - 1`. A frame that can't be decoded keeps its index."""

    @property
    def path(self) -> Path:
        """The video file, image directory or TIFF file."""

    @property
    def is_sequential(self) -> bool:
        """Whether consecutive frames are consecutive in time. This is true of a video and false of images."""

    @property
    def selection(self) -> Selection:
        """The region and the skipped ranges with which the source was opened."""

    @property
    def is_included(self) -> np.ndarray:
        """A (frames,) mask of the frames that `selection` does not skip."""

    @property
    def times(self) -> np.ndarray:
        """The time of each frame, (frames,), in seconds from the first."""

    @property
    def times_assumed(self) -> bool:
        """Whether `times` were computed from `frame_rate` because the source has no usable timestamps."""

    @property
    def frame_rate(self) -> Fraction:
        """The nominal frames per second: a video header's, or the rate at which images are played."""

    @property
    def measured_frame_rate(self) -> float:
        """The frames per second according to `times`, ignoring the gaps of dropped frames."""

    @property
    def files(self) -> Sequence[Path] | None:
        """The image file of each frame, or None for a video. The pages of a stack are named `path/pageN`."""

    def __len__(self) -> int: ...

    def read_frames(
        self, frame_indices: Sequence[int] | None = None, grayscale: bool = False
    ) -> Iterator[tuple[int, np.ndarray]]:
        """Yield (frame index, image) in ascending order, once for each frame that can be decoded.

        Pixels outside the region of `selection` are masked.

        Args:
            frame_indices: The frames to read, in any order, or None for all.
            grayscale: Whether the images have one channel instead of RGB.
        """

    def read_lazy_frames(
        self, frame_indices: Sequence[int] | None = None, grayscale: bool = False
    ) -> Iterator[tuple[int, FrameLike]]:
        """Yield the frames of `read_frames` without masking, and convert only the pixels that the caller slices.

        Args:
            frame_indices: The frames to read, in any order, or None for all.
            grayscale: Whether the images have one channel instead of RGB.
        """

    def read_frame_sizes(self) -> list[Size]:
        """Return the (width, height) of each frame, or (0, 0) for an image that can't be read."""

    def sample_frame_indices(self, count: int) -> list[int]:
        """Return the indices of included frames that are spread over the source and cheap to read.

        Args:
            count: The maximum number of indices.
        """

    def find_keyframe(self, frame_index: int) -> int:
        """Return the index at which decoding must start to reach a frame. Every image is its own keyframe.

        Args:
            frame_index: The frame to reach.
        """

    def get_prefetch_range(self, frame_index: int, behind: int, ahead: int, max_bytes: int) -> range:
        """Return the indices of a frame and of the neighbors that cost little more to read with it.

        Args:
            frame_index: The frame that is needed.
            behind: The maximum number of earlier frames.
            ahead: The maximum number of later frames.
            max_bytes: The maximum total size of the later frames, as RGB.
        """

    def set_decoder_threads(self, thread_count: int) -> None:
        """Set the number of threads for later reads. This has no effect on images.

        Args:
            thread_count: The number of decoder threads, or 0 for one on each core.
        """

    def check_box(self, box: Box) -> None:
        """Raise `InputError` unless the source can have a region. Only a video can, and only inside its frames.

        Args:
            box: The region as (left, top, width, height), in pixels.
        """
