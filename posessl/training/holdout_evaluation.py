"""Measuring a model's error, and calibrating its radius, on labelled frames that it has not been trained on."""

import math

import numpy as np

from posessl.artifacts.run_metadata import HoldoutResult
from posessl.inference.pipeline import PosePipeline
from posessl.metrics.calibration import compute_conformal_quantile, compute_radius_factor
from posessl.metrics.scoring import match_to_labels, score_predictions
from posessl.structures.labels import Visibility
from posessl.structures.skeleton import Skeleton
from posessl.training.data import TrainingData, stack_points, stack_visibility


def evaluate_holdout(data: TrainingData, pipeline: PosePipeline, skeleton: Skeleton, progress: float) -> HoldoutResult:
    """Score `pipeline` on `data.holdout`. `progress` is the fraction of training that has been completed."""
    labels = [labelled.label for labelled in data.holdout]
    estimates = pipeline.predict_all(data.read_image(labelled.frame) for labelled in data.holdout)

    # With the factor 1, the radius is the model's error scale, by which the conformal scores are normalized.
    matched = match_to_labels(estimates.calibrate(1.0), labels).predictions
    is_visible = stack_visibility(data.holdout) == Visibility.VISIBLE
    truth = np.where(is_visible[..., None], stack_points(data.holdout), np.nan)
    scores = (np.linalg.norm(matched.points - truth, axis=-1) / matched.radius).reshape(len(labels), -1)

    accuracy = score_predictions(estimates.calibrate(None), labels, skeleton, data.pck_rule)
    digests = [labelled.frame.digest for labelled in data.holdout]
    return HoldoutResult(
        accuracy=accuracy,
        errors=dict(zip(digests, accuracy.frame_errors, strict=True)),
        progress=progress,
        scores=[[score if math.isfinite(score) else None for score in row] for row in scores.tolist()],
        radius_factor=compute_radius_factor(scores),
    )


def widen_calibration(inherited: HoldoutResult | None, probe: HoldoutResult | None) -> HoldoutResult | None:
    """Raise the `inherited` radius factor to the one that a new rig's `probe` frames need, as one serves all rigs."""
    scores = np.array(probe.scores if probe else [], float)
    if not (inherited and inherited.radius_factor and np.isfinite(scores).any()):
        return inherited
    radius_factor = max(inherited.radius_factor, compute_conformal_quantile(scores))
    return inherited.model_copy(update={"radius_factor": radius_factor})
