"""Summarizing a project's labels, recordings and runs."""

from collections import Counter
from dataclasses import dataclass, replace
from pathlib import Path

from posessl.artifacts.bundle import ModelBundle
from posessl.errors import InputError
from posessl.io.spreadsheet import read_first_csv_row, write_csv_rows
from posessl.project.directory import MediaState, Project
from posessl.project.frame_keys import STILLS_ID
from posessl.project.prediction_store import PredictionSummary, list_imported_predictions, read_summaries
from posessl.project.runs import list_unfinished_runs, load_finished_runs

_CSV_COLUMNS = [
    "path",
    "region",
    "fingerprint",
    "frames",
    "state",
    "in_project",
    "labelled_by",
    "run",
    "missing",
    "radius_px",
    "jumps",
    "unlike",
]

_SummariesByRun = dict[str, PredictionSummary]
"""One recording's prediction summaries by run name, oldest run first."""


@dataclass(frozen=True)
class RecordingStatus:
    """The status of one recording.

    Attributes:
        path: Where its media is, or is expected to be.
        region: The region's name, or "" for whole frames.
        fingerprint: The fingerprint of the media's content.
        frames: The number of frames.
        state: "ok", "offline" or "changed".
        in_project: False if the media was given to `posessl label` but never added to the project.
        labelled_by: The runs that have predictions for it.
        run: The run that the remaining attributes describe: the active one if it is in `labelled_by`, or else the
            latest.
        missing: The fraction of keypoints that have no prediction.
        radius_px: The median error radius, in pixels.
        jumps: The number of implausibly large movements between consecutive frames.
        unlike: Whether the recording looks unlike the run's training frames, so that its radii are unreliable.
    """

    path: str
    region: str
    fingerprint: str
    frames: int
    state: MediaState
    in_project: bool
    labelled_by: list[str]
    run: str | None = None
    missing: float | None = None
    radius_px: float | None = None
    jumps: int | None = None
    unlike: bool | None = None


@dataclass(frozen=True)
class RunStatus:
    """The status of one finished run.

    Attributes:
        name: The run's directory name, such as "run-1".
        given_name: The name that a user gave it.
        started_from: The run or model file whose weights it started from.
        method: A description of the training method.
        steps: The number of training steps.
        seconds: The duration of training.
        labelled_frames: The number of labelled frames that it was trained on.
        unlabelled_frames: The number of unlabelled frames that it was trained on.
        check_error_px: The mean error on the check frames, in pixels, if it had any.
    """

    name: str
    given_name: str | None
    started_from: str | None
    method: str
    steps: int
    seconds: float
    labelled_frames: int
    unlabelled_frames: int
    check_error_px: float | None


@dataclass(frozen=True)
class ProjectStatus:
    """The result of `posessl.status`.

    Attributes:
        keypoints: The keypoint names.
        animals: The animal names.
        labelled_frames: The number of labelled training frames.
        suggested_frames: The number of frames that are waiting for a label.
        conflicts: The number of frames on which two merged copies of the project disagree.
        unlabelled_images: The number of imported images without a label.
        validation_frames: The number of labelled validation frames.
        test_frames: The number of labelled test frames.
        media: The status of each recording.
        mixed: Whether no single run has predictions for all the recordings that have any.
        runs: The status of each finished run, oldest first.
        active_run: The run that commands use by default.
        pinned: Whether `active_run` stays active when another run is trained.
        unfinished_runs: The runs that were interrupted or are still training.
        imported_predictions: The number of media for which another tool's predictions were imported.
    """

    keypoints: list[str]
    animals: list[str]
    labelled_frames: int
    suggested_frames: int
    conflicts: int
    unlabelled_images: int
    validation_frames: int
    test_frames: int
    media: list[RecordingStatus]
    mixed: bool
    runs: list[RunStatus]
    active_run: str | None
    pinned: bool
    unfinished_runs: list[str]
    imported_predictions: int


def get_project_status(project: Project) -> ProjectStatus:
    """Count a project's labels, and describe its recordings and runs."""
    settings = project.settings
    with project.open_label_store() as store:
        revisions = store.get_latest_revisions()
    labelled_counts = Counter(revision.frame.split for revision in revisions if not revision.label.is_empty)
    training_frame_count = sum(revision.frame.split == "train" for revision in revisions)
    unlabelled_image_count = sum(revision.is_unlabelled_image for revision in revisions)

    bundles = load_finished_runs(project)
    with project.cache_fingerprints():
        recordings = _list_recording_statuses(project, bundles)
    run_name_sets = [set(recording.labelled_by) for recording in recordings if recording.labelled_by]
    return ProjectStatus(
        keypoints=list(settings.skeleton.keypoints),
        animals=settings.animals,
        labelled_frames=labelled_counts["train"],
        suggested_frames=training_frame_count - labelled_counts["train"] - unlabelled_image_count,
        conflicts=sum(bool(revision.conflicts) for revision in revisions),
        unlabelled_images=unlabelled_image_count,
        validation_frames=labelled_counts["validation"],
        test_frames=labelled_counts["test"],
        media=recordings,
        mixed=bool(run_name_sets) and not set.intersection(*run_name_sets),
        runs=[_get_run_status(bundle, settings.run_names.get(bundle.name)) for bundle in bundles],
        active_run=settings.active_run,
        pinned=settings.pinned,
        unfinished_runs=[path.name for path in list_unfinished_runs(project)],
        imported_predictions=len(list_imported_predictions(project)),
    )


def write_status_csv(path: Path, recordings: list[RecordingStatus]) -> None:
    """Write one row for each recording. An existing file is replaced only if it has the same header."""
    if path.suffix.lower() != ".csv" or (path.exists() and read_first_csv_row(path) != _CSV_COLUMNS):
        raise InputError(f"--csv must name a .csv file that is new or is an earlier status table; got {path}.")
    write_csv_rows(path, [_CSV_COLUMNS, *(_to_csv_row(recording) for recording in recordings)])


def _to_csv_row(recording: RecordingStatus) -> list[object]:
    return [
        recording.path,
        recording.region,
        recording.fingerprint,
        recording.frames,
        recording.state,
        recording.in_project,
        " ".join(recording.labelled_by),
        recording.run,
        recording.missing,
        recording.radius_px,
        recording.jumps,
        recording.unlike,
    ]


def _list_recording_statuses(project: Project, bundles: list[ModelBundle]) -> list[RecordingStatus]:
    """List the project's recordings, and then the other media that it has predictions for."""
    summaries_by_key: dict[str, _SummariesByRun] = {}
    for bundle in bundles:
        for prediction_key, summary in read_summaries(project, bundle).items():
            summaries_by_key.setdefault(prediction_key, {})[bundle.name] = summary

    statuses = []
    for entry in project.settings.media:
        location = project.resolve_media(entry)
        for recording in entry.recordings:
            status = RecordingStatus(
                path=str(location.path),
                region=recording.region,
                fingerprint=entry.fingerprint,
                frames=entry.frame_count,
                state=location.state,
                in_project=True,
                labelled_by=[],
            )
            summaries = summaries_by_key.get(recording.prediction_key, {})
            statuses.append(_add_prediction_statistics(status, summaries, project.settings.active_run))
    project_paths = {status.path for status in statuses}
    return statuses + _list_external_statuses(project, summaries_by_key, project_paths)


def _list_external_statuses(
    project: Project, summaries_by_key: dict[str, _SummariesByRun], project_paths: set[str]
) -> list[RecordingStatus]:
    """List the media that were given to `posessl label` but are not in the project, in order of path."""
    project_fingerprints = {entry.fingerprint for entry in project.settings.media}
    statuses = []
    for prediction_key, summaries in summaries_by_key.items():
        # A key with "-" has a region or skipped ranges, which only a project's own media can have.
        if prediction_key == STILLS_ID or "-" in prediction_key:
            continue
        latest = next(reversed(summaries.values()))
        if latest.fingerprint in project_fingerprints or latest.media_path in project_paths:
            continue
        status = RecordingStatus(
            path=latest.media_path,
            region="",
            fingerprint=latest.fingerprint,
            frames=latest.frame_count,
            state=project.get_media_state(Path(latest.media_path), latest.fingerprint),
            in_project=False,
            labelled_by=[],
        )
        statuses.append(_add_prediction_statistics(status, summaries, project.settings.active_run))
    return sorted(statuses, key=lambda status: status.path)


def _add_prediction_statistics(
    status: RecordingStatus, summaries: _SummariesByRun, active_run: str | None
) -> RecordingStatus:
    if not summaries:
        return status
    run_name = active_run if active_run is not None and active_run in summaries else next(reversed(summaries))
    summary = summaries[run_name]
    return replace(
        status,
        labelled_by=list(summaries),
        run=run_name,
        missing=summary.missing_fraction,
        radius_px=summary.radius_px,
        jumps=summary.jump_count,
        unlike=None if summary.domain_shift is None else summary.domain_shift > 1,
    )


def _get_run_status(bundle: ModelBundle, given_name: str | None) -> RunStatus:
    metadata = bundle.metadata
    return RunStatus(
        name=bundle.name,
        given_name=given_name,
        started_from=metadata.started_from,
        method=metadata.recipe.training.description,
        steps=metadata.steps,
        seconds=metadata.seconds,
        labelled_frames=len(metadata.labelled_frames.digests),
        unlabelled_frames=len(metadata.unlabelled_frames.digests),
        check_error_px=metadata.holdout.accuracy.overall.error_px if metadata.holdout else None,
    )
