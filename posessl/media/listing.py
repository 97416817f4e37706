"""Listing files in natural order. That order defines the frame indices of an image directory."""

import os
import re
from collections.abc import Iterator
from pathlib import Path


def natural_sort_key(name: Path | str) -> tuple[list[str | int], str]:
    """Return a case-insensitive sort key that puts `img2` before `img10`."""
    text = name if isinstance(name, str) else name.as_posix()
    tokens = re.split("([0-9]{1,99})", text.casefold())  # The digit runs are at the odd indices.
    return [int(token) if index % 2 else token for index, token in enumerate(tokens)], text


def list_files(directory: Path, suffixes: set[str]) -> list[Path]:
    """Return the files with `suffixes` directly in `directory`, except hidden ones such as `._clip.mp4`."""
    files = [
        path
        for path in directory.iterdir()
        if path.suffix.lower() in suffixes and not path.name.startswith(".") and not path.is_dir()
    ]
    return sorted(files, key=natural_sort_key)


def list_files_recursively(directory: Path, suffixes: set[str]) -> list[Path]:
    """Return the files with `suffixes` in and below `directory`, except hidden ones."""
    files = [file for parent in walk_directories(directory) for file in list_files(parent, suffixes)]
    return sorted(files, key=natural_sort_key)


def walk_directories(directory: Path) -> Iterator[Path]:
    """Yield `directory` and all directories below it, except hidden ones and the Windows recycle bin."""
    for parent, subdirectories, _ in os.walk(directory):
        subdirectories[:] = [name for name in subdirectories if not name.upper().startswith((".", "$RECYCLE.BIN"))]
        yield Path(parent)
