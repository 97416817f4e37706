"""Creating the spec of a new run: its recipe, and a snapshot of the project's labels and media."""

from collections.abc import Mapping

from posessl.artifacts.run_metadata import ParentRun, RunSpec
from posessl.filesystem import PathLike
from posessl.inference.backends.loading import may_have_gpu
from posessl.project import runs
from posessl.project.directory import Project
from posessl.recipes.keypoints import KeypointRecipe
from posessl.recipes.loading import load_recipe
from posessl.recipes.training import SINGLE_SUPERVISED_BRANCH
from posessl.training.budget import is_short_run
from posessl.workflows.training.parent_runs import check_network_matches, derive_base_recipe

SHORT_RUN_OVERRIDES = {f"training.{key}": value for key, value in SINGLE_SUPERVISED_BRANCH.items()}


def create_run_spec(
    project: Project,
    config: PathLike | None,
    overrides: Mapping[str, object],
    parent: ParentRun | None = None,
    is_adapting: bool = False,
) -> RunSpec:
    """Return the spec of a run on the project as it is now.

    Args:
        project: The project.
        config: A recipe file or the name of a preset. Without one, the defaults depend on the device and the budget.
        overrides: Dotted recipe keys, which take precedence over `config`.
        parent: The run to start from, if any.
        is_adapting: Whether the run adapts `parent` to new media.
    """
    recipe = _resolve_recipe(config, overrides, parent, is_adapting)
    with project.open_label_store() as store:
        revisions = store.get_latest_revisions()
    return RunSpec(
        id=runs.generate_run_id(),
        recipe=recipe,
        skeleton=project.settings.skeleton,
        keypoint_ids=project.settings.keypoint_ids,
        revision_id=max((revision.id for revision in revisions), default=0),
        frames=[revision.frame for revision in revisions],
        media_fingerprints=[entry.fingerprint for entry in project.settings.media],
        parent=parent,
    )


def get_device_type(recipe: KeypointRecipe) -> str:
    """Return the type of the device that `recipe` trains on, or raise `InputError` if it is not available."""
    from posessl.semisupervised.device import select_device  # Importing torch takes seconds.

    return select_device(recipe.training.device).type


def _resolve_recipe(
    config: PathLike | None, overrides: Mapping[str, object], parent: ParentRun | None, is_adapting: bool
) -> KeypointRecipe:
    base = derive_base_recipe(parent, is_adapting) if parent else KeypointRecipe()
    if config is None and _uses_cuda(load_recipe(KeypointRecipe, None, overrides, base)):
        base = load_recipe(KeypointRecipe, "gpu", base=base)
    recipe = load_recipe(KeypointRecipe, config, overrides, base)
    if parent:
        check_network_matches(recipe, parent)
        return recipe
    has_chosen_method = config is not None or any(key in overrides for key in SHORT_RUN_OVERRIDES)
    if is_short_run(recipe) and not has_chosen_method:
        return load_recipe(KeypointRecipe, config, {**overrides, **SHORT_RUN_OVERRIDES}, base)
    return recipe


def _uses_cuda(recipe: KeypointRecipe) -> bool:
    return recipe.training.device in ("auto", "cuda") and may_have_gpu() and get_device_type(recipe) == "cuda"
