"""The recipe of a classification run. docs/classification.md describes each key."""

from typing import Annotated, Literal

from pydantic import Field, NonNegativeInt, PositiveInt

from posessl.recipes.loading import RecipeSection, recipe_key
from posessl.recipes.training import TaskRecipe, TrainingConfig, UnitInterval


class ClassNetworkConfig(RecipeSection):
    """The `[network]` table. `depth` and `widen_factor` apply to the Wide ResNet, and the others to an encoder."""

    kind: Literal["frozen", "fine-tuned", "wide-resnet"] = "frozen"
    encoder: str = "vit_small_patch14_dinov2.lvd142m"
    pretrained: bool = True
    whitening: UnitInterval = 0.6
    depth: Annotated[int, Field(ge=10, le=100)] = 28
    widen_factor: Annotated[int, Field(ge=1, le=16), recipe_key("widen")] = 2


class ClassViewConfig(RecipeSection):
    """The `[views]` table. `flip` and `shift` apply to images, and `neighbor_count` and `dropout` to embeddings."""

    input_size: Annotated[int, Field(ge=16, le=1024)] | None = None
    flip: bool | None = None
    shift: Annotated[float, Field(ge=0, le=0.5)] = 0.125
    neighbor_count: Annotated[NonNegativeInt, recipe_key("neighbours")] = 8
    dropout: Annotated[float, Field(ge=0, lt=1)] = 0.2


class ClassDataConfig(RecipeSection):
    """The `[data]` table: the maximum number of unlabelled images."""

    pool_size: Annotated[NonNegativeInt, recipe_key("pool")] = 100_000


class ClassificationRecipe(TaskRecipe):
    """The complete configuration of a classification run."""

    preset_directory = "classes"
    supported_methods = ("baps", "fixmatch", "mean-teacher", "supervised")

    max_frozen_steps: Annotated[PositiveInt, recipe_key("enough_steps")] = 800
    """The step at which training on a frozen encoder ends, even if time is left."""
    training: TrainingConfig = TrainingConfig(
        method="baps",
        ubpl=False,
        labelled_batch=64,
        unlabelled_batch=256,
        learning_rate=0.01,
        weight_decay=0.05,
        ema=0.9,
        ema_period=1,
        consistency_weight=3,
        pseudo_weight=3,
        warm_up=0.05,
        warm_up_steps=0,
        threshold=0.15,
        consistency_threshold=0.5,
        initial_keep_fraction=0.4,
        final_keep_fraction=0.9,
        teacher_views=1,
        bank_size=100_000,
        bank_steps=50,
        chebyshev=False,
        ubpl_reweight_strength=0,
        ubpl_mixture=False,
    )
    network: ClassNetworkConfig = ClassNetworkConfig()
    views: ClassViewConfig = ClassViewConfig()
    data: ClassDataConfig = ClassDataConfig()
