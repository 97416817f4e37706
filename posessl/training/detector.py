"""The detector stage: a small network whose one heatmap marks the center of the animal, or of each of several."""

from collections.abc import Iterable
from dataclasses import dataclass, replace
from pathlib import Path

import numpy as np
import torch

from posessl.artifacts.bundle import DETECTOR_WEIGHTS_FILE
from posessl.geometry import affine
from posessl.geometry.crops import CropGeometry
from posessl.geometry.poses import compute_bbox_center
from posessl.inference.backends.torch_backend import TorchBackend
from posessl.inference.detection import AnimalDetector
from posessl.media.thumbnails import sample_items
from posessl.media.warp import crop_frame, get_image_size
from posessl.models.estimators import build_estimator
from posessl.models.serialization import load_estimator, save_estimator
from posessl.recipes.keypoints import KeypointRecipe, NetworkConfig, ViewConfig
from posessl.recipes.training import SINGLE_SUPERVISED_BRANCH, TrainingConfig
from posessl.reporting import Reporter
from posessl.semisupervised.callbacks import create_default_callbacks
from posessl.semisupervised.trainer import Trainer
from posessl.structures.labels import Label, Visibility
from posessl.training.augmentation import CropSample
from posessl.training.auto_config import ResolvedConfig
from posessl.training.budget import get_detector_budget
from posessl.training.data import TrainingData, stack_visibility
from posessl.training.optimization import Int8Calibration
from posessl.training.samples import AnnotatedImage, LabelledSamples, iterate_training_images
from posessl.training.task_builder import TaskBuilder
from posessl.training.weight_transfer import ParentWeights

CHECKPOINT_STEM = "finder"
WINDOW_SIZE = (96, 96)
"""The detector trains on windows of this size, with and without the animal, and then runs on whole frames."""
DECODER_WIDTH = 32
DETECTOR_VIEWS = ViewConfig(
    scale=0.35, shift=0.35, random_center_probability=0.3, occlusion_probability=0.2, photometric_strength=2
)
"""Its views vary more than the keypoint networks', because it has to work in new recordings."""
MIN_POSE_COMPLETENESS = 0.6
"""A pose with less than this fraction of the usual keypoints, as when only a few were corrected, has no center."""
INT8_TOLERANCE_PX = 0.5
"""How far quantization may move a center, in the detector's input pixels, of which a crop spans about 36."""
INT8_IMAGE_COUNT = 24


@dataclass(frozen=True)
class TrainedDetector:
    """The result of `train_detector`."""

    detector: AnimalDetector
    weights_path: Path | None
    """None if the keypoint networks see the whole frame, so that no detector network is needed."""


def train_detector(
    data: TrainingData,
    recipe: KeypointRecipe,
    config: ResolvedConfig,
    run_directory: Path,
    *,
    device: torch.device,
    parent_weights_path: Path | None,
    reporter: Reporter,
) -> TrainedDetector:
    """Train and save the detector, unless the run needs none or has saved it already.

    Args:
        data: The labels.
        recipe: The run's recipe, which gives the seed and the budget.
        config: The settings of the run's keypoint networks.
        run_directory: The directory for the weights, the checkpoint and the metrics log.
        device: The device on which the returned detector runs.
        parent_weights_path: The weights of a detector to start from, if any.
        reporter: The receiver of progress.
    """
    geometry = config.crop_geometry
    if geometry.detector_size is None:
        return TrainedDetector(AnimalDetector(geometry, None), None)

    weights_path = run_directory / DETECTOR_WEIGHTS_FILE
    if not weights_path.exists():
        parent_weights = ParentWeights.load(parent_weights_path, [0]) if parent_weights_path else None
        builder = TaskBuilder.from_config(
            _derive_detector_config(config), DETECTOR_VIEWS, keypoint_count=1, parent_weights=parent_weights
        )
        annotated_images = iterate_training_images(data, data.oversampled_labels, config)
        task = builder.build_task(_build_detector_samples(annotated_images, geometry, _count_usual_keypoints(data)))
        trainer = Trainer(
            task,
            _derive_training_config(recipe.training),
            get_detector_budget(recipe, geometry.animal_count),
            create_default_callbacks(run_directory / CHECKPOINT_STEM, reporter, "Training the detector"),
        )
        trainer.train(task)
        save_estimator(build_estimator(builder.model_spec, trainer.teachers), weights_path)
    backend = TorchBackend(load_estimator(weights_path).to(device), geometry.detector_size)
    return TrainedDetector(AnimalDetector(geometry, backend), weights_path)


def build_detector_calibration(data: TrainingData, geometry: CropGeometry) -> Int8Calibration:
    """Return whole labelled frames at the detector's input size, on which to quantize it."""
    assert geometry.detector_size is not None
    labelled_frames = sample_items(data.labels, INT8_IMAGE_COUNT)
    images = [
        crop_frame(image, geometry.build_detector_transform(get_image_size(image)), geometry.detector_size)
        for image in data.read_images(labelled_frames, geometry.grayscale)
    ]
    return Int8Calibration(np.stack(images), INT8_TOLERANCE_PX, is_ordered=geometry.animal_count == 1)


def _derive_training_config(run_config: TrainingConfig) -> TrainingConfig:
    """Return the settings of one supervised branch. Only the seed and the device come from the run's recipe."""
    overrides = {"labelled_batch": 8, "ema": 0.9, "ema_period": 2, "seed": run_config.seed, "device": run_config.device}
    return TrainingConfig().model_copy(update=SINGLE_SUPERVISED_BRANCH | overrides)


def _derive_detector_config(config: ResolvedConfig) -> ResolvedConfig:
    """Return the settings of a network of the kind "fast", which uses the run's encoder if that is of this kind too."""
    network = NetworkConfig(
        encoder=config.network.encoder if config.network.kind == "fast" else None,
        pretrained=config.network.pretrained and bool(config.network.encoder),
        width=DECODER_WIDTH,
    )
    return replace(
        config,
        network=network.resolve_defaults(has_varied_scenes=False),
        crop_geometry=replace(config.crop_geometry, input_size=WINDOW_SIZE),
        flip_permutation=(),  # Views are always flipped, and there is nothing to swap.
        is_detector=True,
    )


def _count_usual_keypoints(data: TrainingData) -> float:
    """Return the median number of labelled keypoints in a pose that has a position."""
    visibility = stack_visibility(data.labels)
    has_position = (visibility >= Visibility.OCCLUDED).any(axis=-1)
    return float(np.median((visibility != Visibility.UNLABELLED).sum(axis=-1)[has_position]))


def _build_detector_samples(
    annotated_images: Iterable[AnnotatedImage], geometry: CropGeometry, usual_keypoint_count: float
) -> LabelledSamples:
    """Return a window around each animal, or one of a frame with none. Its points are all the frame's centers."""
    # A synthetic contact has one more animal than the project.
    slot_count = 1 if geometry.animal_count == 1 else geometry.animal_count + 1
    samples = []
    sample_centers = []
    sample_visibility = []
    for annotated in annotated_images:
        centers, visibility = _label_centers(annotated.label, slot_count, usual_keypoint_count)
        window_centers = centers if annotated.contact_animals is None else centers[annotated.contact_animals]
        for sample in _crop_windows(annotated.image, window_centers, geometry):
            samples.append(sample)
            sample_centers.append(centers)
            sample_visibility.append(visibility)
    return LabelledSamples(samples, np.array(sample_centers), np.array(sample_visibility))


def _label_centers(label: Label, slot_count: int, usual_keypoint_count: float) -> tuple[np.ndarray, np.ndarray]:
    """Return the animals' centers, (slots, 2), and their visibility. An animal is absent if all its keypoints are."""
    animal_count = len(label.points)
    labelled_counts = (label.visibility != Visibility.UNLABELLED).sum(axis=1)
    has_center = labelled_counts >= MIN_POSE_COMPLETENESS * usual_keypoint_count
    centers = np.full((slot_count, 2), np.nan)
    centers[:animal_count] = np.where(has_center[:, None], compute_bbox_center(label.points), np.nan)

    is_absent = (label.visibility == Visibility.ABSENT).all(axis=1)
    visibility = np.full(slot_count, Visibility.ABSENT)
    visibility[:animal_count] = np.where(is_absent, Visibility.ABSENT, Visibility.UNLABELLED)
    visibility[np.isfinite(centers[:, 0])] = Visibility.VISIBLE
    return centers, visibility


def _crop_windows(image: np.ndarray, centers: np.ndarray, geometry: CropGeometry) -> list[CropSample]:
    """Return a window around each finite center, or around the image's center. They share one pixel array."""
    image_size = get_image_size(image)
    scale = float(affine.compute_scale(geometry.build_detector_transform(image_size)))
    known_centers = [center for center in centers if np.isfinite(center).all()] or [affine.get_image_center(image_size)]
    transforms = [affine.build_crop_transform(center, scale, WINDOW_SIZE) for center in known_centers]
    whole_frame = CropSample.from_frame(image, transforms[0])
    return [replace(whole_frame, frame_to_input=transform) for transform in transforms]
