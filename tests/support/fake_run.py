"""Writing a finished run for the fake backend, without training."""

from dataclasses import dataclass, replace
from pathlib import Path

import numpy as np
import torch

from posessl.artifacts.bundle import DETECTOR_WEIGHTS_FILE, ENSEMBLE_WEIGHTS_FILE, STUDENT_WEIGHTS_FILE
from posessl.artifacts.json_files import RUN_METADATA_FILE, write_json_model
from posessl.artifacts.run_metadata import DistillationResult, FrameSet, HoldoutResult, RunMetadata
from posessl.datasets.synthetic import SKELETON
from posessl.geometry.affine import compute_scale, transform_points
from posessl.geometry.crops import CropGeometry
from posessl.geometry.poses import compute_bbox_center, has_keypoints
from posessl.media.images import convert_channels
from posessl.media.warp import crop_frame, get_image_size
from posessl.metrics.accuracy import compute_accuracy
from posessl.metrics.domain_shift import compute_appearance_features
from posessl.models.estimators import build_estimator
from posessl.models.serialization import save_estimator
from posessl.models.spec import ModelSpec
from posessl.project.directory import Project
from posessl.project.holdout import select_holdout_frames
from posessl.project.label_store import Revision
from posessl.project.runs import create_run_directory, generate_run_id, get_run_number
from posessl.recipes.keypoints import KeypointRecipe
from posessl.recipes.loading import load_recipe
from posessl.structures.labels import Visibility
from posessl.tracking.identity_classifier import IdentityClassifier, fit_identity_classifier
from posessl.training.detector import DECODER_WIDTH
from posessl.version import __version__
from tests.support.fake_backend import FakeModel, compute_body_size, write_fake_model
from tests.support.projects import TINY_OVERRIDES

FAKE_RUN_OVERRIDES = TINY_OVERRIDES | {"network.encoder": "test_resnet", "steps": 100}
"""timm's `test_resnet` keeps the weights small, which matters because most tests copy them."""
CROP_GEOMETRY = CropGeometry(input_size=(64, 64), grayscale=False, detector_size=(128, 96), zoom=1.6)
"""An 80 px crop of a 256×192 frame."""
POOL_START = 3
POOL_STEP = 4


@dataclass(frozen=True)
class _LabelledAnimal:
    image: np.ndarray
    pose: np.ndarray
    animal_index: int
    transform: np.ndarray


def add_fake_run(
    project_directory: Path, *, has_student: bool = True, radius_factor: float | None = 0.8, error_px: float = 0.3
) -> str:
    """Write the project's next run, make it the active one unless another is pinned, and return its name.

    The weights are real but untrained, so a real run can start from them. Their metadata selects the fake backend.

    Args:
        project_directory: A project whose labels are a synthetic scene's truth.
        has_student: Whether the run has a student, which is then its default model.
        radius_factor: The calibrated factor from the error scale to the radius, or None for a run with no radius.
        error_px: The standard deviation of the predictions' error on each axis, in the scene's pixels.
    """
    project = Project(project_directory)
    with project.open_label_store() as store:
        revisions = store.get_latest_revisions()
    labelled_revisions = [revision for revision in revisions if not revision.label.is_empty]
    recipe = load_recipe(KeypointRecipe, None, FAKE_RUN_OVERRIDES)
    crop_geometry = replace(CROP_GEOMETRY, animal_count=len(project.settings.animals))
    animals = _list_labelled_animals(project, labelled_revisions, crop_geometry)
    labelled_frames = FrameSet()
    for revision in labelled_revisions:
        labelled_frames.add(revision.frame)
    student = None
    if has_student:
        student = DistillationResult(radius_factor=radius_factor, steps=100, error_ratio=1.0, is_default=True)

    metadata = RunMetadata(
        id=generate_run_id(),
        software_version=__version__,
        recipe=recipe,
        skeleton=project.settings.skeleton,
        keypoint_ids=project.settings.keypoint_ids,
        revision_id=max(revision.id for revision in revisions),
        network=recipe.network.resolve_defaults(has_varied_scenes=False),
        crop_geometry=crop_geometry,
        choices=["Input: an 80 px crop, placed by a fake detector."],
        steps=recipe.steps,
        seconds=1.0,
        labelled_frames=labelled_frames,
        unlabelled_frames=_make_unlabelled_pool(project, labelled_frames),
        holdout=_make_holdout_result(project, labelled_revisions, radius_factor, error_px),
        student=student,
        appearance_features=[
            compute_appearance_features(animal.image, animal.pose, crop_geometry) for animal in animals
        ],
        identity_classifier=_fit_identity_classifier(animals, crop_geometry),
    )
    body_sizes = [compute_body_size(animal.pose) * compute_scale(animal.transform) for animal in animals]
    run_directory = create_run_directory(project)
    _write_weights(run_directory, metadata, error_px, float(np.median(body_sizes)))
    write_json_model(run_directory / RUN_METADATA_FILE, metadata)
    with project.edit_settings() as settings:
        if not settings.pinned:
            settings.active_run = run_directory.name
    return run_directory.name


def _list_labelled_animals(
    project: Project, revisions: list[Revision], crop_geometry: CropGeometry
) -> list[_LabelledAnimal]:
    animals = []
    for revision in revisions:
        image = convert_channels(project.read_image(revision.frame), crop_geometry.grayscale)
        for animal_index, pose in enumerate(revision.label.points):
            if has_keypoints(pose):
                transform = crop_geometry.build_input_transform(get_image_size(image), compute_bbox_center(pose))
                animals.append(_LabelledAnimal(image, pose, animal_index, transform))
    return animals


def _make_unlabelled_pool(project: Project, labelled_frames: FrameSet) -> FrameSet:
    entry = project.settings.media[0]
    frame_indices = set(range(POOL_START, entry.frame_count, POOL_STEP))
    frame_indices -= labelled_frames.frame_indices.get(entry.fingerprint, set())
    return FrameSet(frame_indices={entry.fingerprint: frame_indices})


def _make_holdout_result(
    project: Project, revisions: list[Revision], radius_factor: float | None, error_px: float
) -> HoldoutResult | None:
    holdout = select_holdout_frames(revisions)
    if not holdout:
        return None
    truth = np.stack([revision.label.points for revision in holdout])
    visibility = np.stack([revision.label.visibility for revision in holdout])
    predicted = truth + np.random.default_rng(0).normal(0, error_px, truth.shape)
    keypoint_names = project.settings.skeleton.keypoints
    is_visible = visibility == Visibility.VISIBLE
    accuracy = compute_accuracy(predicted, truth, is_visible, visibility == Visibility.ABSENT, keypoint_names)
    errors = np.linalg.norm(predicted - truth, axis=-1).reshape(len(holdout), -1)
    scores = errors / np.nanquantile(errors, 0.9) * (radius_factor or 1.0)
    return HoldoutResult(
        accuracy=accuracy,
        errors={revision.frame.digest: error for revision, error in zip(holdout, accuracy.frame_errors, strict=True)},
        progress=0.7,
        scores=np.where(np.isfinite(scores), scores, None).tolist(),
        radius_factor=radius_factor,
    )


def _fit_identity_classifier(animals: list[_LabelledAnimal], crop_geometry: CropGeometry) -> IdentityClassifier | None:
    if crop_geometry.animal_count == 1:
        return None
    crops = [crop_frame(animal.image, animal.transform, crop_geometry.input_size) for animal in animals]
    poses = np.stack([transform_points(animal.transform, animal.pose) for animal in animals])
    animal_indices = np.array([animal.animal_index for animal in animals])
    return fit_identity_classifier(crops, poses, animal_indices, crop_geometry.animal_count)


def _write_weights(run_directory: Path, metadata: RunMetadata, error_px: float, body_size: float) -> None:
    geometry = metadata.crop_geometry
    has_several_animals = geometry.animal_count > 1
    keypoint_names = metadata.skeleton.keypoints
    synthetic_indices = {name: index for index, name in enumerate(SKELETON.keypoints)}
    ensemble_spec = ModelSpec(
        metadata.network,
        geometry.input_size,
        geometry.grayscale,
        len(keypoint_names),
        flip_permutation=None,
        has_center_marker=has_several_animals,
    )
    ensemble_model = FakeModel(
        seed=2 * get_run_number(run_directory),
        error_px=error_px,
        body_size=body_size,
        keypoint_indices=[synthetic_indices.get(name) for name in keypoint_names],
    )
    _write_model(run_directory / ENSEMBLE_WEIGHTS_FILE, ensemble_spec, ensemble_model)

    detector_spec = ModelSpec(
        metadata.network.model_copy(update={"width": DECODER_WIDTH}),
        geometry.detector_size,
        geometry.grayscale,
        keypoint_count=1,
        flip_permutation=None,
        peak_count=geometry.animal_count if has_several_animals else 0,
    )
    detector_model = replace(ensemble_model, detection_count=geometry.animal_count)
    _write_model(run_directory / DETECTOR_WEIGHTS_FILE, detector_spec, detector_model)

    if metadata.student:
        student_spec = replace(ensemble_spec, channel_fraction=metadata.recipe.student.channel_fraction)
        student_model = replace(ensemble_model, seed=ensemble_model.seed + 1)
        _write_model(run_directory / STUDENT_WEIGHTS_FILE, student_spec, student_model)


def _write_model(weights_path: Path, spec: ModelSpec, model: FakeModel) -> None:
    with torch.random.fork_rng(devices=[]):
        torch.manual_seed(model.seed)
        save_estimator(build_estimator(spec, [spec.build_network()]), weights_path)
    write_fake_model(weights_path, model)
