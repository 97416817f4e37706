"""The stages of a training run, in order. Each resumes from its checkpoint, so no completed step is repeated."""

import copy
import time
from collections.abc import Iterable
from dataclasses import replace
from pathlib import Path

from posessl.artifacts.bundle import REPORT_FILE, ModelBundle
from posessl.artifacts.json_files import RUN_METADATA_FILE, write_json_model
from posessl.artifacts.run_metadata import DistillationResult, FrameSet, HoldoutResult, RunMetadata
from posessl.inference.detection import AnimalDetector
from posessl.reporting import Reporter
from posessl.semisupervised.methods import get_method
from posessl.semisupervised.schedules import Budget
from posessl.structures.frames import FrameRecord
from posessl.training import budget
from posessl.training.appearance import collect_appearance_features, train_identity_classifier
from posessl.training.detector import build_detector_calibration, train_detector
from posessl.training.distillation import (
    build_pose_calibration,
    can_distill_by_pruning,
    create_pruning_factory,
    distill_model,
    evaluate_student,
)
from posessl.training.ensemble import TrainedEnsemble, train_ensemble
from posessl.training.holdout_evaluation import widen_calibration
from posessl.training.optimization import optimize_for_inference
from posessl.training.plan import TrainingPlan
from posessl.training.report import write_report
from posessl.training.samples import LabelledSamples, build_pose_samples
from posessl.training.unlabelled_pool import PoolEntry, sample_unlabelled_pool
from posessl.training.weight_transfer import ParentWeights
from posessl.version import __version__


def run_training(
    plan: TrainingPlan, run_directory: Path, start_time: float, reporter: Reporter, with_report: bool = True
) -> ModelBundle:
    """Train all the models of a run, and write the metadata that marks the run as finished.

    Args:
        plan: The result of `plan_training`.
        run_directory: An existing directory for the run's files. If it holds an interrupted run, that is resumed.
        start_time: The `time.monotonic()` from which a budget in minutes is counted.
        reporter: The receiver of messages and progress.
        with_report: Whether to write the HTML report.
    """
    data = plan.data
    spec = plan.spec
    recipe = spec.recipe
    geometry = plan.config.crop_geometry
    choices: list[str] = []

    def announce_choices(*sentences: str) -> None:
        for sentence in sentences:
            choices.append(sentence)
            reporter.say(sentence)

    # Stage 1: the detector.
    announce_choices(*plan.config.summary)
    detection = train_detector(
        data,
        recipe,
        plan.config,
        run_directory,
        device=plan.device,
        parent_weights_path=plan.parent_detector_path,
        reporter=reporter,
    )

    # Stage 2: the samples.
    labelled = build_pose_samples(data, data.oversampled_labels, plan.config)
    pool = _sample_pool(plan, detection.detector, labelled, reporter)
    appearance_features = collect_appearance_features(data, geometry)
    identity_classifier = train_identity_classifier(data, geometry)
    announce_choices(_describe_data(plan, pool))
    if geometry.animal_count > 1:
        announce_choices(_describe_identity(uses_appearance=identity_classifier is not None))

    # The detector is optimized before the ensemble's budget is set, which then accounts for the time that this takes.
    has_student = can_distill_by_pruning(plan.config.network, len(pool))
    student_fraction = budget.get_student_fraction(recipe) if has_student else 0.0
    if detection.weights_path and geometry.detector_size:
        calibration = build_detector_calibration(data, geometry) if student_fraction and recipe.student.int8 else None
        optimize_for_inference(detection.weights_path, geometry.detector_size, geometry.grayscale, calibration)

    # Stage 3: the ensemble.
    ensemble = train_ensemble(
        plan,
        labelled,
        [entry.sample for entry in pool],
        run_directory,
        detector=detection.detector,
        budget=budget.get_ensemble_budget(recipe, student_fraction, time.monotonic() - start_time),
        reporter=reporter,
    )
    optimize_for_inference(ensemble.weights_path, geometry.input_size, geometry.grayscale)

    parent = spec.parent
    metadata = RunMetadata(
        id=spec.id,
        software_version=__version__,
        recipe=recipe,
        skeleton=spec.skeleton,
        keypoint_ids=spec.keypoint_ids,
        revision_id=spec.revision_id,
        network=plan.task_builder.model_spec.network,
        crop_geometry=geometry,
        choices=choices,
        steps=ensemble.step_count,
        seconds=0,
        labelled_frames=_extend_frame_set(
            parent.metadata.labelled_frames if parent else FrameSet(),
            (labelled_frame.frame for labelled_frame in ensemble.labelled_frames),
        ),
        unlabelled_frames=_extend_frame_set(
            parent.metadata.unlabelled_frames if parent else FrameSet(), (entry.frame for entry in pool)
        ),
        holdout=None if data.is_holdout_probe else ensemble.holdout,
        appearance_features=appearance_features,
        identity_classifier=identity_classifier,
        started_from=parent.name if parent else None,
        inherited_holdout=_inherit_holdout(plan, ensemble.holdout),
    )

    # Stage 4: the student.
    student = None
    if student_fraction:
        student_budget = budget.get_student_budget(recipe, student_fraction, time.monotonic() - start_time)
        student = _distill_ensemble(plan, ensemble, metadata.calibration, run_directory, student_budget, reporter)
        announce_choices(student.verdict)

    seconds = time.monotonic() - min(start_time, ensemble.start_time)
    metadata = metadata.model_copy(update={"student": student, "choices": choices, "seconds": seconds})
    if with_report:
        if metadata.radius_factor is None:
            reporter.say(f"This run has no error radius: {data.no_calibration_reason}")
        write_report(run_directory / REPORT_FILE, metadata, data, pool, ensemble.pipeline, ensemble.history)
    write_json_model(run_directory / RUN_METADATA_FILE, metadata)
    return ModelBundle(run_directory, metadata)


def _sample_pool(
    plan: TrainingPlan, detector: AnimalDetector, labelled: LabelledSamples, reporter: Reporter
) -> list[PoolEntry]:
    recipe = plan.spec.recipe
    pool_size = budget.get_pool_size(recipe)
    if not (pool_size and get_method(recipe.training.method).uses_unlabelled_data):
        return []
    sample_bytes = max(sample.pixels.nbytes for sample in labelled.samples)
    return sample_unlabelled_pool(
        plan.data, detector, recipe.training, pool_size=pool_size, sample_bytes=sample_bytes, reporter=reporter
    )


def _distill_ensemble(
    plan: TrainingPlan,
    ensemble: TrainedEnsemble,
    calibration: HoldoutResult | None,
    run_directory: Path,
    student_budget: Budget,
    reporter: Reporter,
) -> DistillationResult:
    """Train the default student, a pruned branch, and quantize whichever model becomes the run's default.

    The student keeps the ensemble's input size, because a lower resolution costs more accuracy for the same saving.
    """
    recipe = plan.spec.recipe
    teacher = ensemble.estimator
    student_spec = replace(teacher.spec, channel_fraction=recipe.student.channel_fraction)
    network_factory = create_pruning_factory(teacher, recipe.student.channel_fraction)
    if plan.parent_student_path:  # Starting from the parent's student saves most of the time.
        network_factory = ParentWeights.load(plan.parent_student_path).wrap_factory(network_factory)
    student = distill_model(
        teacher,
        student_spec,
        ensemble.task,
        run_directory,
        config=recipe.training,
        budget=student_budget,
        network_factory=network_factory,
        reporter=reporter,
    )

    int8_calibration = None
    if recipe.student.int8:
        int8_calibration = build_pose_calibration(ensemble.task, student.validation_indices)
    optimize_for_inference(student.weights_path, student_spec.input_size, student_spec.grayscale, int8_calibration)
    result = evaluate_student(student, teacher, ensemble.task, calibration, recipe.student.tolerance)
    if not result.is_default:
        optimize_for_inference(ensemble.weights_path, teacher.spec.input_size, teacher.spec.grayscale, int8_calibration)
    return result


def _inherit_holdout(plan: TrainingPlan, holdout: HoldoutResult | None) -> HoldoutResult | None:
    """Return the parent's calibration, if that was measured in this project, widened by any probe frames."""
    parent = plan.spec.parent
    inherited = parent.metadata.calibration if parent and parent.is_same_project else None
    return widen_calibration(inherited, holdout) if plan.data.is_holdout_probe else inherited


def _extend_frame_set(frame_set: FrameSet, frames: Iterable[FrameRecord]) -> FrameSet:
    extended = copy.deepcopy(frame_set)
    for frame in frames:
        extended.add(frame)
    return extended


def _describe_data(plan: TrainingPlan, pool: list[PoolEntry]) -> str:
    data = plan.data
    config = plan.spec.recipe.training
    method = f"{config.description}, on {plan.device.type}"
    labels = f"{len(data.labels) + len(data.holdout)} labelled frames"
    if data.holdout:
        labels += f" ({len(data.holdout)} held back at first to measure error)"
    if pool:
        frame_count = len({entry.frame for entry in pool})
        return f"Learning ({method}) from {labels} and {frame_count} unlabelled ones."
    if get_method(config.method).uses_unlabelled_data:
        return f"There are no unlabelled frames to use: learning ({method}) from the {labels} alone."
    return f"No unlabelled frames are used: learning ({method}) from the {labels} alone."


def _describe_identity(uses_appearance: bool) -> str:
    if uses_appearance:
        return "Identity: by motion, pose and looks. The animals look different, so their names hold across videos."
    return (
        "Identity: by motion and pose. "
        "The labels' names do not go with the animals' looks, so they hold within a video."
    )
