"""Paths, atomic writes and text input. A file gets its final name only once it is complete."""

import os
import shutil
import time
import uuid
from collections.abc import Iterable, Iterator
from contextlib import contextmanager, suppress
from functools import lru_cache
from pathlib import Path
from typing import TextIO

from posessl.errors import InputError

PathLike = str | os.PathLike[str]

PARTIAL_MARKER = ".partial-"
"""The part of a hidden file's name that marks it as an incomplete write."""

_RANDOM_PREFIX_LENGTH = 12
_PARTIAL_PATTERN = f".{'[0-9a-f]' * _RANDOM_PREFIX_LENGTH}{PARTIAL_MARKER}*"
_STALE_PARTIAL_SECONDS = 24 * 3600
_RENAME_RETRY_DELAYS_SECONDS = (0.01, 0.05, 0.2, 0.5, 1.0) if os.name == "nt" else ()


def expand_path(path: PathLike) -> Path:
    """Convert a user's path to a `Path` and expand `~`, which no shell does for Python callers or on Windows."""
    return Path(os.path.expanduser(path))  # noqa: PTH111 - Path.expanduser rejects a name such as ~clip.mp4


def to_path_list(paths: PathLike | Iterable[PathLike]) -> list[PathLike]:
    """Convert one path, or an iterable of paths, to a list."""
    if isinstance(paths, str | os.PathLike):
        return [paths]
    return list(paths)


@contextmanager
def atomic_write(path: Path) -> Iterator[Path]:
    """Yield a hidden sibling of `path` to write a file or directory to, and rename it to `path` on success.

    The temporary name ends with the suffix of `path` without its dot, so that a pattern such as `*.h5` never matches
    what a killed process leaves behind.
    """
    path.parent.mkdir(parents=True, exist_ok=True)
    _remove_stale_partials(path.parent)
    partial_path = path.with_name(_make_partial_name(path.suffix[1:]))
    try:
        yield partial_path
        if partial_path.is_file():
            with partial_path.open("rb+") as file:
                os.fsync(file.fileno())
        elif path.is_dir() and is_empty_or_missing(path):
            shutil.rmtree(path)  # Windows cannot rename onto an existing directory.
        _rename_with_retries(partial_path, path)
    except OSError as error:
        concerns_other_file = error.filename and partial_path.name not in str(error.filename)
        if error.errno is None or concerns_other_file:
            raise
        raise OSError(error.errno, os.strerror(error.errno), str(path)) from error
    finally:
        remove_path(partial_path)


def _make_partial_name(extension: str = "") -> str:
    return f".{uuid.uuid4().hex[:_RANDOM_PREFIX_LENGTH]}{PARTIAL_MARKER}{extension}"


def _rename_with_retries(source: Path, destination: Path) -> None:
    """Rename `source`, retrying on Windows, where a reader or a virus scanner can briefly hold either file open."""
    for delay_seconds in _RENAME_RETRY_DELAYS_SECONDS:
        with suppress(PermissionError):
            source.replace(destination)
            return
        time.sleep(delay_seconds)
    source.replace(destination)


@lru_cache(64)
def _remove_stale_partials(directory: Path) -> None:
    """Remove what killed processes left, once per directory. A recent file may be another machine's active write."""
    for path in directory.glob(_PARTIAL_PATTERN):
        with suppress(OSError):
            if time.time() - path.stat().st_mtime > _STALE_PARTIAL_SECONDS:
                remove_path(path)


def is_empty_or_missing(directory: Path) -> bool:
    """Return whether `directory` holds nothing of a user's. Lock files, partial files and .DS_Store do not count."""
    if directory.is_file():
        return False
    return all(path.name in (".DS_Store", ".lock") or path.match(_PARTIAL_PATTERN) for path in directory.glob("*"))


def is_writable(directory: Path) -> bool:
    """Create `directory` if needed and try a write, because `os.access` ignores Windows permissions."""
    try:
        directory.mkdir(parents=True, exist_ok=True)
        probe_path = directory / _make_partial_name()
        probe_path.touch()
        probe_path.unlink()
    except OSError:
        return False
    return True


@contextmanager
def provisional_directory(directory: Path) -> Iterator[None]:
    """Create `directory`, and remove it and any newly created parents if the block leaves them empty."""
    created_directories = [path for path in (directory, *directory.parents) if not path.exists()]
    directory.mkdir(parents=True, exist_ok=True)
    try:
        yield
    finally:
        for path in created_directories:
            with suppress(OSError):
                path.rmdir()


def remove_path(path: Path) -> None:
    """Remove a file or a directory tree, ignoring errors."""
    with suppress(OSError):
        if path.is_dir():
            shutil.rmtree(path)
        else:
            path.unlink()


def write_text(path: Path, text: str) -> None:
    """Write `text` to `path` atomically, as UTF-8."""
    with atomic_write(path) as partial_path:
        partial_path.write_text(text, encoding="utf-8")


def read_text(path: Path) -> str:
    """Return the contents of a user's UTF-8 text file."""
    with open_text(path) as file:
        return file.read()


@contextmanager
def open_text(path: Path) -> Iterator[TextIO]:
    """Open a user's UTF-8 text file, and report a read or decoding failure as an `InputError`."""
    try:
        with path.open(encoding="utf-8-sig") as file:
            yield file
    except UnicodeDecodeError as error:
        raise InputError(f"{path} is not UTF-8 text. Save it as UTF-8.") from error
    except OSError as error:
        raise InputError(f"Can't read {path}: {error.strerror}.") from error


def check_format_version(path: Path, stored_version: object, supported_version: int) -> None:
    """Raise `InputError` unless `stored_version`, read from `path`, is an integer of at most `supported_version`."""
    if not isinstance(stored_version, int):
        raise InputError(f"{path} has no format version, so posessl did not write it.")
    if stored_version > supported_version:
        raise InputError(f"{path} has format {stored_version}, from a newer posessl. Upgrade posessl to open it.")
