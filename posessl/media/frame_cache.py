"""A bounded cache of open sources and decoded frames, for a viewer that reads frames in any order."""

import threading
from collections.abc import Callable
from functools import lru_cache

import numpy as np
from cachetools import FIFOCache

from posessl.errors import InputError
from posessl.media.frame_source import FrameSource

MAX_CACHE_BYTES = 256 << 20

_MAX_OPEN_SOURCES = 32
_PREFETCH_BEHIND_COUNT = 2


class FrameCache:
    """A thread-safe cache of RGB frames. When it is full, the frames that were decoded first are evicted.

    Attributes:
        get_source: `open_source` with an LRU cache. It returns the frame source that has a given name.
    """

    def __init__(self, open_source: Callable[[str], FrameSource]) -> None:
        self.get_source: Callable[[str], FrameSource] = lru_cache(_MAX_OPEN_SOURCES)(open_source)
        self._frames: FIFOCache[tuple[str, int], np.ndarray] = FIFOCache(MAX_CACHE_BYTES, lambda image: image.nbytes)
        # There are two locks so that a cache hit never waits for another thread's decoding.
        self._cache_lock = threading.Lock()
        self._decode_lock = threading.Lock()

    def get_frame(self, name: str, frame_index: int, prefetch_count: int = 2) -> np.ndarray:
        """Return a frame of the source `name`.

        Seeking to a video frame costs far more than decoding its neighbors, so a cache miss also reads up to
        `prefetch_count` later frames and a few earlier ones.
        """
        image = self._get_cached_frame(name, frame_index)
        if image is not None:
            return image
        with self._decode_lock:
            image = self._get_cached_frame(name, frame_index)  # Another thread may have decoded it meanwhile.
            if image is not None:
                return image
            return self._decode_frame(name, frame_index, prefetch_count)

    def _get_cached_frame(self, name: str, frame_index: int) -> np.ndarray | None:
        with self._cache_lock:
            return self._frames.get((name, frame_index))

    def _decode_frame(self, name: str, frame_index: int, prefetch_count: int) -> np.ndarray:
        source = self.get_source(name)
        if not 0 <= frame_index < len(source):
            raise InputError(f"{source.path.name} has frames 0 to {len(source) - 1}, and no frame {frame_index}.")
        indices = source.get_prefetch_range(frame_index, _PREFETCH_BEHIND_COUNT, prefetch_count, MAX_CACHE_BYTES // 4)
        images = dict(source.read_frames(list(indices)))
        if frame_index not in images:
            raise InputError(f"Frame {frame_index} of {source.path.name} can't be decoded.")
        requested_image = images.pop(frame_index)
        images[frame_index] = requested_image  # It is inserted last, so that its neighbors can't evict it.
        with self._cache_lock:
            for index, image in images.items():
                if image.nbytes <= self._frames.maxsize:
                    self._frames[name, index] = image
        return requested_image
