"""The pool stage: diverse unlabelled frames from all recordings, in bounded memory, away from held-out frames."""

import math
from collections.abc import Iterator
from dataclasses import dataclass, replace
from itertools import chain
from typing import NamedTuple

import numpy as np

from posessl.errors import InputError
from posessl.geometry import affine
from posessl.geometry.affine import Size
from posessl.inference.detection import AnimalDetector
from posessl.media.frame_source import FrameSource
from posessl.media.images import compute_digest, convert_channels
from posessl.media.thumbnails import are_near_duplicates, make_thumbnail, sample_items, select_diverse
from posessl.metrics.uncertainty import MIN_FRAME_GAP
from posessl.recipes.training import TrainingConfig
from posessl.reporting import Reporter
from posessl.structures.frames import FrameRecord, get_media_fingerprint
from posessl.training.augmentation import CropSample
from posessl.training.data import TrainingData, UnlabelledRecording, UnlabelledSources

PROGRESS_STAGE = "Drawing unlabelled frames"
OVERSAMPLING = 1.5
"""The number of candidates that are decoded for each sample that is kept."""
MAX_POOL_BYTES = 500 << 20
MIN_FRAMES_PER_RECORDING = 8
"""Opening a video takes time, so of very many recordings only some are read, each for at least this many frames."""
EXCLUSION_SECONDS = 0.5
"""Video frames within this time of an excluded frame are excluded too."""
MIN_THUMBNAIL_SIDE = 64
"""The side of the thumbnails that are compared with excluded frames, where no detector's input size gives one."""
CONTACT_DISTANCE = 0.55
"""Two animals are in contact if their centers are less than this fraction of a crop's side apart."""


@dataclass(frozen=True)
class PoolEntry:
    """An unlabelled sample and the frame that it was cropped from. With several animals, a frame gives several."""

    frame: FrameRecord
    sample: CropSample


class _Candidate(NamedTuple):
    frame: FrameRecord
    image: np.ndarray
    neighbor_images: list[np.ndarray]


def sample_unlabelled_pool(
    data: TrainingData,
    detector: AnimalDetector,
    config: TrainingConfig,
    *,
    pool_size: int,
    sample_bytes: int,
    reporter: Reporter,
) -> list[PoolEntry]:
    """Crop candidate frames around each detected animal, and keep the least alike.

    Args:
        data: The sources of unlabelled frames.
        detector: The detector that places the crops.
        config: Gives the seed, and whether samples need their neighboring frames.
        pool_size: The largest number of samples to return. `MAX_POOL_BYTES` may lower it.
        sample_bytes: The expected size of one sample's pixels.
        reporter: The receiver of progress and of warnings about unreadable media.
    """
    geometry = detector.crop_geometry
    recordings = data.unlabelled.recordings
    with_neighbors = config.use_temporal_estimate and any(recording.is_video for recording in recordings)
    images_per_sample = 3 if with_neighbors else 1
    pool_size = min(pool_size, int(MAX_POOL_BYTES / OVERSAMPLING / sample_bytes / images_per_sample))
    frame_count = math.ceil(pool_size * OVERSAMPLING / geometry.animal_count)

    thumbnail_side = max(geometry.detector_size) if geometry.detector_size else MIN_THUMBNAIL_SIDE
    reader = _CandidateReader(data, geometry.grayscale, with_neighbors, thumbnail_side, reporter)
    recording_indices = {recording.id: index for index, recording in enumerate(recordings, 1)}
    entries: list[PoolEntry] = []
    for sources, source_frame_count in _allocate_frames(data.unlabelled, frame_count):
        for candidate in reader.read_candidates(sources, source_frame_count):
            recording_index = recording_indices.get(candidate.frame.recording_id or "", 0)
            for sample in _crop_detections(candidate, detector):
                entries.append(PoolEntry(candidate.frame, replace(sample, recording_index=recording_index)))
            reporter.advance(PROGRESS_STAGE, len(entries) / frame_count / geometry.animal_count)
    reporter.advance(PROGRESS_STAGE, 1.0)

    # Animals in contact are rare and difficult, so they may fill half of the pool.
    in_contact = [entry for entry in entries if entry.sample.is_in_contact]
    alone = [entry for entry in entries if not entry.sample.is_in_contact]
    contact_count = max(pool_size // 2, pool_size - len(alone))
    pool = _select_diverse_entries(in_contact, contact_count, geometry.input_size, config.seed)
    return pool + _select_diverse_entries(alone, pool_size - len(pool), geometry.input_size, config.seed)


def _allocate_frames(sources: UnlabelledSources, frame_count: int) -> list[tuple[UnlabelledSources, int]]:
    """Give half of the frames to the recordings in focus, and half to the other sources, if there are both."""
    focused = [recording for recording in sources.recordings if recording.fingerprint in sources.focus_fingerprints]
    others = [recording for recording in sources.recordings if recording.fingerprint not in sources.focus_fingerprints]
    if not focused or not (others or sources.still_frames):
        return [(sources, frame_count)]
    return [
        (replace(sources, still_frames=[], recordings=focused), frame_count // 2),
        (replace(sources, recordings=others), frame_count // 2),
    ]


def _select_diverse_entries(entries: list[PoolEntry], count: int, input_size: Size, seed: int) -> list[PoolEntry]:
    if not count:
        return []
    thumbnails = [make_thumbnail(entry.sample.render_input(input_size)) for entry in entries]
    return [entries[index] for index in select_diverse(thumbnails, count, seed)]


def _crop_detections(candidate: _Candidate, detector: AnimalDetector) -> Iterator[CropSample]:
    """Yield a sample for each detection. Its neighbors are cropped at the same position."""
    input_size = detector.crop_geometry.input_size
    detections = detector.detect([candidate.image])[0]
    needs_crop = detector.needs_crop(detections)
    centers = np.where(needs_crop[:, None], detections.centers, np.nan)
    for animal_index in np.flatnonzero(needs_crop):
        frame_to_input = detector.compute_crop_transforms([candidate.image], centers[animal_index, None])[0]
        ordered_centers = np.roll(centers, -animal_index, axis=0)
        distances = np.linalg.norm(ordered_centers[1:] - ordered_centers[0], axis=-1)
        is_in_contact = (distances * affine.compute_scale(frame_to_input) < CONTACT_DISTANCE * input_size[0]).any()
        sample, *neighbors = (
            replace(
                CropSample.from_frame(image, frame_to_input, input_size),
                detected_centers=ordered_centers if len(centers) > 1 else None,
                is_in_contact=bool(is_in_contact),
            )
            for image in (candidate.image, *candidate.neighbor_images)
        )
        yield replace(sample, neighbors=tuple(neighbors))


@dataclass(frozen=True)
class _CandidateReader:
    """Decodes evenly spaced frames, and drops those that are near an excluded frame in time or in appearance."""

    data: TrainingData
    grayscale: bool
    with_neighbors: bool
    thumbnail_side: int
    reporter: Reporter

    def read_candidates(self, sources: UnlabelledSources, frame_count: int) -> Iterator[_Candidate]:
        """Yield up to `frame_count` frames. Sources give equal parts, and longer ones make up for short ones."""
        recordings = self._select_recordings(sources.recordings, frame_count)
        if not (recordings or sources.still_frames):
            return
        # An excluded image may come from a video without naming it, which only its pixels can show.
        excluded_thumbnails = [
            make_thumbnail(self.data.read_image(frame), self.thumbnail_side) for frame in sources.excluded_frames
        ]

        recorded_frame_count = sum(recording.frame_count for recording in recordings)
        still_count = max(frame_count // (len(recordings) + 1), frame_count - recorded_frame_count)
        still_frames = sample_items(sources.still_frames, still_count)
        for frame in still_frames:
            if _is_near_excluded_frame(frame, sources.excluded_frames):
                continue
            image = self.data.read_image(frame)
            if not self._is_duplicate(image, excluded_thumbnails):
                yield _Candidate(frame, convert_channels(image, self.grayscale), [])

        remaining_count = frame_count - len(still_frames)
        for position, recording in enumerate(sorted(recordings, key=lambda recording: recording.frame_count)):
            try:
                source = recording.open()
            except InputError as error:
                self.reporter.say(f"{error} Training continues without it.")
                continue
            frame_indices = source.sample_frame_indices(remaining_count // (len(recordings) - position))
            remaining_count -= len(frame_indices)
            if source.is_sequential:
                frame_indices = _drop_excluded_times(frame_indices, source, recording, sources.excluded_frames)
            for frame_index, image, neighbor_images in self._decode_frames(source, frame_indices):
                if not any(self._is_duplicate(pixels, excluded_thumbnails) for pixels in (image, *neighbor_images)):
                    frame = FrameRecord(compute_digest(image), "", recording_id=recording.id, frame_index=frame_index)
                    yield _Candidate(frame, image, neighbor_images)

    def _select_recordings(self, recordings: list[UnlabelledRecording], frame_count: int) -> list[UnlabelledRecording]:
        available = [recording for recording in recordings if recording.is_available()]
        if unavailable_count := len(recordings) - len(available):
            self.reporter.say(
                f"{unavailable_count} of the media are offline or have changed. Training continues without them."
            )
        recording_count = max(1, frame_count // MIN_FRAMES_PER_RECORDING)
        return sample_items(available, recording_count)

    def _is_duplicate(self, image: np.ndarray, excluded_thumbnails: list[np.ndarray]) -> bool:
        thumbnail = make_thumbnail(image, self.thumbnail_side)
        return any(are_near_duplicates(thumbnail, excluded) for excluded in excluded_thumbnails)

    def _decode_frames(
        self, source: FrameSource, frame_indices: list[int]
    ) -> Iterator[tuple[int, np.ndarray, list[np.ndarray]]]:
        """Yield each frame's index, its pixels and, if they are needed and both exist, its two neighbors' pixels."""
        if not (self.with_neighbors and source.is_sequential):
            for frame_index, image in source.read_frames(frame_indices, self.grayscale):
                yield frame_index, image, []
            return

        requested_indices = set(frame_indices)
        decoded_indices = [
            index + offset for index in frame_indices for offset in (-1, 0, 1) if 0 <= index + offset < len(source)
        ]
        # A frame is yielded once the frame after it has been decoded. The sentinel flushes the last one.
        sentinel = (len(source) + 1, np.empty(0))
        recent_images: dict[int, np.ndarray] = {}
        frame_index = -1
        for next_index, next_image in chain(source.read_frames(decoded_indices, self.grayscale), [sentinel]):
            recent_images = {index: image for index, image in recent_images.items() if index >= frame_index - 1}
            recent_images[next_index] = next_image
            if frame_index in requested_indices:
                neighbor_indices = (frame_index - 1, frame_index + 1)
                neighbors = [recent_images[index] for index in neighbor_indices if index in recent_images]
                yield frame_index, recent_images[frame_index], neighbors if len(neighbors) == 2 else []
            frame_index = next_index


def _is_near_excluded_frame(frame: FrameRecord, excluded_frames: list[FrameRecord]) -> bool:
    """Return whether a stored image is within `MIN_FRAME_GAP` frames of an excluded frame of the same media file."""
    fingerprint = get_media_fingerprint(frame.recording_id)
    return any(
        get_media_fingerprint(excluded.recording_id) == fingerprint
        and abs((frame.frame_index or 0) - (excluded.frame_index or 0)) <= MIN_FRAME_GAP
        for excluded in excluded_frames
        if excluded.recording_id
    )


def _drop_excluded_times(
    frame_indices: list[int], source: FrameSource, recording: UnlabelledRecording, excluded_frames: list[FrameRecord]
) -> list[int]:
    """Return the frames that are more than `EXCLUSION_SECONDS` from each excluded frame of the same video."""
    excluded_indices = [
        frame.frame_index
        for frame in excluded_frames
        if get_media_fingerprint(frame.recording_id) == recording.fingerprint
    ]
    times = source.times
    excluded_times = times[np.array(excluded_indices, int).clip(0, len(source) - 1)]
    return [index for index in frame_indices if not (np.abs(excluded_times - times[index]) <= EXCLUSION_SECONDS).any()]
