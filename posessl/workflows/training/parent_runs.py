"""The run or the model file that a new run starts from."""

import os
import tempfile
from pathlib import Path

from posessl.artifacts.model_file import extract_model_file, is_model_file
from posessl.artifacts.run_metadata import ParentRun
from posessl.errors import InputError
from posessl.filesystem import PathLike, expand_path
from posessl.project import runs
from posessl.project.directory import Project
from posessl.recipes.keypoints import KeypointRecipe, NetworkConfig, ViewConfig
from posessl.training.budget import ADAPT_MINUTES, ADAPT_STUDENT_FRACTION

ADAPT_LEARNING_RATE = 2e-3
ADAPT_WARM_UP_STEPS = 40


def load_parent_run(project: Project, start_from: PathLike | None) -> ParentRun:
    """Load the run or the model file that `start_from` names or, if it is None, the active run."""
    if start_from is not None and is_model_file(start_from):
        return _load_model_file(project, expand_path(start_from))
    bundle = runs.open_run(project, None if start_from is None else os.fspath(start_from))
    return ParentRun(
        name=bundle.name,
        directory=bundle.directory.relative_to(project.directory).as_posix(),
        metadata=bundle.metadata,
        keypoint_indices=runs.get_keypoint_indices(project, bundle),
        is_same_project=True,
    )


def derive_base_recipe(parent: ParentRun, is_adapting: bool) -> KeypointRecipe:
    """Return the defaults of a run that starts from `parent`.

    Adapting is short, has a lower learning rate, and trains a student if the parent's default model is one.
    """
    parent_recipe = parent.metadata.recipe
    views = parent_recipe.views if parent.is_same_project else ViewConfig()
    recipe = KeypointRecipe(network=parent.metadata.network, views=views)
    if not is_adapting:
        return recipe
    student_fraction = ADAPT_STUDENT_FRACTION if parent.student else 0.0
    student = parent_recipe.student.model_copy(update={"budget_fraction": student_fraction})
    training = recipe.training.model_copy(
        update={"learning_rate": ADAPT_LEARNING_RATE, "warm_up_steps": ADAPT_WARM_UP_STEPS}
    )
    return recipe.model_copy(update={"minutes": ADAPT_MINUTES, "training": training, "student": student})


def check_network_matches(recipe: KeypointRecipe, parent: ParentRun) -> None:
    """Raise `InputError` if `recipe` changes the architecture that the parent's weights are for."""
    requested = _get_architecture_keys(recipe.network)
    for key, expected in _get_architecture_keys(parent.metadata.network).items():
        if requested[key] != expected:
            raise InputError(
                f"A run that starts from {parent.name} must keep its network.{key}, {expected}; got {requested[key]}."
            )


def _get_architecture_keys(network: NetworkConfig) -> dict[str, object]:
    return {
        "encoder": network.encoder,
        "head": network.head,
        "kind": network.kind,
        "stacks": network.stacks,
        "width": network.width,
    }


def _load_model_file(project: Project, path: Path) -> ParentRun:
    """Extract a model file into the project's cache, and match its keypoints to the project's by name."""
    models_directory = project.cache_directory / "models"
    models_directory.mkdir(parents=True, exist_ok=True)
    with tempfile.TemporaryDirectory(dir=models_directory) as temporary_directory:
        extracted_directory = Path(temporary_directory, "run")
        metadata = extract_model_file(path, extracted_directory).metadata
        model_directory = models_directory / metadata.id
        if not model_directory.exists():
            extracted_directory.rename(model_directory)
    indices_by_name = {name.casefold(): index for index, name in enumerate(metadata.skeleton.keypoints)}
    return ParentRun(
        name=path.name,
        directory=model_directory.relative_to(project.directory).as_posix(),
        metadata=metadata,
        keypoint_indices=[indices_by_name.get(name.casefold()) for name in project.settings.skeleton.keypoints],
        is_same_project=False,
    )
