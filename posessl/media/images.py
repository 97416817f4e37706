"""Reading, encoding and hashing single images."""

import hashlib
import warnings
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import IO

import cv2
import numpy as np
from PIL import ExifTags, Image, ImageOps

from posessl.errors import InputError

TIFF_SUFFIXES = {".tif", ".tiff"}
IMAGE_SUFFIXES = {".bmp", ".jpeg", ".jpg", ".png", ".webp", *TIFF_SUFFIXES}
MAX_PIXELS = 64_000_000
"""The limit on the width × height of an image or a video frame."""

_PILLOW_FORMATS = ["BMP", "JPEG", "PNG", "TIFF", "WEBP"]
_TRANSPOSING_EXIF_ORIENTATIONS = (5, 6, 7, 8)
_BIT_DEPTHS = (1, 8, 10, 12, 14, 16)


def read_image(path: Path, content: IO[bytes] | None = None) -> np.ndarray:
    """Return an image as a viewer shows it. An image without color has one channel.

    Args:
        path: The image file or, with `content`, the name to use in error messages.
        content: The encoded image, if it is embedded in another file.
    """
    with open_image(path, content) as file:
        if count_pages(file) > 1:
            raise InputError(f"{path} is a stack of images. Give the file itself, as you would a video.")
        return decode_image(file)


def read_image_size(path: Path) -> tuple[int, int]:
    """Return the (width, height) at which a viewer shows an image, reading only its header."""
    with open_image(path) as file:
        width, height = file.size
        if file.getexif().get(ExifTags.Base.Orientation) in _TRANSPOSING_EXIF_ORIENTATIONS:
            return height, width
        return width, height


def is_stack(path: Path) -> bool:
    """Return whether `path` is a TIFF file with more than one page."""
    if path.suffix.lower() not in TIFF_SUFFIXES or not path.is_file():
        return False
    with open_image(path) as file:
        return count_pages(file) > 1


@contextmanager
def open_image(path: Path, content: IO[bytes] | None = None) -> Iterator[Image.Image]:
    """Open `content`, or the file at `path`, with Pillow. A decoding error in the block becomes an `InputError`."""
    try:
        with warnings.catch_warnings(action="ignore", category=Image.DecompressionBombWarning):
            file = Image.open(content or path, formats=_PILLOW_FORMATS)
        with file:
            yield file
    except (OSError, ValueError, SyntaxError, EOFError, Image.DecompressionBombError) as error:
        raise InputError(f"Can't read the image {path}: {getattr(error, 'strerror', None) or error}.") from error


def count_pages(file: Image.Image) -> int:
    """Return the number of pages of a TIFF file, or 1 for any other format."""
    return getattr(file, "n_frames", 1) if file.format == "TIFF" else 1


def decode_image(file: Image.Image) -> np.ndarray:
    """Decode the current page of `file` to uint8 (height, width, 1 or 3), and apply its EXIF orientation."""
    if file.width * file.height > MAX_PIXELS:
        raise ValueError(f"it is {file.width}×{file.height}; the limit is {MAX_PIXELS:,} pixels")
    image = ImageOps.exif_transpose(file)
    if image.mode.startswith(("I", "F")):  # One channel of wide integers or floats.
        return _scale_to_uint8(np.asarray(image))[..., None]
    if image.mode not in ("L", "RGB"):
        image = image.convert("RGB")
    pixels = np.atleast_3d(np.array(image))
    return pixels if has_color(pixels, tolerance=0) else np.ascontiguousarray(pixels[..., :1])


def _scale_to_uint8(pixels: np.ndarray) -> np.ndarray:
    """Scale from the smallest bit depth that holds all values. Cameras store 10, 12 or 14 bits in a 16-bit file."""
    max_value = float(np.nanmax(pixels))
    full_scale = next((2**bits - 1 for bits in _BIT_DEPTHS if max_value < 2**bits), max_value)
    return (np.nan_to_num(pixels).clip(0, full_scale) * (255 / full_scale)).round().astype(np.uint8)


def encode_image(image: np.ndarray, suffix: str = ".png") -> bytes:
    """Encode a grayscale or RGB image in the file format that `suffix` names."""
    return cv2.imencode(suffix, image[..., ::-1])[1].tobytes()


def has_color(image: np.ndarray, tolerance: int = 12) -> bool:
    """Return whether the channels differ by more than `tolerance` levels. The default ignores a codec's color noise."""
    if image.shape[2] == 1:
        return False
    red, green, blue = cv2.split(image)
    return max(cv2.norm(green, channel, cv2.NORM_INF) for channel in (red, blue)) > tolerance


def convert_channels(image: np.ndarray, grayscale: bool) -> np.ndarray:
    """Return `image` with one channel if `grayscale` is true, or as RGB. It is not copied if it already has them."""
    if (image.shape[2] == 1) == grayscale:
        return image
    return np.atleast_3d(cv2.cvtColor(image, cv2.COLOR_RGB2GRAY if grayscale else cv2.COLOR_GRAY2RGB))


def compute_digest(image: np.ndarray) -> str:
    """Return 32 hexadecimal digits that identify an image by its shape and pixels, whatever file it came from."""
    return hashlib.sha256(str(image.shape).encode() + image.tobytes()).hexdigest()[:32]
