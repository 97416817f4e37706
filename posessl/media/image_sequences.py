"""Frame sources made of still images: a directory of image files, or the pages of a TIFF stack."""

from abc import ABC, abstractmethod
from collections.abc import Iterator, Sequence
from fractions import Fraction
from pathlib import Path

import numpy as np

from posessl.errors import InputError
from posessl.geometry.affine import Size
from posessl.media.images import (
    IMAGE_SUFFIXES,
    convert_channels,
    count_pages,
    decode_image,
    is_stack,
    open_image,
    read_image,
    read_image_size,
)
from posessl.media.listing import list_files
from posessl.media.selection import SELECT_ALL, Box
from posessl.media.thumbnails import sample_evenly

IMAGES_PER_SECOND = 5
"""The frame rate at which images are played and rendered."""


class ImageSequence(ABC):
    """The part of the `FrameSource` protocol that image directories and TIFF stacks share."""

    is_sequential = False
    selection = SELECT_ALL
    times_assumed = True
    frame_rate = Fraction(IMAGES_PER_SECOND)
    measured_frame_rate = float(IMAGES_PER_SECOND)

    def __init__(self, path: Path, files: list[Path]) -> None:
        self.path = path
        self.files = files

    def __len__(self) -> int:
        return len(self.files)

    @property
    def is_included(self) -> np.ndarray:
        """A mask that includes every frame, because images can't be skipped."""
        return np.ones(len(self), bool)

    @property
    def times(self) -> np.ndarray:
        """The playback time of each image, in seconds."""
        return np.arange(len(self)) / IMAGES_PER_SECOND

    def read_frames(
        self, frame_indices: Sequence[int] | None = None, grayscale: bool = False
    ) -> Iterator[tuple[int, np.ndarray]]:
        """Yield (frame index, image) in ascending order, omitting the images that can't be decoded."""
        sorted_indices = range(len(self)) if frame_indices is None else sorted(set(frame_indices))
        for frame_index, image in self._decode_images(sorted_indices):
            yield frame_index, convert_channels(image, grayscale)

    def read_lazy_frames(
        self, frame_indices: Sequence[int] | None = None, grayscale: bool = False
    ) -> Iterator[tuple[int, np.ndarray]]:
        """Yield the same as `read_frames`, because an image file is always decoded whole."""
        return self.read_frames(frame_indices, grayscale)

    @abstractmethod
    def read_frame_sizes(self) -> list[Size]:
        """Return the (width, height) of each frame, or (0, 0) for an image that can't be read."""

    def sample_frame_indices(self, count: int) -> list[int]:
        """Return up to `count` evenly spaced frame indices."""
        return sample_evenly(np.arange(len(self)), count)

    def find_keyframe(self, frame_index: int) -> int:
        """Return `frame_index`, because each image is decoded independently."""
        return frame_index

    def get_prefetch_range(self, frame_index: int, behind: int, ahead: int, max_bytes: int) -> range:
        """Return only `frame_index`, because reading one image makes no other cheaper."""
        return range(frame_index, frame_index + 1)

    def set_decoder_threads(self, thread_count: int) -> None:  # noqa: B027 - intentionally empty, and not abstract
        """Do nothing, because an image is decoded on the calling thread."""

    def check_box(self, box: Box) -> None:
        """Raise `InputError`, because only a video can have a region."""
        raise build_not_a_video_error(self.path)

    @abstractmethod
    def _decode_images(self, frame_indices: Sequence[int]) -> Iterator[tuple[int, np.ndarray]]:
        """Yield (frame index, image) for each of the ascending `frame_indices` that can be decoded."""


class ImageDirectory(ImageSequence):
    """The images directly in a directory, in the natural order of their names. They may differ in size."""

    def __init__(self, path: Path) -> None:
        files = list_files(path, IMAGE_SUFFIXES)
        if not files:
            raise InputError(f"{path} holds no images.")
        if is_stack(files[0]):
            raise InputError(f"{path} holds stacks of images. Give the files themselves, as in {path / '*.tif'}.")
        super().__init__(path, files)

    def read_frame_sizes(self) -> list[Size]:
        """Return the (width, height) in each image's header, or (0, 0) for an image that can't be read."""
        return [_read_size_or_zero(file) for file in self.files]

    def _decode_images(self, frame_indices: Sequence[int]) -> Iterator[tuple[int, np.ndarray]]:
        for frame_index in frame_indices:
            try:
                image = read_image(self.files[frame_index])
            except InputError:
                continue
            yield frame_index, image


class ImageStack(ImageSequence):
    """The pages of a TIFF file. They are named as if they were the images of a directory."""

    def __init__(self, path: Path) -> None:
        with open_image(path) as file:
            page_count = count_pages(file)
        super().__init__(path, [path / f"page{page_index}" for page_index in range(page_count)])

    def read_frame_sizes(self) -> list[Size]:
        """Return the (width, height) of the first page, once for each page."""
        return [_read_size_or_zero(self.path)] * len(self)

    def _decode_images(self, frame_indices: Sequence[int]) -> Iterator[tuple[int, np.ndarray]]:
        with open_image(self.path) as file:
            for frame_index in frame_indices:
                try:
                    file.seek(frame_index)
                    image = decode_image(file)
                except OSError, ValueError, EOFError:
                    continue
                yield frame_index, image


def build_not_a_video_error(path: Path) -> InputError:
    """Return the error for a region or a skipped range on the images at `path`."""
    return InputError(f"{path} is not a video, so it can have no regions or skipped times.")


def _read_size_or_zero(path: Path) -> Size:
    try:
        return read_image_size(path)
    except InputError:
        return 0, 0
