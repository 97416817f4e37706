"""Detection of the animals in a frame, which determines the crops that the keypoint model sees."""

from collections.abc import Sequence
from dataclasses import dataclass
from itertools import pairwise

import numpy as np

from posessl.geometry.crops import CropGeometry
from posessl.geometry.matching import solve_assignment
from posessl.geometry.poses import compute_bbox_center
from posessl.inference.backends.base import Backend, ModelOutput
from posessl.media.lazy_frame import FrameLike
from posessl.media.warp import get_image_size
from posessl.metrics.uncertainty import is_confident_pose

MAX_INTERPOLATED_TRAVEL = 0.75
"""The distance, in crop widths, beyond which an animal's path between two detections is not interpolated."""
MAX_CENTER_OFFSET = 0.12
"""The distance from the center of a crop, in crop widths, up to which the model was trained to expect the animal."""
MIN_CROP_CONFIDENCE = 0.15
"""The confidence from which one of several detections is passed to the keypoint model."""
MAX_GAP_WHILE_ABSENT = 4
"""The maximum number of frames from one run of the detector to the next while an animal is absent."""
_UNREACHABLE_DISTANCE = 1e3
"""A finite distance, in crop widths, that exceeds any real one."""

type _FrameIndex = int | slice | list[int] | np.ndarray


@dataclass(frozen=True)
class Detections:
    """The detector's candidates in each frame, in no particular order of animals. Indexing selects on the first axis.

    Attributes:
        centers: (frames, animals, 2) float32, the x and y of each animal's center in frame pixels.
        is_present: (frames, animals) bool.
        confidence: (frames, animals) float32, from 0 to 1.
    """

    centers: np.ndarray
    is_present: np.ndarray
    confidence: np.ndarray

    @staticmethod
    def create_certain(frame_count: int, animal_count: int) -> Detections:
        """Return detections that are all present with confidence 1, at an arbitrary center."""
        shape = (frame_count, animal_count)
        return Detections(np.ones((*shape, 2), np.float32), np.ones(shape, bool), np.ones(shape, np.float32))

    def __getitem__(self, index: _FrameIndex) -> Detections:
        return Detections(self.centers[index], self.is_present[index], self.confidence[index])

    def __setitem__(self, index: _FrameIndex, detections: Detections) -> None:
        self.centers[index] = detections.centers
        self.is_present[index] = detections.is_present
        self.confidence[index] = detections.confidence


@dataclass(frozen=True)
class AnimalDetector:
    """Locates the animals, and computes the transform to the crop around each.

    Attributes:
        crop_geometry: The sizes and the scale of the models' inputs.
        backend: The detector model, or None if the keypoint model sees whole frames.
    """

    crop_geometry: CropGeometry
    backend: Backend | None

    def detect(self, frames: Sequence[FrameLike]) -> Detections:
        """Run the detector on each of `frames`."""
        if self.backend is None or self.crop_geometry.detector_size is None:
            return Detections.create_certain(len(frames), 1)
        transforms = np.stack([self.crop_geometry.build_detector_transform(get_image_size(frame)) for frame in frames])
        output = self.backend.predict(frames, transforms).to_frame_coordinates(transforms)
        return Detections(output.xy, output.is_present, output.confidence)

    def detect_sequence(self, frames: Sequence[FrameLike]) -> tuple[Detections, np.ndarray]:
        """Detect the animals in consecutive frames, running the detector on as few as possible.

        The detector runs on the first and the last frame. If the animals are at similar positions in both, their
        paths are interpolated linearly. Otherwise it also runs on the middle frame, and so on for each half.

        Returns:
            The detections, and a (frames,) mask of those that are interpolated. The caller verifies these with
            `find_interpolation_failures`.
        """
        detections = Detections.create_certain(len(frames), self.crop_geometry.animal_count)
        is_interpolated = np.zeros(len(frames), bool)
        if self.backend is None:
            return detections, is_interpolated
        detected_indices: list[int] = []
        pending_indices = sorted({0, len(frames) - 1})
        while pending_indices:
            detections[pending_indices] = self.detect([frames[index] for index in pending_indices])
            detected_indices = sorted(detected_indices + pending_indices)
            pending_indices = []
            for first, last in pairwise(detected_indices):
                frame_gap = last - first
                if frame_gap < 2 or is_interpolated[first + 1]:
                    continue
                start = detections[first]
                end = self._match_for_interpolation(start, detections[last], frame_gap, frames[first])
                if end is None:
                    pending_indices.append((first + last) // 2)
                else:
                    detections[first + 1 : last] = _interpolate_detections(start, end, frame_gap)
                    is_interpolated[first + 1 : last] = True
        return detections, is_interpolated

    def find_interpolation_failures(
        self, frame: FrameLike, detections: Detections, is_interpolated: np.ndarray, output: ModelOutput
    ) -> np.ndarray:
        """Return the indices of the interpolated frames in which a crop missed its animal.

        A crop is accepted if it has a confident pose near its center, with all the keypoints that the animals have
        in the frames that the detector saw.

        Args:
            frame: Any frame of the video, for its size.
            detections: The detections from `detect_sequence`.
            is_interpolated: The mask from `detect_sequence`.
            output: The keypoint model's (frames, animals, keypoints) output, in frame pixels.
        """
        offsets = compute_bbox_center(output.points) - detections.centers
        is_centered = self._measure_in_crop_widths(offsets, frame) <= MAX_CENTER_OFFSET
        is_expected_keypoint = output.is_present[~is_interpolated[:, None] & detections.is_present].all(axis=0)
        is_complete = output.is_present[..., is_expected_keypoint].all(axis=-1)
        is_accepted = is_confident_pose(output.confidence) & is_centered & is_complete
        return np.flatnonzero(is_interpolated & (detections.is_present & ~is_accepted).any(axis=1))

    def needs_crop(self, detections: Detections) -> np.ndarray:
        """Return a mask of the detections that the keypoint model runs on.

        A single animal's always is, because the keypoint model may recognize what the detector is unsure of.
        """
        return (detections.confidence >= MIN_CROP_CONFIDENCE) | (self.crop_geometry.animal_count == 1)

    def compute_crop_transforms(self, frames: Sequence[FrameLike], centers: np.ndarray) -> np.ndarray:
        """Return the (frames, 3, 3) transforms to the keypoint model's input, around the (frames, 2) `centers`."""
        return np.stack(
            [
                self.crop_geometry.build_input_transform(get_image_size(frame), center)
                for frame, center in zip(frames, centers, strict=True)
            ]
        )

    def _match_for_interpolation(
        self, start: Detections, end: Detections, frame_gap: int, frame: FrameLike
    ) -> Detections | None:
        """Return one frame's detections `end` in the order of `start`, or None if interpolating between them is unsafe.

        It is safe if the match is unambiguous and no animal can have appeared or left in between.
        """
        is_active = self.needs_crop(start)
        is_active_at_end = self.needs_crop(end)
        distances = self._measure_in_crop_widths(start.centers[:, None] - end.centers, frame)
        both_active = is_active[:, None] & is_active_at_end
        either_active = is_active[:, None] | is_active_at_end
        order = solve_assignment(np.where(both_active, distances, _UNREACHABLE_DISTANCE * either_active))
        end = end[order]
        if (is_active_at_end[order] != is_active).any():
            return None
        if not (start.is_present[is_active].all() and end.is_present[is_active].all()):
            return None
        if not is_active.all() and frame_gap > MAX_GAP_WHILE_ABSENT:
            return None

        travel = distances[np.arange(len(order)), order][is_active]
        centers = start.centers[is_active]
        separations = self._measure_in_crop_widths(centers[:, None] - centers, frame)
        separations = separations + _UNREACHABLE_DISTANCE * np.eye(len(centers))
        nearest_neighbor_distance = separations.min(axis=1, initial=_UNREACHABLE_DISTANCE)
        max_travel = np.minimum(MAX_INTERPOLATED_TRAVEL, nearest_neighbor_distance / 2)
        return end if (travel <= max_travel).all() else None

    def _measure_in_crop_widths(self, offsets: np.ndarray, frame: FrameLike) -> np.ndarray:
        """Return the larger coordinate of each of the (..., 2) `offsets` in frame pixels, in crop widths."""
        scale = self.crop_geometry.build_input_transform(get_image_size(frame), np.zeros(2))[0, 0]
        return np.abs(offsets).max(axis=-1) * scale / self.crop_geometry.input_size[0]


def _interpolate_detections(start: Detections, end: Detections, frame_gap: int) -> Detections:
    """Return the detections of the `frame_gap - 1` frames between two matched frames, whose presence is equal."""
    fractions = np.arange(1, frame_gap, dtype=np.float32) / frame_gap
    return Detections(
        centers=fractions[:, None, None] * (end.centers - start.centers) + start.centers,
        is_present=np.tile(start.is_present, (frame_gap - 1, 1)),
        confidence=fractions[:, None] * (end.confidence - start.confidence) + start.confidence,
    )
