"""The side effects of training: the metrics log, checkpoints and progress reports."""

import json
import time
from pathlib import Path

from posessl.filesystem import write_text
from posessl.reporting import SILENT_REPORTER, Reporter
from posessl.semisupervised.checkpoint import load_checkpoint, save_checkpoint
from posessl.semisupervised.schedules import Budget
from posessl.semisupervised.trainer import Callback, Metrics, Trainer

CHECKPOINT_INTERVAL_SECONDS = 20.0
LOG_INTERVAL_STEPS = 10


class MetricsLogger(Callback):
    """Appends the metrics of every `LOG_INTERVAL_STEPS`-th step to `Trainer.history` and to a JSON Lines file."""

    def __init__(self, path: Path) -> None:
        self.path = path

    def on_step_end(self, trainer: Trainer, metrics: Metrics, is_last_step: bool) -> None:
        """Record the step if it is due or the last one."""
        if trainer.step % LOG_INTERVAL_STEPS == 0 or is_last_step:
            trainer.history.append(metrics)
            with self.path.open("a", encoding="utf-8") as file:
                file.write(json.dumps(metrics) + "\n")

    def rewrite_log(self, history: list[Metrics]) -> None:
        """Replace the file's rows with `history`."""
        write_text(self.path, "".join(json.dumps(metrics) + "\n" for metrics in history))


class Checkpointer(Callback):
    """Saves the trainer's state periodically, and restores it if the checkpoint exists at setup.

    Args:
        path: The checkpoint file.
        metrics_logger: The logger whose file is reset to the restored step. List it before this callback, so that a
            checkpoint includes the metrics of its own step.
    """

    def __init__(self, path: Path, metrics_logger: MetricsLogger) -> None:
        self.path = path
        self.metrics_logger = metrics_logger
        self._last_save_seconds = 0.0

    def on_setup(self, trainer: Trainer) -> None:
        """Resume from the checkpoint if it exists, with the budget that the run started with."""
        if not self.path.exists():
            return
        trainer.bank, metadata = load_checkpoint(self.path, trainer.networks, trainer.optimizer)
        trainer.step = metadata["step"]
        trainer.progress = metadata["progress"]
        trainer.bank_step = metadata["bank_step"]
        trainer.history = metadata["history"]
        trainer.start_time = time.monotonic() - metadata["elapsed"]
        trainer.budget = Budget(steps=metadata["budget"]["steps"], seconds=metadata["budget"]["seconds"])
        self.metrics_logger.rewrite_log(trainer.history)

    def on_train_start(self, trainer: Trainer) -> None:
        """Start the interval until the next checkpoint."""
        self._last_save_seconds = trainer.elapsed_seconds

    def on_step_end(self, trainer: Trainer, metrics: Metrics, is_last_step: bool) -> None:
        """Save a checkpoint if the interval has passed or the step is the last one."""
        if is_last_step or trainer.elapsed_seconds - self._last_save_seconds >= CHECKPOINT_INTERVAL_SECONDS:
            metadata = {
                "step": trainer.step,
                "progress": trainer.progress,
                "bank_step": trainer.bank_step,
                "history": trainer.history,
                "elapsed": trainer.elapsed_seconds,
                "budget": {"steps": trainer.budget.steps, "seconds": trainer.budget.seconds},
            }
            save_checkpoint(self.path, trainer.networks, trainer.optimizer, trainer.bank, metadata)
            self._last_save_seconds = trainer.elapsed_seconds


class ProgressCallback(Callback):
    """Reports each step to `reporter`, as progress of the stage named `stage`."""

    def __init__(self, reporter: Reporter, stage: str) -> None:
        self.reporter = reporter
        self.stage = stage

    def on_step_end(self, trainer: Trainer, metrics: Metrics, is_last_step: bool) -> None:
        """Report the progress, the supervised loss and the fraction of pseudo-labels that are selected."""
        note = f"step {metrics['step']}, loss {metrics['supervised']:.3g}"
        if "passed" in metrics:
            note += f", {metrics['passed']:.0%} of pseudo-labels pass"
        self.reporter.advance(self.stage, metrics["progress"], note)


def create_default_callbacks(
    output_stem: Path, reporter: Reporter = SILENT_REPORTER, stage: str = "Training"
) -> list[Callback]:
    """Create the callbacks of a resumable run.

    Args:
        output_stem: The path without a suffix of the files `STEM.metrics.jsonl` and `STEM.checkpoint`.
        reporter: The receiver of progress reports.
        stage: The name under which progress is reported.
    """
    metrics_logger = MetricsLogger(output_stem.with_suffix(".metrics.jsonl"))
    checkpointer = Checkpointer(output_stem.with_suffix(".checkpoint"), metrics_logger)
    return [metrics_logger, checkpointer, ProgressCallback(reporter, stage)]
