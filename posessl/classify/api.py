"""The public functions of `posessl.classify`."""

import time
from collections.abc import Mapping
from functools import partial
from pathlib import Path

from posessl.classify.prediction import evaluate_classifier, predict_classes
from posessl.classify.results import ClassEvaluationResult, ClassPredictionResult, ClassTrainingResult
from posessl.classify.training import TrainingRequest, train_classifier
from posessl.filesystem import PathLike, expand_path
from posessl.recipes.training import build_overrides
from posessl.reporting import SILENT_REPORTER, Reporter
from posessl.semisupervised.launch import run_on_main_rank


def train(
    data: PathLike,
    run: PathLike,
    *,
    labels: int | None = None,
    minutes: float | None = None,
    steps: int | None = None,
    method: str | None = None,
    branches: int | None = None,
    ubpl: bool | None = None,
    seed: int | None = None,
    config: PathLike | None = None,
    overrides: Mapping[str, object] | None = None,
    resume: bool = False,
    cache: PathLike | None = None,
    report: Reporter = SILENT_REPORTER,
) -> ClassTrainingResult:
    """Train a classifier on labelled and unlabelled images.

    Args:
        data: A directory with one subdirectory for each class and an optional `unlabelled/`, an .npz file, or a
            CIFAR or SVHN directory.
        run: The directory to write the run to. It must be new or empty, unless `resume` is true.
        labels: The number of images that keep their class, drawn by the seed and evenly from the classes. The others
            count as unlabelled. By default, all labels are used.
        minutes: The time budget.
        steps: The step budget, instead of `minutes`.
        method: "baps" (the default), "fixmatch", "mean-teacher" or "supervised".
        branches: The number of student-teacher pairs in the ensemble.
        ubpl: Whether to add UBPL's ensemble pseudo-labels and feature decorrelation to the method.
        seed: The seed of all random choices.
        config: The path of a TOML recipe, or the name of a preset.
        overrides: Recipe values by dotted key, such as `{"training.ema": 0.99}`. They take precedence over `config`,
            and the arguments above take precedence over them.
        resume: Whether to continue the unfinished run in `run`.
        cache: A directory in which a frozen encoder's embeddings are kept for other runs.
        report: The receiver of messages and progress.

    Returns:
        The run's directory, its classes and how it was trained.

    Raises:
        InputError: The data cannot be read, an option is invalid, or `run` is not in the required state.
    """
    request = TrainingRequest(
        start_time=time.monotonic(),
        dataset=data,
        run_directory=expand_path(run),
        label_count=labels,
        config=config,
        overrides=build_overrides(minutes, steps, overrides, method=method, branches=branches, ubpl=ubpl, seed=seed),
        resume=resume,
        cache_directory=_expand_cache_directory(cache),
    )
    return run_on_main_rank(partial(train_classifier, request, report))


def predict(
    run: PathLike,
    images: PathLike,
    *,
    out: PathLike | None = None,
    cache: PathLike | None = None,
    report: Reporter = SILENT_REPORTER,
) -> ClassPredictionResult:
    """Predict the class of each image.

    Args:
        run: The directory of a finished run.
        images: An image, a directory that is searched recursively, or a data set, whose test images are used.
        out: A CSV file to write, with the columns file, label and confidence.
        cache: A directory in which a frozen encoder's embeddings are kept for other runs.
        report: The receiver of progress.

    Returns:
        A class and a confidence for each image. An unreadable image keeps its row, and is listed in `failed`.

    Raises:
        InputError: The run is not finished, no image can be read, or `out` is another kind of file.
    """
    output_path = None if out is None else expand_path(out)
    return predict_classes(expand_path(run), expand_path(images), output_path, _expand_cache_directory(cache), report)


def evaluate(
    run: PathLike, data: PathLike, *, cache: PathLike | None = None, report: Reporter = SILENT_REPORTER
) -> ClassEvaluationResult:
    """Score a run on the test images that it was not trained on.

    Args:
        run: The directory of a finished run.
        data: A data set in any layout that `train` accepts. Its classes are matched to the run's by name.
        cache: A directory in which a frozen encoder's embeddings are kept for other runs.
        report: The receiver of progress.

    Returns:
        The scores, and the number of images that were excluded because the run was trained on them.

    Raises:
        InputError: An image is unreadable, a class is unknown to the run, or the run was trained on every image.
    """
    return evaluate_classifier(expand_path(run), data, _expand_cache_directory(cache), report)


def _expand_cache_directory(cache: PathLike | None) -> Path | None:
    return expand_path(cache) if cache else None
