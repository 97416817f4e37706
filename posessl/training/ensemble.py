"""The ensemble stage: the branches train on labels and pseudo-labels, and their error is measured on the way."""

from dataclasses import dataclass
from pathlib import Path

from posessl.artifacts.bundle import ENSEMBLE_WEIGHTS_FILE
from posessl.artifacts.json_files import read_json_model, write_json_model
from posessl.artifacts.run_metadata import HoldoutResult
from posessl.inference.backends.torch_backend import TorchBackend
from posessl.inference.detection import AnimalDetector
from posessl.inference.pipeline import PosePipeline
from posessl.models.estimators import Estimator, build_estimator
from posessl.models.serialization import save_estimator
from posessl.reporting import Reporter
from posessl.semisupervised.callbacks import create_default_callbacks
from posessl.semisupervised.schedules import Budget
from posessl.semisupervised.trainer import Metrics, Trainer
from posessl.training.augmentation import CropSample
from posessl.training.data import LabelledFrame
from posessl.training.holdout_evaluation import evaluate_holdout
from posessl.training.plan import TrainingPlan
from posessl.training.pose_task import PoseTask
from posessl.training.samples import LabelledSamples, build_pose_samples

CHECKPOINT_STEM = "ensemble"
HOLDOUT_FILE = "check.json"
"""The stored holdout result. A resumed run reads it, because its branches may have trained on those frames since."""


@dataclass(frozen=True)
class TrainedEnsemble:
    """The result of `train_ensemble`."""

    estimator: Estimator
    weights_path: Path
    pipeline: PosePipeline
    """The detector and the ensemble, for predicting whole frames."""
    task: PoseTask
    """The task of the last steps, with all the samples that were trained on."""
    labelled_frames: list[LabelledFrame]
    """The labels that were trained on, which include the holdout frames if those were added."""
    holdout: HoldoutResult | None
    step_count: int
    history: list[Metrics]
    start_time: float
    """The `time.monotonic()` of the first step. For a resumed run, it is set back by the time trained before."""


def train_ensemble(
    plan: TrainingPlan,
    labelled: LabelledSamples,
    unlabelled: list[CropSample],
    run_directory: Path,
    *,
    detector: AnimalDetector,
    budget: Budget,
    reporter: Reporter,
) -> TrainedEnsemble:
    """Train and save the ensemble, resuming from its checkpoint if there is one.

    The holdout frames are withheld for the fraction `data.check_until` of the budget. The error is then measured on
    them, and they join the labels for the remaining steps.

    Args:
        plan: The run's data and settings.
        labelled: The samples of the labels, without the holdout frames.
        unlabelled: The samples of the unlabelled pool.
        run_directory: The directory for the weights, the checkpoint, the metrics log and the holdout result.
        detector: The detector that places the crops on the holdout frames.
        budget: The steps or the time to train for.
        reporter: The receiver of progress.
    """
    data = plan.data
    recipe = plan.spec.recipe
    task = plan.task_builder.build_task(labelled, unlabelled)
    callbacks = create_default_callbacks(run_directory / CHECKPOINT_STEM, reporter, "Training")
    trainer = Trainer(task, recipe.training, budget, callbacks)
    estimator = build_estimator(plan.task_builder.model_spec, trainer.teachers)  # It shares the teachers' weights.
    pipeline = PosePipeline(detector, TorchBackend(estimator, estimator.spec.input_size), task.keypoint_count)

    labelled_frames = data.labels
    holdout = None
    if data.holdout:
        trainer.train(task, until=recipe.data.holdout_until)
        holdout_path = run_directory / HOLDOUT_FILE
        if not holdout_path.exists():
            write_json_model(holdout_path, evaluate_holdout(data, pipeline, plan.spec.skeleton, trainer.progress))
        holdout = read_json_model(HoldoutResult, holdout_path)
        if holdout.progress < 1:
            labelled_frames = data.labels + data.holdout
            labelled = build_pose_samples(data, data.oversampled_labels + data.holdout, plan.config)
            task = plan.task_builder.build_task(labelled, unlabelled)
    trainer.train(task)

    weights_path = run_directory / ENSEMBLE_WEIGHTS_FILE
    save_estimator(estimator, weights_path)
    return TrainedEnsemble(
        estimator=estimator,
        weights_path=weights_path,
        pipeline=pipeline,
        task=task,
        labelled_frames=labelled_frames,
        holdout=holdout,
        step_count=trainer.step,
        history=trainer.history,
        start_time=trainer.start_time,
    )
