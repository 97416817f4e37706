"""The "worst first" queue: the frames that the active run has predicted, ranked by uncertainty."""

import threading
from collections import defaultdict
from dataclasses import dataclass, field
from itertools import pairwise
from pathlib import Path
from typing import NamedTuple

import numpy as np

from posessl.artifacts.bundle import ModelBundle
from posessl.io.hdf5 import read_result
from posessl.metrics.uncertainty import MIN_FRAME_GAP, compute_uncertainty, select_most_uncertain
from posessl.project.directory import Project
from posessl.project.frame_keys import STILLS_ID, FrameKey
from posessl.project.label_store import Revision
from posessl.project.prediction_store import find_stored_predictions
from posessl.project.runs import get_current_skeleton, open_run

IDENTITY_WEIGHT = 40
"""The weight of identity uncertainty. A switch corrupts all later frames, so it outranks any one frame's points."""


@dataclass(frozen=True)
class UncertainFrame:
    """An entry of the queue.

    Attributes:
        key: The frame.
        name: The frame's display name.
        uncertainty: The highest uncertainty of the requested keypoints, from 0 up; 1 deserves a review.
        keypoint_name: The most uncertain keypoint, or "identity" if most of the uncertainty is about which animal
            is which.
    """

    key: FrameKey
    name: str
    uncertainty: float
    keypoint_name: str


class TimelineBin(NamedTuple):
    """The most uncertain frame in one interval of a recording."""

    frame_index: int
    uncertainty: float


class _Candidate(NamedTuple):
    """An entry of the queue, without its name. The order of the fields is the sort order."""

    uncertainty: float
    key: FrameKey
    keypoint_name: str


@dataclass(frozen=True)
class _RecordingUncertainty:
    """The uncertainty of one stored result.

    Attributes:
        by_keypoint: (rows, the run's keypoints), including `identity`; -inf for skipped frames.
        by_frame: (rows,), the maximum of `by_keypoint`.
        identity: (rows,), the part of the uncertainty that is about which animal is which.
        frame_indices: (rows,), each row's index in its `FrameKey`.
        min_row_gap: The minimum distance between two rows that are both in the queue.
    """

    by_keypoint: np.ndarray
    by_frame: np.ndarray
    identity: np.ndarray
    frame_indices: np.ndarray
    min_row_gap: int


@dataclass(frozen=True)
class _Exclusions:
    """The frames of one recording that are left out of the queue.

    Attributes:
        frame_indices: The labelled frames and the holdout frames.
        new_label_indices: Those whose label the run has not trained on. Their neighbors are left out too.
    """

    frame_indices: list[int] = field(default_factory=list)
    new_label_indices: list[int] = field(default_factory=list)


class UncertaintyQueue:
    """Ranks the active run's stored predictions, and caches the uncertainty of each result."""

    def __init__(self) -> None:
        """Create a queue with an empty cache."""
        self._cache: dict[tuple[Path, int], _RecordingUncertainty] = {}
        self._cached_run_id = ""
        self._lock = threading.Lock()

    def list_uncertain_frames(
        self, project: Project, count: int = 100, recording_id: str | None = None, keypoint_id: int | None = None
    ) -> list[UncertainFrame]:
        """Return the most uncertain frames, in descending order, without labelled frames and holdout frames.

        A label that is newer than the run also excludes its neighbors, which the next run will learn from it.

        Args:
            project: The project, which must have a finished run.
            count: The maximum number of frames.
            recording_id: The recording to rank, or None for all recordings and the still images.
            keypoint_id: The keypoint to rank by, or None for all of the project's keypoints.
        """
        bundle = open_run(project)
        with project.open_label_store() as store:
            revisions = {FrameKey.from_record(revision.frame): revision for revision in store.get_latest_revisions()}
        exclusions = _collect_exclusions(revisions, bundle)
        keypoint_names = get_current_skeleton(project, bundle).keypoints
        requested_ids = project.settings.keypoint_ids if keypoint_id is None else [keypoint_id]
        keypoint_indices = [
            index
            for index, run_keypoint_id in enumerate(bundle.metadata.keypoint_ids)
            if run_keypoint_id in requested_ids
        ]
        if not keypoint_indices:
            return []

        candidates = []
        for ranked_id, prediction_key in _get_prediction_keys(project, recording_id).items():
            uncertainty = self._load_uncertainty(project, bundle, prediction_key)
            if uncertainty is not None:
                candidates += _select_candidates(
                    ranked_id, uncertainty, exclusions[ranked_id], keypoint_indices, keypoint_names, count
                )

        recording_names = project.settings.get_recording_names()
        frames = []
        for candidate in sorted(candidates, reverse=True)[:count]:
            key = candidate.key
            if key in revisions:
                name = revisions[key].frame.name
            else:
                name = f"{recording_names[key.recording_id]} #{key.frame_index}"
            frames.append(UncertainFrame(key, name, candidate.uncertainty, candidate.keypoint_name))
        return frames

    def compute_timeline(self, project: Project, recording_id: str, bin_count: int) -> list[TimelineBin]:
        """Divide a recording into up to `bin_count` equal intervals. The list is empty if it has no predictions."""
        bundle = open_run(project)
        uncertainty = self._load_uncertainty(project, bundle, project.get_recording(recording_id).prediction_key)
        if uncertainty is None:
            return []
        bin_edges = np.unique(np.linspace(0, len(uncertainty.by_frame), bin_count + 1).astype(int)).tolist()
        bins = []
        for start, end in pairwise(bin_edges):
            frame_index = start + int(uncertainty.by_frame[start:end].argmax())
            bins.append(TimelineBin(frame_index, round(max(0, float(uncertainty.by_frame[frame_index])), 3)))
        return bins

    def _load_uncertainty(
        self, project: Project, bundle: ModelBundle, prediction_key: str
    ) -> _RecordingUncertainty | None:
        path = find_stored_predictions(project, bundle, prediction_key)
        if path is None:
            return None
        with self._lock:
            cache_key = (path, path.stat().st_mtime_ns)
            if cache_key not in self._cache:
                uncertainty = _read_uncertainty(path, is_stills=prediction_key == STILLS_ID)
                if self._cached_run_id != bundle.metadata.id:
                    self._cached_run_id = bundle.metadata.id
                    self._cache.clear()
                self._cache[cache_key] = uncertainty
            return self._cache[cache_key]


def _read_uncertainty(path: Path, is_stills: bool) -> _RecordingUncertainty:
    table = read_result(path)
    is_sequential = table.files is None
    by_keypoint = compute_uncertainty(table.predictions, is_sequential)
    row_count = len(by_keypoint)
    identity = np.zeros(row_count, np.float32)
    if is_sequential and table.identity_uncertainty is not None:
        identity = IDENTITY_WEIGHT * table.identity_uncertainty.max(axis=1)
        by_keypoint += identity[:, None]
    if table.skipped is not None:
        by_keypoint[table.skipped] = -np.inf
    return _RecordingUncertainty(
        by_keypoint=by_keypoint,
        by_frame=by_keypoint.max(axis=1),
        identity=identity,
        frame_indices=np.array(table.files, int) if is_stills else np.arange(row_count),
        min_row_gap=MIN_FRAME_GAP if is_sequential else 1,
    )


def _collect_exclusions(revisions: dict[FrameKey, Revision], bundle: ModelBundle) -> defaultdict[str, _Exclusions]:
    """Return the exclusions by recording id."""
    exclusions: defaultdict[str, _Exclusions] = defaultdict(_Exclusions)
    for key, revision in revisions.items():
        is_labelled = not revision.label.is_empty
        if is_labelled or revision.frame.selection_reason == "random":
            exclusions[key.recording_id].frame_indices.append(key.frame_index)
        if is_labelled and revision.frame not in bundle.metadata.labelled_frames:
            exclusions[key.recording_id].new_label_indices.append(key.frame_index)
    return exclusions


def _get_prediction_keys(project: Project, recording_id: str | None) -> dict[str, str]:
    """Return the prediction key by recording id, of one recording or of all, if their media are available."""
    if recording_id:
        recordings = [project.get_recording(recording_id)]
        prediction_keys = {}
    else:
        recordings = project.settings.recordings
        prediction_keys = {STILLS_ID: STILLS_ID}
    for recording in recordings:
        if project.locate_media(recording.entry):
            prediction_keys[recording.id] = recording.prediction_key
    return prediction_keys


def _select_candidates(
    recording_id: str,
    uncertainty: _RecordingUncertainty,
    exclusions: _Exclusions,
    keypoint_indices: list[int],
    keypoint_names: tuple[str, ...],
    count: int,
) -> list[_Candidate]:
    """Return up to `count` frames of one recording, ranked by those of the run's keypoints at `keypoint_indices`."""
    if len(keypoint_indices) == len(keypoint_names):
        scores = uncertainty.by_frame
    else:
        scores = uncertainty.by_keypoint[:, keypoint_indices].max(axis=1)
    scores = np.where(np.isin(uncertainty.frame_indices, exclusions.frame_indices), -np.inf, scores)
    new_label_rows = np.flatnonzero(np.isin(uncertainty.frame_indices, exclusions.new_label_indices))

    candidates = []
    for row in select_most_uncertain(scores, count, uncertainty.min_row_gap, new_label_rows.tolist()):
        if uncertainty.identity[row] > scores[row] / 2:
            keypoint_name = "identity"
        else:
            keypoint_name = keypoint_names[keypoint_indices[uncertainty.by_keypoint[row, keypoint_indices].argmax()]]
        key = FrameKey(recording_id, int(uncertainty.frame_indices[row]))
        candidates.append(_Candidate(float(scores[row]), key, keypoint_name))
    return candidates
