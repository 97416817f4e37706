"""The output of `--json`. Its keys are a released interface, so each is written out here."""

import json
from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from posessl.classify.results import ClassEvaluationResult
    from posessl.metrics.accuracy import AnimalCounts, Score
    from posessl.workflows.evaluation import ComparisonResult, EvaluationResult
    from posessl.workflows.project_status import ProjectStatus, RecordingStatus, RunStatus

type JsonObject = dict[str, object]


def print_evaluation(result: EvaluationResult) -> None:
    """Print the result of `evaluate`, with the overall score at the top level."""
    accuracy = result.accuracy
    _print_json(
        {
            "run": result.run,
            "model": result.model,
            "on": result.on,
            "left_out": result.left_out,
            **_encode_score(accuracy.overall),
            "frames": accuracy.frames,
            "by_keypoint": {name: _encode_score(score) for name, score in accuracy.by_keypoint.items()},
            "pck_rule": accuracy.pck_rule,
            "hidden_given_position": accuracy.hidden_given_position,
            "animals": _encode_animal_counts(accuracy.animals) if accuracy.animals else None,
        }
    )


def print_comparison(result: ComparisonResult) -> None:
    """Print the result of `runs compare`."""
    _print_json({"runs": result.runs, "on": result.on, "errors_px": result.errors_px, "interval": result.interval})


def print_class_evaluation(result: ClassEvaluationResult) -> None:
    """Print the result of `classify evaluate`."""
    scores = result.scores
    _print_json(
        {
            "images": scores.images,
            "error": scores.error,
            "balanced_error": scores.balanced_error,
            "class_names": scores.class_names,
            "confusion": scores.confusion,
            "left_out": result.left_out,
        }
    )


def print_status(status: ProjectStatus) -> None:
    """Print the result of `status`."""
    _print_json(
        {
            "keypoints": status.keypoints,
            "animals": status.animals,
            "labelled_frames": status.labelled_frames,
            "suggested_frames": status.suggested_frames,
            "conflicts": status.conflicts,
            "unlabelled_images": status.unlabelled_images,
            "validation_frames": status.validation_frames,
            "test_frames": status.test_frames,
            "media": [_encode_recording(recording) for recording in status.media],
            "mixed": status.mixed,
            "runs": [_encode_run(run) for run in status.runs],
            "active_run": status.active_run,
            "pinned": status.pinned,
            "unfinished_runs": status.unfinished_runs,
            "imported_predictions": status.imported_predictions,
        }
    )


def _print_json(content: JsonObject) -> None:
    print(json.dumps(content, indent=2))


def _encode_score(score: Score) -> JsonObject:
    return {
        "points": score.points,
        "error_px": score.error_px,
        "median_px": score.median_px,
        "pck": score.pck,
        "missing": score.missing,
        "within_radius": score.within_radius,
    }


def _encode_animal_counts(counts: AnimalCounts) -> JsonObject:
    return {"labelled": counts.labelled, "missed": counts.missed, "extra": counts.extra, "switches": counts.switches}


def _encode_recording(recording: RecordingStatus) -> JsonObject:
    return {
        "path": recording.path,
        "region": recording.region,
        "fingerprint": recording.fingerprint,
        "frames": recording.frames,
        "state": recording.state,
        "in_project": recording.in_project,
        "labelled_by": recording.labelled_by,
        "run": recording.run,
        "missing": recording.missing,
        "radius_px": recording.radius_px,
        "jumps": recording.jumps,
        "unlike": recording.unlike,
    }


def _encode_run(run: RunStatus) -> JsonObject:
    return {
        "name": run.name,
        "given_name": run.given_name,
        "started_from": run.started_from,
        "method": run.method,
        "steps": run.steps,
        "seconds": run.seconds,
        "labelled_frames": run.labelled_frames,
        "unlabelled_frames": run.unlabelled_frames,
        "check_error_px": run.check_error_px,
    }
