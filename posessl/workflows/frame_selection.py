"""Selecting the frames that a person should label next."""

import math
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass, replace
from functools import cache
from typing import NamedTuple

import numpy as np

from posessl.errors import InputError
from posessl.filesystem import PathLike
from posessl.media.fingerprints import compute_fingerprint
from posessl.media.thumbnails import (
    are_near_duplicates,
    make_thumbnail,
    sample_items,
    select_representatives,
)
from posessl.metrics.uncertainty import MIN_FRAME_GAP, compute_uncertainty
from posessl.project.directory import Project
from posessl.project.frame_keys import STILLS_ID, FrameKey, find_revision, register_frame
from posessl.project.label_store import Revision
from posessl.project.recordings import Recording
from posessl.project.runs import load_run_pipeline, open_run
from posessl.reporting import Reporter
from posessl.structures.frames import SelectionReason
from posessl.structures.predictions import Predictions
from posessl.workflows.project_creation import add_media

MAX_SUGGESTIONS = 500
CHECK_FRAME_INTERVAL = 5
"""One suggestion in this many is a check frame, drawn at random."""
TARGET_CHECK_FRAME_COUNT = 20
"""No more check frames are drawn once the project has this many."""
_MIN_CANDIDATE_COUNT = 300
_CANDIDATES_PER_SUGGESTION = 10
_DRAWS_PER_CHECK_FRAME = 100
"""Many frames are drawn for each one that is needed, because most of a video may be skipped."""
_THUMBNAIL_SIDE_PX = 96


@dataclass(frozen=True)
class Suggestion:
    """One frame that `posessl.suggest` selected.

    Attributes:
        frame: Its display name: a video and a frame index, or an image.
        chosen: Why it was selected: "variety", "worst", or "random" for a check frame.
    """

    frame: str
    chosen: SelectionReason


@dataclass(frozen=True)
class _Candidate:
    key: FrameKey
    thumbnail: np.ndarray
    min_frame_gap: int = 1
    """The smallest permitted distance, in frames, to another selected frame of the same recording."""


class _Sample(NamedTuple):
    candidate: _Candidate
    image: np.ndarray


class _StoredFrames(NamedTuple):
    unlabelled_images: list[Revision]
    """Imported images that may still be suggested."""
    selected: list[Revision]
    """Frames that are labelled, waiting for a label, or reserved for evaluation."""


def suggest_frames(
    project: Project, media: Sequence[PathLike], *, count: int, seed: int, reporter: Reporter
) -> list[Suggestion]:
    """Select `count` frames and store them as waiting for a label.

    Frames are ranked by the active run's uncertainty or, without a run, by visual diversity. If `media` is not empty,
    it is added to the project, all frames come from it, and none is a check frame.
    """
    fingerprints: set[str] = set()
    if media:
        added = add_media(project, media)
        fingerprints = {compute_fingerprint(path) for path in added.new + added.known}
    stored = _load_stored_frames(project)
    recordings = project.settings.recordings
    check_frame_count = count // CHECK_FRAME_INTERVAL
    if fingerprints:
        recordings = [recording for recording in recordings if recording.entry.fingerprint in fingerprints]
        stored = stored._replace(unlabelled_images=[])
        check_frame_count = 0

    rng = np.random.default_rng([seed, len(stored.selected)])
    check_keys = _draw_check_frames(project, stored, check_frame_count, rng)
    ranked_count = count - len(check_keys)
    candidate_count = max(_MIN_CANDIDATE_COUNT, _CANDIDATES_PER_SUGGESTION * count)
    samples = _sample_candidates(project, stored.unlabelled_images, recordings, candidate_count, reporter)
    samples = _report_progress(samples, candidate_count, reporter)
    reason: SelectionReason
    if project.settings.active_run:
        reason = "worst"
        ranked = _rank_by_uncertainty(project, samples)
    else:
        reason = "variety"
        ranked = _rank_by_diversity(samples, ranked_count, seed, rng)

    excluded = [
        _make_candidate(FrameKey.from_record(revision.frame), project.read_image(revision.frame))
        for revision in stored.selected
    ]
    # The check frames are not decoded yet, so they exclude other frames by position and not by appearance.
    blank_thumbnail = np.zeros((_THUMBNAIL_SIDE_PX, _THUMBNAIL_SIDE_PX), np.uint8)
    excluded += [_Candidate(key, blank_thumbnail) for key in check_keys]
    ranked_keys = _select_distinct_frames(ranked, excluded, ranked_count)
    selection: list[tuple[FrameKey, SelectionReason]] = [(key, reason) for key in ranked_keys]
    for index, key in enumerate(check_keys):
        selection.insert(CHECK_FRAME_INTERVAL * (index + 1) - 1, (key, "random"))

    suggestions = _store_selection(project, selection)
    if not suggestions:
        raise InputError(f"{project.directory} has no frames left to suggest. Add more media with `posessl add`.")
    return suggestions


def replenish_holdout_frames(project: Project) -> None:
    """Keep a few check frames waiting for a label, which the review app interleaves with the most uncertain frames."""
    stored = _load_stored_frames(project)
    waiting_count = sum(
        revision.frame.selection_reason == "random" and revision.label.is_empty for revision in stored.selected
    )
    rng = np.random.default_rng(len(stored.selected))
    keys = _draw_check_frames(project, stored, CHECK_FRAME_INTERVAL - waiting_count, rng)
    _store_selection(project, [(key, "random") for key in keys])


def _load_stored_frames(project: Project) -> _StoredFrames:
    with project.open_label_store() as store:
        revisions = store.get_latest_revisions()
    return _StoredFrames(
        unlabelled_images=[revision for revision in revisions if revision.is_unlabelled_image],
        selected=[revision for revision in revisions if not revision.is_unlabelled_image],
    )


def _draw_check_frames(project: Project, stored: _StoredFrames, count: int, rng: np.random.Generator) -> list[FrameKey]:
    """Draw up to `count` new check frames uniformly from all frames, until there are `TARGET_CHECK_FRAME_COUNT`."""
    existing_count = sum(revision.frame.selection_reason == "random" for revision in stored.selected)
    count = max(0, min(count, TARGET_CHECK_FRAME_COUNT - existing_count))
    recordings = []
    if count:
        recordings = [recording for recording in project.settings.recordings if project.locate_media(recording.entry)]

    @cache
    def load_frame_mask(recording_index: int) -> np.ndarray:
        return project.open_frame_source(recordings[recording_index]).is_included

    # A global index runs through the frames of each recording, and then through the unlabelled images.
    offsets = np.cumsum([0, *(recording.entry.frame_count for recording in recordings)])
    total_count = offsets[-1] + len(stored.unlabelled_images)
    used_keys = {FrameKey.from_record(revision.frame) for revision in stored.selected}
    draw_count = min(total_count, _DRAWS_PER_CHECK_FRAME * count + len(used_keys))
    keys: list[FrameKey] = []
    for global_index in rng.choice(total_count, draw_count, replace=False):
        if len(keys) == count:
            break
        recording_index = int(np.searchsorted(offsets, global_index, "right")) - 1
        local_index = int(global_index - offsets[recording_index])
        if recording_index == len(recordings):
            key = FrameKey.from_record(stored.unlabelled_images[local_index].frame)
            if key not in used_keys:
                keys.append(key)
            continue
        recording = recordings[recording_index]
        key = FrameKey(recording.id, local_index)
        if key not in used_keys and (not recording.entry.skip or load_frame_mask(recording_index)[local_index]):
            keys.append(key)
    return keys


def _sample_candidates(
    project: Project, unlabelled_images: list[Revision], recordings: list[Recording], count: int, reporter: Reporter
) -> Iterator[_Sample]:
    """Yield about `count` evenly spaced frames: an equal number from each recording and from `unlabelled_images`."""
    recordings = sample_items(recordings, count)
    group_count = len(recordings) + (1 if unlabelled_images else 0)
    count_per_group = math.ceil(count / max(1, group_count))
    for revision in sample_items(unlabelled_images, count_per_group):
        frame = revision.frame
        image = project.read_image(frame)
        yield _Sample(_make_candidate(FrameKey.from_record(frame), image), image)
    for recording in recordings:
        try:
            source = project.open_frame_source(recording)
        except InputError as error:
            reporter.say(f"{error} No frames are selected from it.")
            continue
        min_frame_gap = 1
        if source.is_sequential:
            min_frame_gap = max(1, min(MIN_FRAME_GAP, 2 * len(source) // count_per_group))
        for frame_index, image in source.read_frames(source.sample_frame_indices(count_per_group)):
            yield _Sample(_make_candidate(FrameKey(recording.id, frame_index), image, min_frame_gap), image)


def _make_candidate(key: FrameKey, image: np.ndarray, min_frame_gap: int = 1) -> _Candidate:
    return _Candidate(key, make_thumbnail(image, _THUMBNAIL_SIDE_PX), min_frame_gap)


def _report_progress(samples: Iterable[_Sample], expected_count: int, reporter: Reporter) -> Iterator[_Sample]:
    for sample_count, sample in enumerate(samples, start=1):
        reporter.advance("Looking through the frames", min(1, sample_count / expected_count))
        yield sample


def _rank_by_uncertainty(project: Project, samples: Iterable[_Sample]) -> list[_Candidate]:
    """Sort the candidates by the active run's uncertainty on their least certain keypoint, highest first."""
    candidates: list[_Candidate] = []

    def iterate_images() -> Iterator[tuple[int, np.ndarray]]:
        for sample in samples:
            candidates.append(sample.candidate)
            # The pipeline uses the index only to divide the images into batches.
            yield len(candidates), sample.image

    bundle = open_run(project)
    blocks = load_run_pipeline(bundle).predict_stream(iterate_images())
    predictions = [block.estimates.calibrate(bundle.radius_factor) for block in blocks]
    if not predictions:
        return []
    uncertainty = compute_uncertainty(Predictions.concatenate(predictions), is_sequential=False).max(axis=1)
    return [candidates[index] for index in np.argsort(-uncertainty).tolist()]


def _rank_by_diversity(samples: Iterable[_Sample], count: int, seed: int, rng: np.random.Generator) -> list[_Candidate]:
    """Return `count` cluster representatives, followed by all candidates in random order as replacements."""
    candidates = []
    thumbnails = []
    for sample in samples:
        candidates.append(sample.candidate)
        thumbnails.append(make_thumbnail(sample.image))
    order = select_representatives(thumbnails, count, seed) + rng.permutation(len(candidates)).tolist()
    return [candidates[index] for index in order]


def _select_distinct_frames(ranked: list[_Candidate], excluded: list[_Candidate], count: int) -> list[FrameKey]:
    """Select the first `count` candidates that are similar neither to each other nor to one in `excluded`.

    The first pass limits each recording to twice its equal share. The second pass lifts that limit.
    """
    recording_count = len({candidate.key.recording_id for candidate in ranked})
    equal_share = math.ceil(count / max(recording_count, 1))
    selected: list[_Candidate] = []
    for max_per_recording in (2 * equal_share, count):
        for candidate in ranked:
            if len(selected) == count:
                break
            same_recording_count = sum(other.key.recording_id == candidate.key.recording_id for other in selected)
            if same_recording_count >= max_per_recording:
                continue
            if not any(_are_similar(candidate, other) for other in excluded + selected):
                selected.append(candidate)
    return [candidate.key for candidate in selected]


def _are_similar(candidate: _Candidate, other: _Candidate) -> bool:
    """Return whether two frames are close in time or in appearance."""
    is_same_recording = candidate.key.recording_id == other.key.recording_id
    if is_same_recording and abs(candidate.key.frame_index - other.key.frame_index) < candidate.min_frame_gap:
        return True
    return are_near_duplicates(candidate.thumbnail, other.thumbnail)


def _store_selection(project: Project, selection: list[tuple[FrameKey, SelectionReason]]) -> list[Suggestion]:
    """Store the frames in the given order, which is the order in which the review app shows them."""
    keys = [key for key, _ in selection]
    digests = {}
    for recording_id in {key.recording_id for key in keys} - {STILLS_ID}:
        source = project.open_frame_source(project.get_recording(recording_id))
        frame_indices = [key.frame_index for key in keys if key.recording_id == recording_id]
        for frame_index, image in source.read_frames(frame_indices):
            digests[FrameKey(recording_id, frame_index)] = project.store_image(image)
    suggestions = []
    with project.open_label_store(write=True) as store:
        for key, reason in selection:
            existing = find_revision(store, key)
            if existing is not None and existing.is_unlabelled_image:
                store.update_frame(replace(existing.frame, selection_reason=reason))
                suggestions.append(Suggestion(existing.frame.name, reason))
            elif existing is None and key in digests:
                frame = register_frame(project, store, key, digests[key], reason)
                suggestions.append(Suggestion(frame.name, reason))
    return suggestions
