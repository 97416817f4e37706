"""The stages of training a classifier that need torch: preparing the inputs, and running the trainer."""

import math
import shutil
import time
from collections.abc import Iterator
from functools import partial
from pathlib import Path

import numpy as np
import torch

from posessl.artifacts.json_files import RUN_SPEC_FILE, write_json_model
from posessl.classify.augmentation import EmbeddingAugmenter, ImageAugmenter
from posessl.classify.auto_config import choose_input_side
from posessl.classify.classifier import Classifier, save_classifier
from posessl.classify.embeddings import EmbeddingExtractor
from posessl.classify.networks import ClassifierSpec, ImageEncoder, build_frozen_encoder, build_network
from posessl.classify.recipe import ClassificationRecipe
from posessl.classify.run_metadata import MODEL_FILE, ClassRunMetadata, ClassRunSpec
from posessl.classify.task import ClassificationTask
from posessl.classify.training import TrainingImages, TrainingRequest
from posessl.models.backbones import resolve_encoder
from posessl.reporting import Reporter
from posessl.semisupervised.callbacks import create_default_callbacks
from posessl.semisupervised.device import select_device
from posessl.semisupervised.schedules import Budget
from posessl.semisupervised.task import Augmenter
from posessl.semisupervised.trainer import Trainer
from posessl.version import __version__

MAX_READING_FRACTION = 0.85
"""Unlabelled images that have not been read by this fraction of a time budget are left out."""
MAX_IMAGE_BYTES = 1 << 30
"""The memory for decoded images, beyond which unlabelled images are left out."""
SAVING_SECONDS = 2.0
"""The part of a time budget that is reserved for saving the model."""
TEMPORARY_CACHE_DIRECTORY = "cache"
"""The subdirectory of a run that keeps embeddings until it finishes, if the user names no cache."""


def fit_classifier(
    images: TrainingImages, run_spec: ClassRunSpec, request: TrainingRequest, reporter: Reporter
) -> ClassRunMetadata:
    """Train the classifier, and save its weights in the run's directory.

    The choices that depend on the machine's speed are recorded in `run_spec`, so that a resumed run repeats them.
    """
    recipe = run_spec.recipe
    run_directory = request.run_directory
    device = select_device(recipe.training.device)
    network_config = recipe.network
    encoder_weights = None
    if network_config.kind != "wide-resnet":
        encoder_name, encoder_weights = resolve_encoder(network_config.encoder, network_config.pretrained)
        network_config = network_config.model_copy(update={"encoder": encoder_name})
    run_spec.input_side = run_spec.input_side or choose_input_side(recipe, len(images.dataset), device)
    spec = ClassifierSpec(network_config, run_spec.input_side, len(images.dataset.class_names))
    encoder = build_frozen_encoder(spec, encoder_weights) if network_config.kind == "frozen" else None

    inputs = _read_inputs(images, run_spec, spec, encoder, device, request, reporter)
    if run_spec.pool_size is None:
        run_spec.pool_size = len(inputs) - images.labelled_count
        run_spec.preparation_seconds = time.monotonic() - request.start_time
        write_json_model(run_directory / RUN_SPEC_FILE, run_spec)

    classifier = Classifier(spec, encoder, teachers=[])
    # With fewer images than dimensions, whitening does harm.
    if encoder is not None and run_spec.pool_size >= encoder.embedding_size:
        inputs = classifier.fit_whitening(inputs, images.labelled_classes)
    task = _build_task(images, inputs, recipe, spec, encoder_weights)
    choices = _describe_choices(images, len(inputs), recipe, spec, device)
    for line in choices:
        reporter.say(line)

    budget = _compute_budget(recipe, elapsed_seconds=time.monotonic() - request.start_time)
    trainer = Trainer(task, recipe.training, budget, create_default_callbacks(run_directory / "model", reporter))
    trainer.train(task)
    classifier.teachers.extend(trainer.teachers)
    save_classifier(classifier, run_directory / MODEL_FILE)
    shutil.rmtree(run_directory / TEMPORARY_CACHE_DIRECTORY, ignore_errors=True)
    return ClassRunMetadata(
        software_version=__version__,
        recipe=recipe,
        class_names=images.dataset.class_names,
        choices=choices,
        steps=trainer.step,
        seconds=run_spec.preparation_seconds + trainer.elapsed_seconds,
        training_digests=[digest.hex() for digest in images.digests[: len(inputs)]],
    )


def _read_inputs(
    images: TrainingImages,
    run_spec: ClassRunSpec,
    spec: ClassifierSpec,
    encoder: ImageEncoder | None,
    device: torch.device,
    request: TrainingRequest,
    reporter: Reporter,
) -> np.ndarray:
    """Read all labelled images, and as many unlabelled ones as time and memory allow.

    Returns:
        The embeddings (N, embedding size) if there is a frozen `encoder`, or else uint8 images (N, side, side, 3).
    """
    load_image = partial(images.dataset.load_image, side=spec.input_side)
    image_count = len(images.dataset) if run_spec.pool_size is None else images.labelled_count + run_spec.pool_size
    batches: Iterator[np.ndarray]
    if encoder is not None:
        cache_directory = request.cache_directory or request.run_directory / TEMPORARY_CACHE_DIRECTORY
        extractor = EmbeddingExtractor(encoder, spec.input_side, device, cache_directory)
        batches = extractor.embed_batches(images.digests[:image_count], load_image)
    else:
        memory_limit = MAX_IMAGE_BYTES // (3 * spec.input_side**2)
        image_count = min(image_count, max(images.labelled_count, memory_limit))
        batches = (load_image(index)[None] for index in range(image_count))

    deadline = math.inf
    if run_spec.pool_size is None and not run_spec.recipe.steps:
        deadline = request.start_time + MAX_READING_FRACTION * 60 * run_spec.recipe.minutes
    inputs = []
    read_count = 0
    for batch in batches:
        inputs.append(batch)
        read_count += len(batch)
        reporter.advance("Reading images", read_count / image_count)
        if read_count >= images.labelled_count and time.monotonic() > deadline:
            break
    return np.concatenate(inputs)


def _build_task(
    images: TrainingImages,
    inputs: np.ndarray,
    recipe: ClassificationRecipe,
    spec: ClassifierSpec,
    encoder_weights: Path | None,
) -> ClassificationTask:
    augmenter: Augmenter
    if spec.network.kind == "frozen":
        augmenter = EmbeddingAugmenter(inputs, images.labelled_count, recipe.views)
        embedding_size = inputs.shape[1]
    else:
        allow_flips = images.dataset.allows_flips if recipe.views.flip is None else recipe.views.flip
        augmenter = ImageAugmenter(inputs, images.labelled_count, allow_flips, recipe.views.shift)
        embedding_size = 0
    return ClassificationTask(
        augmenter=augmenter,
        labelled_classes=images.labelled_classes,
        unlabelled_classes=images.dataset.classes[images.labelled_count : len(inputs)],
        class_count=spec.class_count,
        network_factory=partial(build_network, spec, embedding_size, encoder_weights),
    )


def _compute_budget(recipe: ClassificationRecipe, elapsed_seconds: float) -> Budget:
    if recipe.steps:
        return Budget(steps=recipe.steps)
    max_steps = recipe.max_frozen_steps if recipe.network.kind == "frozen" else None
    return Budget(steps=max_steps, seconds=recipe.get_remaining_seconds(elapsed_seconds + SAVING_SECONDS))


def _describe_choices(
    images: TrainingImages, used_count: int, recipe: ClassificationRecipe, spec: ClassifierSpec, device: torch.device
) -> list[str]:
    config = spec.network
    if config.kind == "wide-resnet":
        network_name = f"WRN-{config.depth}-{config.widen_factor}"
    else:
        network_name = f"{config.encoder}, {config.kind}"
    pool_size = used_count - images.labelled_count
    lines = [
        f"Network: {network_name}, at {spec.input_side}×{spec.input_side}.",
        f"Learning {spec.class_count} classes ({recipe.training.description}, on {device.type}) "
        f"from {images.labelled_count} labelled images and {pool_size or 'no'} unlabelled ones.",
    ]
    unused_count = len(images.dataset) - used_count
    if unused_count:
        lines.append(f"There was not enough time or memory for {unused_count} more unlabelled images.")
    return lines
