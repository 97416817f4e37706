"""The recipe of a keypoint run. docs/recipes.md describes each key.

A value of None is chosen from the data by `posessl.training.auto_config`.
"""

from typing import Annotated, Literal

from pydantic import Field, NonNegativeFloat, NonNegativeInt, PositiveFloat, field_validator

from posessl.recipes.architectures import ARCHITECTURES
from posessl.recipes.loading import RecipeSection, recipe_key
from posessl.recipes.training import TaskRecipe, UnitInterval

InputSide = Annotated[int, Field(ge=64, le=2048, multiple_of=32)]


class NetworkConfig(RecipeSection):
    """The `[network]` table: the architecture, its encoder and its head."""

    kind: str | None = None
    encoder: str | None = None
    encoder_lr_scale: Annotated[UnitInterval | None, recipe_key("encoder_rate")] = None
    pretrained: bool = True
    width: Annotated[int, Field(ge=8, le=1024, multiple_of=8)] = 64
    stacks: Annotated[int, Field(ge=1, le=16)] = 3
    head: Literal["softmax", "gaussian"] = "softmax"
    sigma: PositiveFloat = 0.75

    @field_validator("kind")
    @classmethod
    def _check_kind(cls, kind: str | None) -> str | None:
        if kind is not None and kind not in ARCHITECTURES:
            raise ValueError(f"It should be one of {', '.join(ARCHITECTURES)}")
        return kind

    def resolve_defaults(self, has_varied_scenes: bool) -> NetworkConfig:
        """Return a copy in which `kind`, `encoder` and `encoder_lr_scale` are chosen.

        Args:
            has_varied_scenes: Whether the labelled frames are photographs of many scenes. Those need the semantic
                features of a pretrained transformer.
        """
        prefers_transformer = has_varied_scenes and self.pretrained and not self.encoder
        kind = self.kind or ("transformer" if prefers_transformer else "fast")
        architecture = ARCHITECTURES[kind]
        encoder = None
        if architecture.default_encoder is not None:
            encoder = self.encoder or architecture.default_encoder
        lr_scale = self.encoder_lr_scale
        if lr_scale is None:
            lr_scale = architecture.encoder_lr_scale if self.pretrained else 1.0
        return self.model_copy(update={"kind": kind, "encoder": encoder, "encoder_lr_scale": lr_scale})


class ViewConfig(RecipeSection):
    """The `[views]` table: the network's input, and the ranges of the strong augmentation."""

    input_size: InputSide | None = None
    max_input_size: Annotated[InputSide, recipe_key("largest_input")] = 256
    crop: Annotated[int, Field(ge=0)] | None = None
    rotation: Annotated[float, Field(ge=0, le=180)] | None = None
    flip: bool | None = None
    scale: Annotated[float, Field(ge=0, lt=1)] = 0.2
    shear: Annotated[float, Field(ge=0, lt=1)] = 0.1
    shift: UnitInterval = 0.08
    photometric_strength: Annotated[float, Field(ge=0, le=3), recipe_key("light")] = 1.0
    occlusion_probability: Annotated[UnitInterval, recipe_key("occlusion")] = 0.4
    random_center_probability: Annotated[UnitInterval, recipe_key("wander")] = 0.03


class DataConfig(RecipeSection):
    """The `[data]` table: the size of the unlabelled pool, and the progress until which check frames are held out."""

    pool_size: Annotated[NonNegativeInt, recipe_key("pool")] = 600
    holdout_until: Annotated[float, Field(gt=0, le=1), recipe_key("check_until")] = 0.7


class StudentConfig(RecipeSection):
    """The `[student]` table: the small model that is distilled from the ensemble."""

    budget_fraction: Annotated[Annotated[float, Field(ge=0, le=0.9)] | None, recipe_key("share")] = None
    channel_fraction: Annotated[float, Field(gt=0, le=1), recipe_key("channels")] = 0.25
    int8: bool = True
    tolerance: NonNegativeFloat = 0.05


class KeypointRecipe(TaskRecipe):
    """The complete configuration of a keypoint run."""

    preset_directory = "keypoints"
    supported_methods = ("dual-pose", "mean-teacher", "baps", "supervised")

    network: NetworkConfig = NetworkConfig()
    views: ViewConfig = ViewConfig()
    data: DataConfig = DataConfig()
    student: StudentConfig = StudentConfig()
