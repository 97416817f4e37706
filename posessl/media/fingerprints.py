"""Content fingerprints, which identify a video or an image directory wherever it is moved."""

import hashlib
import json
import os
import time
import unicodedata
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from pathlib import Path
from typing import NamedTuple

import numpy as np

from posessl.errors import InputError
from posessl.filesystem import write_text
from posessl.media.images import IMAGE_SUFFIXES
from posessl.media.listing import list_files

_BLOCK_COUNT = 16
_BLOCK_BYTES = 1 << 16
_MIN_FILE_AGE_SECONDS = 3
"""A file system's clock is coarse, so a file that is younger than this could change and keep its timestamps."""


class _CacheEntry(NamedTuple):
    """A file's size and timestamps, and the fingerprint that it had with them. It is stored as a JSON array."""

    stat_signature: str
    fingerprint: str


_FINGERPRINT_CACHE: dict[str, _CacheEntry] = {}
"""The fingerprints that this process knows, by absolute path."""


def compute_fingerprint(path: Path) -> str:
    """Return 32 hexadecimal digits that identify the content of a file or an image directory.

    This reads at most 1 MB of each file, and nothing of a cached file whose size and timestamps are unchanged.
    """
    if path.is_dir():
        # An image without read permission keeps its frame index, like a corrupt one, and is not an error.
        readable_files = [file for file in list_files(path, IMAGE_SUFFIXES) if os.access(file, os.R_OK)]
        return _hash_files(readable_files, include_names=True)
    if not os.access(path, os.R_OK):
        raise InputError(f"{path} can't be read, or is a broken link.")
    stat = path.stat()
    stat_signature = f"{stat.st_size} {stat.st_mtime_ns} {stat.st_ctime_ns}"
    cache_key = str(path.absolute())
    entry = _FINGERPRINT_CACHE.get(cache_key)
    if entry is not None and entry.stat_signature == stat_signature:
        return entry.fingerprint
    fingerprint = _hash_files([path], include_names=False)
    if time.time() - max(stat.st_mtime, stat.st_ctime) > _MIN_FILE_AGE_SECONDS:
        _FINGERPRINT_CACHE[cache_key] = _CacheEntry(stat_signature, fingerprint)
    return fingerprint


@contextmanager
def use_fingerprint_cache(cache_path: Path, write: bool) -> Iterator[None]:
    """Load fingerprints from `cache_path` and, if `write` is true, add those that the block computes.

    The cache only saves time, so a failure to read or write it is ignored.
    """
    stored_entries = _read_cache_file(cache_path)
    _FINGERPRINT_CACHE.update(stored_entries | _FINGERPRINT_CACHE)
    initial_entries = dict(_FINGERPRINT_CACHE)
    yield
    final_entries = dict(_FINGERPRINT_CACHE)  # A copy, because another thread may add an entry during the loop.
    new_entries = {key: entry for key, entry in final_entries.items() if initial_entries.get(key) != entry}
    if write and new_entries:
        with suppress(OSError):
            write_text(cache_path, json.dumps(stored_entries | new_entries))


def _read_cache_file(cache_path: Path) -> dict[str, _CacheEntry]:
    try:
        stored = json.loads(cache_path.read_bytes())
        return {key: _CacheEntry(str(signature), str(fingerprint)) for key, (signature, fingerprint) in stored.items()}
    except OSError, ValueError, TypeError, AttributeError:
        return {}


def _hash_files(files: list[Path], include_names: bool) -> str:
    """Hash each file's size and evenly spaced blocks of its content. Projects store the result: it must not change."""
    hasher = hashlib.sha256()
    for file in files:
        size = file.stat().st_size
        name = unicodedata.normalize("NFC", file.name) if include_names else ""
        hasher.update(f"({name!r}, {size})".encode())
        with file.open("rb") as stream:
            for offset in _get_block_offsets(size):
                stream.seek(offset)
                hasher.update(stream.read(_BLOCK_BYTES))
    return hasher.hexdigest()[:32]


def _get_block_offsets(file_size: int) -> list[int]:
    if file_size <= _BLOCK_COUNT * _BLOCK_BYTES:
        return list(range(0, file_size, _BLOCK_BYTES))
    return [int(offset) for offset in np.linspace(0, file_size - _BLOCK_BYTES, _BLOCK_COUNT)]
