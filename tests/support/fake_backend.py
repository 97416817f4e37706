"""An inference backend that returns a synthetic scene's truth plus a small deterministic error.

It replaces the networks alone: detection, cropping, tracking, calibration and storage are the product's. Like a
trained network, it sees an animal only if the transform shows it near the center, at about the trained scale.
"""

import json
import zlib
from collections.abc import Sequence
from dataclasses import asdict, dataclass, replace
from pathlib import Path

import numpy as np
from safetensors import SafetensorError, safe_open
from safetensors.numpy import save

from posessl.inference.backends.base import Backend, ModelOutput
from posessl.media.lazy_frame import FrameLike
from posessl.media.selection import CroppedFrame, MaskedFrame
from tests.support.scene_index import SceneIndex, load_index, to_grayscale

METADATA_KEY = "fake_model"
TILE_SIZE = (256, 192)
"""The size of each scene in a mosaic."""
BACK_INDEX = 3
"""The keypoint at which the synthetic animal's body is widest."""
MAX_RESIDUAL = 4.0
"""The thumbnail difference, in gray levels, above which a frame counts as altered and not merely re-encoded."""
MAX_FUR_BRIGHTNESS = 0.75
"""The brightness of fur, as a fraction of the frame's median."""
SCALE_RANGE = (0.6, 1.6)
"""The sizes at which an animal is recognized, as multiples of `FakeModel.body_size`."""
MAX_CENTER_OFFSET = 0.3
"""The distance from the input's center within which an animal is recognized, as a fraction of the input's width."""
CONFIDENCE_RANGE = (0.92, 0.98)
ABSENT_CONFIDENCE = 0.02
ALTERED_CONFIDENCE = 0.4
DISAGREEMENT = 0.4
ALTERED_DISAGREEMENT = 8.0


@dataclass(frozen=True)
class FakeModel:
    """The behavior of one fake network, which is stored in the metadata of its weights file.

    Attributes:
        seed: The seed of the errors.
        error_px: The standard deviation of the error on each axis, in the scene's pixels.
        body_size: The diagonal of a typical pose's bounding box, in input pixels.
        keypoint_indices: Each output keypoint's index in the synthetic skeleton. None is always absent.
        detection_count: The number of centers that a detector returns, or 0 for a keypoint network.
    """

    seed: int
    error_px: float
    body_size: float
    keypoint_indices: list[int | None]
    detection_count: int = 0


def write_fake_model(weights_path: Path, model: FakeModel) -> None:
    """Add `model` to the metadata of an existing weights file."""
    with safe_open(weights_path, "numpy") as file:
        metadata = file.metadata() | {METADATA_KEY: json.dumps(asdict(model))}
        tensors = {name: file.get_tensor(name).copy() for name in file.keys()}  # noqa: SIM118
    weights_path.write_bytes(save(tensors, metadata))


def read_fake_model(weights_path: Path) -> FakeModel | None:
    """Return the fake model in a weights file, or None if the file is real, damaged or missing."""
    try:
        with safe_open(weights_path, "numpy") as file:
            metadata = file.metadata() or {}
    except SafetensorError, OSError:
        return None
    if METADATA_KEY not in metadata:
        return None
    return FakeModel(**json.loads(metadata[METADATA_KEY]))


@dataclass(frozen=True)
class Animal:
    """An animal in an image.

    Attributes:
        pose: Its true keypoints, (keypoints, 2), in the image's pixels.
        seed: A hash of the pose that is the same in every copy of the frame.
        magnification: The image's pixels for each pixel of the scene.
        is_altered: Whether the image differs from the indexed frame by more than compression explains.
    """

    pose: np.ndarray
    seed: int
    magnification: float
    is_altered: bool


class FakeBackend(Backend):
    """A detector or a keypoint network that looks its frames up in the scene index."""

    def __init__(self, model: FakeModel, input_size: tuple[int, int], grayscale: bool) -> None:
        """Create the backend for `model`, whose input has `input_size` as (width, height)."""
        super().__init__(input_size, grayscale)
        self.model = model
        self.input_center = (np.array(input_size) - 1) / 2

    def predict(
        self, frames: Sequence[FrameLike], transforms: np.ndarray, *, return_crops: bool = False
    ) -> ModelOutput:
        """Return the output for each frame, in the input pixels that its transform maps to."""
        index = load_index()
        predict_columns = self._predict_centers if self.model.detection_count else self._predict_pose
        columns = [
            predict_columns(find_animals(frame, index), transform)
            for frame, transform in zip(frames, transforms, strict=True)
        ]
        output = ModelOutput.from_columns(np.stack(columns))
        if return_crops:
            return replace(output, crops=self.crop_frames(frames, transforms))
        return output

    def predict_crops(self, crops: Sequence[np.ndarray] | np.ndarray) -> ModelOutput:
        """Raise, because a crop does not identify its frame."""
        raise NotImplementedError("The fake backend needs whole frames. Call predict(), or use `trained_project`.")

    def _create_absent_columns(self, row_count: int) -> np.ndarray:
        row = np.array([*self.input_center, 0, ABSENT_CONFIDENCE, DISAGREEMENT], np.float32)
        return np.tile(row, (row_count, 1))

    def _predict_centers(self, animals: list[Animal], transform: np.ndarray) -> np.ndarray:
        columns = self._create_absent_columns(self.model.detection_count)
        # Sorting by position keeps the animals' identities out of the detections.
        centers = sorted(_compute_center(_transform_points(transform, animal.pose)).tolist() for animal in animals)
        for row, center in zip(columns, centers, strict=False):
            row[:4] = *center, 1, CONFIDENCE_RANGE[1]
        return columns

    def _predict_pose(self, animals: list[Animal], transform: np.ndarray) -> np.ndarray:
        columns = self._create_absent_columns(len(self.model.keypoint_indices))
        animal = self._select_centered_animal(animals, transform)
        if animal is None:
            return columns
        rng = np.random.default_rng([self.model.seed, animal.seed])
        error = rng.normal(0, self.model.error_px * animal.magnification, animal.pose.shape)
        points = _transform_points(transform, animal.pose + error)
        is_inside = (np.abs(points - self.input_center) <= self.input_center + 0.5).all(axis=1)
        confidence = rng.uniform(*CONFIDENCE_RANGE, len(points))
        for row, keypoint_index in zip(columns, self.model.keypoint_indices, strict=True):
            if keypoint_index is None or not is_inside[keypoint_index]:
                continue
            row[:4] = *points[keypoint_index], 1, confidence[keypoint_index]
            if animal.is_altered:
                row[3:] = ALTERED_CONFIDENCE, ALTERED_DISAGREEMENT
        return columns

    def _select_centered_animal(self, animals: list[Animal], transform: np.ndarray) -> Animal | None:
        nearest = None
        min_offset = MAX_CENTER_OFFSET * self.input_size[0]
        for animal in animals:
            points = _transform_points(transform, animal.pose)
            offset = np.linalg.norm(_compute_center(points) - self.input_center)
            scale = compute_body_size(points) / self.model.body_size
            if offset < min_offset and SCALE_RANGE[0] <= scale <= SCALE_RANGE[1]:
                nearest = animal
                min_offset = offset
        return nearest


def compute_body_size(pose: np.ndarray) -> float:
    """Return the diagonal of the bounding box of a pose, (keypoints, 2)."""
    return float(np.linalg.norm(np.nanmax(pose, axis=0) - np.nanmin(pose, axis=0)))


def find_animals(frame: FrameLike, index: SceneIndex) -> list[Animal]:
    """Return the animals that `frame` shows, in its own pixels. `frame` may be a region of a larger frame."""
    source = frame
    offset = np.zeros(2)
    if isinstance(frame, MaskedFrame | CroppedFrame):
        source = frame.frame
    if isinstance(frame, CroppedFrame):
        offset = np.array(frame.box[:2])
    image = source[0 : source.shape[0], 0 : source.shape[1]]
    max_fur_level = MAX_FUR_BRIGHTNESS * np.median(to_grayscale(np.ascontiguousarray(image[::8, ::8])))
    animals = [replace(animal, pose=animal.pose - offset) for animal in _match_image_or_tiles(image, index)]
    return [animal for animal in animals if _read_level(frame, animal.pose[BACK_INDEX]) < max_fur_level]


def _match_image_or_tiles(image: np.ndarray, index: SceneIndex) -> list[Animal]:
    animals = _match_image(image, index)
    height, width = image.shape[:2]
    tile_width, tile_height = TILE_SIZE
    is_recognized = animals and not animals[0].is_altered
    if is_recognized or width % tile_width or height % tile_height or (width, height) == TILE_SIZE:
        return animals
    animals = []
    for top in range(0, height, tile_height):
        for left in range(0, width, tile_width):
            tile_animals = _match_image(image[top : top + tile_height, left : left + tile_width], index)
            animals.extend(replace(animal, pose=animal.pose + np.array([left, top])) for animal in tile_animals)
    return animals


def _match_image(image: np.ndarray, index: SceneIndex) -> list[Animal]:
    match = index.find_nearest(image)
    height, width = image.shape[:2]
    return [
        Animal(
            pose=pose * (width, height) - 0.5,
            seed=zlib.crc32(pose.tobytes()),
            magnification=width / TILE_SIZE[0],
            is_altered=match.residual > MAX_RESIDUAL,
        )
        for pose in match.poses
        if np.isfinite(pose[BACK_INDEX]).all()
    ]


def _read_level(frame: FrameLike, point: np.ndarray) -> float:
    """Return the gray level of `frame` at `point`, or infinity outside the frame."""
    x, y = point.round().astype(int).tolist()
    if not (0 <= x < frame.shape[1] and 0 <= y < frame.shape[0]):
        return np.inf
    return float(frame[y : y + 1, x : x + 1].mean())


def _transform_points(transform: np.ndarray, points: np.ndarray) -> np.ndarray:
    return points @ transform[:2, :2].T + transform[:2, 2]


def _compute_center(pose: np.ndarray) -> np.ndarray:
    return (np.fmin.reduce(pose) + np.fmax.reduce(pose)) / 2
