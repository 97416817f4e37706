"""The text output of each command."""

import sys
from typing import TYPE_CHECKING

from posessl.cli.terminal import sanitize_text

if TYPE_CHECKING:
    from pathlib import Path

    from posessl.classify.results import ClassEvaluationResult
    from posessl.metrics.accuracy import Accuracy
    from posessl.project.recordings import Setup
    from posessl.workflows.conversion import ConversionResult
    from posessl.workflows.demo import DemoResult
    from posessl.workflows.evaluation import ComparisonResult, EvaluationResult
    from posessl.workflows.frame_selection import Suggestion
    from posessl.workflows.import_result import ImportResult
    from posessl.workflows.media_relocation import RelocationResult
    from posessl.workflows.prediction.run import PredictionResult
    from posessl.workflows.project_creation import AddResult
    from posessl.workflows.project_status import ProjectStatus, RecordingStatus
    from posessl.workflows.training.run import TrainingResult

_MAX_LISTED_ITEMS = 20
_MAX_CONFUSION_CLASSES = 20
_LOST_PREFIX = "The output does not hold"
_IMPORT_OUTCOME_DESCRIPTIONS = {
    "labelled": "Labelled frames",
    "unlabelled": "Unlabelled images",
    "validation": "Validation frames, excluded from training",
    "test": "Test frames, excluded from training",
    "changed": "Frames whose label changed (the earlier label stays in the history)",
    "conflict": "Frames on which the copies disagree, to be resolved in `posessl review`",
    "waiting": "Frames that wait for a label",
    "predicted": "Frames with predictions, stored apart from labels",
    "unchanged": "Frames that the project already had",
}
_SUGGESTION_REASONS = {"variety": "unlike the others", "worst": "the model is uncertain", "random": "a check frame"}

_is_silenced = False


def silence() -> None:
    """Discard all later text output and errors of this process."""
    global _is_silenced
    _is_silenced = True


def print_line(text: str) -> None:
    """Print `text` to standard output, escaping the characters that its encoding lacks."""
    if not _is_silenced:
        encoding = sys.stdout.encoding or "utf-8"
        print(sanitize_text(text).encode(encoding, "backslashreplace").decode(encoding))


def print_error(message: str) -> None:
    """Print `message` to standard error."""
    if not _is_silenced:
        print(sanitize_text(f"Error: {message}"), file=sys.stderr)


def print_added_media(result: AddResult) -> None:
    """Print the result of `init` or `add`."""
    for path in result.new:
        print_line(f"Added {path}")
    for path in result.known:
        print_line(f"Already in the project: {path}")
    for path in result.changed:
        print_line(
            f"{path} has changed. Its earlier labels are still used for training, but no longer replace its "
            "predictions. Its setup was cleared."
        )


def print_relocation(result: RelocationResult) -> None:
    """Print the result of `find`."""
    _print_items("Found", [str(path) for path in result.found.values()])
    _print_items("Not found:", [str(path) for path in result.missing])
    print_line(f"{len(result.found)} found, {len(result.missing)} still missing.")


def print_setups(setups: dict[Path, Setup]) -> None:
    """Print the result of `setup`."""
    for path, setup in setups.items():
        descriptions = [f"{name}={','.join(map(str, box))}" for name, box in setup.regions.items()]
        descriptions.extend(f"skips {skip_range}" for skip_range in setup.skip)
        if setup.rate:
            descriptions.append(f"{setup.rate:g} frames/s")
        if setup.scale:
            descriptions.append(f"a pixel is {setup.scale.pixel_size:.4g} {setup.scale.unit}")
        print_line(f"{path}: {'; '.join(descriptions) or 'nothing is set'}")


def print_import(result: ImportResult) -> None:
    """Print the result of `import`."""
    for outcome, description in _IMPORT_OUTCOME_DESCRIPTIONS.items():
        if result.frames[outcome]:
            print_line(f"{description}: {result.frames[outcome]}")
    for path in result.videos:
        print_line(f"Added {path}")
    _print_items("Left out", result.left_out)
    _print_items("A point lies outside", result.outside)


def print_conversion(result: ConversionResult) -> None:
    """Print the result of `convert`."""
    _print_items("Wrote", [str(path) for path in result.files])
    _print_items("Left out", result.left_out)
    _print_items(_LOST_PREFIX, result.lost)


def print_suggestions(suggestions: list[Suggestion]) -> None:
    """Print the result of `suggest`."""
    rows = [[suggestion.frame, _SUGGESTION_REASONS[suggestion.chosen]] for suggestion in suggestions]
    _print_table(["Frame", "Why"], rows)
    print_line(f"{len(suggestions)} frames are waiting in `posessl review`.")


def print_training(result: TrainingResult) -> None:
    """Print the result of `train`."""
    if result.active_run == result.run:
        state = "is the active run"
    else:
        state = f"is trained, and {result.active_run} stays pinned"
    print_line(f"{result.run} {state}: {result.steps} steps in {result.seconds:.0f} s.")
    if result.check:
        error = _format_number(result.check.overall.error_px, ".2f")
        print_line(f"Error on {result.check.frames} check frames, before they were used for training: {error} px.")
    print_line(f"Report: {result.report}")


def print_prediction(result: PredictionResult) -> None:
    """Print the result of `label` or `export`."""
    for media_path, output_path in result.files.items():
        print_line(f"{media_path} -> {output_path}")
    _print_items(_LOST_PREFIX, result.lost)
    for reason in result.failed.values():
        print_error(reason)


def print_evaluation(result: EvaluationResult) -> None:
    """Print the result of `evaluate`."""
    print_line(f"The {result.model} of {result.run}, on {result.on}.")
    if result.left_out:
        print_line(f"Left out: {result.left_out} frames that it was trained on.")
    _print_accuracy(result.accuracy)


def print_comparison(result: ComparisonResult) -> None:
    """Print the result of `runs compare`."""
    print_line(f"On {result.on}:")
    rows = [[run, f"{error:.2f}"] for run, error in zip(result.runs, result.errors_px, strict=True)]
    _print_table(["Run", "Error, px"], rows)
    if result.interval is None:
        return
    lower_bound, upper_bound = result.interval
    first_run, second_run = result.runs
    if upper_bound < 0:
        verdict = f"{second_run} is better"
    elif lower_bound > 0:
        verdict = f"{first_run} is better"
    else:
        verdict = "Neither is clearly better"
    print_line(f"{verdict}: the difference is {lower_bound:+.2f} to {upper_bound:+.2f} px (90% interval).")


def print_class_evaluation(result: ClassEvaluationResult) -> None:
    """Print the result of `classify evaluate`."""
    scores = result.scores
    print_line(f"Error {scores.error:.2%}, balanced error {scores.balanced_error:.2%}, on {scores.images} images.")
    if result.left_out:
        print_line(f"Left out: {result.left_out} images that the run was trained on.")
    if len(scores.class_names) > _MAX_CONFUSION_CLASSES:
        print_line("The confusion matrix is too wide to print; --json includes it.")
        return
    rows = [[name, *map(str, counts)] for name, counts in zip(scores.class_names, scores.confusion, strict=True)]
    _print_table(["True \\ predicted", *scores.class_names], rows)


def print_demo(result: DemoResult) -> None:
    """Print the result of `demo`."""
    _print_accuracy(result.accuracy)
    error = _format_number(result.accuracy.overall.error_px, ".2f")
    print_line(f"True error: {error} px, on the {result.accuracy.frames} frames that the run was not trained on.")
    print_line(f"Poses: {result.result}")
    print_line(f"Overlay: {result.overlay}")
    print_line(f"Project: {result.project}")


def print_status(status: ProjectStatus) -> None:
    """Print the result of `status`."""
    print_line(f"Keypoints: {', '.join(status.keypoints)}")
    print_line(f"Animals: {', '.join(status.animals)}")
    other_frame_counts = {
        "waiting for a label": status.suggested_frames,
        "in conflict": status.conflicts,
        "unlabelled images": status.unlabelled_images,
        "validation": status.validation_frames,
        "test": status.test_frames,
    }
    descriptions = [f"{status.labelled_frames} labelled"]
    descriptions.extend(f"{count} {category}" for category, count in other_frame_counts.items() if count)
    print_line(f"Frames: {', '.join(descriptions)}")
    _print_recordings(status)
    _print_runs(status)
    if status.imported_predictions:
        print_line(
            f"Other tools' predictions for {status.imported_predictions} media: `export --run imported` writes them."
        )
    for run_name in status.unfinished_runs:
        print_line(f"{run_name} is unfinished; `posessl train --resume` resumes the last unfinished run.")


def _print_runs(status: ProjectStatus) -> None:
    active_suffix = " (pinned)" if status.pinned else " (active)"
    rows = [
        [
            run.name + active_suffix if run.name == status.active_run else run.name,
            run.given_name or "-",
            run.started_from or "-",
            run.method,
            str(run.steps),
            _format_number(run.check_error_px, ".2f"),
        ]
        for run in status.runs
    ]
    _print_table(["Run", "Name", "From", "Method", "Steps", "Check error, px"], rows)


def _print_recordings(status: ProjectStatus) -> None:
    rows = [
        [
            ", ".join(part for part in (recording.path, recording.region) if part),
            str(recording.frames),
            ", ".join(recording.labelled_by) or "-",
            _format_number(recording.missing, ".1%"),
            _format_number(recording.radius_px, ".1f"),
            _format_number(recording.jumps, "d"),
            _describe_warnings(recording),
        ]
        for recording in status.media
    ]
    _print_table(["Media", "Frames", "Predicted by", "Missing", "Radius, px", "Jumps", ""], rows)
    shifted_count = sum(bool(recording.unlike) for recording in status.media)
    if shifted_count:
        print_line(
            f"{shifted_count} are unlike the labelled frames, so their radii can't be trusted. "
            "For one video of each rig:"
        )
        print_line("`posessl suggest PROJECT VIDEO --count 5`, label those, and `posessl train PROJECT --adapt VIDEO`.")
    if any(recording.state != "ok" and recording.in_project for recording in status.media):
        print_line("`posessl find PROJECT DIRECTORY` searches for media that have moved.")
    if status.mixed:
        print_line("Warning: these results are a mix of runs. `posessl label` predicts them all with the active run.")


def _describe_warnings(recording: RecordingStatus) -> str:
    warnings = []
    if recording.unlike:
        warnings.append("unlike")
    if recording.state != "ok":
        warnings.append(recording.state)
    if not recording.in_project:
        warnings.append("not added")
    return ", ".join(warnings)


def _print_accuracy(accuracy: Accuracy) -> None:
    rows = [
        [
            name,
            str(score.points),
            _format_number(score.error_px, ".2f"),
            _format_number(score.median_px, ".2f"),
            _format_number(score.pck, ".3f"),
            _format_number(score.missing, ".1%"),
        ]
        for name, score in [*accuracy.by_keypoint.items(), ("All", accuracy.overall)]
    ]
    _print_table(["Keypoint", "Points", "Error, px", "Median, px", "PCK", "Missing"], rows)
    print_line(f"PCK is the fraction of points within {accuracy.pck_rule}. A missing point counts as 50 px.")
    if counts := accuracy.animals:
        summary = f"Of {counts.labelled} animals, {counts.missed} were missed; there were {counts.extra} extra."
        if counts.switches is not None:
            summary += f" Identity switches: {counts.switches}."
        print_line(summary)
    if accuracy.overall.within_radius is not None:
        print_line(f"Points within their radius, for which the target is 90%: {accuracy.overall.within_radius:.1%}.")
    if accuracy.hidden_given_position is not None:
        print_line(f"Hidden keypoints that were given a position: {accuracy.hidden_given_position:.1%}.")


def _print_items(prefix: str, items: list[str]) -> None:
    """Print the first `_MAX_LISTED_ITEMS` of `items`, each after `prefix`, and then the number of the rest."""
    for item in items[:_MAX_LISTED_ITEMS]:
        print_line(f"{prefix} {item}")
    if len(items) > _MAX_LISTED_ITEMS:
        print_line(f"{prefix} {len(items) - _MAX_LISTED_ITEMS} more.")


def _print_table(header: list[str], rows: list[list[str]]) -> None:
    """Print a table whose first column is left-aligned and whose others are right-aligned, unless it has no rows."""
    if not rows:
        return
    first_width, *other_widths = (max(map(len, column)) for column in zip(header, *rows, strict=True))
    for first_cell, *other_cells in [header, *rows]:
        cells = [first_cell.ljust(first_width)]
        cells.extend(cell.rjust(width) for cell, width in zip(other_cells, other_widths, strict=True))
        print_line("  ".join(cells).rstrip())


def _format_number(value: float | None, format_spec: str) -> str:
    return "-" if value is None else format(value, format_spec)
