"""Loading a project's frames as `TrainingData`: the labels, the holdout frames and the unlabelled sources."""

from collections import defaultdict
from dataclasses import replace
from functools import partial

import numpy as np

from posessl.artifacts.run_metadata import RunSpec
from posessl.errors import InputError
from posessl.media.thumbnails import sample_items
from posessl.metrics.calibration import MIN_CALIBRATION_FRAMES
from posessl.project.directory import Project
from posessl.project.holdout import NO_CALIBRATION_REASON, select_holdout_frames
from posessl.project.label_store import Revision
from posessl.project.recordings import Recording
from posessl.project.settings import Settings
from posessl.structures.frames import FrameRecord, get_media_fingerprint
from posessl.structures.labels import Label, Visibility
from posessl.training.data import LabelledFrame, TrainingData, UnlabelledRecording, UnlabelledSources

FOCUS_FRACTION = 0.4
"""In adapting, the new labels and those of the media in focus are this fraction of the labels that are drawn."""
PROBE_FRACTION = 0.4
"""In adapting with no other holdout frames, this fraction of the new labels is held out to test the radius."""


def load_training_data(project: Project, spec: RunSpec) -> TrainingData:
    """Load the project's frames as they were when `spec` was created.

    Raises:
        InputError: If no label of the training split has a position.
    """
    settings = project.settings
    revisions = _load_training_revisions(project, spec)
    labelled_revisions = [
        replace(revision, label=_mask_foreign_keypoints(revision.label, settings, spec.keypoint_ids))
        for revision in revisions
    ]
    labelled_revisions = [revision for revision in labelled_revisions if not revision.label.is_empty]
    labelled_frames = _to_labelled_frames(labelled_revisions)
    if not any(labelled.has_position for labelled in labelled_frames):
        raise InputError(
            f"{project.directory} has no labels to train on. "
            "Create some with `posessl review`, or add some with `posessl import`."
        )

    holdout = _drop_frames_seen_by_parent(_to_labelled_frames(select_holdout_frames(labelled_revisions)), spec)
    is_holdout_probe = bool(spec.focus_fingerprints and spec.parent and not holdout)
    if is_holdout_probe:
        holdout = _select_probe_frames(labelled_frames, spec)
    holdout_ids = {labelled.frame.id for labelled in holdout}
    labels = [labelled for labelled in labelled_frames if labelled.frame.id not in holdout_ids]
    if not any(labelled.has_position for labelled in labels):
        labels = labelled_frames
        holdout = []
        holdout_ids = set()

    excluded_frames = [
        frame
        for frame in spec.frames
        if frame.split != "train" or frame.selection_reason == "random" or frame.id in holdout_ids
    ]
    labels = _drop_duplicates_of(excluded_frames, labels, settings) or labels
    fingerprints = set(spec.media_fingerprints)
    unlabelled = UnlabelledSources(
        still_frames=[revision.frame for revision in revisions if revision.is_unlabelled_image],
        recordings=[
            _to_unlabelled_recording(project, recording)
            for recording in settings.recordings
            if recording.entry.fingerprint in fingerprints
        ],
        focus_fingerprints=set(spec.focus_fingerprints),
        excluded_frames=excluded_frames,
    )
    return TrainingData(
        labels=labels,
        oversampled_labels=_oversample_focus(labels, spec),
        holdout=holdout,
        is_holdout_probe=is_holdout_probe,
        unlabelled=unlabelled,
        read_image=project.read_image,
        recording_names=settings.get_recording_names(),
        pck_rule=settings.pck_rule,
        no_calibration_reason=NO_CALIBRATION_REASON,
    )


def _load_training_revisions(project: Project, spec: RunSpec) -> list[Revision]:
    """Return the training split, with the labels and the frame records that the run began with."""
    frames_by_id = {frame.id: frame for frame in spec.frames if frame.split == "train"}
    with project.open_label_store(keypoint_ids=spec.keypoint_ids) as store:
        revisions = store.get_latest_revisions(max_revision_id=spec.revision_id)
    return [
        replace(revision, frame=frames_by_id[revision.frame.id])
        for revision in revisions
        if revision.frame.id in frames_by_id
    ]


def _mask_foreign_keypoints(label: Label, settings: Settings, keypoint_ids: list[int]) -> Label:
    """With several animals, mark as absent from each labelled animal the scene's keypoints and other kinds'."""
    if len(settings.animals) == 1:
        return label
    is_unique = np.isin(keypoint_ids, [keypoint.id for keypoint in settings.keypoints if keypoint.unique])
    visibility = label.visibility.copy()
    visibility[:, is_unique] = Visibility.UNLABELLED
    for animal_visibility, animal_name in zip(visibility, settings.animals, strict=True):
        if not animal_visibility.any():
            continue
        is_foreign = is_unique.copy()
        if kind := settings.kinds.get(animal_name):
            is_foreign |= ~np.isin(keypoint_ids, kind.keypoint_ids) & (animal_visibility == Visibility.UNLABELLED)
        animal_visibility[is_foreign] = Visibility.ABSENT
    return Label.from_arrays(label.points, visibility, label.sources)


def _to_labelled_frames(revisions: list[Revision]) -> list[LabelledFrame]:
    return [LabelledFrame(revision.frame, revision.label) for revision in revisions]


def _to_unlabelled_recording(project: Project, recording: Recording) -> UnlabelledRecording:
    entry = recording.entry
    return UnlabelledRecording(
        id=recording.id,
        fingerprint=entry.fingerprint,
        frame_count=entry.frame_count,
        is_video=entry.is_video,
        is_available=lambda: project.locate_media(entry) is not None,
        open=partial(project.open_frame_source, recording),
    )


def _drop_frames_seen_by_parent(holdout: list[LabelledFrame], spec: RunSpec) -> list[LabelledFrame]:
    """Return the frames that the parent was not trained on, or none if that leaves too few to calibrate on."""
    if not spec.parent:
        return holdout
    unseen = [labelled for labelled in holdout if not spec.parent.metadata.was_trained_on(labelled.frame)]
    return unseen if len(unseen) >= min(len(holdout), MIN_CALIBRATION_FRAMES) else []


def _select_probe_frames(labelled_frames: list[LabelledFrame], spec: RunSpec) -> list[LabelledFrame]:
    assert spec.parent is not None
    unseen = [
        labelled
        for labelled in labelled_frames
        if labelled.has_position and not spec.parent.metadata.was_trained_on(labelled.frame)
    ]
    return sample_items(unseen, int(PROBE_FRACTION * len(unseen)))


def _drop_duplicates_of(
    excluded_frames: list[FrameRecord], labels: list[LabelledFrame], settings: Settings
) -> list[LabelledFrame]:
    """Drop the labels that show an excluded frame again, as they can after regions were drawn or changed."""
    region_ids = {recording.id for recording in settings.recordings if recording.region}
    excluded_by_position: dict[tuple[str, int | None], list[FrameRecord]] = defaultdict(list)
    for frame in excluded_frames:
        if frame.is_exact:
            excluded_by_position[get_media_fingerprint(frame.recording_id), frame.frame_index].append(frame)

    def is_duplicate(frame: FrameRecord) -> bool:
        if not frame.is_exact:
            return False
        for excluded in excluded_by_position.get((get_media_fingerprint(frame.recording_id), frame.frame_index), []):
            are_separate_regions = frame.recording_id in region_ids and excluded.recording_id in region_ids
            if excluded.id != frame.id and not are_separate_regions:
                return True
        return False

    return [labelled for labelled in labels if not is_duplicate(labelled.frame)]


def _oversample_focus(labels: list[LabelledFrame], spec: RunSpec) -> list[LabelledFrame]:
    """In adapting, repeat the new labels and those of the media in focus until they are about `FOCUS_FRACTION`."""
    if not (spec.focus_fingerprints and spec.parent):
        return labels
    focused = [
        labelled
        for labelled in labels
        if labelled.frame not in spec.parent.metadata.labelled_frames
        or get_media_fingerprint(labelled.frame.recording_id) in spec.focus_fingerprints
    ]
    target_count = (len(labels) - len(focused)) * FOCUS_FRACTION / (1 - FOCUS_FRACTION)
    extra_copy_count = max(0, round(target_count / max(len(focused), 1)) - 1)
    return labels + focused * extra_copy_count
