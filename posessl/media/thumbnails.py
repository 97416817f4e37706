"""Comparing and sampling frames by their grayscale thumbnails."""

import warnings
from collections.abc import Sequence

import cv2
import numpy as np

from posessl.media.images import convert_channels

NEAR_DUPLICATE_LEVELS = 12
"""Two thumbnails are near duplicates if no pixel differs by more than this many gray levels."""

_MIN_SCENE_SAMPLES = 8
_MAX_SCENE_SAMPLES = 100


def make_thumbnail(image: np.ndarray, side: int = 32) -> np.ndarray:
    """Return a grayscale copy of `image` with the shape (side, side)."""
    return cv2.resize(convert_channels(image, grayscale=True), (side, side), interpolation=cv2.INTER_AREA)


def are_near_duplicates(first: np.ndarray, second: np.ndarray) -> bool:
    """Return whether two thumbnails differ nowhere by more than `NEAR_DUPLICATE_LEVELS`."""
    return cv2.norm(first, second, cv2.NORM_INF) <= NEAR_DUPLICATE_LEVELS


def are_distinct_scenes(thumbnails: Sequence[np.ndarray]) -> bool:
    """Return whether most thumbnails differ from all others, as photographs do. A rig's frames share a background."""
    stride = len(thumbnails) // _MAX_SCENE_SAMPLES + 1
    vectors = _flatten_thumbnails(thumbnails[::stride])
    if len(vectors) < _MIN_SCENE_SAMPLES:
        return False
    distances = np.median(np.abs(vectors[:, None] - vectors), axis=-1)
    nearest_distances = np.sort(distances, axis=1)[:, 1]  # Column 0 is each thumbnail's distance from itself.
    return float(np.median(nearest_distances)) > NEAR_DUPLICATE_LEVELS


def select_diverse(thumbnails: Sequence[np.ndarray], count: int, seed: int) -> list[int]:
    """Return the sorted indices of up to `count` mutually dissimilar thumbnails, chosen by k-means++ seeding."""
    from sklearn.cluster import kmeans_plusplus

    if len(thumbnails) <= count:
        return list(range(len(thumbnails)))
    _, indices = kmeans_plusplus(_flatten_thumbnails(thumbnails), count, random_state=seed, n_local_trials=1)
    return sorted(set(indices.tolist()))


def select_representatives(thumbnails: Sequence[np.ndarray], count: int, seed: int) -> list[int]:
    """Return the index of the thumbnail nearest to the center of each of up to `count` k-means clusters."""
    from sklearn.cluster import KMeans

    if len(thumbnails) <= count:
        return list(range(len(thumbnails)))
    with warnings.catch_warnings(action="ignore"):  # A static scene has fewer distinct clusters than `count`.
        distances = KMeans(count, n_init=1, random_state=seed).fit_transform(_flatten_thumbnails(thumbnails))
    return list(dict.fromkeys(distances.argmin(axis=0).tolist()))


def sample_evenly(values: np.ndarray, count: int) -> list[int]:
    """Divide `values` into at most `count` equal parts, and return the middle element of each."""
    count = min(count, len(values))
    positions = (np.arange(count) + 0.5) * len(values) / max(count, 1)
    return values[positions.astype(int)].tolist()


def sample_items[Item](items: Sequence[Item], count: int) -> list[Item]:
    """Return at most `count` of `items`, at the positions that `sample_evenly` selects."""
    return [items[index] for index in sample_evenly(np.arange(len(items)), count)]


def _flatten_thumbnails(thumbnails: Sequence[np.ndarray]) -> np.ndarray:
    return np.stack(thumbnails).reshape(len(thumbnails), -1).astype(np.float32)
