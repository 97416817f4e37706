"""The interface of an inference backend, and the output that each returns."""

from abc import ABC, abstractmethod
from collections.abc import Sequence
from dataclasses import dataclass

import numpy as np

from posessl.geometry import affine
from posessl.geometry.affine import Size
from posessl.media.images import convert_channels
from posessl.media.lazy_frame import FrameLike
from posessl.media.warp import crop_frame

type Crops = Sequence[np.ndarray] | np.ndarray
"""A model's inputs: uint8 images of (height, width, channels)."""


@dataclass(frozen=True)
class ModelOutput:
    """A model's estimates for a batch of images. The "keypoints" of a detector are the centers of the animals.

    Attributes:
        xy: (..., keypoints, 2) float32 positions, which are finite even where a keypoint is absent. A backend gives
            them in the pixels of the model's input.
        is_present: (..., keypoints) bool.
        confidence: (..., keypoints) float32, from 0 to 1.
        disagreement: (..., keypoints) float32, the branches' mean distance from `xy` in input pixels.
        crops: The model's inputs, if they were requested.
    """

    xy: np.ndarray
    is_present: np.ndarray
    confidence: np.ndarray
    disagreement: np.ndarray
    crops: Crops | None = None

    @staticmethod
    def create_empty(shape: tuple[int, ...]) -> ModelOutput:
        """Return an output of `shape`, (..., keypoints), in which every keypoint is absent."""
        return ModelOutput(
            xy=np.zeros((*shape, 2), np.float32),
            is_present=np.zeros(shape, bool),
            confidence=np.zeros(shape, np.float32),
            disagreement=np.zeros(shape, np.float32),
        )

    @staticmethod
    def from_columns(columns: np.ndarray) -> ModelOutput:
        """Unpack an exported graph's (..., keypoints, 5) output: x, y, presence, confidence and disagreement."""
        return ModelOutput(
            xy=columns[..., :2],
            is_present=columns[..., 2] > 0.5,
            confidence=columns[..., 3],
            disagreement=columns[..., 4],
        )

    @property
    def points(self) -> np.ndarray:
        """The (..., keypoints, 2) positions, with NaN where a keypoint is absent."""
        return np.where(self.is_present[..., None], self.xy, np.nan)

    def to_frame_coordinates(self, transforms: np.ndarray) -> ModelOutput:
        """Return the output with `xy` in frame pixels, given the (images, 3, 3) `transforms` from frame to input."""
        xy = affine.transform_points(np.linalg.inv(transforms), self.xy).astype(self.xy.dtype)
        return ModelOutput(xy, self.is_present, self.confidence, self.disagreement)

    def set_rows(self, rows: np.ndarray | tuple[np.ndarray, ...], output: ModelOutput) -> None:
        """Copy `output` to the index `rows` of the leading axes."""
        self.xy[rows] = output.xy
        self.is_present[rows] = output.is_present
        self.confidence[rows] = output.confidence
        self.disagreement[rows] = output.disagreement


class Backend(ABC):
    """Runs one model. Several threads may call an instance at once.

    A backend is given whole frames and transforms, so it owns the crop. By default it crops on the CPU; one that can
    crop on its own device overrides `predict`.

    Args:
        input_size: The (width, height) of the model's input.
        grayscale: Whether the model takes one channel instead of three.
    """

    def __init__(self, input_size: Size, grayscale: bool) -> None:
        self.input_size = input_size
        self.grayscale = grayscale

    def predict(
        self, frames: Sequence[FrameLike], transforms: np.ndarray, *, return_crops: bool = False
    ) -> ModelOutput:
        """Crop each frame and run the model on the crops.

        Args:
            frames: uint8 frames of (height, width, channels), which may differ in size.
            transforms: (frames, 3, 3) affine matrices from each frame's pixels to the model's input.
            return_crops: Whether the output includes the crops.

        Returns:
            The output for each frame, in input pixels.
        """
        crops = self.crop_frames(frames, transforms)
        output = self.predict_crops(crops)
        if return_crops:
            return ModelOutput(output.xy, output.is_present, output.confidence, output.disagreement, crops)
        return output

    def crop_frames(self, frames: Sequence[FrameLike], transforms: np.ndarray) -> list[np.ndarray]:
        """Resample each frame through its transform, to the size and the channels of the model's input."""
        return [
            convert_channels(crop_frame(frame, transform, self.input_size), self.grayscale)
            for frame, transform in zip(frames, transforms, strict=True)
        ]

    @abstractmethod
    def predict_crops(self, crops: Crops) -> ModelOutput:
        """Run the model on `crops`, which already have the size and the channels of its input."""
