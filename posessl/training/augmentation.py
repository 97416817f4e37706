"""Random views of a frame. All geometric augmentation of a view is one affine matrix, (3, 3)."""

from collections.abc import Sequence
from concurrent.futures import ThreadPoolExecutor
from dataclasses import dataclass
from itertools import repeat

import numpy as np
import torch

from posessl.geometry import affine
from posessl.geometry.affine import Size
from posessl.media.warp import extract_region, warp_image
from posessl.recipes.keypoints import ViewConfig
from posessl.semisupervised.task import AugmentationStrength, AugmentedBatch
from posessl.training.photometric import jitter_appearance, occlude_patches

CROP_MARGIN = 0.4
"""The context that a sample keeps around the network's input, for rotation and shift, as a fraction of its size."""
MAX_WEAK_ROTATION = 5
"""The largest rotation of a weak view, in degrees, apart from quarter turns."""
WEAK_SCALE_RANGE = (0.95, 1.05)
MIN_THREADED_BATCH_SIZE = 24
"""From this batch size, as on a GPU, the views are rendered on all cores."""


@dataclass(frozen=True)
class CropSample:
    """The region of a frame that training needs, at no higher resolution than it needs."""

    pixels: np.ndarray
    frame_to_pixels: np.ndarray
    """The transform from the source frame to `pixels`."""
    frame_to_input: np.ndarray
    """The transform from the source frame to the network's input, with no augmentation."""
    recording_index: int = 0
    """The 1-based index of an unlabelled sample's recording; 0 for a stored image."""
    neighbors: tuple[CropSample, ...] = ()
    """The same region of the previous and the next frame of a video, or nothing."""
    detected_centers: np.ndarray | None = None
    """Among several animals: the center of this sample's animal, then the others'. (animals, 2), NaN for none."""
    is_in_contact: bool = False
    """Whether another animal is near enough to touch this sample's."""

    @staticmethod
    def from_frame(frame: np.ndarray, frame_to_input: np.ndarray, input_size: Size | None = None) -> CropSample:
        """Keep an input of `input_size` and a margin around it or, without `input_size`, the whole frame."""
        region = extract_region(frame, frame_to_input, input_size, margin=CROP_MARGIN)
        return CropSample(region.pixels, region.frame_to_pixels, frame_to_input)

    def render_input(self, input_size: Size) -> np.ndarray:
        """Return the network's input with no augmentation, as inference would crop it."""
        return self.render_view(self.frame_to_input, input_size)

    def render_view(self, frame_to_view: np.ndarray, view_size: Size) -> np.ndarray:
        """Return the source frame's pixels under the transform `frame_to_view`."""
        return warp_image(self.pixels, frame_to_view @ np.linalg.inv(self.frame_to_pixels), view_size)


@dataclass(frozen=True)
class ViewGeometry:
    """How a batch of N views relates to its source frames."""

    matrices: np.ndarray
    """The transforms from source frame to view, (N, 3, 3)."""
    keypoint_order: np.ndarray
    """The source keypoint of each heatmap, (N, keypoints). A flip swaps left and right, so it is its own inverse."""
    detected_centers: np.ndarray | None = None
    """The samples' `detected_centers`, (N, animals, 2), if all of them have some."""

    def to_view_coordinates(self, values: np.ndarray) -> np.ndarray:
        """Map (N, keypoints, 2 or more) from source frames to views. Columns after x and y are only reordered."""
        return self._transform(self.matrices, values)

    def to_frame_coordinates(self, values: np.ndarray) -> np.ndarray:
        """Map (N, keypoints, 2 or more) from views to source frames. Columns after x and y are only reordered."""
        return self._transform(np.linalg.inv(self.matrices), values)

    def _transform(self, matrices: np.ndarray, values: np.ndarray) -> np.ndarray:
        values = np.take_along_axis(values, self.keypoint_order[..., None], axis=1)
        return np.concatenate([affine.transform_points(matrices, values[..., :2]), values[..., 2:]], axis=-1)


@dataclass(frozen=True)
class ImageAugmenter:
    """Draws and renders one weak or strong view of a sample."""

    input_size: Size
    config: ViewConfig
    max_rotation: float
    """The largest rotation in either direction, in degrees."""
    use_flips: bool

    def draw_transform(
        self, sample: CropSample, strength: AugmentationStrength, rng: np.random.Generator
    ) -> np.ndarray:
        """Return a random transform from source frame to view. A negative determinant means that it flips."""
        input_center = affine.get_image_center(self.input_size)
        source_point = input_center
        target_point = input_center
        if strength == "strong":
            linear = self._draw_strong_linear_map(rng)
            target_point = input_center + rng.uniform(-1, 1, 2) * self.config.shift * np.array(self.input_size)
            if rng.random() < self.config.random_center_probability:  # Background teaches what is not the animal.
                source_point = _draw_random_center(sample, rng)
        else:
            linear = self._draw_weak_linear_map(rng)
        if self.use_flips and rng.random() < 0.5:
            linear = linear @ np.diag([-1.0, 1.0])
        return affine.build_transform(linear, source_point, target_point) @ sample.frame_to_input

    def render_image(
        self, sample: CropSample, frame_to_view: np.ndarray, strength: AugmentationStrength, rng: np.random.Generator
    ) -> np.ndarray:
        """Return the view's pixels. Only a strong view gets photometric augmentation."""
        image = sample.render_view(frame_to_view, self.input_size)
        if strength == "weak":
            return image
        if self.config.photometric_strength:
            image = jitter_appearance(image, self.config.photometric_strength, rng)
        if rng.random() < self.config.occlusion_probability:
            occlude_patches(image, rng)
        return image

    def _draw_strong_linear_map(self, rng: np.random.Generator) -> np.ndarray:
        rotation = affine.build_rotation(rng.uniform(-1, 1) * self.max_rotation)
        scale = 1 + rng.uniform(-1, 1) * self.config.scale
        shear = np.eye(2) + rng.uniform(-1, 1, (2, 2)) * self.config.shear
        return (rotation * scale) @ shear

    def _draw_weak_linear_map(self, rng: np.random.Generator) -> np.ndarray:
        # Quarter turns vary the view as much as any rotation does, and crop none of its corners.
        width, height = self.input_size
        if self.max_rotation < 180:
            turn_degrees = 360
        elif width == height:
            turn_degrees = 90
        else:
            turn_degrees = 180
        angle = turn_degrees * rng.integers(4) + rng.uniform(-1, 1) * min(self.max_rotation, MAX_WEAK_ROTATION)
        return affine.build_rotation(angle) * rng.uniform(*WEAK_SCALE_RANGE)


@dataclass(frozen=True)
class BatchAugmenter:
    """The `Augmenter` of the keypoint tasks: it builds a uint8 batch, (N, height, width, channels)."""

    samples: Sequence[CropSample]
    image_augmenter: ImageAugmenter
    keypoint_count: int
    flip_permutation: tuple[int, ...] | None

    def augment(
        self, sample_indices: np.ndarray, strength: AugmentationStrength, rng: np.random.Generator
    ) -> AugmentedBatch:
        """Return one random view of each sample, with the batch's `ViewGeometry`."""
        samples = [self.samples[index] for index in sample_indices]
        matrices = np.stack([self.image_augmenter.draw_transform(sample, strength, rng) for sample in samples])
        images = self._render_images(samples, matrices, strength, rng)

        identity = np.arange(self.keypoint_count)
        is_flipped = np.linalg.det(matrices) < 0
        keypoint_order = np.where(is_flipped[:, None], self.flip_permutation or identity, identity)
        centers = [sample.detected_centers for sample in samples if sample.detected_centers is not None]
        detected_centers = np.stack(centers) if len(centers) == len(samples) else None
        geometry = ViewGeometry(matrices, keypoint_order, detected_centers)
        return AugmentedBatch(torch.from_numpy(np.stack(images)), geometry)

    def _render_images(
        self, samples: list[CropSample], matrices: np.ndarray, strength: AugmentationStrength, rng: np.random.Generator
    ) -> list[np.ndarray]:
        render_image = self.image_augmenter.render_image
        if len(samples) < MIN_THREADED_BATCH_SIZE:
            return list(map(render_image, samples, matrices, repeat(strength), repeat(rng)))
        # Each view has its own generator, so that the result does not depend on the order in which threads run.
        with ThreadPoolExecutor() as executor:
            return list(executor.map(render_image, samples, matrices, repeat(strength), rng.spawn(len(samples))))


def _draw_random_center(sample: CropSample, rng: np.random.Generator) -> np.ndarray:
    """Return a random point of the sample's pixels, in the coordinates of the network's input."""
    height, width = sample.pixels.shape[:2]
    point = rng.uniform(0, (width, height))
    pixels_to_input = sample.frame_to_input @ np.linalg.inv(sample.frame_to_pixels)
    return affine.transform_points(pixels_to_input, point[None])[0]
