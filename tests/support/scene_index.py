"""An on-disk index from the thumbnail of a synthetic frame to its true poses.

Subprocesses find the index through an environment variable. Thumbnails survive re-encoding and resizing, so the
frames need no marker.
"""

import functools
import hashlib
import os
from collections.abc import Iterable
from dataclasses import dataclass
from pathlib import Path

import cv2
import numpy as np

INDEX_DIRECTORY_VARIABLE = "POSESSL_TEST_SCENE_INDEX"
THUMBNAIL_SIZE = (32, 24)
MID_GRAY = 128
"""The level subtracted from thumbnails, which keeps float32 dot products precise."""


@dataclass(frozen=True)
class FrameMatch:
    """The indexed frame that is nearest to an image.

    Attributes:
        poses: The true poses, (animals, keypoints, 2), as fractions of the frame's width and height.
        residual: The root mean square difference between the two thumbnails, in gray levels.
    """

    poses: np.ndarray
    residual: float


@dataclass(frozen=True)
class SceneIndex:
    """The thumbnails, (frames, pixels), their squared norms, and the poses of all indexed frames."""

    thumbnails: np.ndarray
    squared_norms: np.ndarray
    poses: list[np.ndarray]

    def find_nearest(self, image: np.ndarray) -> FrameMatch:
        """Return the indexed frame whose thumbnail is nearest to that of `image`."""
        thumbnail = make_thumbnail(image)
        row = int(np.argmin(self.squared_norms - 2 * (self.thumbnails @ thumbnail)))
        residual = np.sqrt(np.mean(np.square(self.thumbnails[row] - thumbnail)))
        return FrameMatch(self.poses[row], float(residual))


def to_grayscale(image: np.ndarray) -> np.ndarray:
    """Convert a (height, width, 1 or 3) image to (height, width)."""
    if image.shape[2] == 1:
        return image[..., 0]
    return cv2.cvtColor(image, cv2.COLOR_RGB2GRAY)


def make_thumbnail(image: np.ndarray) -> np.ndarray:
    """Return the block means of `image` as a float32 vector."""
    thumbnail = cv2.resize(to_grayscale(image), THUMBNAIL_SIZE, interpolation=cv2.INTER_AREA)
    return thumbnail.ravel().astype(np.float32) - MID_GRAY


def add_frames(key: str, images: Iterable[np.ndarray], poses: np.ndarray) -> None:
    """Index `images` with their `poses` (see `FrameMatch`). If `key` is already indexed, `images` is not consumed."""
    path = _get_index_directory() / f"{hashlib.sha256(key.encode()).hexdigest()}.npz"
    if path.exists():
        return
    temporary_path = path.with_suffix(".partial")
    with temporary_path.open("wb") as file:
        np.savez(file, thumbnails=np.stack([make_thumbnail(image) for image in images]), poses=poses)
    temporary_path.replace(path)


def load_index() -> SceneIndex:
    """Return the index of every frame that any process of this test session has added so far."""
    return _read_index(tuple(sorted(_get_index_directory().glob("*.npz"))))


def _get_index_directory() -> Path:
    return Path(os.environ[INDEX_DIRECTORY_VARIABLE])


@functools.lru_cache(maxsize=1)
def _read_index(paths: tuple[Path, ...]) -> SceneIndex:
    thumbnails_by_scene = []
    poses = []
    for path in paths:
        with np.load(path) as arrays:
            thumbnails_by_scene.append(arrays["thumbnails"])
            poses.extend(arrays["poses"])
    thumbnails = np.concatenate(thumbnails_by_scene)
    return SceneIndex(thumbnails, np.square(thumbnails).sum(axis=1), poses)
