"""The project directory: its settings, its stored images, and the location of its media."""

import os
from collections.abc import Iterable, Iterator
from contextlib import AbstractContextManager, contextmanager
from functools import cached_property
from pathlib import Path
from typing import Literal, NamedTuple

import numpy as np
from filelock import BaseFileLock, FileLock

from posessl.errors import InputError
from posessl.filesystem import PathLike, atomic_write, expand_path, provisional_directory, remove_path
from posessl.media.discovery import open_frame_source
from posessl.media.fingerprints import compute_fingerprint, use_fingerprint_cache
from posessl.media.frame_source import FrameSource
from posessl.media.images import compute_digest, encode_image, read_image
from posessl.project.label_store import LabelStore, create_label_store, open_label_store
from posessl.project.recordings import MediaEntry, Recording
from posessl.project.settings import Settings, read_settings, write_settings
from posessl.structures.frames import FrameRecord, get_media_fingerprint

SETTINGS_FILENAME = "posessl.toml"
LABEL_STORE_FILENAME = "labels.sqlite"
_LOCK_FILENAME = ".lock"

MediaState = Literal["ok", "offline", "changed"]
"""Whether a path has the expected content, can't be read, or has other content."""


class MediaLocation(NamedTuple):
    """Where a media entry is, or is expected to be, and the state of that path."""

    path: Path
    state: MediaState


class StoredPaths(NamedTuple):
    """A path in the two forms that a `MediaEntry` stores."""

    relative: str
    absolute: str


class Project:
    """An existing project directory.

    Attributes:
        directory: The project's path, with `~` expanded.
        settings: The contents of `posessl.toml` when it was last read. Change it only inside `edit_settings`.
    """

    def __init__(self, directory: PathLike) -> None:
        self.directory = expand_path(directory)
        if not is_project(self.directory):
            reason = f"it has no {SETTINGS_FILENAME}" if self.directory.is_dir() else "there is no such directory"
            raise InputError(f"{directory} is not a project: {reason}. Create one with `posessl init` or `import`.")
        self.settings = read_settings(self._settings_path)
        self._created_paths: list[Path] = []

    @property
    def cache_directory(self) -> Path:
        """The directory for files that can be recomputed."""
        return self.directory / "cache"

    @property
    def settings_mtime_ns(self) -> int:
        """The modification time of `posessl.toml`, in nanoseconds."""
        return self._settings_path.stat().st_mtime_ns

    @contextmanager
    def edit_settings(self) -> Iterator[Settings]:
        """Lock the project, reload the settings and yield them. They are saved if the block succeeds."""
        with _get_lock(self.directory):
            self.settings = read_settings(self._settings_path)
            yield self.settings
            self.save_settings()

    def save_settings(self) -> None:
        """Write the settings now, inside `edit_settings`. An unchanged file is not rewritten and keeps its comments."""
        if self.settings != read_settings(self._settings_path):
            write_settings(self._settings_path, self.settings)

    def open_label_store(
        self, write: bool = False, keypoint_ids: list[int] | None = None
    ) -> AbstractContextManager[LabelStore]:
        """Open a transaction on the label store, for `keypoint_ids` or by default the active keypoints."""
        if keypoint_ids is None:
            keypoint_ids = self.settings.keypoint_ids
        return open_label_store(self.directory / LABEL_STORE_FILENAME, len(self.settings.animals), keypoint_ids, write)

    def get_image_path(self, digest: str) -> Path:
        """Return the path of the stored image with this digest."""
        return self.directory / "frames" / f"{Path(digest).name}.png"

    def read_image(self, frame: FrameRecord) -> np.ndarray:
        """Read a stored frame's image, as (height, width, channels) uint8."""
        return read_image(self.get_image_path(frame.digest))

    def store_image(self, image: np.ndarray) -> str:
        """Store a frame's image, so that its label stays usable without the video, and return its digest."""
        digest = compute_digest(image)
        path = self.get_image_path(digest)
        if not path.exists():
            with atomic_write(path) as partial_path:
                partial_path.write_bytes(encode_image(image))
            self._created_paths.append(path)
        return digest

    def rollback_on_error(self) -> AbstractContextManager[list[Path]]:
        """If the block fails, remove the images that it stored and the paths that it appended to the yielded list."""
        self._created_paths.clear()
        return _remove_on_error(self._created_paths)

    def cache_fingerprints(self, write: bool = True) -> AbstractContextManager[None]:
        """Use the project's fingerprint cache inside the block. It speeds up commands that check all media."""
        return use_fingerprint_cache(self.cache_directory / "fingerprints.json", write)

    def get_media_entry(self, fingerprint: str) -> MediaEntry:
        """Return the media entry with this fingerprint, or raise `InputError`."""
        for entry in self.settings.media:
            if entry.fingerprint == fingerprint:
                return entry
        raise InputError(f"The project has no media with the fingerprint {fingerprint}.")

    def get_recording(self, recording_id: str) -> Recording:
        """Return the recording with this id, or raise `InputError`."""
        for recording in self.get_media_entry(get_media_fingerprint(recording_id)).recordings:
            if recording.id == recording_id:
                return recording
        raise InputError("This video's regions have changed. Select the video again.")

    def open_frame_source(self, media: Path | Recording) -> FrameSource:
        """Open a path with all its frames, or a recording with its region and skipped ranges."""
        if isinstance(media, Path):
            return open_frame_source(media, self.cache_directory)
        return open_frame_source(self.require_media(media.entry), self.cache_directory, media.selection)

    def get_candidate_paths(self, entry: MediaEntry) -> list[Path]:
        """Return the two paths at which an entry may be: first relative to the project, then absolute."""
        return [Path(os.path.normpath(self._resolved_directory / entry.path)), Path(entry.absolute_path)]

    def get_media_state(self, path: Path, expected_fingerprint: str) -> MediaState:
        """Compare the content at `path` with `expected_fingerprint`."""
        try:
            return "ok" if compute_fingerprint(path) == expected_fingerprint else "changed"
        except InputError, OSError:
            return "offline"

    def resolve_media(self, entry: MediaEntry) -> MediaLocation:
        """Return the candidate path with the entry's content; or else one with other content; or else the first."""
        candidate_paths = self.get_candidate_paths(entry)
        location = MediaLocation(candidate_paths[0], "offline")
        for path in candidate_paths:
            state = self.get_media_state(path, entry.fingerprint)
            if state == "ok":
                return MediaLocation(path, state)
            if state == "changed":
                location = MediaLocation(path, state)
        return location

    def locate_media(self, entry: MediaEntry) -> Path | None:
        """Return the entry's path, or None if it is offline or has changed."""
        location = self.resolve_media(entry)
        return location.path if location.state == "ok" else None

    def require_media(self, entry: MediaEntry) -> Path:
        """Return the entry's path, or raise `InputError` if it is offline or has changed."""
        path = self.locate_media(entry)
        if path is None:
            raise InputError(self.describe_missing_media(entry))
        return path

    def describe_missing_media(self, entry: MediaEntry) -> str:
        """Return the error message for an entry that `locate_media` does not find."""
        path, state = self.resolve_media(entry)
        if state == "changed":
            return f"{path} has changed. Locate the original with `posessl find`, or add this file with `posessl add`."
        return f"{path} is missing or offline. If it has moved, locate it with `posessl find`."

    def get_stored_paths(self, path: Path) -> StoredPaths:
        """Convert `path` to the forms that a `MediaEntry` stores. On another drive, both are absolute."""
        absolute_path = path.resolve()
        relative_path = absolute_path
        if absolute_path.anchor == self._resolved_directory.anchor:
            relative_path = Path(os.path.relpath(absolute_path, self._resolved_directory))
        return StoredPaths(relative_path.as_posix(), str(absolute_path))

    def register_media(self, sources: Iterable[FrameSource], depths: dict[Path, int] | None = None) -> list[Path]:
        """Add an entry for each new source, and update the paths of entries that moved. Call it in `edit_settings`.

        Args:
            sources: The opened media.
            depths: Each source's `MediaEntry.depth`, by its path. The default is 0 for all.

        Returns:
            The paths of the sources whose content is new to the project.
        """
        entries = self.settings.media
        entries_by_fingerprint = {entry.fingerprint: entry for entry in entries}
        used_paths = {entry.path for entry in entries}
        new_paths = []
        for source in sources:
            paths = self.get_stored_paths(source.path)
            fingerprint = compute_fingerprint(source.path)
            existing_entry = entries_by_fingerprint.get(fingerprint)
            if existing_entry and self.locate_media(existing_entry):
                continue
            if paths.relative in used_paths:
                # The file at this path was replaced. Its labels stay in the store, under the old fingerprint.
                entries[:] = [entry for entry in entries if entry.path != paths.relative or entry is existing_entry]
                entries_by_fingerprint = {entry.fingerprint: entry for entry in entries}
            if existing_entry:
                existing_entry.path = paths.relative
                existing_entry.absolute_path = paths.absolute
            else:
                new_entry = MediaEntry(
                    path=paths.relative,
                    absolute_path=paths.absolute,
                    depth=depths[source.path] if depths else 0,
                    fingerprint=fingerprint,
                    frames=len(source),
                    is_video=source.is_sequential,
                )
                entries.append(new_entry)
                entries_by_fingerprint[fingerprint] = new_entry
                new_paths.append(source.path)
            used_paths.add(paths.relative)
        return new_paths

    @property
    def _settings_path(self) -> Path:
        return self.directory / SETTINGS_FILENAME

    @cached_property
    def _resolved_directory(self) -> Path:
        return self.directory.resolve()


def is_project(directory: Path) -> bool:
    """Return whether `directory` contains a `posessl.toml`."""
    return (directory / SETTINGS_FILENAME).is_file()


@contextmanager
def open_or_create_project(directory: PathLike) -> Iterator[Project]:
    """Lock and yield the project in `directory`, creating it if necessary.

    A project that this call created is removed if the block fails. The settings are written first, so a killed process
    leaves a project that the next call completes.
    """
    directory = expand_path(directory)
    if directory.is_file():
        raise InputError(f"{directory} is a file. A project must be a directory.")
    settings_path = directory / SETTINGS_FILENAME
    store_path = directory / LABEL_STORE_FILENAME
    reserved_paths = [store_path, directory / "frames", directory / "runs", directory / "predictions"]
    # List these before calling `is_project`: a concurrent process writes the settings before any of them.
    existing_paths = [path for path in reserved_paths if path.exists()]
    if existing_paths and not is_project(directory):
        raise InputError(
            f"{directory} is not a project, and a project would need the path {existing_paths[0]}. "
            "Use another directory."
        )
    with provisional_directory(directory):
        try:
            with _get_lock(directory):
                is_new = not is_project(directory)
                with _remove_on_error([*reserved_paths, settings_path] if is_new else []):
                    if is_new:
                        write_settings(settings_path, Settings())
                    project = Project(directory)
                    if project.settings == Settings() and not store_path.exists():
                        create_label_store(store_path)
                    yield project
        finally:
            if not is_project(directory):
                remove_path(directory / _LOCK_FILENAME)


def _get_lock(directory: Path) -> BaseFileLock:
    """Return the project's inter-process lock, which is reentrant within a thread."""
    return FileLock(directory.resolve() / _LOCK_FILENAME, is_singleton=True)


@contextmanager
def _remove_on_error(paths: list[Path]) -> Iterator[list[Path]]:
    try:
        yield paths
    except Exception:  # Not KeyboardInterrupt, which may arrive after labels have been committed.
        for path in paths:
            remove_path(path)
        raise
