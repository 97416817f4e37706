"""The workflows of `posessl.classify.predict` and `posessl.classify.evaluate`."""

from pathlib import Path
from typing import NamedTuple

import numpy as np

from posessl.classify.datasets import read_dataset
from posessl.classify.datasets.images import NO_CLASS, ImageDataset
from posessl.classify.metrics import compute_class_scores
from posessl.classify.results import ClassEvaluationResult, ClassPredictionResult
from posessl.classify.run_metadata import MODEL_FILE, read_run_metadata
from posessl.errors import InputError
from posessl.filesystem import PathLike
from posessl.io.spreadsheet import read_first_csv_row, write_csv_rows
from posessl.media.images import IMAGE_SUFFIXES
from posessl.media.listing import list_files_recursively
from posessl.reporting import Reporter

CSV_COLUMNS = ["file", "label", "confidence"]
CONFIDENCE_DECIMALS = 4


class _ClassifierOutput(NamedTuple):
    probabilities: np.ndarray
    """The shape is (images, classes). The rows of unreadable images are meaningless."""
    read_errors: dict[int, str]
    """The error message of each unreadable image, by its index."""


def predict_classes(
    run_directory: Path, source: Path, output_path: Path | None, cache_directory: Path | None, reporter: Reporter
) -> ClassPredictionResult:
    """Classify the images of `source`, and write the predictions to the CSV file `output_path` if it is given."""
    class_names = read_run_metadata(run_directory).class_names
    if output_path is not None and output_path.exists() and read_first_csv_row(output_path) != CSV_COLUMNS:
        raise InputError(f"{output_path} already exists and is not a table of predictions. Choose another name.")
    dataset, image_names = _find_images(source)
    output = _run_classifier(run_directory, dataset, dataset.compute_digests(), cache_directory, reporter)
    error_messages = list(output.read_errors.values())
    if len(error_messages) == len(dataset):
        raise InputError(error_messages[0])

    predicted_names: list[str | None] = []
    confidences: list[float | None] = []
    for index, probabilities in enumerate(output.probabilities):
        if index in output.read_errors:
            predicted_names.append(None)
            confidences.append(None)
        else:
            predicted_names.append(class_names[probabilities.argmax()])
            confidences.append(round(float(probabilities.max()), CONFIDENCE_DECIMALS))
    if output_path is not None:
        write_csv_rows(output_path, [CSV_COLUMNS, *zip(image_names, predicted_names, confidences, strict=True)])
    return ClassPredictionResult(image_names, predicted_names, confidences, failed=error_messages)


def evaluate_classifier(
    run_directory: Path, source: PathLike, cache_directory: Path | None, reporter: Reporter
) -> ClassEvaluationResult:
    """Score a run on the labelled test images of `source` that it was not trained on."""
    metadata = read_run_metadata(run_directory)
    dataset = read_dataset(source, "test")
    dataset = dataset[np.flatnonzero(dataset.classes != NO_CLASS)]
    true_classes = _map_class_names(dataset.class_names, metadata.class_names)[dataset.classes]
    if (true_classes == NO_CLASS).any():
        unknown_name = dataset.class_names[dataset.classes[true_classes.argmin()]]
        raise InputError(
            f"{run_directory} does not know the class {unknown_name!r}. It knows: {', '.join(metadata.class_names)}."
        )

    training_digests = set(metadata.training_digests)
    digests = dataset.compute_digests()
    unseen_indices = np.flatnonzero([digest.hex() not in training_digests for digest in digests])
    if len(unseen_indices) == 0:
        raise InputError(
            f"{run_directory} was trained on all {len(dataset)} images of {source}, and error on those is not accuracy."
        )
    unseen_digests = [digests[index] for index in unseen_indices]
    output = _run_classifier(run_directory, dataset[unseen_indices], unseen_digests, cache_directory, reporter)
    if output.read_errors:
        raise InputError(next(iter(output.read_errors.values())))
    predicted_classes = output.probabilities.argmax(axis=1)
    scores = compute_class_scores(predicted_classes, true_classes[unseen_indices], metadata.class_names)
    return ClassEvaluationResult(scores, left_out=len(dataset) - len(unseen_indices))


def _find_images(source: Path) -> tuple[ImageDataset, list[str]]:
    """Return the image files at or below `source`, or else a data set's test images, and a name for each."""
    if source.suffix.lower() in IMAGE_SUFFIXES and source.is_file():
        paths = [source]
    else:
        paths = list_files_recursively(source, IMAGE_SUFFIXES)
    if not paths:
        dataset = read_dataset(source, "test")
        return dataset, [f"test image {index}" for index in range(len(dataset))]
    names = [path.relative_to(source).as_posix() if source.is_dir() else path.name for path in paths]
    return ImageDataset(paths, np.full(len(paths), NO_CLASS), class_names=[]), names


def _map_class_names(dataset_names: list[str], run_names: list[str]) -> np.ndarray:
    """Return the run's index of each of `dataset_names`, or `NO_CLASS`. Case matters only if it is ambiguous."""
    indices = {name.casefold(): index for index, name in enumerate(run_names)}
    indices |= {name: index for index, name in enumerate(run_names)}
    return np.array([indices.get(name, indices.get(name.casefold(), NO_CLASS)) for name in dataset_names])


def _run_classifier(
    run_directory: Path, dataset: ImageDataset, digests: list[bytes], cache_directory: Path | None, reporter: Reporter
) -> _ClassifierOutput:
    """Run the stored classifier on `dataset`. The `digests` of unreadable images are zeroed in place."""
    from posessl.classify.classifier import load_classifier

    classifier = load_classifier(run_directory / MODEL_FILE)
    side = classifier.spec.input_side
    read_errors = {}

    def load_image(index: int) -> np.ndarray:
        try:
            return dataset.load_image(index, side)
        except InputError as error:
            read_errors[index] = str(error)
            # Under its real digest, the cached embedding of the placeholder would hide the error on the next call.
            digests[index] = bytes(len(digests[index]))
            return np.zeros((side, side, 3), np.uint8)

    batches = []
    image_count = 0
    for batch in classifier.predict_probabilities(digests, load_image, cache_directory):
        batches.append(batch)
        image_count += len(batch)
        reporter.advance("Classifying", image_count / len(dataset))
    return _ClassifierOutput(np.concatenate(batches), read_errors)
