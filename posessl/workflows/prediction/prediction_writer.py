"""Conversion of a finished journal to the predictions that a project stores, and their summary."""

from collections.abc import Iterator
from dataclasses import dataclass, replace

import numpy as np

from posessl.artifacts.bundle import ModelBundle
from posessl.artifacts.json_files import write_json_model
from posessl.errors import InputError
from posessl.inference.estimates import PoseEstimates
from posessl.inference.journal import Journal
from posessl.inference.roi import RoiTransform
from posessl.io.hdf5 import make_chunk_slices, write_result
from posessl.media.discovery import get_result_name
from posessl.media.frame_source import FrameSource
from posessl.media.lazy_frame import FrameLike
from posessl.metrics.domain_shift import compute_appearance_features, compute_domain_shift
from posessl.metrics.prediction_statistics import PredictionStatistics
from posessl.metrics.uncertainty import is_confident_pose
from posessl.project.directory import Project
from posessl.project.prediction_store import SUMMARY_FILE, PredictionSummary, get_radius_factor
from posessl.project.recordings import Recording
from posessl.project.runs import get_current_skeleton
from posessl.reporting import Reporter
from posessl.structures.pose_table import Origin, PoseTable
from posessl.structures.units import Units
from posessl.tracking.tracker import Tracks, track_animals

_MIN_POSES_PER_SAMPLE_FRAME = 0.25
"""With fewer poses than this in the sample frames, the model is taken to have failed on the recording."""
_TRACKING_SAMPLE_STRIDE = 10
"""The stride, for each chunk of a recording, of the frames from which the tracker estimates the animals' size."""


@dataclass(frozen=True)
class RecordingJob:
    """A recording that is being predicted, with its journal and the way in which its region is presented."""

    recording: Recording
    journal: Journal
    roi: RoiTransform


@dataclass(frozen=True)
class PredictionWriter:
    """Tracks and calibrates the estimates in a journal, and stores them in the project in chunks."""

    project: Project
    bundle: ModelBundle
    reporter: Reporter

    def write_predictions(self, source: FrameSource, job: RecordingJob, sample_frames: dict[int, FrameLike]) -> None:
        """Write the HDF5 file and then the summary, both beside the journal.

        Args:
            source: The media that were predicted.
            job: The recording, whose journal is complete.
            sample_frames: Frames from all parts of `source` by frame index, for measuring the domain shift.
        """
        recording = job.recording
        origin = Origin(
            media=str(source.path.resolve()),
            media_fingerprint=recording.entry.fingerprint,
            run=self.bundle.name,
            run_id=self.bundle.metadata.id,
            model=self.bundle.model_kind,
            region=recording.region,
        )
        stored_path = job.journal.path.with_name(f"{recording.append_region(get_result_name(source.path))}.h5")
        statistics = PredictionStatistics(source.is_sequential)
        write_result(stored_path, self._build_tables(source, job, origin, statistics))

        domain_shift = self._compute_domain_shift(job, sample_frames)
        summary = PredictionSummary(
            run_id=origin.run_id,
            file_name=stored_path.name,
            media_path=origin.media,
            fingerprint=origin.media_fingerprint,
            frame_count=len(source),
            missing_fraction=statistics.missing_fraction,
            radius_px=statistics.median_radius,
            jump_count=statistics.jump_count,
            domain_shift=domain_shift,
        )
        write_json_model(stored_path.with_name(SUMMARY_FILE), summary)
        if domain_shift is not None and domain_shift > 1:
            name = recording.append_region(str(source.path), ", ")
            self.reporter.say(
                f"{name} is unlike the frames that {self.bundle.name} was trained on, so its radii can't be trusted."
            )

    def _build_tables(
        self, source: FrameSource, job: RecordingJob, origin: Origin, statistics: PredictionStatistics
    ) -> Iterator[PoseTable]:
        """Yield the recording's predictions in chunks, and add each chunk to `statistics`."""
        skeleton = get_current_skeleton(self.project, self.bundle)
        animals = tuple(self.project.settings.animals)
        radius_factor = get_radius_factor(self.bundle, job.recording)
        chunk_slices = make_chunk_slices(len(source), len(animals) * len(skeleton.keypoints))
        tracks = None
        if len(animals) > 1 and source.is_sequential:
            tracks = self._track_animals(job.journal, chunk_slices, radius_factor)

        undecoded_count = 0
        for rows in chunk_slices:
            estimates, is_decoded = job.journal.read(rows)
            is_included = source.is_included[rows]
            undecoded_count += int((is_included & ~is_decoded).sum())
            identity_uncertainty = None
            if tracks is not None:
                estimates = estimates.reorder_poses(tracks.order[rows])
                identity_uncertainty = tracks.uncertainty[rows]
            elif len(animals) > 1:
                identity_uncertainty = self._compute_appearance_uncertainty(estimates)
            predictions = estimates.calibrate(radius_factor)
            statistics.add_chunk(predictions, is_included)
            table = PoseTable(
                predictions,
                predictions.sources,
                skeleton,
                animals,
                origin,
                identity_uncertainty=identity_uncertainty,
                error_scale=estimates.error_scale,
            )
            yield _add_frame_information(table, source, rows)

        if undecoded_count and undecoded_count == source.is_included.sum():
            raise InputError(f"No frame of {source.path} can be decoded.")
        if undecoded_count:
            self.reporter.say(f"{undecoded_count} frames of {source.path} can't be decoded; their rows hold no points.")

    def _track_animals(self, journal: Journal, chunk_slices: list[slice], radius_factor: float | None) -> Tracks:
        """Track over the whole journal, so that the tracks do not depend on where inference was interrupted."""
        stride = _TRACKING_SAMPLE_STRIDE * len(chunk_slices)
        sample_points = np.concatenate([journal.read(rows)[0].points[::stride] for rows in chunk_slices])
        chunks = (journal.read(rows)[0].calibrate(radius_factor) for rows in chunk_slices)
        return track_animals(chunks, sample_points, self.bundle.metadata.identity_classifier is not None)

    def _compute_appearance_uncertainty(self, estimates: PoseEstimates) -> np.ndarray:
        """Return the (frames, animals) identity uncertainty in images, where appearance is the only evidence."""
        log_probs = np.diagonal(estimates.identity_log_probs, axis1=1, axis2=2)
        if self.bundle.metadata.identity_classifier is None:
            return np.ones_like(log_probs)
        return 1 - np.exp(log_probs)

    def _compute_domain_shift(self, job: RecordingJob, sample_frames: dict[int, FrameLike]) -> float | None:
        """Compare the animals' appearance in `sample_frames` with that in the run's labelled frames.

        A frame without points is no evidence, since the animal may be absent, unless nearly all frames are so.
        """
        metadata = self.bundle.metadata
        if not (metadata.appearance_features and sample_frames):
            return None
        features: list[list[float] | None] = []
        for frame_index, frame in sample_frames.items():
            estimates, _ = job.journal.read(slice(frame_index, frame_index + 1))
            for pose, confidence in zip(estimates.points[0] - job.roi.offset, estimates.confidence[0], strict=True):
                if not np.isfinite(pose).any():
                    continue
                if is_confident_pose(confidence):
                    features.append(compute_appearance_features(job.roi.apply(frame), pose, metadata.crop_geometry))
                else:
                    features.append(None)
        if len(features) < _MIN_POSES_PER_SAMPLE_FRAME * len(sample_frames):
            features = []
        return compute_domain_shift(features, metadata.appearance_features)


def _add_frame_information(table: PoseTable, source: FrameSource, rows: slice) -> PoseTable:
    """Return `table` with the file names of images, or with a video's timestamps, skipped frames and frame rate."""
    if source.files is not None:
        return replace(table, files=[path.name for path in source.files[rows]])
    return replace(
        table,
        timestamps=source.times[rows],
        timestamps_assumed=source.times_assumed,
        skipped=~source.is_included[rows] if source.selection.skip else None,
        units=Units(frame_rate=source.measured_frame_rate),
    )
