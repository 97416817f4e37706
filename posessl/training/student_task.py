"""The task of a student: one network that learns its teachers' consensus, and how far they are from it.

A target's values are (N, keypoints, 4): those of `PoseTask`, and the teachers' mean distance from the point.
"""

from dataclasses import dataclass, replace
from typing import NamedTuple

import numpy as np
import torch
from torch import Tensor

from posessl.geometry import affine
from posessl.models.heads import build_head
from posessl.models.heads.softmax import SoftmaxHead
from posessl.models.heatmaps import cells_to_pixels
from posessl.models.spec import ModelSpec
from posessl.models.student import split_student_maps
from posessl.semisupervised.pseudo_labels import compute_chebyshev_weight, compute_variance, predict_with_teachers
from posessl.semisupervised.step_context import StepContext
from posessl.semisupervised.task import AugmentedBatch, Targets
from posessl.training.augmentation import CropSample
from posessl.training.pose_task import PRESENCE, XY, HeatmapTargets, NetworkFactory, PoseTask

TEACHER_DISTANCE = 3
"""The index of the teachers' mean distance in the last axis of a target's values."""
CONSENSUS_VIEW_COUNT = 2
MIN_LABELLED_FRACTION = 0.25
"""About this fraction or more of the student's views are of labelled frames."""
MIN_PSEUDO_LABEL_WEIGHT = 0.2
"""Uncertain pseudo-labels still count, or the student would not learn to recognize uncertainty."""
HEAD_DISTANCE_WEIGHT = 3.0
"""Twice a branch's weight: a pruned student already tells the keypoints apart, and has only to become precise."""
UNCERTAINTY_LOSS_WEIGHT = 0.2
DISTANCE_RANGE_PX = (0.05, 30)
"""The uncertainty loss clamps distances to this range, in input pixels."""


class StudentTargets(NamedTuple):
    """The targets of the heatmaps and of the predicted distance, in the order of the heatmaps."""

    heatmaps: HeatmapTargets
    xy: Tensor
    """The positions in input pixels, (N, keypoints, 2), which may lie outside the view."""
    presence: Tensor
    """The probabilities of presence in the source frame, (N, keypoints)."""
    teacher_distance: Tensor
    """The teachers' mean distance from `xy` in input pixels, (N, keypoints)."""


@dataclass(frozen=True)
class StudentTask(PoseTask):
    """A supervised task in which every sample has a target: its label, or the teachers' consensus."""

    targets: Targets
    training_indices: np.ndarray
    """The samples to train on, each repeated in proportion to the probability of drawing it."""

    @property
    def labelled_indices(self) -> np.ndarray:
        """The indices of the samples to train on."""
        return self.training_indices

    def get_labels(self, sample_indices: np.ndarray) -> Targets:
        """Return the samples' labels or pseudo-labels."""
        return self.targets[sample_indices]

    def encode_targets(self, values: np.ndarray, batch: AugmentedBatch, device: torch.device) -> StudentTargets:
        """Map `values` to the views. The teachers' distance is scaled as each view is."""
        view_values = batch.geometry.to_view_coordinates(values)
        view_values[..., TEACHER_DISTANCE] *= affine.compute_scale(batch.geometry.matrices)[:, None]
        columns = torch.as_tensor(view_values, dtype=torch.float32, device=device)
        return StudentTargets(
            heatmaps=super().encode_targets(values, batch, device),
            xy=columns[..., XY],
            presence=columns[..., PRESENCE],
            teacher_distance=columns[..., TEACHER_DISTANCE],
        )

    def compute_supervised_loss(self, prediction: Tensor, targets: StudentTargets) -> Tensor:
        """Return the head's loss plus the uncertainty loss, (N, keypoints).

        The uncertainty loss is log b + d / b, where d is the distance from the student's point to the teachers' points
        and b is the student's prediction of it.
        """
        logits, log_distance = split_student_maps(prediction[:, -1], self.head.initial_bias)
        with torch.no_grad():
            decoded = self.head.decode(self.head.activate(logits))
            consensus_distance = (cells_to_pixels(decoded.position) - targets.xy).norm(dim=-1)
            distance = consensus_distance.hypot(targets.teacher_distance).clamp(*DISTANCE_RANGE_PX)
        uncertainty_loss = log_distance + distance * torch.exp(-log_distance)
        uncertainty_loss = uncertainty_loss * targets.presence * (decoded.presence > 0.5)
        uncertainty_loss = uncertainty_loss.gather(1, targets.heatmaps.keypoint_order)
        heatmap_loss = super().compute_supervised_loss(logits[:, None], targets.heatmaps)
        return heatmap_loss + UNCERTAINTY_LOSS_WEIGHT * uncertainty_loss


def compute_consensus(context: StepContext, sample_indices: np.ndarray) -> Targets:
    """Average the teachers' estimates over several views. Of estimates that are far apart, the most confident wins."""
    task = context.task
    estimates = predict_with_teachers(context, sample_indices, "weak", CONSENSUS_VIEW_COUNT)
    view_values = np.stack([estimate.values for estimate in estimates.ensemble])
    view_confidence = np.stack([estimate.confidence for estimate in estimates.ensemble])

    best_values = np.take_along_axis(view_values, view_confidence.argmax(axis=0)[None, ..., None], axis=0)
    view_weights = np.maximum(view_confidence, 1e-6) * (task.compute_distance(view_values, best_values) < 1)
    consensus = (view_weights[..., None] * view_values).sum(axis=0) / view_weights.sum(axis=0)[..., None]
    consensus[..., PRESENCE] = view_values[..., PRESENCE].mean(axis=0)

    teacher_estimates = [estimate for view_estimates in estimates.per_teacher for estimate in view_estimates]
    offsets = [estimate.values[..., XY] - consensus[..., XY] for estimate in teacher_estimates]
    teacher_distance = np.mean([np.linalg.norm(offset, axis=-1) for offset in offsets], axis=0)
    weights = compute_chebyshev_weight(compute_variance(task, teacher_estimates, consensus))
    weights = np.maximum(weights, MIN_PSEUDO_LABEL_WEIGHT)
    # A sample has no confidence at all if every estimate was of another animal.
    weights *= view_confidence.max(axis=(0, 2))[:, None] > 0
    values = np.dstack([consensus, teacher_distance])
    return Targets(sample_indices, values, weights.astype(np.float32), np.zeros(weights.shape, int))


def build_student_task(
    teacher_task: PoseTask,
    student_spec: ModelSpec,
    network_factory: NetworkFactory,
    consensus: Targets,
    validation_indices: list[int],
) -> StudentTask:
    """Combine the labels of `teacher_task` with the `consensus` on all its unlabelled samples.

    The student does not train on `validation_indices`.
    """
    labels = teacher_task.get_labels(teacher_task.labelled_indices)
    label_values = np.dstack([labels.values, np.zeros_like(labels.weights)])
    values = np.concatenate([label_values, consensus.values])
    weights = np.concatenate([labels.weights, consensus.weights])

    pool_indices = np.setdiff1d(teacher_task.unlabelled_indices, validation_indices)
    pool_per_label = len(pool_indices) / len(labels.sample_indices)
    repeat_count = max(1, round(pool_per_label * MIN_LABELLED_FRACTION / (1 - MIN_LABELLED_FRACTION)))

    head = build_head(student_spec.network)
    if isinstance(head, SoftmaxHead):
        head = replace(head, distance_weight=HEAD_DISTANCE_WEIGHT)
    return StudentTask(
        samples=_fit_samples(teacher_task, student_spec),
        points=teacher_task.points,
        visibility=teacher_task.visibility,
        image_augmenter=replace(teacher_task.image_augmenter, input_size=student_spec.input_size),
        flip_permutation=teacher_task.flip_permutation,
        head=head,
        network_factory=network_factory,
        targets=Targets(np.arange(len(values)), values, weights, np.zeros(weights.shape, int)),
        training_indices=np.concatenate([np.repeat(labels.sample_indices, repeat_count), pool_indices]),
    )


def _fit_samples(teacher_task: PoseTask, student_spec: ModelSpec) -> list[CropSample]:
    """Return the teacher's samples, scaled so that the student's input shows the same region of each frame."""
    teacher_size = teacher_task.image_augmenter.input_size
    if student_spec.input_size == teacher_size:
        return list(teacher_task.samples)
    teacher_to_student = affine.build_fit_transform(teacher_size, student_spec.input_size)
    return [
        replace(sample, frame_to_input=teacher_to_student @ sample.frame_to_input) for sample in teacher_task.samples
    ]
