"""Importing another tool's labels and predictions into a project."""

from dataclasses import replace
from pathlib import Path
from typing import NamedTuple

import numpy as np

from posessl.errors import InputError
from posessl.filesystem import PathLike, expand_path
from posessl.io.label_extraction import load_labelled_image
from posessl.io.sources import make_no_labels_error, read_contents_and_labels
from posessl.io.split import read_split
from posessl.media.fingerprints import compute_fingerprint
from posessl.media.video import Video
from posessl.media.warp import get_image_size
from posessl.project.directory import Project, open_or_create_project
from posessl.project.frame_links import get_imported_name, link_frames_to_videos
from posessl.project.label_store import LabelEdit, LabelStore
from posessl.project.prediction_store import store_imported_predictions
from posessl.project.settings import AnimalKind, Settings
from posessl.reporting import Reporter
from posessl.structures.frames import FrameRecord, Split
from posessl.structures.labels import Label, LabelledImage, LabelSet, Visibility
from posessl.structures.pose_table import PoseTable
from posessl.structures.skeleton import KeypointPair
from posessl.workflows.import_result import FrameOutcome, ImportResult

_STORED_SPLITS: dict[str, Split] = {
    "labelled": "train",
    "unlabelled": "train",
    "validation": "validation",
    "test": "test",
}
"""The label store's split for each name that a split file can use."""


class _IndexMapping(NamedTuple):
    """The project's index of each of a source's animals and keypoints."""

    animal_indices: list[int]
    keypoint_indices: list[int]


def import_source(
    project_directory: PathLike, source: PathLike, split_path: PathLike | None, reporter: Reporter
) -> ImportResult:
    """Import `source` atomically into a project, which is created if necessary.

    With `split_path`, only the images that it lists are imported, and those listed as "unlabelled" lose their labels.
    """
    contents, label_set = read_contents_and_labels(source)
    prediction_tables = [table for table in contents.tables if table.is_predicted.any()]
    if not prediction_tables and all(image.label.is_empty for image in label_set.images):
        raise make_no_labels_error(source, contents, label_set)

    result = ImportResult(left_out=list(label_set.warnings))
    images = label_set.images
    split_names: dict[Path, str] = {}
    if split_path:
        split_names = read_split(expand_path(split_path), [image.path for image in images])
        images = [image for image in images if image.path in split_names]
    if len(images) < len(label_set.images):
        result.left_out.append(f"{len(label_set.images) - len(images)} images that the split does not list")
    videos = [Video(path) for path in label_set.videos]

    with (
        open_or_create_project(project_directory) as project,
        project.edit_settings() as settings,
        project.rollback_on_error() as created_paths,
    ):
        # Predictions alone need not match the skeleton of an existing project.
        mapping = _IndexMapping([], [])
        if images or not settings.keypoint_ids:
            mapping = _merge_skeleton(settings, label_set)
        if images:
            _add_animal_kinds(settings, contents.tables)
        result.videos.extend(project.register_media(videos))
        frames = _store_images(project, images, split_names, result, reporter)
        _store_predictions(project, prediction_tables, created_paths, result)

        empty_label = Label.create_empty(len(settings.animals), len(settings.keypoint_ids))
        with project.open_label_store(write=True) as store:
            for image, frame in zip(images, frames, strict=True):
                is_label_withheld = split_names.get(image.path) == "unlabelled"
                if split_names and frame.split == "train":
                    _check_training_frame(store, frame, is_label_withheld)
                label = empty_label
                if not is_label_withheld:
                    label = image.label.overlay_on(empty_label, mapping.animal_indices, mapping.keypoint_indices)
                result.record_outcome(_import_frame(store, frame, label, image.author))
            # The labels refer to keypoint ids, so the settings are saved before the transaction commits.
            project.save_settings()
    return result


def _merge_skeleton(settings: Settings, label_set: LabelSet) -> _IndexMapping:
    """Adopt those of the source's keypoints, animals, edges, pairs and PCK rule of which the project has none."""
    if not settings.keypoint_ids:
        settings.add_keypoints(label_set.skeleton.keypoints, label_set.skeleton.unique)
        settings.animals = list(label_set.animals)
    skeleton = settings.skeleton
    keypoint_indices = skeleton.get_indices(label_set.skeleton.keypoints)

    def to_project_names(pair: KeypointPair) -> KeypointPair:
        first, second = skeleton.get_indices(pair)
        return skeleton.keypoints[first], skeleton.keypoints[second]

    if not settings.edges:
        settings.edges = [to_project_names(edge) for edge in label_set.skeleton.edges]
    has_all_keypoints = len(keypoint_indices) == len(skeleton.keypoints)
    if settings.pairs is None and label_set.skeleton.pairs and has_all_keypoints:
        settings.pairs = [to_project_names(pair) for pair in label_set.skeleton.pairs]
    if label_set.pck_reference and not settings.pck_reference:
        settings.pck_reference = to_project_names(label_set.pck_reference)
        settings.pck_fraction = label_set.pck_fraction
    return _IndexMapping(settings.get_animal_indices(label_set.animals), keypoint_indices)


def _add_animal_kinds(settings: Settings, tables: list[PoseTable]) -> None:
    """Record each animal's kind, if the source has more than one kind."""
    types_by_animal = {
        animal_name: animal_type
        for table in tables
        for animal_name, animal_type in table.animal_types.items()
        if animal_name in settings.animals
    }
    if len(set(types_by_animal.values())) <= 1:
        return
    for animal_name, (kind_name, skeleton) in types_by_animal.items():
        keypoint_ids = [settings.keypoint_ids[index] for index in settings.skeleton.get_indices(skeleton.keypoints)]
        settings.kinds.setdefault(animal_name, AnimalKind(name=kind_name, keypoint_ids=keypoint_ids))


def _store_images(
    project: Project,
    images: list[LabelledImage],
    split_names: dict[Path, str],
    result: ImportResult,
    reporter: Reporter,
) -> list[FrameRecord]:
    """Copy each image into the project, and return its record, linked to a video where possible."""
    video_fingerprints = {path: compute_fingerprint(path) for path in {image.video for image in images} if path}
    frames = []
    for image in images:
        pixels = load_labelled_image(image)
        split = _STORED_SPLITS[split_names[image.path]] if split_names else "train"
        frame = FrameRecord(project.store_image(pixels), get_imported_name(image.path), split)
        if image.video:
            fingerprint = video_fingerprints[image.video]
            frame = replace(frame, recording_id=fingerprint, frame_index=image.frame_index, is_exact=True)
        points = image.label.points
        if ((points < -1) | (points > get_image_size(pixels))).any():
            result.outside.append(frame.name)
        frames.append(frame)
        reporter.advance("Importing", len(frames) / len(images))
    linked_frames = iter(link_frames_to_videos(project, [frame for frame in frames if not frame.is_exact]))
    return [frame if frame.is_exact else next(linked_frames) for frame in frames]


def _store_predictions(
    project: Project, tables: list[PoseTable], created_paths: list[Path], result: ImportResult
) -> None:
    for table in tables:
        frame_count = int(table.is_predicted.any(axis=(1, 2)).sum())
        path = store_imported_predictions(project, table)
        if path is None:
            result.record_outcome(FrameOutcome.UNCHANGED, frame_count)
        else:
            created_paths.append(path)
            result.record_outcome(FrameOutcome.PREDICTED, frame_count)


def _check_training_frame(store: LabelStore, frame: FrameRecord, is_label_withheld: bool) -> None:
    """Reject a split that would remove a stored label, or move a validation or test frame back to training."""
    for existing in store.get_latest_revisions(digest=frame.digest, name=frame.name):
        if existing.frame.split != "train":
            current_state = f"a {existing.frame.split} frame"
        elif is_label_withheld and not existing.label.is_empty:
            current_state = "labelled"
        else:
            continue
        raise InputError(
            f"The split conflicts with the project, where {frame.name} is {current_state}. Use a new project."
        )


def _import_frame(store: LabelStore, frame: FrameRecord, label: Label, author: str) -> FrameOutcome:
    """Store one image's label, unless it is in the frame's history: a later correction then stays in effect."""
    current = store.find_matching_frame(frame)
    if current is None:
        return _import_new_frame(store, frame, label, author)

    updated_frame = current.frame.merge_with(frame)
    store.update_frame(updated_frame)
    if label.is_empty or any(_contains_label(edit.label, label) for edit in store.get_history(updated_frame.id)):
        if updated_frame.split == current.frame.split:
            return FrameOutcome.UNCHANGED
        return FrameOutcome(updated_frame.split)

    animal_count, keypoint_count = label.visibility.shape
    merged_label = label.overlay_on(current.label, range(animal_count), range(keypoint_count))
    store.add_edit(updated_frame.id, LabelEdit(merged_label, author, conflicts=current.conflicts))
    return FrameOutcome.LABELLED if current.label.is_empty else FrameOutcome.CHANGED


def _import_new_frame(store: LabelStore, frame: FrameRecord, label: Label, author: str) -> FrameOutcome:
    frame_id = store.add_frame(frame)
    if not label.is_empty:
        store.add_revision(frame_id, label, author)
    if frame.split != "train":
        return FrameOutcome(frame.split)
    return FrameOutcome.UNLABELLED if label.is_empty else FrameOutcome.LABELLED


def _contains_label(stored: Label, label: Label) -> bool:
    """Return whether `stored` equals `label` on every keypoint that is labelled in `label`."""
    is_labelled = label.visibility != Visibility.UNLABELLED
    if not np.array_equal(stored.visibility[is_labelled], label.visibility[is_labelled]):
        return False
    return np.array_equal(stored.points[is_labelled], label.points[is_labelled], equal_nan=True)
