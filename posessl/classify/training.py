"""The workflow of `posessl.classify.train`: choosing the images, and managing the run's directory."""

import hashlib
import shutil
from collections.abc import Mapping
from dataclasses import dataclass
from pathlib import Path

import numpy as np

from posessl.artifacts.json_files import (
    RUN_METADATA_FILE,
    RUN_SPEC_FILE,
    lock_run_for_training,
    read_json_model,
    write_json_model,
)
from posessl.classify.datasets import read_dataset
from posessl.classify.datasets.images import NO_CLASS, ImageDataset
from posessl.classify.recipe import ClassificationRecipe
from posessl.classify.results import ClassTrainingResult
from posessl.classify.run_metadata import ClassRunSpec
from posessl.errors import InputError
from posessl.filesystem import PathLike, is_empty_or_missing, provisional_directory
from posessl.recipes.loading import load_recipe
from posessl.recipes.training import check_resume_options
from posessl.reporting import Reporter


@dataclass(frozen=True)
class TrainingRequest:
    """The arguments of `posessl.classify.train`. `start_time` is the `time.monotonic()` at which the budget starts."""

    start_time: float
    dataset: PathLike
    run_directory: Path
    label_count: int | None
    config: PathLike | None
    overrides: Mapping[str, object]
    resume: bool
    cache_directory: Path | None


@dataclass(frozen=True)
class TrainingImages:
    """The images of a run.

    Attributes:
        dataset: The labelled images, and then the unlabelled ones in random order. The classes of the latter, where
            they are known, are only used to log the accuracy of pseudo-labels.
        labelled_count: The number of labelled images.
        digests: The digest of each image.
    """

    dataset: ImageDataset
    labelled_count: int
    digests: list[bytes]

    @property
    def labelled_classes(self) -> np.ndarray:
        """The class of each labelled image."""
        return self.dataset.classes[: self.labelled_count]

    def compute_fingerprint(self) -> str:
        """Return a digest of the images, their order and their classes."""
        return hashlib.sha256(b"".join(self.digests) + self.dataset.classes.tobytes()).hexdigest()


def train_classifier(request: TrainingRequest, reporter: Reporter) -> ClassTrainingResult:
    """Start or resume a run, and finish it."""
    run_directory = request.run_directory
    run_spec = _read_unfinished_run_spec(request) if request.resume else _create_run_spec(request)
    images = select_training_images(read_dataset(request.dataset, "train"), run_spec.label_count, run_spec.recipe)
    fingerprint = images.compute_fingerprint()
    if request.resume and fingerprint != run_spec.data_fingerprint:
        raise InputError(f"{request.dataset} is not the data that {run_directory} was started with.")
    run_spec.data_fingerprint = fingerprint

    from posessl.classify.fitting import fit_classifier

    with provisional_directory(run_directory), lock_run_for_training(run_directory, run_spec):
        try:
            metadata = fit_classifier(images, run_spec, request, reporter)
        except InputError:
            if not request.resume:  # The directory was new or empty, so removing it lets the command be repeated.
                shutil.rmtree(run_directory, ignore_errors=True)
            raise
        write_json_model(run_directory / RUN_METADATA_FILE, metadata)
    return ClassTrainingResult(run_directory, metadata.class_names, metadata.steps, metadata.seconds, metadata.choices)


def select_training_images(
    dataset: ImageDataset, label_count: int | None, recipe: ClassificationRecipe
) -> TrainingImages:
    """Draw `label_count` labelled images (by default, all) evenly from the classes, and the unlabelled pool."""
    order = np.random.default_rng(recipe.training.seed).permutation(len(dataset))
    candidates = order[dataset.classes[order] != NO_CLASS]
    candidate_classes = dataset.classes[candidates]
    class_members = [candidates[candidate_classes == index] for index in np.unique(candidate_classes)]
    class_count = len(class_members)
    if class_count < 2:
        raise InputError(f"Training needs labelled images of at least 2 classes, and there are {class_count}.")
    if label_count is not None and not class_count <= label_count <= len(candidates):
        raise InputError(
            f"--labels must be from {class_count} (one for each class) to {len(candidates)} (all); got {label_count}."
        )

    # The round-robin order has every class's first image, then every class's second image, and so on.
    ranks_in_class = np.concatenate([np.arange(len(members)) for members in class_members])
    round_robin = np.concatenate(class_members)[np.argsort(ranks_in_class, kind="stable")]
    labelled = round_robin[:label_count]
    pool_size = 0 if recipe.training.method == "supervised" else recipe.data.pool_size
    unlabelled = order[~np.isin(order, labelled)][:pool_size]
    selected = dataset[np.concatenate([labelled, unlabelled])]
    return TrainingImages(selected, len(labelled), selected.compute_digests())


def _create_run_spec(request: TrainingRequest) -> ClassRunSpec:
    directory = request.run_directory
    if (directory / RUN_SPEC_FILE).exists():
        raise InputError(f"{directory} holds an unfinished run. Continue it with --resume, or name another directory.")
    if not is_empty_or_missing(directory):
        raise InputError(f"{directory} already exists, and a run is never replaced. Name a new or empty directory.")
    recipe = load_recipe(ClassificationRecipe, request.config, request.overrides)
    return ClassRunSpec(recipe=recipe, label_count=request.label_count, data_fingerprint="")


def _read_unfinished_run_spec(request: TrainingRequest) -> ClassRunSpec:
    directory = request.run_directory
    if not (directory / RUN_SPEC_FILE).exists() or (directory / RUN_METADATA_FILE).exists():
        raise InputError(f"{directory} holds no unfinished run to resume.")
    run_spec = read_json_model(ClassRunSpec, directory / RUN_SPEC_FILE)
    check_resume_options(run_spec.recipe, request.config, request.overrides)
    if request.label_count not in (None, run_spec.label_count):
        raise InputError(f"{directory} was started with another --labels. Pass --resume alone to continue it.")
    return run_spec
