"""Merging another copy of a project into this one. The label histories of both are kept.

As in version control, "ours" is the copy that is merged into, and "theirs" is the other copy.
"""

from dataclasses import dataclass, replace
from pathlib import Path

import numpy as np

from posessl.errors import InputError
from posessl.filesystem import PathLike
from posessl.media.images import compute_digest, convert_channels
from posessl.project.directory import (
    LABEL_STORE_FILENAME,
    SETTINGS_FILENAME,
    Project,
    is_project,
    open_or_create_project,
)
from posessl.project.label_store import IdentitySwap, LabelEdit
from posessl.project.recordings import MediaEntry
from posessl.project.runs import load_finished_runs
from posessl.project.settings import AnimalKind, Settings
from posessl.structures.frames import FrameRecord
from posessl.structures.labels import Label
from posessl.structures.skeleton import KeypointPair
from posessl.workflows.history_merge import merge_frame_history, merge_swaps
from posessl.workflows.import_result import ImportResult


@dataclass(frozen=True)
class _LabelConverter:
    """Rearranges their labels to our animals and keypoints."""

    empty_label: Label
    animal_indices: list[int]
    keypoint_indices: list[int]

    def convert_label(self, label: Label) -> Label:
        return label.overlay_on(self.empty_label, self.animal_indices, self.keypoint_indices)

    def convert_edit(self, edit: LabelEdit) -> LabelEdit:
        conflicts = tuple(replace(conflict, label=self.convert_label(conflict.label)) for conflict in edit.conflicts)
        return replace(edit, label=self.convert_label(edit.label), conflicts=conflicts)

    def convert_swap(self, swap: IdentitySwap) -> IdentitySwap:
        first, second = swap.animal_indices
        return replace(
            swap,
            animal_indices=(self.animal_indices[first], self.animal_indices[second]),
            poses_before=self.convert_label(swap.poses_before),
            poses_after=self.convert_label(swap.poses_after),
        )


def find_project_copy(source: Path) -> Project | None:
    """Open the project that `source` names, by its directory, settings file or label store. Return None otherwise."""
    directory = source.parent if source.name in (SETTINGS_FILENAME, LABEL_STORE_FILENAME) else source
    return Project(directory) if is_project(directory) else None


def merge_project_copy(project_directory: PathLike, theirs: Project) -> ImportResult:
    """Merge the settings, labels and identity swaps of `theirs` atomically into a project, created if necessary."""
    result = ImportResult()
    with open_or_create_project(project_directory) as ours, ours.edit_settings() as settings, ours.rollback_on_error():
        keypoint_id_map = _merge_keypoints(ours, theirs)
        if not settings.animals:
            settings.animals = theirs.settings.animals
        animal_indices = settings.get_animal_indices(theirs.settings.animals)
        _merge_skeleton(settings, theirs.settings, keypoint_id_map)
        _merge_media(ours, theirs, result)
        _merge_label_stores(ours, theirs, keypoint_id_map, animal_indices, result)
        _report_unmerged_runs(ours, theirs, result)
    return result


def _merge_keypoints(ours: Project, theirs: Project) -> dict[int, int]:
    """Return our id for each of their keypoint ids, in their order, after adding the keypoints that we lack.

    An id that occurs in a revision of both copies is the same keypoint, whatever its name. Others match by name.
    """
    with ours.open_label_store() as our_store, theirs.open_label_store() as their_store:
        shared_ids = our_store.get_shared_keypoint_ids(their_store)
    settings = ours.settings
    original_keypoints = {keypoint.id: keypoint for keypoint in settings.keypoints}
    their_names = {keypoint.name.casefold() for keypoint in theirs.settings.keypoints}
    id_map: dict[int, int] = {}
    for their_keypoint in theirs.settings.keypoints:
        same_id = original_keypoints.get(their_keypoint.id)
        if same_id is not None and their_keypoint.id in shared_ids:
            id_map[their_keypoint.id] = same_id.id
            continue

        unmatched = [
            keypoint
            for keypoint in settings.keypoints
            if keypoint.id not in shared_ids and keypoint.id not in id_map.values()
        ]
        same_name = [keypoint for keypoint in unmatched if keypoint.name.casefold() == their_keypoint.name.casefold()]
        if same_name:
            same_state = [keypoint for keypoint in same_name if keypoint.removed == their_keypoint.removed]
            id_map[their_keypoint.id] = (same_state or same_name)[0].id
            continue

        if same_id is not None and same_id in unmatched and same_id.name.casefold() not in their_names:
            raise InputError(
                f"The other copy has the keypoint {their_keypoint.name!r} where this one has {same_id.name!r}. "
                f"If they are the same, rename one. If not, add {their_keypoint.name!r} to this project first."
            )
        new_id = settings.get_unused_keypoint_id()
        id_map[their_keypoint.id] = new_id
        settings.keypoints.append(their_keypoint.model_copy(update={"id": new_id}))
        if not their_keypoint.removed:
            settings.pairs = None  # The new keypoint may belong to a left–right pair.
    return id_map


def _merge_skeleton(ours: Settings, theirs: Settings, keypoint_id_map: dict[int, int]) -> None:
    """Adopt those of their edges, pairs, PCK rule and animal kinds of which we have none."""
    our_names_by_id = ours.keypoint_names_by_id
    our_names = {
        keypoint.name.casefold(): our_names_by_id.get(keypoint_id_map[keypoint.id])
        for keypoint in theirs.active_keypoints
    }

    def convert_pairs(pairs: list[KeypointPair]) -> list[KeypointPair]:
        """Use our names, and drop the pairs with a keypoint that we have removed."""
        renamed = [(our_names[first.casefold()], our_names[second.casefold()]) for first, second in pairs]
        return [(first, second) for first, second in renamed if first and second]

    if not ours.edges:
        ours.edges = convert_pairs(theirs.edges)
    has_same_keypoints = set(our_names.values()) == set(our_names_by_id.values())
    if ours.pairs is None and theirs.pairs is not None and has_same_keypoints:
        ours.pairs = convert_pairs(theirs.pairs)
    if not ours.pck_reference and theirs.pck_reference:
        references = convert_pairs([theirs.pck_reference])
        if references:
            ours.pck_reference = references[0]
            ours.pck_fraction = theirs.pck_fraction
    for animal_name, kind in theirs.kinds.items():
        keypoint_ids = [keypoint_id_map[keypoint_id] for keypoint_id in kind.keypoint_ids]
        ours.kinds.setdefault(animal_name, AnimalKind(name=kind.name, keypoint_ids=keypoint_ids))


def _merge_media(ours: Project, theirs: Project, result: ImportResult) -> None:
    our_entries = {entry.fingerprint: entry for entry in ours.settings.media}
    our_paths = {entry.path for entry in ours.settings.media}
    for entry in theirs.settings.media:
        if entry.fingerprint in our_entries:
            _merge_setup(our_entries[entry.fingerprint], entry, result)
            continue
        # A copy from another machine may be far from its videos, while our directory is beside them.
        path = ours.locate_media(entry) or theirs.locate_media(entry)
        if path is not None:
            paths = ours.get_stored_paths(path)
            entry = entry.model_copy(update={"path": paths.relative, "absolute_path": paths.absolute})
        if entry.path in our_paths:
            result.left_out.append(f"the other copy's version of {entry.path}, though its labels were taken")
        else:
            ours.settings.media.append(entry)
            result.videos.append(Path(entry.absolute_path))


def _merge_setup(our_entry: MediaEntry, their_entry: MediaEntry, result: ImportResult) -> None:
    """Adopt each of their setup values, unless we have a different one."""
    our_values = our_entry.setup_values
    for key, their_value in their_entry.setup_values.items():
        if key in our_values and our_values[key] != their_value:
            result.left_out.append(f"the other copy's {key} for {our_entry.path}: this one has its own")
        else:
            our_entry.copy_from(their_entry, [key])


def _merge_label_stores(
    ours: Project, theirs: Project, keypoint_id_map: dict[int, int], animal_indices: list[int], result: ImportResult
) -> None:
    # Removed keypoints are included on both sides, so that their labels are merged too.
    our_ids = [keypoint.id for keypoint in ours.settings.keypoints]
    their_ids = [keypoint.id for keypoint in theirs.settings.keypoints]
    empty_label = Label.create_empty(len(ours.settings.animals), len(our_ids))
    keypoint_indices = [our_ids.index(keypoint_id_map[keypoint_id]) for keypoint_id in their_ids]
    converter = _LabelConverter(empty_label, animal_indices, keypoint_indices)

    with theirs.open_label_store(keypoint_ids=their_ids) as store:
        frames = [revision.frame for revision in store.get_latest_revisions()]
        histories = [[converter.convert_edit(edit) for edit in store.get_history(frame.id)] for frame in frames]
        swaps = [converter.convert_swap(swap) for swap in store.get_swaps()]
    for frame in frames:
        if not ours.get_image_path(frame.digest).exists():
            ours.store_image(_read_verified_image(theirs, frame))
    with ours.open_label_store(write=True, keypoint_ids=our_ids) as store:
        for frame, history in zip(frames, histories, strict=True):
            result.record_outcome(merge_frame_history(store, frame, history, empty_label))
        merge_swaps(store, swaps)
        # The labels refer to keypoint ids, so the settings are saved before the transaction commits.
        ours.save_settings()


def _read_verified_image(project: Project, frame: FrameRecord) -> np.ndarray:
    """Read a stored image in the form that has its digest.

    A frame of a grayscale video is hashed with three channels, but is read back with one.
    """
    image = project.read_image(frame)
    for variant in (image, convert_channels(image, grayscale=False)):
        if compute_digest(variant) == frame.digest:
            return variant
    raise InputError(f"The stored image of {frame.name} in {project.directory} has been altered.")


def _report_unmerged_runs(ours: Project, theirs: Project, result: ImportResult) -> None:
    our_run_ids = {bundle.metadata.id for bundle in load_finished_runs(ours)}
    run_names = [bundle.name for bundle in load_finished_runs(theirs) if bundle.metadata.id not in our_run_ids]
    if run_names:
        result.left_out.append(f"the other copy's {', '.join(run_names)}: a run travels as a model file")
