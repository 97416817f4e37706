"""Naming, pinning and deleting runs."""

import re
import shutil
from pathlib import Path

from filelock import FileLock, Timeout

from posessl.artifacts.bundle import ModelBundle
from posessl.artifacts.json_files import RUN_METADATA_FILE, RUN_SPEC_FILE, read_json_model
from posessl.artifacts.run_metadata import RunSpec
from posessl.errors import InputError
from posessl.filesystem import write_text
from posessl.project.directory import Project
from posessl.project.prediction_store import IMPORTED_RUN_NAME, get_run_predictions_directory, read_summaries
from posessl.project.runs import RUNS_DIRECTORY, list_unfinished_runs, load_finished_runs, open_run
from posessl.project.settings import Settings

_NAME_PATTERN = r"\w[\w .-]{0,59}"
_RESERVED_NAME_PATTERN = rf"run-\d+|{IMPORTED_RUN_NAME}|.*\.posessl"
"""Where a command accepts a run, these already mean a run directory, the imported predictions or a model file."""


def set_run_name(project: Project, run_name: str, given_name: str) -> None:
    """Give a run a name that commands accept in place of its directory name."""
    with project.edit_settings() as settings:
        directory_name = open_run(project, run_name).name
        settings.run_names[directory_name] = validate_run_name(settings, given_name, directory_name)


def validate_run_name(settings: Settings, name: str, run_name: str = "") -> str:
    """Return `name` stripped, or raise `InputError` if it is invalid or a run other than `run_name` has it."""
    name = name.strip()
    if not re.fullmatch(_NAME_PATTERN, name) or re.fullmatch(_RESERVED_NAME_PATTERN, name.casefold()):
        raise InputError(f"A run can't be named {name!r}. Use up to 60 letters, digits, spaces, dots and hyphens.")
    for other_run_name, given_name in settings.run_names.items():
        if other_run_name != run_name and given_name.casefold() == name.casefold():
            raise InputError(f"{other_run_name} is already named {given_name!r}.")
    return name


def pin_active_run(project: Project, run_name: str | None) -> str:
    """Make a run active, by default the active one, and pin it. Return its directory name."""
    with project.edit_settings() as settings:
        directory_name = open_run(project, run_name).name
        settings.active_run = directory_name
        settings.pinned = True
    return directory_name


def unpin_active_run(project: Project) -> None:
    """Let the next run that is trained become the active one."""
    with project.edit_settings() as settings:
        settings.pinned = False


def remove_run(project: Project, run_name: str, *, delete_predictions: bool) -> None:
    """Delete a finished or unfinished run. One that has stored predictions requires `delete_predictions`."""
    with project.edit_settings():
        if any(path.name == run_name for path in list_unfinished_runs(project)):
            run_directory = project.directory / RUNS_DIRECTORY / run_name
            directories = [run_directory]
        else:
            bundle = open_run(project, run_name)
            _check_run_is_deletable(project, bundle, delete_predictions)
            run_directory = bundle.directory
            directories = [run_directory, get_run_predictions_directory(project, bundle)]
        _unregister_run(project, run_directory)
        for directory in directories:
            shutil.rmtree(directory, ignore_errors=True)
        write_text(run_directory / "deleted", "This run was deleted. The directory prevents reuse of its number.\n")


def _check_run_is_deletable(project: Project, bundle: ModelBundle, delete_predictions: bool) -> None:
    if project.settings.pinned and project.settings.active_run == bundle.name:
        raise InputError(f"{bundle.name} is pinned. Pin another run, or unpin it, first.")
    if not delete_predictions:
        recording_count = len(read_summaries(project, bundle))
        if recording_count:
            raise InputError(
                f"{bundle.name} has predictions for {recording_count} recordings. Pass --results to delete them too."
            )
    for unfinished_directory in list_unfinished_runs(project):
        parent = read_json_model(RunSpec, unfinished_directory / RUN_SPEC_FILE).parent
        if parent is not None and parent.metadata.id == bundle.metadata.id:
            raise InputError(
                f"{unfinished_directory.name} starts from {bundle.name} and is unfinished. Resume or delete it first."
            )


def _unregister_run(project: Project, run_directory: Path) -> None:
    """Remove a run from the settings, and then the files that make its directory a run, under its training lock."""
    settings = project.settings
    run_name = run_directory.name
    try:
        with FileLock(run_directory / ".lock", timeout=0):
            if settings.active_run == run_name:
                other_names = [bundle.name for bundle in load_finished_runs(project) if bundle.name != run_name]
                settings.active_run = other_names[-1] if other_names else None
            settings.run_names.pop(run_name, None)
            project.save_settings()
            (run_directory / RUN_SPEC_FILE).unlink(missing_ok=True)
            (run_directory / RUN_METADATA_FILE).unlink(missing_ok=True)
    except Timeout as error:
        raise InputError(f"{run_name} is still being trained.") from error
