"""Proposals, which are a model's predictions for the frame that is being labelled, and the choice of that model."""

import threading

import numpy as np
from cachetools import LRUCache

from posessl.artifacts.bundle import ModelBundle
from posessl.inference.pipeline import PosePipeline
from posessl.inference.roi import RoiTransform
from posessl.media.selection import Box
from posessl.metrics.accuracy import compute_mean_interval
from posessl.metrics.scoring import score_predictions
from posessl.project.directory import Project
from posessl.project.holdout import select_holdout_frames
from posessl.project.label_store import Revision
from posessl.project.runs import (
    get_keypoint_indices,
    load_finished_runs,
    load_run_pipeline,
    matches_animal_count,
    open_run,
)
from posessl.review.assessment import ModelAssessment, build_assessment
from posessl.review.proposal_training import list_proposal_models
from posessl.structures.predictions import Predictions

_MAX_CACHED_PIPELINES = 3
_MAX_LEARNING_CURVE_MODELS = 6


class ProposalService:
    """Runs the project's models on single frames. It caches their pipelines, and their errors on holdout frames."""

    def __init__(self) -> None:
        """Create a service with empty caches."""
        self._pipelines_by_run_id: LRUCache[str, PosePipeline] = LRUCache(_MAX_CACHED_PIPELINES)
        self._pipelines_lock = threading.Lock()
        self._errors_by_run_and_revision: dict[tuple[str, int], float | None] = {}

    def select_model(self, project: Project, labelled_revisions: list[Revision]) -> ModelBundle | None:
        """Return the model that should make the proposals, or None if the project has none.

        It is the active run, unless the latest proposal model knows more of the project's keypoints or has a
        significantly lower error on the holdout frames.
        """
        active_run = open_run(project) if project.settings.active_run else None
        proposal_models = list_proposal_models(project)
        if not proposal_models:
            return active_run
        proposal_model = proposal_models[-1]
        if active_run is None:
            return proposal_model
        if _count_known_keypoints(project, proposal_model) > _count_known_keypoints(project, active_run):
            return proposal_model
        active_errors, proposal_errors = self._compute_paired_errors(
            project, [active_run, proposal_model], select_holdout_frames(labelled_revisions)
        )
        gain_interval = compute_mean_interval(active_errors - proposal_errors)
        is_significantly_better = gain_interval is not None and gain_interval[0] > 0
        return proposal_model if is_significantly_better else active_run

    def predict_frame(self, project: Project, bundle: ModelBundle, image: np.ndarray, box: Box | None) -> Predictions:
        """Predict the project's current keypoints in one `image`, or in its region `box`, in frame pixels."""
        pipeline = self._load_pipeline(bundle)
        roi = RoiTransform.select(pipeline, box, [image]) if box else RoiTransform()
        estimates = roi.to_frame_coordinates(pipeline.predict([roi.apply(image)]))
        return estimates.calibrate(bundle.radius_factor).select_keypoints(get_keypoint_indices(project, bundle))

    def assess_model(
        self, project: Project, bundle: ModelBundle, labelled_revisions: list[Revision]
    ) -> ModelAssessment:
        """Measure the error of `bundle` on the holdout frames among `labelled_revisions`.

        The learning curve is that of the proposal models or of the runs, whichever has more comparable models.
        """
        holdout_revisions = select_holdout_frames(labelled_revisions)
        (errors,) = self._compute_paired_errors(project, [bundle], holdout_revisions)
        curve_bundles = max(
            _select_comparable_models(list_proposal_models(project)),
            _select_comparable_models(load_finished_runs(project)),
            key=len,
        )
        curve_errors = self._compute_paired_errors(project, curve_bundles, holdout_revisions)
        label_counts = [len(curve_bundle.metadata.labelled_frames.digests) for curve_bundle in curve_bundles]
        return build_assessment(errors, label_counts, curve_errors)

    def _load_pipeline(self, bundle: ModelBundle) -> PosePipeline:
        run_id = bundle.metadata.id
        with self._pipelines_lock:
            if run_id not in self._pipelines_by_run_id:
                self._pipelines_by_run_id[run_id] = load_run_pipeline(bundle, "cpu")
            return self._pipelines_by_run_id[run_id]

    def _compute_paired_errors(
        self, project: Project, bundles: list[ModelBundle], revisions: list[Revision]
    ) -> np.ndarray:
        """Return the (models, frames) mean errors in pixels, on those frames for which every model has an error."""
        rows = [[self._get_frame_error(project, bundle, revision) for revision in revisions] for bundle in bundles]
        errors = np.array(rows, float).reshape(len(bundles), len(revisions))
        return errors[:, np.isfinite(errors).all(axis=0)]

    def _get_frame_error(self, project: Project, bundle: ModelBundle, revision: Revision) -> float | None:
        """Return a model's mean error in one labelled frame, or None if it has no unbiased error there."""
        metadata = bundle.metadata
        if not matches_animal_count(project, bundle):
            return None
        if metadata.was_trained_on(revision.frame):
            # A run measures its holdout frames before it trains on them.
            return metadata.holdout.errors.get(revision.frame.digest) if metadata.holdout else None
        cache_key = (metadata.id, revision.id)
        if cache_key not in self._errors_by_run_and_revision:
            self._errors_by_run_and_revision[cache_key] = self._measure_frame_error(project, bundle, revision)
        return self._errors_by_run_and_revision[cache_key]

    def _measure_frame_error(self, project: Project, bundle: ModelBundle, revision: Revision) -> float | None:
        # The label is read again with the model's keypoints, which may no longer be the project's.
        with project.open_label_store(keypoint_ids=bundle.metadata.keypoint_ids) as store:
            (model_revision,) = store.get_latest_revisions(frame_id=revision.frame.id)
        estimates = self._load_pipeline(bundle).predict_all([project.read_image(model_revision.frame)])
        accuracy = score_predictions(
            estimates.calibrate(bundle.radius_factor),
            [model_revision.label],
            bundle.metadata.skeleton,
            project.settings.pck_rule,
        )
        return accuracy.overall.error_px


def _count_known_keypoints(project: Project, bundle: ModelBundle) -> int:
    return len(set(project.settings.keypoint_ids) & set(bundle.metadata.keypoint_ids))


def _select_comparable_models(bundles: list[ModelBundle]) -> list[ModelBundle]:
    """Return the latest of `bundles` that have the same recipe and keypoints as the last one."""
    if not bundles:
        return []
    latest = bundles[-1].metadata
    comparable_bundles = [
        bundle
        for bundle in bundles
        if bundle.metadata.recipe == latest.recipe and bundle.metadata.keypoint_ids == latest.keypoint_ids
    ]
    return comparable_bundles[-_MAX_LEARNING_CURVE_MODELS:]
