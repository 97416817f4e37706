"""The in-memory form of a classification data set."""

import hashlib
from collections.abc import Sequence
from dataclasses import dataclass, replace
from pathlib import Path
from typing import Literal

import cv2
import numpy as np

from posessl.errors import InputError
from posessl.media.images import convert_channels, read_image

type DatasetSplit = Literal["train", "test"]

NO_CLASS = -1
MAX_CLASS_COUNT = 10_000
DIGEST_BYTES = 12


@dataclass(frozen=True)
class ImageDataset:
    """Images, some of which have a class.

    Attributes:
        images: For each image, its file or its uint8 pixels.
        classes: For each image, an index into `class_names`, or `NO_CLASS`.
        class_names: The name of each class.
        allows_flips: Whether a mirror image has the same class.
    """

    images: Sequence[Path | np.ndarray]
    classes: np.ndarray
    class_names: list[str]
    allows_flips: bool = True

    def __len__(self) -> int:
        return len(self.images)

    def __getitem__(self, indices: np.ndarray) -> ImageDataset:
        return replace(self, images=[self.images[index] for index in indices], classes=self.classes[indices])

    def load_image(self, index: int, side: int) -> np.ndarray:
        """Return an image as uint8 RGB with shape (side, side, 3). It is stretched, so that nothing is cropped."""
        image = self.images[index]
        pixels = read_image(image) if isinstance(image, Path) else image
        interpolation = cv2.INTER_AREA if min(pixels.shape[:2]) >= side else cv2.INTER_CUBIC
        resized = cv2.resize(pixels, (side, side), interpolation=interpolation)
        return convert_channels(np.atleast_3d(resized), grayscale=False)

    def compute_digests(self) -> list[bytes]:
        """Return a digest of the bytes of each file or array."""
        return [hashlib.sha256(_read_bytes(image)).digest()[:DIGEST_BYTES] for image in self.images]


def build_array_dataset(
    source: Path, images: np.ndarray, classes: np.ndarray, class_names: Sequence[object] | None
) -> ImageDataset:
    """Validate the arrays of a data set.

    Args:
        source: The file that error messages name.
        images: uint8 pixels with shape (N, height, width) or (N, height, width, 1 or 3).
        classes: N whole numbers, with `NO_CLASS` for an unlabelled image.
        class_names: The name of each class, or None to name the classes by their numbers.
    """
    if images.ndim == 3:
        images = images[..., None]
    classes = classes.ravel()
    if images.dtype != np.uint8 or images.ndim != 4 or images.shape[3] not in (1, 3) or images.size == 0:
        raise InputError(
            f"{source}: images must be uint8 with shape (count, height, width, 3 or 1); "
            f"got {images.dtype} with shape {images.shape}."
        )
    if len(classes) != len(images):
        raise InputError(f"{source} has {len(images)} images and {len(classes)} classes for them.")
    class_limit = MAX_CLASS_COUNT if class_names is None else len(class_names)
    if classes.dtype.kind not in "iuf" or not np.isin(classes, np.arange(NO_CLASS, class_limit)).all():
        raise InputError(f"{source}: a class must be a whole number below {class_limit}, or −1 for none.")
    if class_names is None:
        class_names = range(int(classes.max()) + 1)
    return ImageDataset(list(images), classes.astype(int), [str(name) for name in class_names])


def _read_bytes(image: Path | np.ndarray) -> bytes:
    try:
        return image.read_bytes() if isinstance(image, Path) else image.tobytes()
    except OSError:
        return b""  # `load_image` reports the error.
