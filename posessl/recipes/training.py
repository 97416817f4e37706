"""The parts of a recipe that all tasks share: the budget and the `[training]` table."""

from collections.abc import Mapping
from typing import Annotated, ClassVar, Literal, Self

from pydantic import Field, NonNegativeFloat, NonNegativeInt, PositiveFloat, PositiveInt, model_validator

from posessl.errors import InputError
from posessl.filesystem import PathLike
from posessl.recipes.loading import BaseRecipe, RecipeSection, load_recipe, recipe_key

UnitInterval = Annotated[float, Field(ge=0, le=1)]
BranchCount = Annotated[int, Field(ge=1, le=16)]

SINGLE_SUPERVISED_BRANCH = {"method": "supervised", "branches": 1, "ubpl": False}
"""The `TrainingConfig` values for a single network that learns from labels alone."""
MIN_TRAINING_FRACTION = 0.25
"""The fraction of a time budget that training gets, however long the preparation took."""


class TrainingConfig(RecipeSection):
    """The `[training]` table. docs/recipes.md describes each key."""

    method: str = "dual-pose"
    branches: BranchCount = 2
    ubpl: bool = True
    seed: Annotated[int, Field(ge=0, lt=2**32)] = 0
    device: Literal["auto", "cpu", "cuda", "mps"] = "auto"

    # Optimization, and the teachers' exponential moving average.
    labelled_batch: PositiveInt = 4
    unlabelled_batch: PositiveInt = 4
    learning_rate: PositiveFloat = 5e-3
    optimizer: Annotated[Literal["adamw", "sgd"], recipe_key("optimiser")] = "adamw"
    schedule: Literal["one-cycle", "cosine", "constant"] = "one-cycle"
    weight_decay: NonNegativeFloat = 0.05
    ema: UnitInterval = 0.98
    ema_period: NonNegativeInt = 10

    # The weights of the loss terms, and when the unsupervised terms start.
    ssl_weight: NonNegativeFloat = 1.0
    consistency_weight: NonNegativeFloat = 0.2
    pseudo_weight: NonNegativeFloat = 0.8
    decorrelation_weight: NonNegativeFloat = 1.0
    warm_up: UnitInterval = 0.25
    warm_up_steps: NonNegativeInt = 150
    ramp_up: UnitInterval = 0.05

    # Pseudo-label selection.
    threshold: UnitInterval = 0.5
    consistency_threshold: UnitInterval = 0.5
    student_threshold: UnitInterval = 0.0
    initial_keep_fraction: Annotated[UnitInterval, recipe_key("keep_first")] = 0.7
    final_keep_fraction: Annotated[UnitInterval, recipe_key("keep_last")] = 0.95
    teacher_views: PositiveInt = 2
    bank_size: NonNegativeInt = 192
    bank_steps: PositiveInt = 150
    chebyshev: bool = True
    use_temporal_estimate: Annotated[bool, recipe_key("use_time")] = True

    # BAPS, and the parts of it that UBPL's selection uses.
    baps_warm_up: UnitInterval = 0.1
    balance: bool = True
    balance_every: PositiveInt = 1
    balance_strength: Annotated[UnitInterval, recipe_key("evenness")] = 0.0
    reweight_strength: Annotated[UnitInterval, recipe_key("reweigh")] = 0.5
    mixture: bool = True
    ubpl_reweight_strength: Annotated[UnitInterval, recipe_key("ubpl_reweigh")] = 0.5
    ubpl_mixture: bool = True
    kl_weight: NonNegativeFloat = 1.0

    @property
    def description(self) -> str:
        """The method and the branch count, such as "dual-pose + UBPL, 2 branches"."""
        method = f"{self.method} + UBPL" if self.ubpl else self.method
        noun = "branch" if self.branches == 1 else "branches"
        return f"{method}, {self.branches} {noun}"

    @model_validator(mode="after")
    def _check_ensemble_options(self) -> Self:
        if self.ubpl and self.method == "supervised":
            raise ValueError("UBPL learns from unlabelled data, which the supervised method does not use")
        if self.ubpl and self.branches < 2:
            raise ValueError("UBPL needs at least 2 branches; with one, pass --no-ubpl")
        if self.method == "baps" and (self.ubpl or not self.bank_size):
            raise ValueError("BAPS is an ensemble method itself; it needs training.bank_size above 0 and no UBPL")
        return self


class TaskRecipe(BaseRecipe):
    """The keys that the recipes of all tasks have. If `steps` is set, it takes precedence over `minutes`."""

    supported_methods: ClassVar[tuple[str, ...]]

    minutes: PositiveFloat = 5.0
    steps: PositiveInt | None = None
    training: TrainingConfig = TrainingConfig()

    @model_validator(mode="after")
    def _check_method_is_supported(self) -> Self:
        if self.training.method not in self.supported_methods:
            raise ValueError(f"the method {self.training.method!r} is not one of {', '.join(self.supported_methods)}")
        return self

    def get_remaining_seconds(self, elapsed_seconds: float) -> float:
        """Return the time that is left for training, which is at least `MIN_TRAINING_FRACTION` of the budget."""
        budget_seconds = 60 * self.minutes
        return max(budget_seconds - elapsed_seconds, MIN_TRAINING_FRACTION * budget_seconds)


def build_overrides(
    minutes: float | None, steps: int | None, overrides: Mapping[str, object] | None, **training_options: object
) -> dict[str, object]:
    """Convert the options of a `train` command to recipe overrides.

    Args:
        minutes: The time budget, or None if it was not given.
        steps: The step budget, or None if it was not given.
        overrides: Values by dotted key. The other arguments take precedence over these.
        **training_options: Values for keys of the `[training]` table. None means that the option was not given.
    """
    if minutes is not None and steps is not None:
        raise InputError("Give a budget in minutes or in steps, not both.")
    values = dict(overrides or {})
    for name, value in training_options.items():
        if value is not None:
            values[f"training.{name}"] = value
    if values.get("training.method") in ("supervised", "baps"):
        values.setdefault("training.ubpl", False)
    if minutes is not None:
        values["minutes"] = minutes
        values["steps"] = None
    if steps is not None:
        values["steps"] = steps
    return values


def check_resume_options(recipe: TaskRecipe, config: PathLike | None, overrides: Mapping[str, object]) -> None:
    """Raise InputError if `config` or `overrides` would change an unfinished run's `recipe`. Repeating it is valid."""
    if load_recipe(type(recipe), config, overrides, base=recipe) != recipe:
        raise InputError("The unfinished run was started with other options. Pass --resume alone to continue it.")
