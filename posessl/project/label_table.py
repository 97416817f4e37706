"""A project's labels as a `PoseTable`, for export to other tools."""

from collections import Counter
from dataclasses import replace
from itertools import compress
from pathlib import Path

import numpy as np

from posessl.errors import InputError
from posessl.io.names import make_names_unique
from posessl.media.images import read_image_size
from posessl.project.directory import Project
from posessl.project.settings import Settings
from posessl.structures.frames import FrameRecord, get_media_fingerprint
from posessl.structures.labels import Label, Visibility
from posessl.structures.pose_table import PoseTable
from posessl.structures.skeleton import Skeleton


def build_label_table(project: Project) -> PoseTable:
    """Return a table with one row, and its image, for each labelled frame."""
    with project.open_label_store() as store:
        revisions = [revision for revision in store.get_latest_revisions() if not revision.label.is_empty]
    if not revisions:
        raise InputError(f"{project.directory} has no labels and no trained model, so there is nothing to export.")
    settings = project.settings
    frames = [revision.frame for revision in revisions]
    labels = [revision.label for revision in revisions]
    return replace(
        PoseTable.from_labels(labels, settings.skeleton, tuple(settings.animals)),
        files=_get_image_names(settings, frames),
        load_image=lambda row: project.read_image(frames[row]),
        animal_types=_get_animal_types(settings, labels),
        image_sizes=[read_image_size(project.get_image_path(frame.digest)) for frame in frames],
    )


def _get_image_names(settings: Settings, frames: list[FrameRecord]) -> list[str]:
    """Name the images in the form by which DeepLabCut and `posessl import` link an image to a video's frame."""
    directory_names = _get_directory_names(settings)
    stems = []
    for frame in frames:
        directory_name, _, file_name = frame.name.rpartition("/")
        fingerprint = get_media_fingerprint(frame.recording_id)
        recording_directory = directory_names.get(frame.recording_id or "") or directory_names.get(fingerprint)
        if frame.is_exact and recording_directory:
            directory_name = recording_directory
            file_name = f"img{frame.frame_index:06}"
        stems.append(f"labeled-data/{directory_name or 'images'}/{Path(file_name).stem}")
    return [f"{stem}.png" for stem in make_names_unique(stems)]


def _get_directory_names(settings: Settings) -> dict[str, str]:
    """Return a distinct directory name for each media fingerprint and each recording id."""
    stem_counts = Counter(Path(entry.path).stem for entry in settings.media)
    directory_names = {}
    for recording in settings.recordings:
        stem = Path(recording.entry.path).stem
        fingerprint = recording.entry.fingerprint
        directory_names[fingerprint] = stem if stem_counts[stem] == 1 else f"{stem}-{fingerprint[:6]}"
        directory_names[recording.id] = recording.append_region(directory_names[fingerprint])
    return directory_names


def _get_animal_types(settings: Settings, labels: list[Label]) -> dict[str, tuple[str, Skeleton]]:
    """Return each animal's kind and skeleton. A kind gains every keypoint that is labelled on one of its animals."""
    has_position = np.any([label.visibility >= Visibility.OCCLUDED for label in labels], axis=0)
    keypoint_ids_by_kind = {kind.name: list(kind.keypoint_ids) for kind in settings.kinds.values()}
    for animal_name, keypoint_mask in zip(settings.animals, has_position, strict=True):
        kind = settings.kinds.get(animal_name)
        if kind is None:
            continue
        keypoint_ids = keypoint_ids_by_kind[kind.name]
        for keypoint_id in compress(settings.keypoint_ids, keypoint_mask):
            if keypoint_id not in keypoint_ids:
                keypoint_ids.append(keypoint_id)
    return {
        animal_name: (kind.name, settings.get_subskeleton(keypoint_ids_by_kind[kind.name]))
        for animal_name, kind in settings.kinds.items()
    }
