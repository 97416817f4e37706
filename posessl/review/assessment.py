"""The statistics that the app shows of a model: its error on holdout frames, and whether more labels lower it."""

from dataclasses import dataclass
from typing import Literal

import numpy as np

from posessl.metrics.accuracy import compute_mean_interval

type Trend = Literal["improving", "flat", "unclear"]

MIN_RELATIVE_GAIN = 0.1
"""The trend is flat if the error has certainly fallen by less than this fraction."""


@dataclass(frozen=True)
class ModelAssessment:
    """The accuracy of a model on the project's holdout frames.

    Attributes:
        frame_count: The number of holdout frames on which the error was measured.
        error_px: The mean error, or None if there are no such frames.
        interval: A 90% confidence interval of the mean error over all frames, or None if there are too few.
        trend: Whether the latest labels lowered the error.
        learning_curve: The label count and mean error of models that differ only in their labels, on the same frames.
    """

    frame_count: int
    error_px: float | None
    interval: tuple[float, float] | None
    trend: Trend
    learning_curve: list[tuple[int, float]]


def build_assessment(errors: np.ndarray, label_counts: list[int], curve_errors: np.ndarray) -> ModelAssessment:
    """Summarize errors on holdout frames.

    Args:
        errors: (frames,), the assessed model's error in each frame, in pixels.
        label_counts: The number of labels of each model of the learning curve, oldest first.
        curve_errors: (models, frames), those models' errors in pixels.
    """
    interval = compute_mean_interval(errors)
    if interval is not None:
        lower_bound, upper_bound = interval
        interval = (max(0, lower_bound), upper_bound)
    return ModelAssessment(
        frame_count=len(errors),
        error_px=float(errors.mean()) if len(errors) else None,
        interval=interval,
        trend=classify_trend(label_counts, curve_errors),
        learning_curve=[
            (label_count, float(model_errors.mean()))
            for label_count, model_errors in zip(label_counts, curve_errors, strict=True)
            if len(model_errors)
        ],
    )


def classify_trend(label_counts: list[int], errors: np.ndarray) -> Trend:
    """Compare the last model, frame by frame, with the latest one that had at most two thirds of its labels.

    Args:
        label_counts: The number of labels of each model, oldest first.
        errors: (models, frames), in pixels.
    """
    baseline_indices = [index for index, count in enumerate(label_counts) if count <= label_counts[-1] * 2 / 3]
    if not baseline_indices:
        return "unclear"
    baseline_errors = errors[baseline_indices[-1]]
    gain_interval = compute_mean_interval(baseline_errors - errors[-1])
    if gain_interval is None:
        return "unclear"
    min_gain, max_gain = gain_interval
    if max_gain < MIN_RELATIVE_GAIN * baseline_errors.mean():
        return "flat"
    return "improving" if min_gain > 0 else "unclear"
