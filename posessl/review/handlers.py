"""The functions that the page calls by name, through `static/rpc-client.js`.

Each one takes JSON arguments, which are validated against its annotations, and returns a JSON object.
"""

from collections.abc import Callable
from dataclasses import dataclass
from pathlib import Path
from typing import Annotated, Any, Literal

import numpy as np
from pydantic import Field, NonNegativeInt, ValidationError, validate_call

import posessl
from posessl.errors import InputError
from posessl.filesystem import expand_path
from posessl.project.frame_keys import FrameKey, RevisionConflictError
from posessl.project.recordings import SETUP_KEYS
from posessl.project.runs import get_run_title
from posessl.review import identity_swaps, overview
from posessl.review.assessment import ModelAssessment
from posessl.review.jobs import WorkerProcess
from posessl.review.overview import JsonObject
from posessl.review.scheduler import JobScheduler
from posessl.review.session import ReviewSession
from posessl.structures.labels import Label, Source, Visibility
from posessl.structures.predictions import Predictions
from posessl.workflows.media_setup import apply_setup, parse_setup

Coordinate = Annotated[float, Field(ge=-1e6, le=1e6)] | None
LabelPoint = tuple[Coordinate, Coordinate, Visibility, Source]
"""A label is sent as a flat list of these: each keypoint of the first animal, then of the next."""
JobKind = Literal["train", "adapt", "label", "export", "find", "suggest"]

_TIMELINE_BIN_COUNT = 600
_PLAYBACK_CHUNK_FRAME_COUNT = 120
_MAX_REPORTED_VALIDATION_ERRORS = 3
_DEFAULT_EXPORT_DIRECTORY = "exports"


@dataclass(frozen=True)
class RpcHandlers:
    """The handlers for one session. The page can call only those that `list_server_functions` names."""

    session: ReviewSession
    scheduler: JobScheduler

    def list_server_functions(self) -> list[Callable[[JsonObject], JsonObject]]:
        """Return the handlers in the form that Gradio requires."""
        handlers: list[Callable[..., JsonObject | None]] = [
            self.poll_status,
            self.load_frame,
            self.save_frame,
            self.swap_animals,
            self.remove_swap,
            self.list_uncertain_frames,
            self.compute_timeline,
            self.load_playback_chunk,
            self.list_directory,
            self.add_media,
            self.add_keypoints,
            self.rename_keypoint,
            self.remove_keypoint,
            self.set_edges,
            self.confirm_pairs,
            self.list_recordings,
            self.save_media_setup,
            self.set_pinned_run,
            self.start_job,
            self.cancel_job,
        ]
        return [_to_server_function(handler) for handler in handlers]

    def poll_status(self, change_token: str) -> JsonObject:
        """Return the state of the jobs and of the proposal model and, if `change_token` is outdated, the project."""
        current_token = self.session.get_change_token()
        user_job = self.scheduler.user_job
        proposal_job = self.scheduler.proposal_job
        assessment = self.scheduler.assessment
        bundle = self.session.proposal_model
        is_training_job = user_job is not None and user_job.kind in ("train", "adapt")
        return {
            "change_token": current_token,
            "project": overview.build_project_snapshot(self.session.project) if current_token != change_token else None,
            "job": _encode_job(user_job) if user_job else None,
            "training_metrics": overview.read_training_metrics(self.session.project) if is_training_job else [],
            "is_training_proposal_model": proposal_job is not None and proposal_job.is_running,
            "proposal_training_error": proposal_job.error if proposal_job else "",
            "proposal_model": {"id": bundle.metadata.id, "title": get_run_title(bundle)} if bundle else None,
            "assessment": _encode_assessment(assessment) if assessment else None,
        }

    def load_frame(self, frame_key: str) -> JsonObject:
        """Return a frame's label and proposal. Its image has its own route in `server`."""
        annotation = self.session.load_annotation(FrameKey.parse(frame_key))
        has_several_animals = len(annotation.label.points) > 1
        return {
            "name": annotation.name,
            "keypoint_ids": annotation.keypoint_ids,
            "revision_id": annotation.revision_id,
            "is_holdout": annotation.is_holdout,
            "points": _encode_label(annotation.label),
            "conflicting_labels": [
                {"author": conflict.author, "points": _encode_label(conflict.label)}
                for conflict in annotation.conflicting_labels
            ],
            "proposal": None if annotation.proposal is None else _encode_proposal(annotation.proposal),
            "proposed_keypoint_ids": annotation.proposed_keypoint_ids,
            "scene_keypoint_indices": self.session.project.settings.skeleton.unique_indices
            if has_several_animals
            else [],
        }

    def save_frame(
        self,
        project_directory: str,
        frame_key: str,
        keypoint_ids: list[int],
        base_revision_id: int,
        points: list[LabelPoint],
    ) -> JsonObject:
        """Store a label, and return its `revision_id` or, if the base is stale, the `conflicting_revision_id`."""
        if project_directory != str(self.session.directory.resolve()):
            raise InputError(f"This edit is for the project {project_directory}, but another project is open now.")
        label = _decode_label(points, len(keypoint_ids))
        try:
            revision_id = self.session.save_label(FrameKey.parse(frame_key), label, keypoint_ids, base_revision_id)
        except RevisionConflictError as conflict:
            return {"conflicting_revision_id": conflict.revision_id}
        self.scheduler.has_saved_label = True
        return {"revision_id": revision_id}

    def swap_animals(self, frame_key: str, first_animal: NonNegativeInt, second_animal: NonNegativeInt) -> JsonObject:
        """Swap two animals from a frame on. The returned `swap_id` is null if the active run has no tracks there."""
        project = self.session.project
        return {"swap_id": identity_swaps.swap_animals(project, FrameKey.parse(frame_key), first_animal, second_animal)}

    def remove_swap(self, swap_id: int) -> None:
        """Undo `swap_animals`."""
        with self.session.project.open_label_store(write=True) as store:
            store.remove_swap(swap_id)

    def list_uncertain_frames(self, recording_id: str | None, keypoint_id: int | None) -> JsonObject:
        """Return the most uncertain frames, optionally of one recording or for one keypoint."""
        frames = self.session.queue.list_uncertain_frames(
            self.session.project, recording_id=recording_id, keypoint_id=keypoint_id
        )
        return {
            "frames": [
                {"key": str(frame.key), "name": frame.name, "keypoint_name": frame.keypoint_name} for frame in frames
            ]
        }

    def compute_timeline(self, recording_id: str) -> JsonObject:
        """Return the most uncertain frame in each of a recording's equal intervals."""
        bins = self.session.queue.compute_timeline(self.session.project, recording_id, _TIMELINE_BIN_COUNT)
        return {"bins": [{"frame_index": frame_index, "uncertainty": uncertainty} for frame_index, uncertainty in bins]}

    def load_playback_chunk(self, recording_id: str, start_index: NonNegativeInt) -> JsonObject:
        """Return the `times` of the next frames in seconds, and their predicted (frames, slots, 2) `positions`."""
        times, poses = self.session.load_playback_chunk(recording_id, start_index, _PLAYBACK_CHUNK_FRAME_COUNT)
        positions = None
        if poses is not None and len(poses) > 0:
            positions = _encode_array(poses.reshape(len(poses), -1, 2))
        return {"times": times.tolist(), "positions": positions}

    def list_directory(self, directory: str) -> JsonObject:
        """List `directory`. For "", list the project directory if it contains videos, and otherwise its parent."""
        if directory:
            return overview.build_directory_listing(Path(directory))
        listing = overview.build_directory_listing(self.session.directory)
        return listing if listing["videos"] else overview.build_directory_listing(Path(listing["parent"]))

    def add_media(self, paths: list[str]) -> JsonObject:
        """Call `posessl.add`, and return how many media were new to the project."""
        result = posessl.add(self.session.directory, [self._resolve_user_path(path) for path in paths if path.strip()])
        return {"added_count": len(result.new)}

    def add_keypoints(self, names: list[str]) -> None:
        """Call `posessl.add_keypoints`."""
        posessl.add_keypoints(self.session.directory, names)

    def rename_keypoint(self, old_name: str, new_name: str) -> None:
        """Call `posessl.rename_keypoint`."""
        posessl.rename_keypoint(self.session.directory, old_name, new_name)

    def remove_keypoint(self, name: str) -> None:
        """Call `posessl.remove_keypoint`."""
        posessl.remove_keypoint(self.session.directory, name)

    def set_edges(self, edges: list[tuple[str, str]]) -> None:
        """Call `posessl.set_edges`."""
        posessl.set_edges(self.session.directory, edges)

    def confirm_pairs(self, pairs: list[tuple[str, str]]) -> None:
        """Call `posessl.confirm_pairs`."""
        posessl.confirm_pairs(self.session.directory, pairs)

    def list_recordings(self) -> JsonObject:
        """Return the table of the Videos screen."""
        return overview.build_recording_table(self.session.project)

    def save_media_setup(
        self,
        path: str,
        other_paths: list[str],
        regions: list[tuple[str, list[int]]],
        skip_ranges: list[str],
        scale: tuple[list[float], list[float], float, str] | None,
        frame_rate: float | None,
    ) -> None:
        """Replace the setup of the video at `path`, and all but the skipped ranges of those at `other_paths`."""
        boxes_by_name = dict(regions)
        if len(boxes_by_name) < len(regions):
            raise InputError(f"Two regions have the same name: {', '.join(name for name, _ in regions)}.")
        setup = parse_setup(boxes_by_name, skip_ranges, scale, frame_rate)
        keys_by_path = {Path(other_path): set(SETUP_KEYS) - {"skip"} for other_path in other_paths}
        keys_by_path[Path(path)] = set(SETUP_KEYS)
        apply_setup(self.session.project, setup, keys_by_path)

    def set_pinned_run(self, run_name: str | None) -> None:
        """Pin a run, or unpin the pinned one if `run_name` is null."""
        if run_name:
            posessl.pin_run(self.session.directory, run_name)
        else:
            posessl.unpin_run(self.session.directory)

    def start_job(
        self, kind: JobKind, minutes: float = 0, frame_count: int = 0, path: str = "", format_name: str = "hdf5"
    ) -> None:
        """Start a job in a worker process.

        Args:
            kind: The job.
            minutes: The time budget of "train".
            frame_count: The number of frames for "suggest".
            path: The video for "adapt", the output for "export", or the directory that "find" searches.
            format_name: The file format for "export".
        """
        options: JsonObject
        match kind:
            case "train":
                options = {"minutes": minutes, "config": self.scheduler.config}
            case "adapt":
                options = {"media_path": path, "config": self.scheduler.config}
            case "export":
                output_path = self._resolve_user_path(path.strip() or _DEFAULT_EXPORT_DIRECTORY)
                options = {"output_path": str(output_path), "format_name": format_name}
            case "find":
                options = {"search_directory": str(self._resolve_user_path(path))}
            case "suggest":
                options = {"frame_count": frame_count}
            case "label":
                options = {}
        self.scheduler.start_user_job(kind, options)

    def cancel_job(self) -> None:
        """Cancel the job that `start_job` started, if it is running."""
        if self.scheduler.user_job:
            self.scheduler.user_job.cancel()

    def _resolve_user_path(self, text: str) -> Path:
        """Strip the quotes that a pasted path may have, and resolve a relative one against the project directory."""
        return self.session.directory.absolute() / expand_path(text.strip().strip("\"'"))


def _to_server_function(handler: Callable[..., JsonObject | None]) -> Callable[[JsonObject], JsonObject]:
    """Adapt `handler` to Gradio, which passes one argument and can't send an exception's message to the page."""
    validated_handler = validate_call(config={"allow_inf_nan": False})(handler)

    def call_handler(arguments: JsonObject) -> JsonObject:
        try:
            return validated_handler(**arguments) or {}
        except (InputError, OSError) as error:
            return {"error": str(error)}
        except ValidationError as error:
            details = error.errors()[:_MAX_REPORTED_VALIDATION_ERRORS]
            return {"error": "; ".join(f"{detail['loc'][0]}: {detail['msg']}" for detail in details)}

    call_handler.__name__ = handler.__name__  # Gradio exposes the function under this name.
    return call_handler


def _decode_label(points: list[LabelPoint], keypoint_count: int) -> Label:
    if keypoint_count == 0 or not points or len(points) % keypoint_count != 0:
        raise InputError(
            f"A label needs one point for each keypoint of each animal; got {len(points)} points "
            f"for {keypoint_count} keypoints."
        )
    columns = np.array(points, float).reshape(-1, keypoint_count, 4)
    xy = columns[..., :2]
    visibility = columns[..., 2]
    sources = columns[..., 3]
    if np.isnan(xy[visibility >= Visibility.OCCLUDED]).any():
        raise InputError("A visible or covered keypoint needs both coordinates; got null.")
    return Label.from_arrays(xy, visibility, sources)


def _encode_label(label: Label) -> list[Any]:
    """Return [x, y, visibility, source] for each keypoint of each animal."""
    return _encode_array(np.dstack([label.points, label.visibility, label.sources]).reshape(-1, 4))


def _encode_proposal(proposal: Predictions) -> list[Any]:
    """Return [x, y, confidence] for each keypoint of each animal in the one frame of `proposal`."""
    return _encode_array(np.dstack([proposal.points[0], proposal.confidence[0]]).reshape(-1, 3))


def _encode_array(values: np.ndarray) -> list[Any]:
    """Return nested lists with None in place of NaN, which JSON lacks."""
    return np.where(np.isnan(values), np.array(None), values.astype(float)).tolist()


def _encode_job(job: WorkerProcess) -> JsonObject:
    return {"state": job.state, "progress": job.progress, "log_lines": job.log_lines, "error": job.error}


def _encode_assessment(assessment: ModelAssessment) -> JsonObject:
    return {
        "frame_count": assessment.frame_count,
        "error_px": assessment.error_px,
        "interval": assessment.interval,
        "trend": assessment.trend,
        "learning_curve": assessment.learning_curve,
    }
