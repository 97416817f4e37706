"""The uncalibrated output of the pose pipeline, and its conversion to predictions with an error radius."""

from collections.abc import Sequence
from dataclasses import dataclass

import numpy as np

from posessl.structures.predictions import UntrackedPredictions, take_animals


@dataclass(frozen=True)
class PoseEstimates:
    """The poses in some frames, in frame pixels, before calibration and tracking. All arrays are float32.

    Attributes:
        points: (frames, animals, keypoints, 2), x then y; NaN where a keypoint is absent.
        confidence: (frames, animals, keypoints), from 0 to 1.
        disagreement: (frames, animals, keypoints), the branches' mean distance from the point.
        error_scale: (frames, animals, keypoints), a length to which the expected error is proportional.
        identity_log_probs: (frames, poses, animals), the log probability from appearance that a pose is that
            animal's; 0 without an identity classifier.
    """

    points: np.ndarray
    confidence: np.ndarray
    disagreement: np.ndarray
    error_scale: np.ndarray
    identity_log_probs: np.ndarray

    @staticmethod
    def concatenate(parts: Sequence[PoseEstimates]) -> PoseEstimates:
        """Join `parts` along the frame axis."""
        return PoseEstimates(
            points=np.concatenate([part.points for part in parts]),
            confidence=np.concatenate([part.confidence for part in parts]),
            disagreement=np.concatenate([part.disagreement for part in parts]),
            error_scale=np.concatenate([part.error_scale for part in parts]),
            identity_log_probs=np.concatenate([part.identity_log_probs for part in parts]),
        )

    def reorder_poses(self, order: np.ndarray) -> PoseEstimates:
        """Return the estimates with each frame's poses permuted by the (frames, animals) indices `order`."""
        return PoseEstimates(
            points=take_animals(self.points, order),
            confidence=take_animals(self.confidence, order),
            disagreement=take_animals(self.disagreement, order),
            error_scale=take_animals(self.error_scale, order),
            identity_log_probs=take_animals(self.identity_log_probs, order),
        )

    def calibrate(self, radius_factor: float | None) -> UntrackedPredictions:
        """Return predictions whose radius is `error_scale` times `radius_factor`, or NaN if that is None."""
        return UntrackedPredictions(
            points=self.points,
            confidence=self.confidence,
            disagreement=self.disagreement,
            radius=compute_radius(self.error_scale, radius_factor),
            identity_log_probs=self.identity_log_probs,
        )


def compute_radius(error_scale: np.ndarray, radius_factor: float | None) -> np.ndarray:
    """Return the error radius in the pixels of `error_scale`. It is NaN for a model with no `radius_factor`."""
    return error_scale * np.float32(radius_factor or np.nan)
