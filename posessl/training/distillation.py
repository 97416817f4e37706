"""The distillation stage: a student learns a teacher's predictions, and is then compared with that teacher."""

import time
from dataclasses import dataclass
from functools import partial
from pathlib import Path

import numpy as np

from posessl.artifacts.bundle import STUDENT_WEIGHTS_FILE
from posessl.artifacts.run_metadata import DistillationResult, HoldoutResult
from posessl.geometry import affine
from posessl.inference.backends import loading
from posessl.inference.backends.base import Backend, ModelOutput
from posessl.inference.backends.torch_backend import TorchBackend
from posessl.media.thumbnails import sample_evenly
from posessl.metrics.calibration import compute_error_scale
from posessl.metrics.distillation import KeypointEstimates, estimate_error_ratio
from posessl.models.estimators import Estimator, build_estimator
from posessl.models.pruning import initialize_student_by_pruning
from posessl.models.serialization import save_estimator
from posessl.models.spec import ModelSpec
from posessl.recipes.keypoints import NetworkConfig
from posessl.recipes.training import SINGLE_SUPERVISED_BRANCH, TrainingConfig
from posessl.reporting import SILENT_REPORTER, Reporter
from posessl.semisupervised.callbacks import create_default_callbacks
from posessl.semisupervised.schedules import Budget
from posessl.semisupervised.step_context import StepContext
from posessl.semisupervised.trainer import Trainer
from posessl.training.budget import deduct_setup_time
from posessl.training.optimization import Int8Calibration
from posessl.training.pose_task import PRESENCE, XY, NetworkFactory, PoseTask
from posessl.training.student_task import StudentTask, build_student_task, compute_consensus

CHECKPOINT_STEM = "student"
MIN_POOL_SIZE_FOR_STUDENT = 48
MAX_VALIDATION_SAMPLES = 48
POOL_SAMPLES_PER_VALIDATION_SAMPLE = 6
INT8_TOLERANCE_PX = 0.25
INT8_LABELLED_IMAGE_COUNT = 12
ASSUMED_TEACHER_ERROR_PX = 1.5
"""The teacher's median error in its input pixels, where no holdout frames have measured it."""


@dataclass(frozen=True)
class TrainedStudent:
    """The result of `distill_model`."""

    estimator: Estimator
    weights_path: Path
    task: StudentTask
    validation_indices: list[int]
    """The unlabelled samples that the student was not trained on."""
    step_count: int


def can_distill_by_pruning(network: NetworkConfig, pool_size: int) -> bool:
    """Return whether a run can have the default student: its network can be pruned, and its pool is large enough."""
    return network.kind == "fast" and network.head == "softmax" and pool_size >= MIN_POOL_SIZE_FOR_STUDENT


def create_pruning_factory(teacher: Estimator, channel_fraction: float) -> NetworkFactory:
    """Return a factory of students that start as the teacher's first network, with fewer channels."""
    return partial(initialize_student_by_pruning, teacher.networks[0], channel_fraction)


def distill_model(
    teacher: Estimator,
    student_spec: ModelSpec,
    teacher_task: PoseTask,
    run_directory: Path,
    *,
    config: TrainingConfig,
    budget: Budget,
    network_factory: NetworkFactory | None = None,
    reporter: Reporter = SILENT_REPORTER,
) -> TrainedStudent:
    """Train and save a student on the labels and on the teacher's consensus for the unlabelled samples.

    Args:
        teacher: Any trained keypoint estimator.
        student_spec: The student. Its architecture, head and input size may differ from the teacher's; its keypoints
            and color channels may not.
        teacher_task: The samples and the labels, with the teacher's input size and head.
        run_directory: The directory for the weights, the checkpoint and the metrics log.
        config: The run's training settings. The student uses them as one supervised branch.
        budget: The steps or the time to train for. The teacher's predictions use part of the time.
        network_factory: Builds the student's initial network. The default is `student_spec.build_network`.
        reporter: The receiver of progress.

    Raises:
        ValueError: If `student_spec` is not a student's, or its keypoints or channels are not the teacher's.
    """
    _check_student_spec(student_spec, teacher.spec)
    start_time = time.monotonic()
    config = config.model_copy(update=SINGLE_SUPERVISED_BRANCH | {"ema_period": 2})
    pool_indices = teacher_task.unlabelled_indices
    validation_count = min(MAX_VALIDATION_SAMPLES, len(pool_indices) // POOL_SAMPLES_PER_VALIDATION_SAMPLE)
    validation_indices = sample_evenly(pool_indices, validation_count)

    context = StepContext(
        task=teacher_task,
        students=[],
        teachers=list(teacher.networks),
        config=config,
        device=next(teacher.parameters()).device,
        step=0,
        progress=1.0,
        rng=np.random.default_rng(config.seed),
    )
    consensus = compute_consensus(context, pool_indices)
    network_factory = network_factory or student_spec.build_network
    task = build_student_task(teacher_task, student_spec, network_factory, consensus, validation_indices)

    callbacks = create_default_callbacks(run_directory / CHECKPOINT_STEM, reporter, "Training the student")
    trainer = Trainer(task, config, deduct_setup_time(budget, time.monotonic() - start_time), callbacks)
    trainer.train(task)
    estimator = build_estimator(student_spec, trainer.teachers)
    weights_path = run_directory / STUDENT_WEIGHTS_FILE
    save_estimator(estimator, weights_path)
    return TrainedStudent(estimator, weights_path, task, validation_indices, trainer.step)


def build_pose_calibration(task: PoseTask, validation_indices: list[int]) -> Int8Calibration:
    """Return some labelled samples and half of the validation samples, on which to quantize the task's model."""
    labelled_indices = sample_evenly(np.arange(len(task.points)), INT8_LABELLED_IMAGE_COUNT)
    return Int8Calibration(task.render_inputs(labelled_indices + validation_indices[::2]), INT8_TOLERANCE_PX)


def evaluate_student(
    student: TrainedStudent,
    teacher: Estimator,
    teacher_task: PoseTask,
    teacher_holdout: HoldoutResult | None,
    tolerance: float,
) -> DistillationResult:
    """Compare the student, as CPU inference will run it, with its teacher on the validation samples.

    Args:
        student: The result of `distill_model`.
        teacher: The model that it was distilled from.
        teacher_task: The task that was passed to `distill_model`.
        teacher_holdout: The teacher's measured error and radius factor, if it has them.
        tolerance: The student becomes the default model if its error exceeds the teacher's by at most this fraction.
    """
    spec = student.estimator.spec
    indices = student.validation_indices
    backend = loading.open_backend(student.weights_path, spec.input_size, spec.grayscale, loading.BackendConfig("cpu"))
    student_output = _predict_samples(backend, student.task, indices)
    teacher_output = _predict_samples(TorchBackend(teacher, teacher.spec.input_size), teacher_task, indices)

    # The consensus comes from other views than the unaugmented one, so it favors the teacher only a little.
    consensus = student.task.get_labels(np.array(indices)).values
    error_ratio = estimate_error_ratio(
        KeypointEstimates(consensus[..., XY], consensus[..., PRESENCE]),
        KeypointEstimates(teacher_output.xy, teacher_output.is_present),
        KeypointEstimates(student_output.xy, student_output.is_present),
        _get_teacher_error(teacher_holdout, teacher_task),
    )

    # The student has trained on the holdout frames, so it takes the teacher's radii, widened by its loss of accuracy.
    radius_factor = None
    is_shared = teacher_output.is_present & student_output.is_present
    if teacher_holdout and teacher_holdout.radius_factor and is_shared.any():
        teacher_scale, student_scale = (
            compute_error_scale(output.confidence[is_shared], output.disagreement[is_shared])
            for output in (teacher_output, student_output)
        )
        input_scale = affine.compute_fit_scale(teacher.spec.input_size, spec.input_size)
        scale_ratio = float(np.median(teacher_scale / student_scale)) * input_scale
        radius_factor = teacher_holdout.radius_factor * max(1, error_ratio) * scale_ratio
    return DistillationResult(
        radius_factor=radius_factor,
        steps=student.step_count,
        error_ratio=error_ratio,
        is_default=error_ratio <= 1 + tolerance,
    )


def _check_student_spec(student_spec: ModelSpec, teacher_spec: ModelSpec) -> None:
    if not student_spec.is_student:
        raise ValueError("student_spec.channel_fraction must be set; got None.")
    expected = (teacher_spec.keypoint_count, teacher_spec.grayscale)
    actual = (student_spec.keypoint_count, student_spec.grayscale)
    if actual != expected:
        raise ValueError(f"student_spec must have the teacher's (keypoint_count, grayscale), {expected}; got {actual}.")


def _predict_samples(backend: Backend, task: PoseTask, sample_indices: list[int]) -> ModelOutput:
    transforms = np.stack([task.samples[index].frame_to_input for index in sample_indices])
    return backend.predict_crops(task.render_inputs(sample_indices)).to_frame_coordinates(transforms)


def _get_teacher_error(holdout: HoldoutResult | None, task: PoseTask) -> float:
    """Return the teacher's median error in frame pixels, as measured or else as assumed."""
    if holdout and holdout.accuracy.overall.median_px:
        return holdout.accuracy.overall.median_px
    return ASSUMED_TEACHER_ERROR_PX / float(affine.compute_scale(task.samples[0].frame_to_input))
