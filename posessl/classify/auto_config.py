"""The choice of a classifier's input size."""

import torch

from posessl.classify.recipe import ClassificationRecipe
from posessl.semisupervised.device import supports_bf16

ENCODER_INPUT_SIDES = (224, 196, 168, 140, 112)
"""The candidate sides in pixels, which are multiples of the default encoder's 14 px patches."""
WIDE_RESNET_INPUT_SIDE = 32
ENCODING_BUDGET_FRACTION = 0.7
PIXELS_PER_SECOND = 1.9e6
"""The default encoder's throughput on two cores with bf16. It is a constant so that the choice is reproducible."""
GPU_RELATIVE_SPEED = 20
FP32_RELATIVE_SPEED = 1 / 3


def choose_input_side(recipe: ClassificationRecipe, image_count: int, device: torch.device) -> int:
    """Return the input's side in pixels.

    For a frozen encoder, it is the largest at which all images are encoded in `ENCODING_BUDGET_FRACTION` of the budget.
    """
    if recipe.views.input_size:
        return recipe.views.input_size
    if recipe.network.kind == "wide-resnet":
        return WIDE_RESNET_INPUT_SIDE
    if recipe.network.kind == "frozen":
        encoding_seconds = ENCODING_BUDGET_FRACTION * 60 * recipe.minutes
        pixel_budget = encoding_seconds * PIXELS_PER_SECOND * _get_relative_speed(device)
        for side in ENCODER_INPUT_SIDES:
            if image_count * side**2 <= pixel_budget:
                return side
    return min(ENCODER_INPUT_SIDES)


def _get_relative_speed(device: torch.device) -> float:
    if device.type != "cpu":
        return GPU_RELATIVE_SPEED
    return 1 if supports_bf16(device) else FP32_RELATIVE_SPEED
