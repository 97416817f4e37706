"""From labelled frames to the samples of the keypoint networks: one crop for each animal."""

from collections.abc import Iterable, Iterator
from dataclasses import dataclass

import numpy as np

from posessl.geometry import affine
from posessl.geometry.affine import Size
from posessl.geometry.crops import CropGeometry
from posessl.geometry.poses import compute_bbox_center, compute_span, has_keypoints
from posessl.media.warp import get_image_size
from posessl.structures.labels import Label, Visibility
from posessl.training.augmentation import CropSample
from posessl.training.auto_config import ResolvedConfig
from posessl.training.copy_paste import paste_animal
from posessl.training.data import LabelledFrame, TrainingData, stack_visibility

MAX_SYNTHETIC_CONTACTS = 100
MIN_PASTED_COMPLETENESS = 0.8
"""An animal takes part in a synthetic contact if it has this fraction of the most complete pose's keypoints."""

NO_ANIMAL = -1
"""The animal index of a background sample."""
BACKGROUND_INTERVAL = 8
"""Among several animals, one sample in this many shows background, which teaches what a false detection looks like."""
BACKGROUND_CANDIDATE_COUNT = 12
MIN_BACKGROUND_DISTANCE_SPANS = 0.7
MIN_BACKGROUND_DISTANCE_PX = 32


@dataclass(frozen=True)
class AnnotatedImage:
    """The pixels and the label of a labelled frame or of a synthetic contact."""

    image: np.ndarray
    label: Label
    contact_animals: list[int] | None = None
    """In a synthetic contact, the two animals that touch. Its label has one more animal than the project."""


@dataclass(frozen=True)
class LabelledSamples:
    """Samples and their labels, in the source frames' pixels."""

    samples: list[CropSample]
    points: np.ndarray
    """The points, (samples, keypoints, 2)."""
    visibility: np.ndarray
    """The visibility, (samples, keypoints)."""


@dataclass(frozen=True)
class AnimalSample:
    """A crop around one animal, or around background, and its label."""

    sample: CropSample
    points: np.ndarray
    visibility: np.ndarray
    animal_index: int


def build_pose_samples(
    data: TrainingData, labelled_frames: list[LabelledFrame], config: ResolvedConfig
) -> LabelledSamples:
    """Crop each animal of `labelled_frames` and of the synthetic contacts that are made from them."""
    crops = crop_animals(iterate_training_images(data, labelled_frames, config), config.crop_geometry)
    return LabelledSamples(
        samples=[crop.sample for crop in crops],
        points=np.array([crop.points for crop in crops]),
        visibility=np.array([crop.visibility for crop in crops]),
    )


def iterate_labelled_images(
    data: TrainingData, labelled_frames: list[LabelledFrame], grayscale: bool
) -> Iterator[AnnotatedImage]:
    """Yield each frame's pixels with its label."""
    for labelled, image in zip(labelled_frames, data.read_images(labelled_frames, grayscale), strict=True):
        yield AnnotatedImage(image, labelled.label)


def iterate_training_images(
    data: TrainingData, labelled_frames: list[LabelledFrame], config: ResolvedConfig
) -> Iterator[AnnotatedImage]:
    """Yield the labelled frames and then, for several animals, some of them with one animal pasted onto another."""
    yield from iterate_labelled_images(data, labelled_frames, config.crop_geometry.grayscale)
    if config.crop_geometry.animal_count > 1:
        yield from _synthesize_contacts(data, labelled_frames, config)


def crop_animals(annotated_images: Iterable[AnnotatedImage], geometry: CropGeometry) -> list[AnimalSample]:
    """Crop each animal. Among several animals, add background crops at intervals and for frames with no animal."""
    rng = np.random.default_rng(0)
    crops: list[AnimalSample] = []
    for annotated in annotated_images:
        label = annotated.label
        image_size = get_image_size(annotated.image)
        centers = compute_bbox_center(label.points)
        previous_count = len(crops)
        for animal_index in _select_animals(annotated, geometry.animal_count):
            center = centers[animal_index]
            if not np.isfinite(center).all():
                center = affine.get_image_center(image_size)
            sample = _crop_at(annotated.image, center, geometry)
            crops.append(AnimalSample(sample, label.points[animal_index], label.visibility[animal_index], animal_index))

        is_background_due = len(crops) // BACKGROUND_INTERVAL > previous_count // BACKGROUND_INTERVAL
        if geometry.animal_count > 1 and (is_background_due or len(crops) == previous_count):
            background_center = _draw_background_center(label, image_size, rng)
            if background_center is not None:
                sample = _crop_at(annotated.image, background_center, geometry)
                points = np.full_like(label.points[0], np.nan)
                visibility = np.full_like(label.visibility[0], Visibility.ABSENT)
                crops.append(AnimalSample(sample, points, visibility, NO_ANIMAL))
    return crops


def _select_animals(annotated: AnnotatedImage, animal_count: int) -> list[int]:
    """Return the animals to crop. A single animal is cropped even if it is absent, which teaches absence."""
    if animal_count == 1:
        return [0]
    animal_indices = np.flatnonzero(has_keypoints(annotated.label.points)).tolist()
    if annotated.contact_animals is None:
        return animal_indices
    return [index for index in animal_indices if index in annotated.contact_animals]


def _crop_at(image: np.ndarray, center: np.ndarray, geometry: CropGeometry) -> CropSample:
    frame_to_input = geometry.build_input_transform(get_image_size(image), center)
    return CropSample.from_frame(image, frame_to_input, geometry.input_size)


def _draw_background_center(label: Label, image_size: Size, rng: np.random.Generator) -> np.ndarray | None:
    """Return the nearest of a few random points that is clear of all animals, or None if there is none."""
    if not label.visibility.any(axis=1).all():  # An unlabelled animal might be anywhere.
        return None
    candidates = rng.uniform(0, image_size, (BACKGROUND_CANDIDATE_COUNT, 2))
    distances = np.linalg.norm(candidates[:, None] - compute_bbox_center(label.points), axis=-1)
    nearest_distances = np.fmin.reduce(distances, axis=1, initial=1e6)
    max_span = np.fmax.reduce(compute_span(label.points), initial=0)
    is_clear = nearest_distances > max(MIN_BACKGROUND_DISTANCE_SPANS * max_span, MIN_BACKGROUND_DISTANCE_PX)
    if not is_clear.any():
        return None
    return candidates[np.where(is_clear, nearest_distances, np.inf).argmin()]


def _synthesize_contacts(
    data: TrainingData, labelled_frames: list[LabelledFrame], config: ResolvedConfig
) -> Iterator[AnnotatedImage]:
    keypoint_counts = (stack_visibility(labelled_frames) >= Visibility.OCCLUDED).sum(axis=-1)
    complete_poses = np.argwhere(keypoint_counts >= max(2, MIN_PASTED_COMPLETENESS * keypoint_counts.max()))
    rng = np.random.default_rng(0)
    for _ in range(min(MAX_SYNTHETIC_CONTACTS, len(complete_poses) // 2)):
        (target_index, target_animal), (source_index, source_animal) = rng.choice(complete_poses, 2)
        target = labelled_frames[target_index]
        source = labelled_frames[source_index]
        target_image, source_image = data.read_images([target, source], config.crop_geometry.grayscale)
        image, pose = paste_animal(
            target_image,
            target.label.points[target_animal],
            source_image,
            source.label.points[source_animal],
            config.max_rotation,
            rng,
        )
        is_outside = ((pose < 0) | (pose > get_image_size(image))).any(axis=1)
        visibility = np.where(is_outside, Visibility.ABSENT, source.label.visibility[source_animal])
        label = Label.from_points(
            np.concatenate([target.label.points, pose[None]]), np.vstack([target.label.visibility, visibility])
        )
        yield AnnotatedImage(image, label, contact_animals=[target_animal, len(target.label.points)])
