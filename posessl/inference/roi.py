"""Inference on one region of interest (ROI) of a video."""

from collections import deque
from collections.abc import Iterable, Iterator
from dataclasses import dataclass, replace

import numpy as np

from posessl.inference.estimates import PoseEstimates
from posessl.inference.pipeline import PosePipeline, PredictedBlock
from posessl.media.lazy_frame import FrameLike
from posessl.media.selection import Box, CroppedFrame, MaskedFrame

_MIN_CONFIDENCE_GAIN = 0.05
"""The gain in mean confidence above which cropping a region is preferred to masking it."""


@dataclass(frozen=True)
class RoiTransform:
    """How a region is presented to the pipeline.

    Attributes:
        box: The region's left, top, width and height, or None for the whole frame.
        is_cropped: Whether the region is cut out, as if a camera had filmed only that. Otherwise it keeps its
            position in the frame, and the rest is masked.
    """

    box: Box | None = None
    is_cropped: bool = False

    @staticmethod
    def select(pipeline: PosePipeline, box: Box, sample_frames: list[np.ndarray]) -> RoiTransform:
        """Choose between masking and cropping `box` by the model's confidence on `sample_frames`.

        A model expects the animal to fill the fraction of the frame that it was trained on, and only the model's
        output shows which presentation has that fraction.
        """
        masked = RoiTransform(box)
        cropped = RoiTransform(box, is_cropped=True)
        if not sample_frames:
            return masked
        masked_confidence = pipeline.predict([masked.apply(frame) for frame in sample_frames]).confidence.mean()
        cropped_confidence = pipeline.predict([cropped.apply(frame) for frame in sample_frames]).confidence.mean()
        return cropped if cropped_confidence > masked_confidence + _MIN_CONFIDENCE_GAIN else masked

    @property
    def offset(self) -> np.ndarray:
        """The (x, y) position in the whole frame of the origin of the image that `apply` returns."""
        return np.array(self.box[:2] if self.box and self.is_cropped else (0, 0), np.float32)

    def apply(self, frame: FrameLike) -> FrameLike:
        """Return the image that the pipeline is given for `frame`. No pixels are copied."""
        if self.box is None:
            return frame
        if self.is_cropped:
            return CroppedFrame(frame, self.box)
        return MaskedFrame(frame, self.box)

    def to_frame_coordinates(self, estimates: PoseEstimates) -> PoseEstimates:
        """Convert `estimates` from the pixels of the images that `apply` returns to those of the whole frames."""
        return replace(estimates, points=estimates.points + self.offset)

    def predict_stream(
        self, pipeline: PosePipeline, indexed_frames: Iterable[tuple[int, FrameLike]], is_sequential: bool
    ) -> Iterator[PredictedBlock]:
        """Run `PosePipeline.predict_stream` on the region, and yield points in the pixels of the whole frames."""
        indexed_regions = ((frame_index, self.apply(frame)) for frame_index, frame in indexed_frames)
        for frame_indices, estimates in pipeline.predict_stream(indexed_regions, is_sequential):
            yield PredictedBlock(frame_indices, self.to_frame_coordinates(estimates))


def tee_iterator[Item](items: Iterator[Item], count: int) -> list[Iterator[Item]]:
    """Return `count` independent iterators over `items`, so that several regions share one pass over a video.

    Unlike `itertools.tee`, which would retain dozens of frames, this releases an item right after its last use.
    """
    queues = [deque[Item]() for _ in range(count)]

    def read_queue(queue: deque[Item]) -> Iterator[Item]:
        while True:
            if not queue:
                try:
                    item = next(items)
                except StopIteration:
                    return
                for other_queue in queues:
                    other_queue.append(item)
            yield queue.popleft()

    return [read_queue(queue) for queue in queues]
