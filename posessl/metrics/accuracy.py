"""Keypoint accuracy: the error in pixels, the percentage of correct keypoints (PCK) and the fraction missing.

The field names of `Score`, `AnimalCounts` and `Accuracy` are public, and are keys in `--json` output and in run files.
"""

from collections.abc import Sequence
from dataclasses import dataclass

import numpy as np

from posessl.geometry.poses import compute_span

MISS_PENALTY_PX = 50.0
"""The error of a visible keypoint with no predicted position, so that a model gains nothing by omitting it."""

_PCK_SPAN_FRACTION = 0.05
_MIN_INTERVAL_SAMPLES = 3


@dataclass(frozen=True)
class PckRule:
    """The threshold within which PCK counts a keypoint as correct.

    Attributes:
        reference: The two keypoints whose distance is the unit. With None, the threshold is 0.05 of the pose's span.
        fraction: The threshold as a fraction of the distance between the `reference` keypoints.
    """

    reference: tuple[str, str] | None = None
    fraction: float = 0.2

    @property
    def description(self) -> str:
        """The rule in words, for reports."""
        if self.reference:
            return f"{self.fraction:g} × the distance from {self.reference[0]} to {self.reference[1]}"
        return f"{_PCK_SPAN_FRACTION:g} × the distance between the farthest two keypoints"


@dataclass(frozen=True)
class Score:
    """The accuracy of a set of keypoints. If the set is empty, all attributes but `points` are None.

    Attributes:
        points: The number of visible keypoints that were compared.
        error_px: The mean Euclidean distance (the UBPL paper's "MSE"), with `MISS_PENALTY_PX` for each miss.
        median_px: The median of the same errors.
        pck: The fraction of keypoints within the PCK threshold.
        missing: The fraction of keypoints with no predicted position.
        within_radius: Among the keypoints with a position and a radius, the fraction whose error is within the radius.
            A calibrated radius gives 0.9.
    """

    points: int
    error_px: float | None
    median_px: float | None
    pck: float | None
    missing: float | None
    within_radius: float | None = None


@dataclass(frozen=True)
class AnimalCounts:
    """Detection and tracking errors among several animals.

    Attributes:
        labelled: The number of labelled poses.
        missed: The number of labelled poses that no prediction matches.
        extra: The number of predicted poses that match no label, on frames where every animal is labelled.
        switches: The number of identity switches between consecutive labelled frames of a video.
    """

    labelled: int
    missed: int
    extra: int
    switches: int | None = None


@dataclass(frozen=True)
class Accuracy:
    """The accuracy of predictions on labelled frames.

    Attributes:
        frames: The number of frames.
        overall: The score of all keypoints.
        by_keypoint: The score of each keypoint, by name.
        pck_rule: The PCK threshold in words.
        frame_errors: Each frame's mean error in pixels, or None if it has no visible keypoint.
        hidden_given_position: The fraction of absent keypoints for which the model predicted a position.
        animals: The detection errors, if there are several animals.
    """

    frames: int
    overall: Score
    by_keypoint: dict[str, Score]
    pck_rule: str
    frame_errors: list[float | None]
    hidden_given_position: float | None
    animals: AnimalCounts | None = None


def compute_errors(predicted: np.ndarray, truth: np.ndarray) -> np.ndarray:
    """Return the error in pixels of each point of two (..., 2) arrays.

    It is NaN where `truth` has no position, and `MISS_PENALTY_PX` where only `predicted` has none.
    """
    distances = np.linalg.norm(predicted - truth, axis=-1)
    return np.where(np.isfinite(truth).all(-1) & np.isnan(distances), MISS_PENALTY_PX, distances)


def compute_accuracy(
    predicted: np.ndarray,
    truth: np.ndarray,
    is_visible: np.ndarray,
    is_absent: np.ndarray,
    keypoint_names: Sequence[str],
    pck_rule: PckRule = PckRule(),
    radius: np.ndarray | None = None,
) -> Accuracy:
    """Score predicted poses against true poses whose animals are in the same order.

    Args:
        predicted: The predicted pose array, (frames, animals, keypoints, 2).
        truth: The true pose array, of the same shape.
        is_visible: A (frames, animals, keypoints) mask of the keypoints to score.
        is_absent: A mask of the same shape, of the keypoints that should have no predicted position.
        keypoint_names: The keypoints' names.
        pck_rule: The PCK threshold. A pose that lacks the rule's unit gets the median threshold of the others.
        radius: The predicted error radii in pixels, (frames, animals, keypoints), if there are any.
    """
    pck_thresholds = _compute_pck_thresholds(truth, keypoint_names, pck_rule)
    errors = compute_errors(predicted, truth)
    is_missing = np.isnan(predicted).any(-1)
    is_correct = None if pck_thresholds is None else (errors <= pck_thresholds[..., None]) & ~is_missing

    def score_keypoints(mask: np.ndarray) -> Score:
        if not mask.any():
            return Score(points=0, error_px=None, median_px=None, pck=None, missing=None)
        selected_errors = errors[mask]
        return Score(
            points=selected_errors.size,
            error_px=float(selected_errors.mean()),
            median_px=float(np.median(selected_errors)),
            pck=None if is_correct is None else float(is_correct[mask].mean()),
            missing=float(is_missing[mask].mean()),
            within_radius=None if radius is None else _compute_coverage(selected_errors, radius[mask]),
        )

    keypoint_indices = np.arange(len(keypoint_names))
    return Accuracy(
        frames=len(truth),
        overall=score_keypoints(is_visible),
        by_keypoint={
            name: score_keypoints(is_visible & (keypoint_indices == index)) for index, name in enumerate(keypoint_names)
        },
        pck_rule=pck_rule.description,
        frame_errors=[_compute_masked_mean(row, mask) for row, mask in zip(errors, is_visible, strict=True)],
        hidden_given_position=_compute_masked_mean(~is_missing, is_absent),
    )


def compute_mean_interval(values: np.ndarray) -> tuple[float, float] | None:
    """Return Student's 90% confidence interval for the mean of independent `values`, or None for fewer than 3."""
    from scipy.special import stdtrit

    if len(values) < _MIN_INTERVAL_SAMPLES:
        return None
    half_width = stdtrit(len(values) - 1, 0.95) * values.std(ddof=1) / np.sqrt(len(values))
    return float(values.mean() - half_width), float(values.mean() + half_width)


def _compute_pck_thresholds(truth: np.ndarray, keypoint_names: Sequence[str], rule: PckRule) -> np.ndarray | None:
    """Return each pose's threshold in pixels, (frames, animals), or None if no pose has the rule's unit."""
    if rule.reference:
        first, second = (keypoint_names.index(name) for name in rule.reference)
        thresholds = rule.fraction * np.linalg.norm(truth[:, :, first] - truth[:, :, second], axis=-1)
    else:
        thresholds = _PCK_SPAN_FRACTION * compute_span(truth)
    is_valid = thresholds > 0
    if not is_valid.any():
        return None
    return np.where(is_valid, thresholds, np.median(thresholds[is_valid]))


def _compute_coverage(errors: np.ndarray, radii: np.ndarray) -> float | None:
    """Return the fraction of the finite `radii` that cover their errors, or None if none is finite."""
    has_radius = np.isfinite(radii)
    if not has_radius.any():
        return None
    return float((errors <= radii).sum() / has_radius.sum())


def _compute_masked_mean(values: np.ndarray, mask: np.ndarray) -> float | None:
    return float(values[mask].mean()) if mask.any() else None
