"""The workflow of `posessl train`: start or resume a run, train it, and make it the project's active run."""

import time
from collections.abc import Mapping, Sequence
from contextlib import suppress
from dataclasses import dataclass
from pathlib import Path

from posessl.artifacts.bundle import REPORT_FILE, ModelBundle
from posessl.artifacts.json_files import RUN_SPEC_FILE, lock_run_for_training, read_json_model
from posessl.artifacts.run_metadata import RunSpec
from posessl.errors import InputError
from posessl.filesystem import PathLike
from posessl.media.discovery import find_media
from posessl.media.fingerprints import compute_fingerprint
from posessl.metrics.accuracy import Accuracy
from posessl.project import runs
from posessl.project.directory import Project
from posessl.recipes.training import check_resume_options
from posessl.reporting import SILENT_REPORTER, Reporter
from posessl.semisupervised.launch import run_on_main_rank
from posessl.workflows.project_creation import add_media
from posessl.workflows.run_management import validate_run_name
from posessl.workflows.training.parent_runs import load_parent_run
from posessl.workflows.training.run_spec import create_run_spec, get_device_type
from posessl.workflows.training.training_data import load_training_data


@dataclass(frozen=True)
class TrainingResult:
    """A finished run.

    Attributes:
        run: The run's name, such as "run-1".
        folder: The run's directory.
        steps: The number of steps for which the ensemble was trained.
        seconds: The duration of the run.
        choices: Sentences that describe what was chosen from the data.
        check: The accuracy on the check frames, before they were trained on. None with fewer than 10 labels.
        active_run: The project's active run, which is this one unless another is pinned.
    """

    run: str
    folder: Path
    steps: int
    seconds: float
    choices: list[str]
    check: Accuracy | None
    active_run: str

    @property
    def report(self) -> Path:
        """The path of the run's HTML report."""
        return self.folder / REPORT_FILE


@dataclass(frozen=True)
class _RunOptions:
    """The arguments of `train_project` that define a run."""

    config: PathLike | None
    overrides: Mapping[str, object]
    name: str | None
    start_from: PathLike | None
    adapt: Sequence[PathLike]


def train_project(
    project_directory: PathLike,
    overrides: Mapping[str, object],
    *,
    config: PathLike | None = None,
    resume: bool = False,
    name: str | None = None,
    start_from: PathLike | None = None,
    adapt: Sequence[PathLike] = (),
    reporter: Reporter = SILENT_REPORTER,
) -> TrainingResult:
    """Train a run and register it in the project. `posessl.train` documents the arguments.

    Under torchrun, only the main rank reads and writes files, and every rank returns the result.
    """
    start_time = time.monotonic()
    options = _RunOptions(config, overrides, name, start_from, adapt)

    def train_on_main_rank() -> TrainingResult:
        project = Project(project_directory)
        run_directory = None
        if resume:
            run_directory = _find_unfinished_run(project)
            spec = read_json_model(RunSpec, run_directory / RUN_SPEC_FILE)
            _check_options_unchanged(project, spec, options)
        else:
            spec = _prepare_new_run(project, options)
        with project.cache_fingerprints():
            bundle = execute_run(project, spec, start_time, reporter, run_directory)
        return _register_run(project, bundle, spec.name)

    return run_on_main_rank(train_on_main_rank)


def execute_run(
    project: Project,
    spec: RunSpec,
    start_time: float,
    reporter: Reporter,
    run_directory: Path | None = None,
    kind: str = runs.RUNS_DIRECTORY,
) -> ModelBundle:
    """Train the run that `spec` describes, without making it the active run.

    Args:
        project: The project whose frames are used.
        spec: The run's spec. Its `on_cpu` is set here, if this is the run's first start.
        start_time: The `time.monotonic()` from which a budget in minutes is counted.
        reporter: The receiver of messages and progress.
        run_directory: The directory of a run to resume. Otherwise one is created, once the input has been validated.
        kind: The project's subdirectory in which to create the run. Only a run in the default one gets a report.
    """
    data = load_training_data(project, spec)
    # These modules import torch, which an error in the input should not have to wait for.
    from posessl.training.pipeline import run_training
    from posessl.training.plan import plan_training

    if spec.on_cpu is None:
        spec.on_cpu = get_device_type(spec.recipe) == "cpu"
    plan = plan_training(data, spec, project.directory / spec.parent.directory if spec.parent else None)
    run_directory = run_directory or runs.create_run_directory(project, kind)
    with lock_run_for_training(run_directory, spec):
        return run_training(plan, run_directory, start_time, reporter, with_report=kind == runs.RUNS_DIRECTORY)


def _prepare_new_run(project: Project, options: _RunOptions) -> RunSpec:
    """Return the spec of a new run. The media that it adapts to are added to the project."""
    is_adapting = bool(options.adapt)
    parent = None
    if is_adapting or options.start_from is not None:
        parent = load_parent_run(project, options.start_from)
    spec = create_run_spec(project, options.config, options.overrides, parent, is_adapting)
    name = options.name and validate_run_name(project.settings, options.name)
    if is_adapting:
        # These two calls reject bad input before the project is changed.
        load_training_data(project, spec)
        get_device_type(spec.recipe)
        added = add_media(project, options.adapt)
        # Adding media links imported frames to their videos, so the snapshot of the frames is taken again.
        spec = create_run_spec(project, options.config, options.overrides, parent, is_adapting)
        spec.focus_fingerprints = [compute_fingerprint(path) for path in added.new + added.known]
    spec.name = name
    return spec


def _find_unfinished_run(project: Project) -> Path:
    run_directories = runs.list_unfinished_runs(project)
    if not run_directories:
        raise InputError(f"{project.directory} has no unfinished run to resume. Train without --resume.")
    return run_directories[-1]


def _check_options_unchanged(project: Project, spec: RunSpec, options: _RunOptions) -> None:
    """Raise `InputError` if an option differs from the run's. Options may be repeated or omitted."""
    check_resume_options(spec.recipe, options.config, options.overrides)
    name = (options.name or "").strip()
    parent_id = None if options.start_from is None else load_parent_run(project, options.start_from).metadata.id
    focus_fingerprints = sorted(compute_fingerprint(media.path) for media in find_media(options.adapt))
    comparisons = [
        ("--name", name, spec.name),
        ("--from", parent_id, spec.parent.metadata.id if spec.parent else None),
        ("--adapt", focus_fingerprints, sorted(spec.focus_fingerprints)),
    ]
    for option, requested, stored in comparisons:
        if requested and requested != stored:
            raise InputError(
                f"The unfinished run was started with other options: {option} differs. "
                "Pass --resume alone to continue it."
            )


def _register_run(project: Project, bundle: ModelBundle, name: str | None) -> TrainingResult:
    """Make the run active unless another is pinned, and give it its name."""
    with project.edit_settings() as settings:
        if not (settings.pinned and settings.active_run):
            settings.active_run = bundle.name
        active_run = settings.active_run
        if name:
            with suppress(InputError):  # Another run has taken the name during training.
                settings.run_names |= {bundle.name: validate_run_name(settings, name)}
    metadata = bundle.metadata
    return TrainingResult(
        run=bundle.name,
        folder=bundle.directory,
        steps=metadata.steps,
        seconds=metadata.seconds,
        choices=metadata.choices,
        check=metadata.holdout.accuracy if metadata.holdout else None,
        active_run=active_run,
    )
