"""The process that runs one of the app's long operations.

It reads one JSON request from standard input, and writes JSON events to standard output, one per line. The other
end of both pipes is `jobs.WorkerProcess`. Each job imports only the modules that it needs.
"""

import json
import os
import sys
import threading
import time
from collections.abc import Callable
from typing import TYPE_CHECKING, Any

import posessl
from posessl.allocator import tune_allocator
from posessl.errors import InputError
from posessl.reporting import Reporter

if TYPE_CHECKING:
    from posessl.workflows.training.run import TrainingResult

_PROGRESS_INTERVAL_SECONDS = 0.2
_NICE_INCREMENT = 15
"""How far the worker lowers its priority, so that the app stays responsive while a person labels."""
_STDIN_DESCRIPTOR = 0
_INTERRUPTED_EXIT_STATUS = 130


class PipeReporter:
    """A reporter that sends events to the app."""

    def __init__(self) -> None:
        """Create a reporter that has sent no progress yet."""
        self._last_progress_time = 0.0

    def say(self, text: str) -> None:
        """Send a line for the job's log."""
        _send_event({"log_line": text})

    def advance(self, stage: str, share: float, note: str = "") -> None:
        """Send the progress, unless it was sent very recently."""
        if time.monotonic() - self._last_progress_time > _PROGRESS_INTERVAL_SECONDS:
            self._last_progress_time = time.monotonic()
            _send_event({"progress": {"stage": stage, "fraction": share, "note": note}})


def _train_and_predict(project_directory: str, reporter: Reporter, config: str | None, minutes: float) -> None:
    tune_allocator()
    result = posessl.train(project_directory, minutes=minutes, config=config, report=reporter)
    _report_trained_run(result, reporter)
    if result.run == result.active_run:
        _predict_project(project_directory, reporter)


def _adapt_and_predict(project_directory: str, reporter: Reporter, config: str | None, media_path: str) -> None:
    tune_allocator()
    result = posessl.train(project_directory, adapt=media_path, config=config, report=reporter)
    posessl.label(project_directory, media_path, run=result.run, report=reporter)
    _report_trained_run(result, reporter)


def _report_trained_run(result: TrainingResult, reporter: Reporter) -> None:
    if result.run == result.active_run:
        reporter.say(f"{result.run} is the active run.")
    else:
        reporter.say(f"{result.run} is trained, and {result.active_run} stays pinned.")


def _find_media(project_directory: str, reporter: Reporter, search_directory: str) -> None:
    result = posessl.find(project_directory, search_directory, report=reporter)
    reporter.say(f"{len(result.found)} found, {len(result.missing)} still missing.")


def _predict_project(project_directory: str, reporter: Reporter) -> None:
    from posessl.project.directory import Project
    from posessl.review.prediction import predict_all_frames
    from posessl.workflows.frame_selection import replenish_holdout_frames

    error_messages = predict_all_frames(project_directory, reporter)
    for message in error_messages:
        reporter.say(message)
    replenish_holdout_frames(Project(project_directory))
    if error_messages:
        outcome = f"{len(error_messages)} of the media could not be labelled; see Train."
    else:
        outcome = "Every frame is labelled."
    reporter.say(f"{outcome} The worst-first queue is ready.")


def _export_results(project_directory: str, reporter: Reporter, output_path: str, format_name: str) -> None:
    result = posessl.export(project_directory, output_path, format=format_name, report=reporter)
    for lost_data in result.lost:
        reporter.say(f"The output does not hold {lost_data}.")
    for path in result.files.values():
        reporter.say(f"Wrote {path}")
    for message in result.failed.values():
        reporter.say(message)


def _suggest_frames(project_directory: str, reporter: Reporter, frame_count: int) -> None:
    suggestions = posessl.suggest(project_directory, count=frame_count, report=reporter)
    reporter.say(f"{len(suggestions)} more frames to label.")


def _train_proposal_model(project_directory: str, reporter: Reporter, config: str | None) -> None:
    from posessl.review.proposal_training import train_proposal_model

    tune_allocator()
    train_proposal_model(project_directory, config)


JOB_FUNCTIONS: dict[str, Callable[..., None]] = {
    "train": _train_and_predict,
    "adapt": _adapt_and_predict,
    "find": _find_media,
    "label": _predict_project,
    "export": _export_results,
    "suggest": _suggest_frames,
    "train_proposal_model": _train_proposal_model,
}
"""The function for each kind of job. It takes the project directory, a reporter, and the request's options."""


def _send_event(event: dict[str, Any]) -> None:
    print(json.dumps(event), flush=True)


def _exit_when_pipe_closes(pipe_descriptor: int) -> None:
    os.read(pipe_descriptor, 1)  # This returns when the app's end of the pipe closes, even if the app was killed.
    os._exit(1)


def main() -> None:
    """Run the job that is requested on standard input."""
    request = json.loads(sys.stdin.readline())
    threading.Thread(target=_exit_when_pipe_closes, args=[os.dup(_STDIN_DESCRIPTOR)], daemon=True).start()
    # On Windows, importing some libraries hangs while another thread reads standard input.
    os.dup2(os.open(os.devnull, os.O_RDONLY), _STDIN_DESCRIPTOR)
    if hasattr(os, "nice"):
        os.nice(_NICE_INCREMENT)
    run_job = JOB_FUNCTIONS[request["kind"]]
    try:
        run_job(request["project_directory"], PipeReporter(), **request["options"])
    except (InputError, OSError) as error:
        _send_event({"error": str(error)})
    except KeyboardInterrupt:
        sys.exit(_INTERRUPTED_EXIT_STATUS)


if __name__ == "__main__":
    main()
