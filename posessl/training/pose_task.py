"""Keypoint estimation as a `Task` of the semi-supervised core.

A target's values are (N, keypoints, 3): x and y in the source frame's pixels, and the probability of presence.
"""

from collections.abc import Callable, Sequence
from dataclasses import dataclass, replace
from functools import cached_property
from typing import NamedTuple

import numpy as np
import torch
from torch import Tensor, nn

from posessl.geometry import affine
from posessl.geometry.pose_clusters import PoseClusters
from posessl.geometry.poses import compute_bbox_center
from posessl.metrics.uncertainty import is_confident_pose
from posessl.models.heads.head import Head
from posessl.models.heatmaps import cells_to_pixels, pixels_to_cells
from posessl.semisupervised.task import AugmentedBatch, EncodedTargets, Estimate, Targets
from posessl.structures.labels import Visibility
from posessl.training.augmentation import BatchAugmenter, CropSample, ImageAugmenter, ViewGeometry

type NetworkFactory = Callable[[], nn.Module]

XY = slice(0, 2)
PRESENCE = 2
"""`XY` and `PRESENCE` index the last axis of a target's values."""
EPSILON_PX = 10
"""The ε of Chebyshev's bound: the distance, in input pixels, from which two positions are different answers."""
MAX_RECORDING_GROUPS = 8
"""Further recordings share these groups, because groups would otherwise be too small to select from."""


class HeatmapTargets(NamedTuple):
    """Targets in the coordinates of their views and in the order of the heatmaps, on the training device."""

    position: Tensor
    """The positions in heatmap cells, (N, 1, keypoints, 2). The second axis broadcasts over a network's stacks."""
    presence: Tensor
    """The probabilities of presence, (N, 1, keypoints)."""
    keypoint_order: Tensor
    """The indices, (N, keypoints), that restore the source's order of keypoints after a flip."""


@dataclass(frozen=True)
class PoseTask:
    """The samples, the targets and the losses with which a keypoint network is trained."""

    samples: Sequence[CropSample]
    """The labelled samples, followed by the unlabelled ones."""
    points: np.ndarray
    """The labelled samples' points, (labelled, keypoints, 2)."""
    visibility: np.ndarray
    """The labelled samples' visibility, (labelled, keypoints)."""
    image_augmenter: ImageAugmenter
    flip_permutation: tuple[int, ...] | None
    head: Head
    network_factory: NetworkFactory

    @property
    def keypoint_count(self) -> int:
        """The number of keypoints in a target."""
        return self.points.shape[1]

    @property
    def labelled_indices(self) -> np.ndarray:
        """The indices of the labelled samples."""
        return np.arange(len(self.points))

    @property
    def unlabelled_indices(self) -> np.ndarray:
        """The indices of the unlabelled samples."""
        return np.arange(len(self.points), len(self.samples))

    @property
    def augmenter(self) -> BatchAugmenter:
        """The augmenter of the samples."""
        return BatchAugmenter(self.samples, self.image_augmenter, self.keypoint_count, self.flip_permutation)

    @property
    def neighbor_augmenters(self) -> list[BatchAugmenter]:
        """The augmenters of the previous and the next frames. A sample with no neighbors is used as both."""
        if not any(sample.neighbors for sample in self.samples):
            return []
        neighbor_pairs = [sample.neighbors or (sample, sample) for sample in self.samples]
        return [replace(self.augmenter, samples=neighbors) for neighbors in zip(*neighbor_pairs, strict=True)]

    def build_network(self) -> nn.Module:
        """Return a new network."""
        return self.network_factory()

    def render_inputs(self, sample_indices: Sequence[int]) -> np.ndarray:
        """Return the samples with no augmentation, uint8 (N, height, width, channels)."""
        input_size = self.image_augmenter.input_size
        return np.stack([self.samples[index].render_input(input_size) for index in sample_indices])

    def get_labels(self, sample_indices: np.ndarray) -> Targets:
        """Return the labels. An occluded keypoint is present, and an unlabelled one has the weight 0."""
        visibility = self.visibility[sample_indices]
        values = np.dstack([np.nan_to_num(self.points[sample_indices]), visibility >= Visibility.OCCLUDED])
        weights = (visibility != Visibility.UNLABELLED).astype(np.float32)
        return Targets(sample_indices, values, weights, np.zeros_like(visibility))

    def encode_targets(self, values: np.ndarray, batch: AugmentedBatch, device: torch.device) -> EncodedTargets:
        """Map `values` to `HeatmapTargets`. A keypoint that falls outside its view is absent from that view."""
        geometry: ViewGeometry = batch.geometry
        view_values = geometry.to_view_coordinates(values)
        xy = view_values[..., XY]
        max_xy = np.array(self.image_augmenter.input_size) - 0.5
        is_in_view = ((xy >= -0.5) & (xy <= max_xy)).all(-1)
        clipped_xy = torch.as_tensor(xy.clip(-0.5, max_xy), dtype=torch.float32, device=device)
        presence = torch.as_tensor(view_values[..., PRESENCE] * is_in_view, dtype=torch.float32, device=device)
        keypoint_order = torch.as_tensor(geometry.keypoint_order, device=device)
        return HeatmapTargets(pixels_to_cells(clipped_xy[:, None]), presence[:, None], keypoint_order)

    def compute_supervised_loss(self, prediction: Tensor, targets: EncodedTargets) -> Tensor:
        """Return the head's loss, (N, keypoints), averaged over the stacks of (N, stacks, keypoints, height, width)."""
        losses = self.head.compute_loss(prediction.contiguous(), targets.position, targets.presence).mean(1)
        return losses.gather(1, targets.keypoint_order)

    def compute_consistency_loss(self, prediction: Tensor, targets: EncodedTargets) -> Tensor:
        """Return the loss against a teacher's estimate, which is the same as against a label."""
        return self.compute_supervised_loss(prediction, targets)

    @torch.no_grad()
    def decode_predictions(self, predictions: Sequence[Tensor], batch: AugmentedBatch) -> Estimate:
        """Decode the mean of the networks' last-stack heatmaps.

        Among several animals, a network that has predicted another animal than the sample's is left out of the mean.
        If all networks have, the estimate's confidence is 0.
        """
        geometry: ViewGeometry = batch.geometry
        # A distilled network has further maps after its keypoints' heatmaps.
        logits = [prediction[:, -1, : self.keypoint_count].contiguous() for prediction in predictions]
        heatmaps = torch.stack([self.head.activate(network_logits) for network_logits in logits])
        if geometry.detected_centers is None:
            return self._decode_heatmaps(heatmaps.mean(0), geometry)

        estimates = [self._decode_heatmaps(network_heatmaps, geometry) for network_heatmaps in heatmaps]
        is_correct = np.stack([_is_correct_animal(estimate, geometry.detected_centers) for estimate in estimates])
        weights = torch.as_tensor(is_correct + 1e-6, dtype=heatmaps.dtype, device=heatmaps.device)
        weights = weights[..., None, None, None]
        mean_estimate = self._decode_heatmaps((heatmaps * weights).sum(0) / weights.sum(0), geometry)
        return Estimate(mean_estimate.values, mean_estimate.confidence * is_correct.any(axis=0)[:, None])

    def score_pseudo_labels(self, estimate: Estimate) -> Estimate:
        """Return `estimate` as hard pseudo-labels, each with the confidence by which it is selected.

        Only a frame with a clearly visible animal gives pseudo-labels: background must not be learned as an animal,
        nor a teacher's failure in a new recording as absence. Absence is learned only for keypoints that a person
        has marked as absent in some label. For a head that cannot predict absence, `estimate` is returned unchanged.
        """
        if not self.head.predicts_absence:
            return estimate
        presence = estimate.values[..., PRESENCE]
        absence_confidence = (1 - presence) * self._can_be_absent
        confidence = np.where(presence < 0.5, absence_confidence, estimate.confidence)
        has_animal = is_confident_pose(estimate.confidence)
        return Estimate(self.to_hard_targets(estimate.values), confidence * has_animal[:, None])

    def to_hard_targets(self, values: np.ndarray) -> np.ndarray:
        """Round the presence to 0 or 1."""
        return np.concatenate([values[..., XY], values[..., PRESENCE:].round()], axis=-1)

    def compute_distance(self, first: np.ndarray, second: np.ndarray) -> np.ndarray:
        """Return the distance between values, (..., keypoints), in units of ε.

        Positions count to the extent that both keypoints are present. Presence against absence is a distance of 1.
        """
        distance = np.linalg.norm(first[..., XY] - second[..., XY], axis=-1) * self._median_input_scale / EPSILON_PX
        joint_presence = np.minimum(first[..., PRESENCE], second[..., PRESENCE])
        return distance * joint_presence + np.abs(first[..., PRESENCE] - second[..., PRESENCE])

    def assign_groups(self, sample_indices: np.ndarray, values: np.ndarray) -> np.ndarray:
        """Return a group, (N, keypoints), for each combination of keypoint, presence, pose, contact and recording."""
        is_present = values[..., PRESENCE] >= 0.5
        clusters = self._pose_clusters.assign_poses(np.where(is_present[..., None], values[..., XY], np.nan))
        is_in_contact = np.array([self.samples[index].is_in_contact for index in sample_indices], int)
        recording_groups = self._get_recording_indices(sample_indices) % MAX_RECORDING_GROUPS
        coordinates = (
            np.arange(self.keypoint_count),
            is_present.astype(int),
            clusters[:, None],
            is_in_contact[:, None],
            recording_groups[:, None],
        )
        return np.ravel_multi_index(coordinates, self._group_shape)

    def summarize_pseudo_labels(self, pseudo_labels: Targets) -> dict[str, list[int]]:
        """Count the selected pseudo-labels by each of the properties that make up a group."""
        is_selected = pseudo_labels.weights > 0
        keypoints, presence, clusters, contact, _ = np.unravel_index(
            pseudo_labels.groups[is_selected], self._group_shape
        )
        recording_indices = self._get_recording_indices(pseudo_labels.sample_indices).repeat(is_selected.sum(axis=1))
        return {
            "keypoint_counts": np.bincount(keypoints, minlength=self.keypoint_count).tolist(),
            "presence_counts": np.bincount(presence, minlength=2).tolist(),
            "pose_counts": np.bincount(clusters).tolist(),
            "contact_counts": np.bincount(contact).tolist(),
            "medium_counts": np.bincount(recording_indices).tolist(),
        }

    def _decode_heatmaps(self, heatmaps: Tensor, geometry: ViewGeometry) -> Estimate:
        decoded = self.head.decode(heatmaps)
        # One tensor needs one transfer to the host, and its scores are reordered with their keypoints.
        scores = torch.stack([decoded.presence, decoded.confidence], -1)
        columns = torch.cat([cells_to_pixels(decoded.position), scores], -1)
        frame_columns = geometry.to_frame_coordinates(columns.cpu().numpy())
        return Estimate(values=frame_columns[..., :-1], confidence=frame_columns[..., -1])

    def _get_recording_indices(self, sample_indices: np.ndarray) -> np.ndarray:
        return np.array([self.samples[index].recording_index for index in sample_indices])

    @cached_property
    def _can_be_absent(self) -> np.ndarray:
        """Whether some label marks each keypoint as absent, (keypoints,)."""
        visibility = self.visibility
        has_several_animals = any(sample.detected_centers is not None for sample in self.samples[-1:])
        if has_several_animals:  # The background samples beside the animals have every keypoint absent.
            visibility = visibility[(visibility >= Visibility.OCCLUDED).any(axis=1)]
        return np.asarray((visibility == Visibility.ABSENT).any(axis=0))

    @cached_property
    def _group_shape(self) -> tuple[int, ...]:
        return self.keypoint_count, 2, len(self._pose_clusters), 2, MAX_RECORDING_GROUPS

    @cached_property
    def _pose_clusters(self) -> PoseClusters:
        return PoseClusters.from_labels(self.points)

    @cached_property
    def _median_input_scale(self) -> float:
        return float(np.median([affine.compute_scale(sample.frame_to_input) for sample in self.samples]))


def _is_correct_animal(estimate: Estimate, detected_centers: np.ndarray) -> np.ndarray:
    """Return whether each pose, (N,), is no nearer to another detection than to the one that was cropped around."""
    is_present = estimate.values[..., PRESENCE] > 0.5
    pose_centers = compute_bbox_center(np.where(is_present[..., None], estimate.values[..., XY], np.nan))
    distances = np.linalg.norm(detected_centers - pose_centers[:, None], axis=-1)
    return ~(distances[:, 1:] < distances[:, :1]).any(axis=1)
