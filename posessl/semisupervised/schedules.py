"""The training budget, and the values that change during training. `progress` always runs from 0 to 1."""

import math
from collections.abc import Callable
from dataclasses import dataclass

ONE_CYCLE_WARM_UP = 0.06
"""The progress at which the one-cycle learning rate peaks."""


@dataclass(frozen=True)
class Budget:
    """Limits on training, of which at least one is set. Training ends at whichever is reached first."""

    steps: int | None = None
    seconds: float | None = None

    def get_progress(self, step: int, elapsed_seconds: float) -> float:
        """Return the fraction of the budget that has been used."""
        fractions = []
        if self.steps is not None:
            fractions.append(step / self.steps)
        if self.seconds is not None:
            fractions.append(elapsed_seconds / self.seconds)
        return min(1.0, max(fractions))


def compute_one_cycle_factor(progress: float) -> float:
    """Return the learning rate factor: a short linear rise from 0.1 to 1, then half a cosine down to 0."""
    if progress < ONE_CYCLE_WARM_UP:
        return 0.1 + 0.9 * progress / ONE_CYCLE_WARM_UP
    return (1 + math.cos(math.pi * (progress - ONE_CYCLE_WARM_UP) / (1 - ONE_CYCLE_WARM_UP))) / 2


def compute_cosine_factor(progress: float) -> float:
    """Return FixMatch's learning rate factor, which falls from 1 to about 0.2."""
    return math.cos(7 * math.pi * progress / 16)


LEARNING_RATE_SCHEDULES: dict[str, Callable[[float], float]] = {
    "one-cycle": compute_one_cycle_factor,
    "cosine": compute_cosine_factor,
    "constant": lambda progress: 1.0,
}


def compute_ramp(progress: float, start: float, length: float) -> float:
    """Return a factor that is 0 until the progress `start`, and then rises linearly to 1 over `length`."""
    if progress >= start + length:
        return 1.0
    if progress > start:
        return (progress - start) / length
    return 0.0


def compute_ema_decay(period_count: int, max_decay: float) -> float:
    """Return min(1 − 1 / (period_count + 1), max_decay), so that a teacher follows its student closely at first."""
    return min(1 - 1 / (period_count + 1), max_decay)
