"""The JSON for the screens around the editor: the project, its recordings, training metrics and directory listings."""

import json
from pathlib import Path
from typing import Any

from posessl.io.registry import FORMATS
from posessl.media.images import IMAGE_SUFFIXES
from posessl.media.listing import list_files, natural_sort_key
from posessl.media.overlay import PALETTE
from posessl.media.video import VIDEO_SUFFIXES
from posessl.project.directory import Project
from posessl.project.frame_keys import FrameKey
from posessl.project.label_store import Revision
from posessl.project.prediction_store import read_summaries
from posessl.project.recordings import SETUP_KEYS
from posessl.project.runs import list_finished_run_directories, list_run_directories, open_run
from posessl.structures.symmetry import get_likely_pairs
from posessl.workflows.project_status import get_project_status

JsonObject = dict[str, Any]

_ENSEMBLE_METRICS_FILE = "ensemble.metrics.jsonl"
_MAX_METRIC_ROWS = 200
_MAX_LISTED_PATHS = 1000


def build_project_snapshot(project: Project) -> JsonObject:
    """Describe the project for the page, which has the result as `app.project`.

    Edges and pairs are lists of two keypoint indices. Until the pairs are confirmed, they are inferred from the names.
    """
    settings = project.settings
    skeleton = settings.skeleton
    with project.open_label_store() as store:
        revisions = [
            revision
            for revision in store.get_latest_revisions()
            if revision.frame.split == "train" or revision.conflicts
        ]
    summaries = read_summaries(project, open_run(project)) if settings.active_run else {}
    recording_names = settings.get_recording_names()
    return {
        "directory": str(project.directory.resolve()),
        "keypoints": [
            {"id": keypoint.id, "name": keypoint.name, "color": PALETTE[index % len(PALETTE)]}
            for index, keypoint in enumerate(settings.active_keypoints)
        ],
        "animals": settings.animals,
        "edges": skeleton.get_edge_indices(),
        "pairs": [skeleton.get_indices(pair) for pair in get_likely_pairs(skeleton)],
        "pairs_confirmed": skeleton.pairs is not None,
        "recordings": [
            {"id": recording.id, "name": recording_names[recording.id], "frame_count": recording.entry.frame_count}
            for recording in settings.recordings
        ],
        "predicted_recording_ids": [
            recording.id for recording in settings.recordings if recording.prediction_key in summaries
        ],
        "frames": [_describe_frame(revision) for revision in revisions if not revision.is_unlabelled_image],
        "unlabelled_image_count": sum(revision.is_unlabelled_image for revision in revisions),
        "runs": [
            {"name": directory.name, "alias": settings.run_names.get(directory.name, "")}
            for directory in list_finished_run_directories(project)
        ],
        "active_run": settings.active_run,
        "is_run_pinned": settings.pinned,
        "formats": [file_format.name for file_format in FORMATS],
        "palette": PALETTE,
    }


def _describe_frame(revision: Revision) -> JsonObject:
    has_conflict = bool(revision.conflicts)
    return {
        "key": str(FrameKey.from_record(revision.frame)),
        "name": revision.frame.name,
        "revision_id": revision.id,
        "is_holdout": revision.frame.selection_reason == "random",
        "is_started": not revision.label.is_empty,
        "is_complete": revision.label.is_complete and not has_conflict,
        "has_conflict": has_conflict,
    }


def build_recording_table(project: Project) -> JsonObject:
    """Return the table of `posessl status`, with the id and the setup that the page needs to act on each row."""
    project_status = get_project_status(project)
    recording_names = project.settings.get_recording_names()
    recordings = {
        (recording.entry.fingerprint, recording.region): recording for recording in project.settings.recordings
    }
    rows = []
    for status in project_status.media:
        # Media that were only passed to `label` have a status, but no recording in the project.
        recording = recordings.get((status.fingerprint, status.region))
        rows.append(
            {
                "id": recording.id if recording else status.fingerprint,
                "name": recording_names[recording.id] if recording else Path(status.path).name,
                "setup": recording.entry.model_dump(include=set(SETUP_KEYS)) if recording else None,
                "path": status.path,
                "frame_count": status.frames,
                "state": status.state,
                "is_in_project": status.in_project,
                "predicted_by": status.labelled_by,
                "run": status.run,
                "missing_fraction": status.missing,
                "radius_px": status.radius_px,
                "jump_count": status.jumps,
                "has_domain_shift": status.unlike,
            }
        )
    return {"rows": rows, "has_mixed_runs": project_status.mixed}


def read_training_metrics(project: Project) -> list[dict[str, float]]:
    """Return evenly spaced rows of the metrics that the latest run's ensemble has logged so far."""
    run_directories = list_run_directories(project)
    if not run_directories:
        return []
    metrics_path = run_directories[-1] / _ENSEMBLE_METRICS_FILE
    if not metrics_path.exists():
        return []
    # Any text after the last newline is a row that is still being written.
    lines = metrics_path.read_text(encoding="utf-8").split("\n")[:-1]
    stride = len(lines) // _MAX_METRIC_ROWS + 1
    return [json.loads(line) for line in lines[::stride]]


def build_directory_listing(directory: Path) -> JsonObject:
    """List a directory's subdirectories and videos, and count its images. No other file is disclosed."""
    directory = directory.resolve()
    subdirectories = [path for path in directory.iterdir() if not path.name.startswith(".") and path.is_dir()]
    return {
        "directory": str(directory),
        "parent": str(directory.parent),
        "subdirectories": _describe_paths(sorted(subdirectories, key=natural_sort_key)),
        "videos": _describe_paths(list_files(directory, VIDEO_SUFFIXES)),
        "image_count": len(list_files(directory, IMAGE_SUFFIXES)),
    }


def _describe_paths(paths: list[Path]) -> list[JsonObject]:
    return [{"name": path.name, "path": str(path)} for path in paths[:_MAX_LISTED_PATHS]]
