"""Planning a run: every check of the recipe against the data and the machine, before anything is written."""

from dataclasses import dataclass
from pathlib import Path

import torch

from posessl.artifacts.bundle import DETECTOR_WEIGHTS_FILE, ENSEMBLE_WEIGHTS_FILE, STUDENT_WEIGHTS_FILE
from posessl.artifacts.run_metadata import RunSpec
from posessl.semisupervised.device import select_device
from posessl.training.auto_config import ResolvedConfig, resolve_run_config
from posessl.training.data import TrainingData
from posessl.training.task_builder import TaskBuilder
from posessl.training.weight_transfer import ParentWeights


@dataclass(frozen=True)
class TrainingPlan:
    """A run that has been validated and is ready for `run_training`."""

    data: TrainingData
    spec: RunSpec
    config: ResolvedConfig
    device: torch.device
    task_builder: TaskBuilder
    """Builds the ensemble's tasks."""
    parent_directory: Path | None
    """The directory with the weights of `spec.parent`."""

    @property
    def parent_detector_path(self) -> Path | None:
        """The weights of the parent's detector, if it has one."""
        parent = self.spec.parent
        if not (parent and self.parent_directory and parent.metadata.crop_geometry.detector_size):
            return None
        return self.parent_directory / DETECTOR_WEIGHTS_FILE

    @property
    def parent_student_path(self) -> Path | None:
        """The weights of the parent's student, if that is its default model and has this run's keypoints and width."""
        parent = self.spec.parent
        if not (parent and self.parent_directory and parent.student):
            return None
        if parent.keypoint_indices != list(range(len(parent.metadata.keypoint_ids))):
            return None
        if parent.metadata.recipe.student.channel_fraction != self.spec.recipe.student.channel_fraction:
            return None
        return self.parent_directory / STUDENT_WEIGHTS_FILE


def plan_training(data: TrainingData, spec: RunSpec, parent_directory: Path | None = None) -> TrainingPlan:
    """Resolve a run's settings, and check that its network can be built. This writes nothing to the run.

    Args:
        data: The labels and the sources of unlabelled frames.
        spec: The run's recipe, skeleton and parent.
        parent_directory: The directory with the weights of `spec.parent`, if the run has a parent.

    Raises:
        InputError: If the recipe does not suit the data, or its device or encoder is not available.
    """
    device = select_device(spec.recipe.training.device)
    config = resolve_run_config(data, spec)
    parent_weights = None
    if spec.parent and parent_directory:
        parent_weights = ParentWeights.load(parent_directory / ENSEMBLE_WEIGHTS_FILE, spec.parent.keypoint_indices)
    task_builder = TaskBuilder.from_config(config, spec.recipe.views, len(spec.keypoint_ids), parent_weights)
    with torch.random.fork_rng([]):  # Initializing a network must not advance the caller's random state.
        task_builder.network_factory()
    return TrainingPlan(data, spec, config, device, task_builder, parent_directory)
