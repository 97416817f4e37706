"""The pose pipeline: detect the animals, crop around each, estimate its keypoints, and discard false detections.

A video is processed in blocks that start at fixed frame indices. A frame's result depends only on its block, and so
not on the frame at which inference was started or resumed.
"""

from collections.abc import Iterable, Iterator, Sequence
from concurrent.futures import ThreadPoolExecutor
from dataclasses import dataclass
from typing import NamedTuple

import numpy as np

from posessl.artifacts.bundle import ModelBundle
from posessl.geometry import affine
from posessl.geometry.matching import compute_match_threshold, compute_pose_distances, solve_assignment
from posessl.geometry.poses import compute_bbox_center, has_keypoints
from posessl.inference.backends import loading
from posessl.inference.backends.base import Backend, ModelOutput
from posessl.inference.backends.loading import BackendConfig, get_core_count
from posessl.inference.detection import AnimalDetector, Detections
from posessl.inference.estimates import PoseEstimates
from posessl.media.lazy_frame import FrameLike
from posessl.metrics.calibration import compute_error_scale
from posessl.metrics.uncertainty import is_confident_pose
from posessl.tracking.identity_classifier import IdentityClassifier

BLOCK_FRAME_COUNT = 16
"""The number of frames in a block. For large frames it is halved until a block fits `_MAX_BLOCK_PIXELS`."""
MIN_TRUSTED_DETECTION_CONFIDENCE = 0.3
"""The confidence from which one of several detections counts as an animal even if its pose is not confident."""
DUPLICATE_DISTANCE_FRACTION = 0.2
"""Two poses are duplicates if their distance is below this fraction of the pose matching threshold."""
_MAX_BLOCK_PIXELS = 18 << 20
_MAX_WORKER_COUNT = 16


class FrameBlock(NamedTuple):
    """The frames that one worker thread processes together."""

    frame_indices: list[int]
    frames: list[FrameLike]


class PredictedBlock(NamedTuple):
    """The estimates for the frames of one block."""

    frame_indices: list[int]
    estimates: PoseEstimates


class _CropResults(NamedTuple):
    """The keypoint model's results for each detection. Those of a detection without a crop are empty."""

    output: ModelOutput
    """(frames, animals, keypoints), with `xy` in frame pixels."""
    crop_scale: np.ndarray
    """(frames, animals), in input pixels per frame pixel."""
    identity_log_probs: np.ndarray
    """(frames, poses, animals)."""


@dataclass(frozen=True)
class PosePipeline:
    """Estimates the poses in whole frames. Several threads may use an instance at once.

    Attributes:
        detector: Locates the crops.
        backend: The keypoint model, which is an ensemble or a student.
        keypoint_count: The number of keypoints in the model's output.
        identity_classifier: Identifies animals that differ in appearance, if there are such.
        single_threaded: Whether `predict_stream` runs in the calling thread instead of a thread pool.
    """

    detector: AnimalDetector
    backend: Backend
    keypoint_count: int
    identity_classifier: IdentityClassifier | None = None
    single_threaded: bool = False

    @staticmethod
    def from_bundle(bundle: ModelBundle, config: BackendConfig) -> PosePipeline:
        """Load the selected keypoint model of `bundle`, and its detector if it has one.

        Args:
            bundle: The trained model.
            config: The device and the performance options. With a `thread_count`, the caller provides the threads,
                so the pipeline starts none.
        """
        geometry = bundle.metadata.crop_geometry
        detector_backend = None
        if geometry.detector_size:
            detector_backend = loading.open_backend(
                bundle.detector_weights_path, geometry.detector_size, geometry.grayscale, config
            )
        return PosePipeline(
            detector=AnimalDetector(geometry, detector_backend),
            backend=loading.open_backend(bundle.weights_path, geometry.input_size, geometry.grayscale, config),
            keypoint_count=len(bundle.metadata.keypoint_ids),
            identity_classifier=bundle.metadata.identity_classifier,
            single_threaded=bool(config.thread_count),
        )

    def predict(self, frames: Sequence[FrameLike]) -> PoseEstimates:
        """Estimate the poses in each of `frames` independently, in the calling thread.

        Several animals are ordered by identity if there is an identity classifier, and otherwise from left to right.
        """
        detections = self.detector.detect(frames)
        estimates = _build_estimates(detections, self._predict_crops(frames, detections))
        if self.identity_classifier:
            order = np.stack([solve_assignment(-log_probs.T) for log_probs in estimates.identity_log_probs])
        else:
            order = np.argsort(compute_bbox_center(estimates.points)[..., 0], axis=1, kind="stable")
        return estimates.reorder_poses(order)

    def predict_sequence(self, frames: Sequence[FrameLike]) -> PoseEstimates:
        """Estimate the poses in consecutive `frames` of a video, in the calling thread and in no order of animals.

        Most crops are interpolated between detections. A frame in which such a crop misses is detected again.
        """
        detections, is_interpolated = self.detector.detect_sequence(frames)
        results = self._predict_crops(frames, detections)
        if is_interpolated.any():
            failed_rows = self.detector.find_interpolation_failures(
                frames[0], detections, is_interpolated, results.output
            )
            if len(failed_rows):
                failed_frames = [frames[row] for row in failed_rows.tolist()]
                new_detections = self.detector.detect(failed_frames)
                new_results = self._predict_crops(failed_frames, new_detections)
                detections[failed_rows] = new_detections
                results.output.set_rows(failed_rows, new_results.output)
                results.crop_scale[failed_rows] = new_results.crop_scale
                results.identity_log_probs[failed_rows] = new_results.identity_log_probs
        return _build_estimates(detections, results)

    def predict_all(self, frames: Iterable[np.ndarray]) -> PoseEstimates:
        """Estimate the poses in any number of independent `frames`, without holding all of them in memory."""
        return PoseEstimates.concatenate([block.estimates for block in self.predict_stream(enumerate(frames))])

    def predict_stream(
        self, indexed_frames: Iterable[tuple[int, FrameLike]], is_sequential: bool = False
    ) -> Iterator[PredictedBlock]:
        """Yield the estimates block by block. Worker threads run the models while the calling thread decodes ahead.

        Args:
            indexed_frames: Pairs of a frame index and a frame, in increasing order of index.
            is_sequential: Whether the frames are a video's, so that detections can be interpolated.
        """
        predict_frames = self.predict_sequence if is_sequential else self.predict

        def predict_block(block: FrameBlock) -> PredictedBlock:
            return PredictedBlock(block.frame_indices, predict_frames(block.frames))

        blocks = split_into_blocks(indexed_frames)
        if self.single_threaded:
            yield from map(predict_block, blocks)
            return
        worker_count = min(get_core_count() + 1, _MAX_WORKER_COUNT)
        with ThreadPoolExecutor(worker_count) as executor:
            yield from executor.map(predict_block, blocks, buffersize=worker_count)

    def _predict_crops(self, frames: Sequence[FrameLike], detections: Detections) -> _CropResults:
        """Run the keypoint model on a crop around each detection that needs one."""
        frame_count, animal_count = detections.confidence.shape
        results = _CropResults(
            output=ModelOutput.create_empty((frame_count, animal_count, self.keypoint_count)),
            crop_scale=np.ones((frame_count, animal_count), np.float32),
            identity_log_probs=np.zeros((frame_count, animal_count, animal_count), np.float32),
        )
        crop_indices = np.nonzero(self.detector.needs_crop(detections))
        source_frames = [frames[row] for row in crop_indices[0].tolist()]
        if not source_frames:
            return results
        transforms = self.detector.compute_crop_transforms(source_frames, detections.centers[crop_indices])
        output = self.backend.predict(source_frames, transforms, return_crops=self.identity_classifier is not None)
        results.output.set_rows(crop_indices, output.to_frame_coordinates(transforms))
        results.crop_scale[crop_indices] = affine.compute_scale(transforms)
        if self.identity_classifier:
            results.identity_log_probs[crop_indices] = _classify_crops(self.identity_classifier, output, animal_count)
        return results


def split_into_blocks(indexed_frames: Iterable[tuple[int, FrameLike]]) -> Iterator[FrameBlock]:
    """Group the frames into blocks whose boundaries are at fixed frame indices, even if some frames are missing."""
    block = FrameBlock([], [])
    for frame_index, frame in indexed_frames:
        height, width = frame.shape[:2]
        max_frame_count = max(1, _MAX_BLOCK_PIXELS // (height * width))
        block_length = min(BLOCK_FRAME_COUNT, 1 << (max_frame_count.bit_length() - 1))  # a power of two
        if block.frames and block.frame_indices[0] // block_length != frame_index // block_length:
            yield block
            block = FrameBlock([], [])
        block.frame_indices.append(frame_index)
        block.frames.append(frame)
    if block.frames:
        yield block


def _classify_crops(classifier: IdentityClassifier, output: ModelOutput, animal_count: int) -> np.ndarray:
    """Return the (crops, animals) identity log probabilities, each weighted by its pose's median confidence."""
    assert output.crops is not None
    log_probs = np.zeros((len(output.crops), animal_count), np.float32)
    for index, (crop, pose) in enumerate(zip(output.crops, output.points, strict=True)):
        is_present = output.is_present[index]
        if is_present.any():
            weight = np.median(output.confidence[index, is_present])
            log_probs[index] = weight * classifier.predict_log_probs(crop, pose)
    return log_probs


def _build_estimates(detections: Detections, results: _CropResults) -> PoseEstimates:
    """Discard false detections and duplicates, and convert all lengths to frame pixels. This modifies `results`."""
    output = results.output
    _suppress_false_detections(detections, output)
    if detections.confidence.shape[1] > 1:
        _suppress_duplicates(output)
    points = output.points
    disagreement = np.where(output.is_present, output.disagreement, np.nan)
    crop_scale = results.crop_scale[..., None]
    return PoseEstimates(
        points=points,
        confidence=output.confidence,
        disagreement=disagreement / crop_scale,
        error_scale=compute_error_scale(output.confidence, disagreement) / crop_scale,
        identity_log_probs=results.identity_log_probs * has_keypoints(points)[..., None],
    )


def _suppress_false_detections(detections: Detections, output: ModelOutput) -> None:
    """Scale down, in place, the poses that neither the detector nor the keypoint model is confident of.

    In a new recording the detector may be unsure of an animal that it located correctly, so a confident pose
    overrules it.
    """
    if detections.confidence.shape[1] == 1:
        is_uncertain = ~detections.is_present
    else:
        is_uncertain = detections.confidence < MIN_TRUSTED_DETECTION_CONFIDENCE
    is_false = is_uncertain & ~is_confident_pose(output.confidence)
    output.is_present[is_false] &= detections.is_present[is_false, None]
    output.confidence[is_false] *= detections.confidence[is_false, None]


def _suppress_duplicates(output: ModelOutput) -> None:
    """Remove, in place, each pose that repeats a more confident one, as when one animal is detected twice."""
    for poses, is_present, confidence in zip(output.points, output.is_present, output.confidence, strict=True):
        rank = (is_present * confidence).sum(axis=1).argsort().argsort()
        is_close = compute_pose_distances(poses, poses) < DUPLICATE_DISTANCE_FRACTION * compute_match_threshold(poses)
        is_duplicate = (is_close & (rank[:, None] < rank)).any(axis=1)
        is_present[is_duplicate] = False
        confidence[is_duplicate] = 0
