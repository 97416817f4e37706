"""How the time or the steps of a run are divided among its stages.

A recipe gives either `steps` or `minutes`. `steps` counts the ensemble's steps, and the other models get steps in
proportion. `minutes` covers the whole command, so each stage gets a part of what the earlier stages have left.
"""

import math
from dataclasses import replace

import numpy as np

from posessl.recipes.keypoints import KeypointRecipe
from posessl.semisupervised.schedules import Budget

SHORT_RUN_MINUTES = 0.75
"""Below this duration, one supervised branch is more accurate than the default ensemble."""
ADAPT_MINUTES = 2.0
"""The default duration of a run that adapts a trained model to new media."""

STARTUP_SECONDS = 8
"""The expected time before the first step, for imports and for reading frames."""
FINALIZATION_SECONDS = 4.0
"""The time reserved for saving and converting the ensemble, and for the report."""
STUDENT_EVALUATION_SECONDS = 8.0
"""The time reserved for converting and quantizing the student, and for comparing it with the ensemble."""

MAX_DETECTOR_STEPS = 500
DETECTOR_FRACTION = 0.1
SHORT_RUN_DETECTOR_FRACTION = 0.25
SHORT_RUN_DETECTOR_SECONDS = 10.0

MIN_POOL_SIZE = 32
POOL_BATCHES_PER_MINUTE = 30

DEFAULT_STUDENT_FRACTION = 0.4
ADAPT_STUDENT_FRACTION = 0.35
MIN_STEPS_FOR_STUDENT = 400
MIN_MINUTES_FOR_STUDENT = 3
STUDENT_STEPS_PER_ENSEMBLE_STEP = 4
"""A student's step costs about a quarter of the ensemble's."""


def is_short_run(recipe: KeypointRecipe) -> bool:
    """Return whether the time budget is too short for an ensemble or for unlabelled frames to help."""
    return not recipe.steps and recipe.minutes < SHORT_RUN_MINUTES


def get_affordable_input_side(recipe: KeypointRecipe) -> int:
    """Return the longest input side, in pixels, that a CPU can train in `recipe.minutes`.

    In a short run, more steps help more than more pixels. At 192 px (6 × 32), each branch needs 30 seconds, and the
    cost grows with the square of the side. The result is at least 128 px.
    """
    seconds_per_branch = max(0, 60 * recipe.minutes - STARTUP_SECONDS) / recipe.training.branches
    return 32 * max(4, round(6 * math.sqrt(seconds_per_branch / 30)))


def get_detector_budget(recipe: KeypointRecipe, animal_count: int) -> Budget:
    """Return the detector's budget.

    Every later stage depends on the detector, so a short run gives it a larger fraction. Separating animals that
    touch takes twice as long as locating one.
    """
    multiplier = 1 if animal_count == 1 else 2
    if recipe.steps:
        return Budget(steps=multiplier * min(MAX_DETECTOR_STEPS, recipe.steps))
    total_seconds = 60 * recipe.minutes
    min_seconds = min(SHORT_RUN_DETECTOR_FRACTION * total_seconds, SHORT_RUN_DETECTOR_SECONDS)
    seconds = max(DETECTOR_FRACTION * multiplier * total_seconds, min_seconds)
    return Budget(steps=multiplier * MAX_DETECTOR_STEPS, seconds=seconds)


def get_pool_size(recipe: KeypointRecipe) -> int:
    """Return how many unlabelled samples to draw. Decoding them uses the budget, and a short run cannot use many."""
    usable_count = recipe.steps or round(POOL_BATCHES_PER_MINUTE * recipe.training.unlabelled_batch * recipe.minutes)
    return min(recipe.data.pool_size, max(MIN_POOL_SIZE, usable_count))


def get_student_fraction(recipe: KeypointRecipe) -> float:
    """Return the student's fraction of the budget. By default, a short run has none to spare."""
    if recipe.student.budget_fraction is not None:
        return recipe.student.budget_fraction
    if recipe.steps:
        is_long_enough = recipe.steps >= MIN_STEPS_FOR_STUDENT
    else:
        is_long_enough = recipe.minutes >= MIN_MINUTES_FOR_STUDENT
    return DEFAULT_STUDENT_FRACTION if is_long_enough else 0.0


def get_ensemble_budget(recipe: KeypointRecipe, student_fraction: float, elapsed_seconds: float) -> Budget:
    """Return the ensemble's budget, when `elapsed_seconds` of the run have been spent."""
    if recipe.steps:
        return Budget(steps=recipe.steps)
    remaining_seconds = recipe.get_remaining_seconds(elapsed_seconds + FINALIZATION_SECONDS)
    return Budget(seconds=(1 - student_fraction) * remaining_seconds)


def get_student_budget(recipe: KeypointRecipe, student_fraction: float, elapsed_seconds: float) -> Budget:
    """Return the student's budget: the time that remains, but from half to all of its fraction of the run."""
    if recipe.steps:
        steps = STUDENT_STEPS_PER_ENSEMBLE_STEP * recipe.steps * student_fraction / (1 - student_fraction)
        return Budget(steps=math.ceil(steps))
    total_seconds = 60 * recipe.minutes
    max_seconds = total_seconds * student_fraction
    remaining_seconds = total_seconds - elapsed_seconds - FINALIZATION_SECONDS - STUDENT_EVALUATION_SECONDS
    return Budget(seconds=float(np.clip(remaining_seconds, max_seconds / 2, max_seconds)))


def deduct_setup_time(budget: Budget, setup_seconds: float) -> Budget:
    """Return `budget` less the time that a stage spent before its first step. At least half of it remains."""
    if budget.seconds is None:
        return budget
    return replace(budget, seconds=max(budget.seconds - setup_seconds, budget.seconds / 2))
