"""Resolution of the media that a command predicts, and of the paths of their result files."""

import re
from collections.abc import Iterable
from dataclasses import dataclass, replace
from pathlib import Path

from posessl.artifacts.bundle import ModelBundle
from posessl.errors import InputError
from posessl.filesystem import PathLike, to_path_list
from posessl.io.hdf5 import read_origin
from posessl.media.discovery import MediaPath, assign_output_names, find_media
from posessl.media.fingerprints import compute_fingerprint
from posessl.media.images import is_stack
from posessl.project.directory import Project
from posessl.project.recordings import MediaEntry, Recording


@dataclass(frozen=True)
class MediaTarget(MediaPath):
    """A video, image directory or image stack to predict."""

    entry: MediaEntry
    """The project's entry, with its regions and other setup, or a default entry if the project has none."""

    def get_result_key(self, recording: Recording) -> Path:
        """Return the key of `recording` in a command's result: the media path, followed by any region's name."""
        return self.path / recording.region


def parse_shard(shard: str) -> slice:
    """Parse "INDEX/COUNT" into a slice of the media list.

    Indices 0 and COUNT select the same shard, so a job array may count from 0 or from 1.
    """
    match = re.fullmatch(r"\s*(\d{1,9})\s*/\s*(\d{1,9})\s*", shard)
    if match is None:
        raise InputError(f"--shard must have the form I/N, such as 3/10; got {shard!r}.")
    shard_index = int(match[1])
    shard_count = int(match[2])
    if shard_count < 1 or shard_index > shard_count:
        raise InputError(f"--shard I/N requires N >= 1 and I <= N; got {shard!r}.")
    return slice((shard_index - 1) % shard_count, None, shard_count)


def resolve_media_targets(
    project: Project, media: PathLike | Iterable[PathLike], failures: dict[Path, str], shard: slice | None = None
) -> list[MediaTarget]:
    """Return the media to predict. Offline media of the project are included, as they may have stored predictions.

    Args:
        project: The project.
        media: The user's paths and patterns. If there are none, all of the project's media are selected.
        failures: Receives the reason for each path that is omitted because it is unreadable or has changed.
        shard: The part of the media to select, from `parse_shard`.
    """
    media_paths = find_media(to_path_list(media))
    if media_paths:
        return _resolve_given_media(project, _select_shard(media_paths, shard), failures)
    return _resolve_project_media(project, failures, shard)


def plan_output_paths(output_directory: Path, targets: list[MediaTarget], suffix: str) -> dict[Path, Path]:
    """Return the output file of each recording by its result key. Raise `InputError` if two would have the same."""
    if output_directory.is_file():
        raise InputError(f"{output_directory} is a file, but results must be written to a directory.")
    output_paths: dict[Path, Path] = {}
    keys_by_output_path: dict[str, Path] = {}
    for target in targets:
        for recording in target.entry.recordings:
            key = target.get_result_key(recording)
            output_path = output_directory / f"{recording.append_region(str(target.output_name))}{suffix}"
            first_key = keys_by_output_path.setdefault(str(output_path).casefold(), key)
            if first_key != key:
                raise InputError(
                    f"{first_key} and {key} would both be written to {output_path}. Pass them to separate commands."
                )
            output_paths[key] = output_path
    return output_paths


def read_existing_edition(output_path: Path, recording: Recording, bundle: ModelBundle) -> str | None:
    """Return the edition of the result at `output_path`, or None if there is no file.

    Raises:
        InputError: The file is not this model's result for `recording`, so it must not be replaced.
    """
    if not output_path.exists():
        return None
    advice = "Choose another output path, or pass --overwrite."
    try:
        origin = read_origin(output_path)
    except InputError as error:
        raise InputError(f"{error} {advice}") from error
    is_same_model = origin.run_id == bundle.metadata.id and origin.model == bundle.model_kind
    is_same_recording = origin.media_fingerprint == recording.entry.fingerprint and origin.region == recording.region
    if not (is_same_model and is_same_recording):
        raise InputError(
            f"{output_path} holds another result ({origin.run} {origin.model}, on {origin.media}). {advice}"
        )
    return origin.edition


def _resolve_given_media(
    project: Project, media_paths: list[MediaPath], failures: dict[Path, str]
) -> list[MediaTarget]:
    entries_by_fingerprint = {entry.fingerprint: entry for entry in project.settings.media}
    paths_with_setup = {
        str(path).casefold(): path
        for entry in project.settings.media
        if entry.setup_values
        for path in project.get_candidate_paths(entry)
    }
    targets = []
    for media_path in media_paths:
        path = media_path.path
        try:
            fingerprint = compute_fingerprint(path)
            entry = entries_by_fingerprint.get(fingerprint)
            if entry is None:
                _check_setup_is_not_lost(path, paths_with_setup)
                entry = _create_default_entry(path, fingerprint)
        except InputError as error:
            failures[path] = str(error)
        except OSError as error:
            failures[path] = f"{path}: {error.strerror}."
        else:
            targets.append(MediaTarget(path, media_path.output_name, entry))
    return targets


def _check_setup_is_not_lost(path: Path, paths_with_setup: dict[str, Path]) -> None:
    """Raise `InputError` if `path`, whose content the project does not know, had a setup before it changed."""
    known_path = paths_with_setup.get(str(path.resolve()).casefold())
    if known_path and known_path.exists() and known_path.samefile(path):
        raise InputError(
            f"{path} has changed since its regions, skipped ranges or units were set. "
            "Add it with `posessl add`, and set them again."
        )


def _create_default_entry(path: Path, fingerprint: str) -> MediaEntry:
    is_video = not (path.is_dir() or is_stack(path))
    return MediaEntry(path=path.name, absolute_path=str(path), fingerprint=fingerprint, frames=0, is_video=is_video)


def _resolve_project_media(project: Project, failures: dict[Path, str], shard: slice | None) -> list[MediaTarget]:
    entries = project.settings.media
    if not entries:
        raise InputError(
            f"{project.directory} has no media. Pass media after the project, or add them with `posessl add`."
        )
    # Offline media and those of other shards count for the output names too, so that no result file moves.
    media_paths = assign_output_names(_infer_media_paths(project), [entry.depth for entry in entries])
    all_targets = [
        MediaTarget(media_path.path, media_path.output_name, entry)
        for media_path, entry in zip(media_paths, entries, strict=True)
    ]
    targets = []
    for target in _select_shard(all_targets, shard):
        path, state = project.resolve_media(target.entry)
        if state == "changed":
            failures[path] = project.describe_missing_media(target.entry)
        elif state == "ok":
            targets.append(replace(target, path=path))
        else:
            targets.append(target)
    return targets


def _infer_media_paths(project: Project) -> list[Path]:
    """Return a path for each of the project's media. An offline one is assumed to have stayed with the others.

    That is its absolute path if the project was moved without its media, and otherwise its relative path.
    """
    candidates = [project.get_candidate_paths(entry) for entry in project.settings.media]
    was_project_moved = any(absolute.exists() and not relative.exists() for relative, absolute in candidates)
    return [absolute if was_project_moved and not relative.exists() else relative for relative, absolute in candidates]


def _select_shard[Media: MediaPath](media: list[Media], shard: slice | None) -> list[Media]:
    """Return the part `shard` of `media`.

    A shard sees only its own output paths later, so name collisions between shards must be detected here.
    """
    if shard is None:
        return media
    paths_by_output_name: dict[str, Path] = {}
    for media_path in media:
        first_path = paths_by_output_name.setdefault(str(media_path.output_name).casefold(), media_path.path)
        if first_path != media_path.path:
            raise InputError(
                f"{first_path} and {media_path.path} would have results of the same name. "
                "Pass them to separate commands."
            )
    return media[shard]
