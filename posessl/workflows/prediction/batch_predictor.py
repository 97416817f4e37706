"""Resumable prediction of whole videos and image sequences into a project's prediction store."""

import time
import uuid
from collections.abc import Iterator, Sequence
from contextlib import nullcontext
from dataclasses import dataclass
from datetime import timedelta
from functools import cached_property
from itertools import zip_longest
from pathlib import Path
from typing import Literal, NamedTuple

import cv2
import numpy as np
from filelock import FileLock

from posessl.artifacts.bundle import ModelBundle
from posessl.errors import InputError
from posessl.inference.backends.loading import BackendConfig, Device
from posessl.inference.journal import Journal
from posessl.inference.pipeline import BLOCK_FRAME_COUNT, PosePipeline
from posessl.inference.roi import RoiTransform, tee_iterator
from posessl.media.discovery import open_frame_source
from posessl.media.frame_source import FrameSource
from posessl.media.lazy_frame import FrameLike
from posessl.media.selection import Selection
from posessl.project.directory import Project
from posessl.project.holdout import NO_CALIBRATION_REASON
from posessl.project.prediction_store import find_stored_predictions, get_predictions_directory
from posessl.project.recordings import MediaEntry, Recording
from posessl.project.runs import check_animal_count, load_run_pipeline
from posessl.reporting import SILENT_REPORTER, Reporter
from posessl.workflows.prediction.prediction_writer import PredictionWriter, RecordingJob
from posessl.workflows.prediction.targets import MediaTarget

SAMPLE_FRAME_COUNT = 9
"""The number of frames on which a region's presentation is chosen and a recording's domain shift is measured."""
CHUNK_FRAME_COUNT = 1250 * BLOCK_FRAME_COUNT
"""The number of frames in one unit of work of distributed prediction."""
_MIN_ELAPSED_SECONDS = 1e-3


class StoredPredictions(NamedTuple):
    """A recording, and the project's file of its uncorrected predictions."""

    recording: Recording
    path: Path


type TargetOutcome = tuple[MediaTarget, list[StoredPredictions] | InputError]
"""A target, with the predictions for each of its recordings or with the reason for its failure."""


@dataclass
class BatchPredictor:
    """Predicts media with one run. It loads the models only if some predictions are not stored yet.

    Attributes:
        project: The project that stores the predictions.
        bundle: The run.
        device: The device to run the models on.
        reporter: Receives messages and progress.
        is_distributed: Whether other machines may be working in the project. File locks are unreliable between
            machines, so the predictor then takes none. It writes only files with unique names, and complete files
            whose content is the same whoever writes them.
        thread_count: The number of calls that may run at once, each on one core. None lets one call use all cores.
    """

    project: Project
    bundle: ModelBundle
    device: Device = "auto"
    reporter: Reporter = SILENT_REPORTER
    is_distributed: bool = False
    thread_count: int | None = None

    @cached_property
    def pipeline(self) -> PosePipeline:
        """The run's pipeline, which is loaded on first use."""
        check_animal_count(self.project, self.bundle)
        if self.bundle.radius_factor is None:
            self.reporter.say(f"{self.bundle.name} has no error radius: {NO_CALIBRATION_REASON}")
        if self.thread_count:
            cv2.setNumThreads(0)
        if self.is_distributed:  # The cache of compiled models needs a lock.
            return PosePipeline.from_bundle(self.bundle, BackendConfig(self.device, thread_count=self.thread_count))
        return load_run_pipeline(self.bundle, self.device)

    def predict_targets(self, targets: list[MediaTarget]) -> Iterator[TargetOutcome]:
        """Predict each of `targets` and yield its outcome. The failure of one does not stop the others."""
        for target in targets:
            outcome: list[StoredPredictions] | InputError
            try:
                outcome = self.predict_media(target.path, target.entry)
            except InputError as error:
                outcome = error
            except OSError as error:
                outcome = InputError(f"Prediction failed for {target.path}: {error}.")
            yield target, outcome

    def find_complete_predictions(self, entry: MediaEntry) -> list[StoredPredictions] | None:
        """Return the stored predictions for all recordings of `entry`, or None if any are missing."""
        stored = []
        for recording in entry.recordings:
            path = find_stored_predictions(self.project, self.bundle, recording.prediction_key)
            if path is None:
                return None
            stored.append(StoredPredictions(recording, path))
        return stored

    def predict_media(self, path: Path, entry: MediaEntry) -> list[StoredPredictions]:
        """Return the predictions for all recordings of `entry`, computing or resuming those that are not stored.

        Args:
            path: The current location of the media.
            entry: The media's fingerprint and setup.
        """
        if stored := self.find_complete_predictions(entry):
            return stored
        source = self._open_source(path, entry)
        lock_directory = self._get_directory(entry.recordings[0])
        lock_directory.mkdir(parents=True, exist_ok=True)
        with nullcontext() if self.is_distributed else FileLock(lock_directory / ".lock"):
            # A process that had to wait for the lock may find nothing left to do.
            if recordings := self._list_pending_recordings(entry):
                try:
                    self._predict_recordings(source, recordings)
                except FileNotFoundError:
                    # This is harmless if another machine finished first and removed the journals.
                    if self._list_pending_recordings(entry):
                        raise
        return self.find_complete_predictions(entry) or []

    def list_missing_chunks(self, path: Path, entry: MediaEntry) -> list[range]:
        """Return the frame ranges that `predict_chunk` has yet to process; none if the media can't be divided."""
        source = self._open_source(path, entry)
        if not _is_divisible(source):
            return []
        return self._find_missing_chunks(len(source), self._list_pending_recordings(entry))

    def predict_chunk(self, path: Path, entry: MediaEntry, frame_range: range) -> None:
        """Predict one range from `list_missing_chunks`. A later call of `predict_media` joins the chunks."""
        source = self._open_source(path, entry)
        self._predict_chunk(source, self._create_jobs(source, self._list_pending_recordings(entry)), frame_range)

    def _open_source(self, path: Path, entry: MediaEntry) -> FrameSource:
        if not path.exists():
            raise InputError(f"{path} is missing or offline. If it has moved, locate it with `posessl find`.")
        source = open_frame_source(path, self.project.cache_directory, Selection(skip=tuple(entry.skip)))
        source.set_decoder_threads(1 if self.thread_count else 0)
        if source.is_sequential:
            for box in entry.regions.values():
                source.check_box(box)
        return source

    def _list_pending_recordings(self, entry: MediaEntry) -> list[Recording]:
        return [
            recording
            for recording in entry.recordings
            if not find_stored_predictions(self.project, self.bundle, recording.prediction_key)
        ]

    def _get_directory(self, recording: Recording) -> Path:
        return get_predictions_directory(self.project, self.bundle, recording.prediction_key)

    def _open_journal(self, recording: Recording, stem: str, extension: Literal["journal", "stretch"]) -> Journal:
        """Return the journal named `stem`, after migrating any that an interrupted earlier version left."""
        directory = self._get_directory(recording)
        metadata = self.bundle.metadata
        journal = Journal(
            directory / f".{stem}.v2.{extension}", metadata.crop_geometry.animal_count, len(metadata.keypoint_ids)
        )
        journal.migrate_from_version_1(directory / f".{stem}.{extension}", self.bundle.radius_factor)
        return journal

    def _resolve_chunk_path(self, recording: Recording, start_frame: int) -> Path:
        """Return the path that the journal of the chunk at `start_frame` has once complete, migrating an old one."""
        return self._open_journal(recording, f"{self.bundle.metadata.id}.{start_frame}", "stretch").path

    def _find_missing_chunks(self, frame_count: int, recordings: list[Recording]) -> list[range]:
        return [
            chunk
            for chunk in _split_into_chunks(frame_count)
            if not all(self._resolve_chunk_path(recording, chunk.start).exists() for recording in recordings)
        ]

    def _create_jobs(self, source: FrameSource, recordings: list[Recording]) -> list[RecordingJob]:
        metadata = self.bundle.metadata
        sample_frames = []
        if any(recording.region for recording in recordings):
            sample_indices = source.sample_frame_indices(SAMPLE_FRAME_COUNT)
            sample_frames = [frame for _, frame in source.read_frames(sample_indices, metadata.crop_geometry.grayscale)]
        jobs = []
        for recording in recordings:
            self._get_directory(recording).mkdir(parents=True, exist_ok=True)
            journal_stem = uuid.uuid4().hex if self.is_distributed else metadata.id
            journal = self._open_journal(recording, journal_stem, "journal")
            box = recording.selection.box
            roi = RoiTransform.select(self.pipeline, box, sample_frames) if box else RoiTransform()
            jobs.append(RecordingJob(recording, journal, roi))
        return jobs

    def _predict_recordings(self, source: FrameSource, recordings: list[Recording]) -> None:
        """Predict and store `recordings`, which are regions of `source`, with one pass over its frames."""
        jobs = self._create_jobs(source, recordings)
        sampler = _FrameSampler(source.sample_frame_indices(SAMPLE_FRAME_COUNT))
        if self.is_distributed and _is_divisible(source):
            for chunk in self._find_missing_chunks(len(source), recordings):
                self._predict_chunk(source, jobs, chunk)
            chunks = _split_into_chunks(len(source))
            for job in jobs:
                job.journal.concatenate(self._resolve_chunk_path(job.recording, chunk.start) for chunk in chunks)
        else:
            completed_count = min(job.journal.count_completed_frames() for job in jobs)
            if completed_count:
                self.reporter.say(f"Resuming {source.path.name} from frame {completed_count}.")
            self._fill_journals(source, jobs, range(len(source)), completed_count, sampler)

        sample_frames = sampler.collect_frames(source, self.bundle.metadata.crop_geometry.grayscale)
        writer = PredictionWriter(self.project, self.bundle, self.reporter)
        for job in jobs:
            writer.write_predictions(source, job, sample_frames)
            _remove_journals(job.journal.path.parent)

    def _predict_chunk(self, source: FrameSource, jobs: list[RecordingJob], frame_range: range) -> None:
        self._fill_journals(source, jobs, frame_range, completed_count=0, sampler=_FrameSampler([]))
        for job in jobs:
            job.journal.rename(self._resolve_chunk_path(job.recording, frame_range.start))

    def _fill_journals(
        self,
        source: FrameSource,
        jobs: list[RecordingJob],
        frame_range: range,
        completed_count: int,
        sampler: _FrameSampler,
    ) -> None:
        """Run the pipeline on `frame_range` for all `jobs` in step, and report the progress.

        Args:
            source: The media.
            jobs: The recordings. Row 0 of each journal is the first frame of `frame_range`.
            frame_range: The frames that the journals cover.
            completed_count: The number of those frames that the journals already hold.
            sampler: Is offered each frame that is decoded.
        """
        pipeline = self.pipeline
        grayscale = self.bundle.metadata.crop_geometry.grayscale
        start_time = time.monotonic()

        def read_rows() -> Iterator[tuple[int, FrameLike]]:
            frame_indices = _list_included_frames(source, frame_range[completed_count:])
            for frame_index, frame in source.read_lazy_frames(frame_indices, grayscale):
                sampler.retain_frame(frame_index, frame)
                yield frame_index - frame_range.start, frame

        progress_streams = []
        for job, rows in zip(jobs, tee_iterator(read_rows(), len(jobs)), strict=True):
            blocks = job.roi.predict_stream(pipeline, rows, source.is_sequential)
            progress_streams.append(job.journal.append_blocks(blocks, completed_count, len(frame_range)))
        for row_counts in zip_longest(*progress_streams, fillvalue=len(frame_range)):
            row_count = min(row_counts)
            elapsed_seconds = max(time.monotonic() - start_time, _MIN_ELAPSED_SECONDS)
            frames_per_second = (row_count - completed_count) / elapsed_seconds
            self._report_progress(source, frame_range.start + row_count, frames_per_second)

    def _report_progress(self, source: FrameSource, completed_count: int, frames_per_second: float) -> None:
        remaining_time = timedelta(seconds=round((len(source) - completed_count) / frames_per_second))
        note = f"{frames_per_second:.0f} frames/s, {remaining_time} left"
        self.reporter.advance(f"Predicting {source.path.name}", completed_count / len(source), note)


class _FrameSampler:
    """Retains the frames at `frame_indices` during inference, so that they need not be decoded a second time."""

    def __init__(self, frame_indices: list[int]) -> None:
        self._frames: dict[int, FrameLike | None] = dict.fromkeys(frame_indices)

    def retain_frame(self, frame_index: int, frame: FrameLike) -> None:
        if frame_index in self._frames:
            self._frames[frame_index] = frame

    def collect_frames(self, source: FrameSource, grayscale: bool) -> dict[int, FrameLike]:
        """Return the sample frames that can be decoded, reading from `source` those that were not retained."""
        missing_indices = [frame_index for frame_index, frame in self._frames.items() if frame is None]
        if missing_indices:
            self._frames.update(source.read_frames(missing_indices, grayscale))
        return {frame_index: frame for frame_index, frame in self._frames.items() if frame is not None}


def _list_included_frames(source: FrameSource, frame_range: range) -> Sequence[int] | None:
    """Return the indices in `frame_range` that are not skipped, or None if those are all frames of `source`."""
    is_included = source.is_included[frame_range.start : frame_range.stop]
    if not is_included.all():
        return (np.flatnonzero(is_included) + frame_range.start).tolist()
    return frame_range if len(frame_range) < len(source) else None


def _split_into_chunks(frame_count: int) -> list[range]:
    starts = range(0, frame_count, CHUNK_FRAME_COUNT)
    return [range(start, min(start + CHUNK_FRAME_COUNT, frame_count)) for start in starts]


def _is_divisible(source: FrameSource) -> bool:
    """Return whether `source` has several chunks and is seekable. Otherwise each chunk would decode from frame 0."""
    return len(source) > CHUNK_FRAME_COUNT and source.find_keyframe(len(source) - 1) > 0


def _remove_journals(directory: Path) -> None:
    for path in [*directory.glob(".*.stretch"), *directory.glob(".*.journal")]:
        path.unlink(missing_ok=True)
