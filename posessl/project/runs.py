"""A project's runs. Each is a directory under `runs/`, which is finished once it has `run.json` and never changes then.

The functions here relate a `ModelBundle`, which refers to no project, to the project's current settings.
"""

import re
import uuid
from pathlib import Path
from typing import TYPE_CHECKING

from posessl.artifacts.bundle import ModelBundle
from posessl.artifacts.json_files import RUN_METADATA_FILE, RUN_SPEC_FILE
from posessl.errors import InputError
from posessl.filesystem import is_writable
from posessl.project.directory import Project
from posessl.structures.skeleton import Skeleton

if TYPE_CHECKING:
    from posessl.inference.backends.loading import Device
    from posessl.inference.pipeline import PosePipeline

RUNS_DIRECTORY = "runs"


def generate_run_id() -> str:
    """Return a new random id, which identifies a run even if it is renamed or copied."""
    return uuid.uuid4().hex


def get_run_number(run_directory: Path) -> int:
    """Return N for a directory named `run-N`."""
    return int(run_directory.name.removeprefix("run-"))


def list_run_directories(project: Project, parent_name: str = RUNS_DIRECTORY) -> list[Path]:
    """Return the finished and unfinished runs in the project's subdirectory `parent_name`, oldest first."""
    paths = project.directory.glob(f"{parent_name}/run-*")
    return sorted((path for path in paths if re.fullmatch("run-[0-9]+", path.name)), key=get_run_number)


def list_unfinished_runs(project: Project) -> list[Path]:
    """Return the directories of the runs that were started and not finished, oldest first."""
    return [
        directory
        for directory in list_run_directories(project)
        if (directory / RUN_SPEC_FILE).exists() and not (directory / RUN_METADATA_FILE).exists()
    ]


def list_finished_run_directories(project: Project, parent_name: str = RUNS_DIRECTORY) -> list[Path]:
    """Return the directories of the finished runs in the project's subdirectory `parent_name`, oldest first."""
    directories = list_run_directories(project, parent_name)
    return [directory for directory in directories if (directory / RUN_METADATA_FILE).exists()]


def load_finished_runs(project: Project, parent_name: str = RUNS_DIRECTORY) -> list[ModelBundle]:
    """Read the metadata of the finished runs in the project's subdirectory `parent_name`, oldest first."""
    return [ModelBundle.load(directory) for directory in list_finished_run_directories(project, parent_name)]


def create_run_directory(project: Project, parent_name: str = RUNS_DIRECTORY) -> Path:
    """Create and return the directory with the next free run number in the project's subdirectory `parent_name`."""
    run_number = max(map(get_run_number, list_run_directories(project, parent_name)), default=0)
    while True:
        run_number += 1
        run_directory = project.directory / parent_name / f"run-{run_number}"
        try:
            run_directory.mkdir(parents=True)
        except FileExistsError:  # Another process has just taken this number.
            continue
        return run_directory


def open_run(project: Project, name: str | None = None, use_ensemble: bool = False) -> ModelBundle:
    """Read the metadata of a finished run.

    Args:
        project: The project.
        name: The run's directory name or the name that a user gave it. None selects the active run.
        use_ensemble: Whether to select the ensemble even if the student is the run's default model.
    """
    directories = {directory.name: directory for directory in list_finished_run_directories(project)}
    if not directories:
        command = f"posessl train {project.directory}"
        if list_unfinished_runs(project):
            command += " --resume"
        raise InputError(f"{project.directory} has no trained model. Run `{command}`.")
    if name is None:
        name = project.settings.active_run or next(reversed(directories))
    runs_by_given_name = {given_name.casefold(): run for run, given_name in project.settings.run_names.items()}
    run_name = runs_by_given_name.get(name.strip().casefold(), name)
    if run_name not in directories:
        raise InputError(
            f"{project.directory} has no finished run {run_name!r}. Its runs are: {', '.join(directories)}."
        )
    return ModelBundle.load(directories[run_name], use_ensemble)


def load_run_pipeline(bundle: ModelBundle, device: Device = "auto", low_latency: bool = False) -> PosePipeline:
    """Load the pipeline of a run that is in a project, using that project's cache of compiled models.

    Args:
        bundle: A run or a proposal model, in its project's directory.
        device: The device to run the models on.
        low_latency: Whether to optimize for the latency of single frames instead of for throughput.
    """
    # Commands that only list or rename runs must not pay for importing the inference package.
    from posessl.inference.backends.loading import BackendConfig
    from posessl.inference.pipeline import PosePipeline

    cache_directory = bundle.directory.parents[1] / "cache/compiled"
    # Proposal models are short-lived, and a project may be read-only.
    use_cache = not is_proposal_model(bundle) and is_writable(cache_directory)
    return PosePipeline.from_bundle(bundle, BackendConfig(device, low_latency, cache_directory if use_cache else None))


def is_proposal_model(bundle: ModelBundle) -> bool:
    """Return whether `bundle` is one of the review app's proposal models, which are stored outside `runs/`."""
    return bundle.directory.parent.name != RUNS_DIRECTORY


def get_run_title(bundle: ModelBundle) -> str:
    """Return what to call `bundle` in a message."""
    return "a quick model" if is_proposal_model(bundle) else bundle.name


def matches_animal_count(project: Project, bundle: ModelBundle) -> bool:
    """Return whether `bundle` was trained for the project's current number of animals."""
    return bundle.metadata.crop_geometry.animal_count == len(project.settings.animals)


def check_animal_count(project: Project, bundle: ModelBundle) -> None:
    """Raise `InputError` unless `bundle` was trained for the project's current number of animals."""
    if not matches_animal_count(project, bundle):
        trained_count = bundle.metadata.crop_geometry.animal_count
        current_count = len(project.settings.animals)
        raise InputError(
            f"{bundle.name} is for {trained_count} animals, but the project now has {current_count}. Train again."
        )


def get_keypoint_indices(project: Project, bundle: ModelBundle) -> list[int | None]:
    """Return the index in the run's output of each of the project's keypoints; None for one that was added since."""
    indices_by_id = {keypoint_id: index for index, keypoint_id in enumerate(bundle.metadata.keypoint_ids)}
    return [indices_by_id.get(keypoint_id) for keypoint_id in project.settings.keypoint_ids]


def get_current_skeleton(project: Project, bundle: ModelBundle) -> Skeleton:
    """Return the run's keypoints under their current names, with the project's edges between them."""
    project_skeleton = project.settings.skeleton
    current_names = project.settings.keypoint_names_by_id
    names_in_use = {name.casefold() for name in current_names.values()}
    names = []
    for keypoint_id, trained_name in zip(bundle.metadata.keypoint_ids, bundle.metadata.skeleton.keypoints, strict=True):
        if keypoint_id in current_names:
            names.append(current_names[keypoint_id])
        elif trained_name.casefold() in names_in_use:
            names.append(f"{trained_name} (removed)")
        else:
            names.append(trained_name)
    edges = tuple(edge for edge in project.settings.edges if set(edge) <= set(names))
    unique_names = tuple(name for name in project_skeleton.unique if name in names)
    return Skeleton(tuple(names), edges, unique=unique_names)
