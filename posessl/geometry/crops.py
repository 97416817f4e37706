"""The transforms from a frame to the input of each network."""

from dataclasses import dataclass
from typing import Annotated, Any

import numpy as np
from pydantic import ConfigDict, Field, TypeAdapter, with_config

from posessl.geometry import affine
from posessl.geometry.affine import Size


@with_config(ConfigDict(serialize_by_alias=True))
@dataclass(frozen=True)
class CropGeometry:
    """Which part of a frame the keypoint networks see: all of it, or a crop around each point that a detector finds.

    The crop is a fixed fraction of the frame, so the same scene at another resolution gives the same crop. The aliases
    are the keys in stored files.

    Attributes:
        input_size: The (width, height) of the keypoint networks' input.
        grayscale: Whether the networks take one channel instead of RGB.
        detector_size: The (width, height) of the detector's input, into which the whole frame is fitted. With None
            there is no detector and no crop.
        zoom: How many times larger an animal is in the crop than in the detector's input.
        animal_count: The maximum number of detections in a frame. Several animals always get a crop each.
    """

    input_size: Size
    grayscale: Annotated[bool, Field(alias="grey")]
    detector_size: Annotated[Size | None, Field(alias="finder_size")] = None
    zoom: float = 1.0
    animal_count: Annotated[int, Field(alias="animals")] = 1

    def to_dict(self) -> dict[str, Any]:
        """Return the fields under their stored keys."""
        return TypeAdapter(CropGeometry).dump_python(self)

    def build_detector_transform(self, frame_size: Size) -> np.ndarray:
        """Return the transform from a frame to the detector's input."""
        assert self.detector_size is not None
        return affine.build_fit_transform(frame_size, self.detector_size)

    def build_input_transform(self, frame_size: Size, animal_center: np.ndarray) -> np.ndarray:
        """Return the transform from a frame to the keypoint networks' input, for the animal at `animal_center`."""
        if self.detector_size is None:
            return affine.build_fit_transform(frame_size, self.input_size)
        scale = self.zoom * affine.compute_fit_scale(frame_size, self.detector_size)
        return affine.build_crop_transform(animal_center, scale, self.input_size)
