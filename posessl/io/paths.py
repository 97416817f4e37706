"""Location of the media that a pose file names, when the paths are another machine's or the directory has moved."""

import os
import re
import unicodedata
from collections import defaultdict
from collections.abc import Sequence
from pathlib import Path
from typing import NamedTuple

_EXACT_MATCH = -1


class _Match(NamedTuple):
    path: Path | None
    dropped_count: int
    """The number of leading path components that were dropped to find the file, or `_EXACT_MATCH`."""


def split_path(name: str) -> list[str]:
    """Split a Windows or POSIX path into its non-empty components."""
    return [component for component in re.split(r"[\\/]", name) if component]


def locate_files(
    names: Sequence[str], base_directories: Sequence[Path], allow_outside: bool = True
) -> list[Path | None]:
    """Find the file for each stored path, trying ever shorter suffixes of the path below each base directory.

    If two different names lead to one file, as `day1/a.mp4` and `day2/a.mp4` can, only the closer match gets it.

    Args:
        names: The paths as a pose file stores them, from any operating system.
        base_directories: The directories to search, in order.
        allow_outside: Whether to try each path as written first, relative to the first base directory. It may then
            lead outside the base directories.

    Returns:
        The file for each name, or None if there is none or the match is ambiguous.
    """
    finder = _FileFinder(base_directories, allow_outside)
    matches = {name: finder.find_match(name) for name in names}

    dropped_counts_by_path: dict[Path | None, dict[str, int]] = defaultdict(dict)
    for name, match in matches.items():
        components = split_path(name)
        if not allow_outside:
            # Within one project, a directory and a file name identify an image, whatever prefix it was saved with.
            components = components[-2:]
        dropped_counts_by_path[match.path][_normalize_name("/".join(components))] = match.dropped_count

    def is_unambiguous(match: _Match) -> bool:
        if match.path is None:
            return False
        if match.dropped_count == _EXACT_MATCH:
            return True
        competing_counts = dropped_counts_by_path[match.path].values()
        return sum(count <= match.dropped_count for count in competing_counts) <= 1

    return [matches[name].path if is_unambiguous(matches[name]) else None for name in names]


class _FileFinder:
    """A search below some base directories that ignores letter case and caches directory listings."""

    def __init__(self, base_directories: Sequence[Path], allow_outside: bool) -> None:
        self._base_directories = base_directories
        self._allow_outside = allow_outside
        self._listings: dict[Path, dict[str, str]] = {}

    def find_match(self, name: str) -> _Match:
        # Testing a path that starts with two slashes would contact another computer.
        if self._allow_outside and not re.match(r"[\\/]{2}", name):
            exact_path = self._base_directories[0] / name
            if os.path.isfile(exact_path):  # noqa: PTH113
                return _Match(exact_path, _EXACT_MATCH)
        components = [component for component in split_path(name) if component not in (".", "..")]
        for dropped_count in range(len(components)):
            for base_directory in self._base_directories:
                path = self._find_below(base_directory, components[dropped_count:])
                if path is not None:
                    return _Match(path, dropped_count)
        return _Match(None, 0)

    def _find_below(self, directory: Path, components: list[str]) -> Path | None:
        path = directory
        for component in components:
            entry_name = self._list_directory(path).get(_normalize_name(component))
            if entry_name is None:
                return None
            path /= component if os.path.lexists(path / component) else entry_name
        return path if path.is_file() else None

    def _list_directory(self, directory: Path) -> dict[str, str]:
        """Map the normalized name of each entry to its actual name."""
        if directory not in self._listings:
            try:
                self._listings[directory] = {_normalize_name(entry.name): entry.name for entry in directory.iterdir()}
            except OSError:
                self._listings[directory] = {}
        return self._listings[directory]


def _normalize_name(name: str) -> str:
    """Fold case and compose accents, since Windows and macOS ignore letter case and macOS decomposes accents."""
    return unicodedata.normalize("NFC", name).casefold()
