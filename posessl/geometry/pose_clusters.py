"""Clusters of posture, such as curled up and stretched out, that are invariant to position, heading and size."""

from dataclasses import dataclass

import numpy as np

from posessl.geometry.poses import compute_keypoint_distances

CLUSTER_COUNT = 3

_MAX_DESCRIPTOR_KEYPOINTS = 24
_MAX_CANDIDATE_POSES = 100


@dataclass(frozen=True)
class PoseClusters:
    """Posture clusters. Each is defined by one labelled pose, so that a model's errors can't form their own cluster.

    Attributes:
        prototypes: (clusters, features): the shape descriptor of each cluster's pose.
    """

    prototypes: np.ndarray

    @staticmethod
    def from_labels(points: np.ndarray) -> PoseClusters:
        """Choose prototypes from `points`, (poses, keypoints, 2): the medoid first, then by farthest-point sampling."""
        stride = len(points) // _MAX_CANDIDATE_POSES + 1
        descriptors = _compute_shape_descriptors(points[::stride])
        distances = _compute_descriptor_distances(descriptors, descriptors)
        prototype_indices = [int(distances.sum(axis=1).argmin())]
        while len(prototype_indices) < min(CLUSTER_COUNT, len(descriptors)):
            prototype_indices.append(int(distances[:, prototype_indices].min(axis=1).argmax()))
        return PoseClusters(descriptors[prototype_indices])

    def __len__(self) -> int:
        return len(self.prototypes)

    def assign_poses(self, points: np.ndarray) -> np.ndarray:
        """Return the index of the nearest cluster for each pose of `points`, (poses, keypoints, 2)."""
        return _compute_descriptor_distances(_compute_shape_descriptors(points), self.prototypes).argmin(axis=1)


def _compute_shape_descriptors(points: np.ndarray) -> np.ndarray:
    """Return each pose's pairwise keypoint distances, divided by their mean. A missing distance counts as the mean."""
    stride = points.shape[1] // _MAX_DESCRIPTOR_KEYPOINTS + 1
    distances = compute_keypoint_distances(points[:, ::stride]).reshape(len(points), -1)
    is_finite = np.isfinite(distances)
    mean = np.nansum(distances, axis=1, keepdims=True) / np.maximum(is_finite.sum(axis=1, keepdims=True), 1)
    return np.where(is_finite, distances / np.maximum(mean, 1e-6), 1)


def _compute_descriptor_distances(descriptors: np.ndarray, references: np.ndarray) -> np.ndarray:
    return np.abs(descriptors[:, None] - references).mean(axis=-1)
