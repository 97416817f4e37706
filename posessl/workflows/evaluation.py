"""Measuring a run's accuracy, and comparing two runs."""

from collections import Counter
from dataclasses import dataclass, replace

import numpy as np

from posessl.artifacts.bundle import ModelBundle
from posessl.errors import InputError
from posessl.geometry.matching import find_identity_switches
from posessl.inference.backends.loading import Device
from posessl.io.hdf5 import read_dataset_rows
from posessl.metrics.accuracy import Accuracy, compute_mean_interval
from posessl.metrics.scoring import score_predictions
from posessl.project.directory import Project
from posessl.project.holdout import MIN_LABELS_FOR_HOLDOUT
from posessl.project.runs import load_run_pipeline, open_run
from posessl.workflows.evaluation_sets import EvaluationRequest, EvaluationSet, build_evaluation_set
from posessl.workflows.prediction.batch_predictor import BatchPredictor
from posessl.workflows.prediction.targets import resolve_media_targets


@dataclass(frozen=True)
class EvaluationResult:
    """The result of `posessl.evaluate`.

    Attributes:
        run: The run's directory name, such as "run-1".
        model: Which of its models was scored: "student" or "ensemble".
        on: A description of the frames that were scored.
        accuracy: The scores.
        left_out: The number of frames that were not scored because the run was trained on them, labelled or unlabelled.
    """

    run: str
    model: str
    on: str
    accuracy: Accuracy
    left_out: int = 0


@dataclass(frozen=True)
class ComparisonResult:
    """The result of `posessl.compare_runs`.

    Attributes:
        runs: The two runs' directory names.
        on: A description of the frames that were scored.
        errors_px: Each run's mean error over those frames, in pixels.
        interval: A 90% confidence interval for the second run's error minus the first's. None below 3 frames.
    """

    runs: tuple[str, str]
    on: str
    errors_px: tuple[float, float]
    interval: tuple[float, float] | None


def evaluate_run(
    project: Project, run_name: str | None, request: EvaluationRequest, *, use_ensemble: bool, device: Device
) -> EvaluationResult:
    """Score a run on frames that it was not trained on or, if there are none, return its stored holdout accuracy."""
    bundle = open_run(project, run_name, use_ensemble)
    evaluation_set = build_evaluation_set(project, [bundle], request)
    if evaluation_set is None:
        return _get_stored_evaluation(bundle)
    accuracy = _score_run(bundle, evaluation_set, device)
    if accuracy.animals:
        switch_count = _count_identity_switches(BatchPredictor(project, bundle, device), evaluation_set)
        accuracy = replace(accuracy, animals=replace(accuracy.animals, switches=switch_count))
    return EvaluationResult(
        bundle.name, bundle.model_kind, evaluation_set.description, accuracy, evaluation_set.excluded_count
    )


def compare_run_errors(
    project: Project, run_names: tuple[str, str], request: EvaluationRequest, *, use_ensemble: bool, device: Device
) -> ComparisonResult:
    """Compare two runs frame by frame, on frames that neither was trained on or else on their shared check frames."""
    first, second = (open_run(project, run_name, use_ensemble) for run_name in run_names)
    evaluation_set = build_evaluation_set(project, [first, second], request)
    if evaluation_set is None:
        errors = _get_shared_holdout_errors(first, second)
        description = f"{errors.shape[1]} check frames, as each ensemble was measured before it learned from them"
    else:
        frame_errors = [_score_run(bundle, evaluation_set, device).frame_errors for bundle in (first, second)]
        errors = np.array(frame_errors, float)
        description = evaluation_set.description
    errors = errors[:, np.isfinite(errors).all(axis=0)]
    if not errors.size:
        raise InputError(
            f"There is no labelled frame that neither {run_names[0]} nor {run_names[1]} was trained on. "
            "Give other labelled frames with --truth, or label the check frames that `posessl suggest` selects."
        )
    first_error, second_error = errors.mean(axis=1).tolist()
    return ComparisonResult(
        runs=(first.name, second.name),
        on=description,
        errors_px=(first_error, second_error),
        interval=compute_mean_interval(errors[1] - errors[0]),
    )


def _score_run(bundle: ModelBundle, evaluation_set: EvaluationSet, device: Device) -> Accuracy:
    images = (frame.load_image() for frame in evaluation_set.frames)
    predictions = load_run_pipeline(bundle, device).predict_all(images).calibrate(bundle.radius_factor)
    return score_predictions(
        predictions.select_keypoints(evaluation_set.get_keypoint_indices(bundle)),
        [frame.label for frame in evaluation_set.frames],
        evaluation_set.skeleton,
        evaluation_set.pck_rule,
    )


def _count_identity_switches(predictor: BatchPredictor, evaluation_set: EvaluationSet) -> int | None:
    """Count the identity switches in the run's uncorrected tracks, or return None if no video can be counted.

    This predicts every frame of each video that has at least two evaluation frames. Videos with several regions are not
    counted.
    """
    frame_counts = Counter(frame.video_path for frame in evaluation_set.frames if frame.video_path)
    video_paths = [path for path, frame_count in frame_counts.items() if frame_count > 1]
    if not video_paths:
        return None
    keypoint_indices = evaluation_set.get_keypoint_indices(predictor.bundle)
    switch_counts = []
    for target in resolve_media_targets(predictor.project, video_paths, {}):
        stored_predictions = predictor.predict_media(target.path, target.entry)
        if len(stored_predictions) > 1:
            continue
        frames = [frame for frame in evaluation_set.frames if frame.video_path == target.path]
        frames.sort(key=lambda frame: frame.frame_index)
        all_points = read_dataset_rows(stored_predictions[0].path, "keypoints", slice(None))
        predicted = all_points[[frame.frame_index for frame in frames]][:, :, keypoint_indices]
        unique_indices = evaluation_set.skeleton.unique_indices
        truth = np.stack([frame.label.clear_keypoints(unique_indices).points for frame in frames])
        switch_counts.append(len(find_identity_switches(truth, predicted)))
    return sum(switch_counts) if switch_counts else None


def _get_stored_evaluation(bundle: ModelBundle) -> EvaluationResult:
    holdout = bundle.metadata.holdout
    if holdout is None:
        raise InputError(
            f"{bundle.name} was trained on all of the project's labels, and training error is not accuracy. Give other "
            f"labelled frames with --truth, or train a new model on at least {MIN_LABELS_FOR_HOLDOUT} labels."
        )
    description = (
        f"{holdout.accuracy.frames} check frames, "
        f"measured at {holdout.progress:.0%} of training, before the run learned from them"
    )
    return EvaluationResult(bundle.name, "ensemble", description, holdout.accuracy)


def _get_shared_holdout_errors(first: ModelBundle, second: ModelBundle) -> np.ndarray:
    """Return the (2, frames) errors that the runs stored for the check frames that they share, in pixels."""
    first_holdout = first.metadata.holdout
    second_holdout = second.metadata.holdout
    if first_holdout is None or second_holdout is None or first.metadata.keypoint_ids != second.metadata.keypoint_ids:
        return np.empty((2, 0))
    shared_digests = [digest for digest in first_holdout.errors if digest in second_holdout.errors]
    errors = [[holdout.errors[digest] for digest in shared_digests] for holdout in (first_holdout, second_holdout)]
    return np.array(errors, float)
