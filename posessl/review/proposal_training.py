"""Proposal models, which are trained in seconds while a person labels. They never become the active run.

The app calls them "quick models", and the project stores them under `quick/`.
"""

import shutil
import time
from pathlib import Path

from posessl.artifacts.bundle import ModelBundle
from posessl.filesystem import PathLike
from posessl.project.directory import Project
from posessl.project.holdout import select_holdout_frames
from posessl.project.label_store import Revision
from posessl.project.runs import get_run_number, list_run_directories, load_finished_runs, matches_animal_count
from posessl.recipes.training import SINGLE_SUPERVISED_BRANCH, build_overrides
from posessl.reporting import SILENT_REPORTER
from posessl.workflows.training.run import execute_run
from posessl.workflows.training.run_spec import create_run_spec

PROPOSAL_MODELS_DIRECTORY = "quick"
MIN_LABEL_COUNT = 3
"""The number of complete labels, other than holdout frames, from which a proposal model is trained."""
MIN_NEW_LABEL_COUNT = 2
OLD_LABELS_PER_NEW_LABEL = 5
"""The next model is due after one new label for this many old ones, and at least `MIN_NEW_LABEL_COUNT`."""
FIRST_TRAINING_SECONDS = 16
LATER_TRAINING_SECONDS = 40
MAX_STORED_MODELS = 8

_RECIPE_OVERRIDES = {
    **build_overrides(minutes=None, steps=None, overrides=None, **SINGLE_SUPERVISED_BRANCH),
    "training.ema": 0.9,
    "training.ema_period": 2,
    "network.kind": "fast",
    "views.largest_input": 160,
    "data.check_until": 1,  # The model never trains on the holdout frames, so they keep measuring its error.
}


def list_proposal_models(project: Project) -> list[ModelBundle]:
    """Return the project's finished proposal models, oldest first."""
    return load_finished_runs(project, PROPOSAL_MODELS_DIRECTORY)


def is_training_due(project: Project, labelled_revisions: list[Revision]) -> bool:
    """Return whether there are enough new labels since the last proposal model, or other keypoints or animals."""
    holdout_ids = {revision.id for revision in select_holdout_frames(labelled_revisions)}
    training_ids = [
        revision.id for revision in labelled_revisions if revision.label.is_complete and revision.id not in holdout_ids
    ]
    if len(training_ids) < MIN_LABEL_COUNT:
        return False
    bundles = list_proposal_models(project)
    if not bundles:
        return True
    metadata = bundles[-1].metadata
    if metadata.keypoint_ids != project.settings.keypoint_ids:
        return True
    if not matches_animal_count(project, bundles[-1]):
        return True
    new_label_count = sum(revision_id > metadata.revision_id for revision_id in training_ids)
    old_label_count = len(training_ids) - new_label_count
    return new_label_count >= max(MIN_NEW_LABEL_COUNT, old_label_count // OLD_LABELS_PER_NEW_LABEL)


def train_proposal_model(project_directory: PathLike, config: PathLike | None = None) -> Path:
    """Train a proposal model with the recipe `config`, delete the oldest ones, and return the new one's directory."""
    start_time = time.monotonic()
    project = Project(project_directory)
    budget_seconds = LATER_TRAINING_SECONDS if list_proposal_models(project) else FIRST_TRAINING_SECONDS
    spec = create_run_spec(project, config, {**_RECIPE_OVERRIDES, "minutes": budget_seconds / 60, "steps": None})
    bundle = execute_run(project, spec, start_time, SILENT_REPORTER, kind=PROPOSAL_MODELS_DIRECTORY)
    _delete_old_models(project, get_run_number(bundle.directory))
    return bundle.directory


def _delete_old_models(project: Project, latest_run_number: int) -> None:
    """Delete the directories before `latest_run_number`, finished or not, except those of the newest models."""
    retained_directories = {bundle.directory for bundle in list_proposal_models(project)[-MAX_STORED_MODELS:]}
    for directory in list_run_directories(project, PROPOSAL_MODELS_DIRECTORY):
        if directory not in retained_directories and get_run_number(directory) < latest_run_number:
            shutil.rmtree(directory, ignore_errors=True)
