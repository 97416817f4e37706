"""Finding a project's media after they have been moved or renamed."""

from collections.abc import Iterator
from contextlib import suppress
from dataclasses import dataclass
from pathlib import Path

from posessl.errors import InputError
from posessl.media.discovery import has_media_suffix
from posessl.media.fingerprints import compute_fingerprint
from posessl.media.listing import walk_directories
from posessl.project.directory import Project
from posessl.project.recordings import MediaEntry
from posessl.reporting import Reporter


@dataclass(frozen=True)
class RelocationResult:
    """The result of `posessl.find`.

    Attributes:
        found: The new path of each file or directory that was found, by its previous path.
        missing: The previous paths of those that were not found.
    """

    found: dict[Path, Path]
    missing: list[Path]


def relocate_media(project: Project, search_directory: Path, reporter: Reporter) -> RelocationResult:
    """Search `search_directory` recursively for the project's missing media, by content, and store their new paths."""
    with project.cache_fingerprints():
        missing_entries = {
            entry.fingerprint: entry for entry in project.settings.media if not project.locate_media(entry)
        }
        new_paths = _search_by_fingerprint(search_directory, missing_entries, reporter)
    with project.edit_settings() as settings:
        for entry in settings.media:
            if entry.fingerprint in new_paths:
                entry.path, entry.absolute_path = project.get_stored_paths(new_paths[entry.fingerprint])
    # `edit_settings` reloaded the entries, so those in `missing_entries` still have their previous paths.
    old_paths = {fingerprint: Path(entry.absolute_path) for fingerprint, entry in missing_entries.items()}
    return RelocationResult(
        found={old_paths[fingerprint]: path for fingerprint, path in new_paths.items()},
        missing=[path for fingerprint, path in old_paths.items() if fingerprint not in new_paths],
    )


def _search_by_fingerprint(directory: Path, entries: dict[str, MediaEntry], reporter: Reporter) -> dict[str, Path]:
    """Return the first path with each fingerprint in `entries`. Paths with an entry's file name are tried first."""
    if not entries:
        return {}
    file_names = {Path(entry.path).name for entry in entries.values()}
    # Fingerprinting image directories and stacks is slow, so they are candidates only if one is missing.
    include_images = any(not entry.is_video for entry in entries.values())
    candidates = sorted(_iterate_candidates(directory, include_images), key=lambda path: path.name not in file_names)
    paths: dict[str, Path] = {}
    for checked_count, path in enumerate(candidates, start=1):
        if len(paths) < len(entries):
            with suppress(InputError, OSError):  # Other users' files may be unreadable.
                fingerprint = compute_fingerprint(path)
                if fingerprint in entries:
                    paths.setdefault(fingerprint, path)
        reporter.advance("Looking", checked_count / len(candidates))
    return paths


def _iterate_candidates(root_directory: Path, include_images: bool) -> Iterator[Path]:
    for directory in walk_directories(root_directory):
        for path in directory.glob("[!.]*"):
            if has_media_suffix(path, include_stacks=include_images):
                yield path
        if include_images:
            yield directory
