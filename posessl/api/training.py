"""The public function that trains a model."""

from collections.abc import Iterable, Mapping

from posessl.filesystem import PathLike, to_path_list
from posessl.recipes.training import build_overrides
from posessl.reporting import SILENT_REPORTER, Reporter
from posessl.workflows.training.run import TrainingResult, train_project


def train(
    project: PathLike,
    *,
    minutes: float | None = None,
    steps: int | None = None,
    method: str | None = None,
    branches: int | None = None,
    ubpl: bool | None = None,
    seed: int | None = None,
    config: PathLike | None = None,
    overrides: Mapping[str, object] | None = None,
    resume: bool = False,
    name: str | None = None,
    start_from: PathLike | None = None,
    adapt: PathLike | Iterable[PathLike] = (),
    report: Reporter = SILENT_REPORTER,
) -> TrainingResult:
    """Train a run on the project's labels and unlabelled frames, and make it the active run unless one is pinned.

    The named recipe arguments take precedence over `overrides`, which takes precedence over `config`.

    Args:
        project: The project's directory.
        minutes: The time budget of the whole call. The default recipe has 5 minutes.
        steps: The number of steps for the ensemble, in place of `minutes`.
        method: "dual-pose" (the default), "mean-teacher", "baps" or "supervised".
        branches: The number of networks in the ensemble.
        ubpl: Whether the branches also train on the pseudo-labels of the whole ensemble.
        seed: The seed of the initial weights, the batches and the augmentation.
        config: A recipe file, or the name of a preset.
        overrides: Recipe values by their dotted keys, such as `{"views.input_size": 192}`.
        resume: Whether to continue the last unfinished run, with the options and the labels that it started with.
        name: A name for the run, in addition to "run-N".
        start_from: A run or a model file whose weights initialize the new run.
        adapt: Media to adapt to, starting from `start_from` or from the active run. They are added to the project,
            and supply half of the unlabelled frames.
        report: The receiver of messages and progress.

    Returns:
        The run's name, directory, duration and accuracy on the check frames.

    Raises:
        InputError: If the arguments or the recipe are invalid, or the project has no labels.
    """
    return train_project(
        project,
        build_overrides(minutes, steps, overrides, method=method, branches=branches, ubpl=ubpl, seed=seed),
        config=config,
        resume=resume,
        name=name,
        start_from=start_from,
        adapt=to_path_list(adapt),
        reporter=report,
    )
