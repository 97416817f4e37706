"""Loading and saving the frames that the editor shows."""

import getpass
from dataclasses import dataclass
from pathlib import Path
from typing import NamedTuple

import numpy as np

from posessl.artifacts.bundle import ModelBundle
from posessl.errors import InputError
from posessl.geometry.matching import match_edited_label
from posessl.media.frame_cache import FrameCache
from posessl.media.frame_source import FrameSource
from posessl.project import frame_keys
from posessl.project.directory import LABEL_STORE_FILENAME, SETTINGS_FILENAME, Project
from posessl.project.frame_keys import STILLS_ID, FrameKey, find_revision, get_frame_name
from posessl.project.label_store import ConflictingLabel, Revision
from posessl.project.runs import matches_animal_count
from posessl.review.identity_swaps import load_tracks
from posessl.review.proposals import ProposalService
from posessl.review.queue import UncertaintyQueue
from posessl.structures.frames import get_media_fingerprint
from posessl.structures.labels import Label
from posessl.structures.predictions import Predictions

DEFAULT_PREFETCH_COUNT = 2


@dataclass(frozen=True)
class FrameAnnotation:
    """Everything that the editor needs of one frame, except for its image.

    Attributes:
        name: The frame's display name.
        label: The latest label, which is empty if the frame has none.
        keypoint_ids: The ids of the label's keypoints.
        revision_id: The label's revision, or 0 if there is none.
        is_holdout: Whether error is measured on this frame. Then it has no proposal, which would bias the label.
        proposal: A model's prediction for this one frame.
        proposed_keypoint_ids: The keypoints that this model knows.
        conflicting_labels: The labels of other copies of the project that disagree with `label`.
    """

    name: str
    label: Label
    keypoint_ids: list[int]
    revision_id: int
    is_holdout: bool
    proposal: Predictions | None
    proposed_keypoint_ids: list[int]
    conflicting_labels: tuple[ConflictingLabel, ...]


class PlaybackChunk(NamedTuple):
    """Consecutive frames of a recording, without their images.

    Attributes:
        times: (frames,), in seconds.
        poses: (frames, animals, keypoints, 2), or None if the active run has not predicted the recording.
    """

    times: np.ndarray
    poses: np.ndarray | None


class ReviewSession:
    """The app's access to one project. Every method reads the project anew, because other processes may change it.

    Attributes:
        directory: The project directory.
        queue: The ranking of frames by uncertainty.
        proposal_service: Runs the project's models on single frames.
        proposal_model: The model that makes the proposals. `JobScheduler` keeps it up to date.
    """

    def __init__(self, directory: Path) -> None:
        """Create a session for the project in `directory`, with no proposal model."""
        self.directory = directory
        self.queue = UncertaintyQueue()
        self.proposal_service = ProposalService()
        self.proposal_model: ModelBundle | None = None
        self._frame_cache = FrameCache(self._open_frame_source)

    @property
    def project(self) -> Project:
        """The project, with its settings as they are on disk now."""
        return Project(self.directory)

    def get_change_token(self) -> str:
        """Return a value that changes whenever the settings, the labels or a default model's predictions do."""
        paths = [
            self.directory / SETTINGS_FILENAME,
            self.directory / LABEL_STORE_FILENAME,
            *self.directory.glob("predictions/*/*"),
        ]
        return str(hash(tuple(path.stat().st_mtime_ns for path in paths)))

    def list_training_revisions(self) -> list[Revision]:
        """Return the training frames that have a label or are waiting for one, in the order of their selection."""
        with self.project.open_label_store() as store:
            revisions = store.get_latest_revisions(split="train")
        return [revision for revision in revisions if not revision.is_unlabelled_image]

    def load_image(self, key: FrameKey, prefetch_count: int = DEFAULT_PREFETCH_COUNT) -> np.ndarray:
        """Return the image to label: the stored one, or else the video's frame, masked outside its region.

        When a video is decoded, the next `prefetch_count` frames are cached too.
        """
        project = self.project
        revision = _find_latest_revision(project, key)
        if revision:
            return project.read_image(revision.frame)
        selection = project.get_recording(key.recording_id).selection
        return selection.mask_image(self._decode_frame(key, prefetch_count))

    def load_full_frame(self, key: FrameKey) -> np.ndarray:
        """Return a video's frame with no region masked."""
        return self._decode_frame(key, prefetch_count=0)

    def load_annotation(self, key: FrameKey) -> FrameAnnotation:
        """Return a frame's label and, unless error is measured on the frame, the proposal model's prediction."""
        project = self.project
        settings = project.settings
        revision = _find_latest_revision(project, key)
        if revision:
            label = revision.label
            is_holdout = revision.frame.selection_reason == "random" or revision.frame.split != "train"
        else:
            label = Label.create_empty(len(settings.animals), len(settings.keypoint_ids))
            is_holdout = False

        proposal = None
        proposed_keypoint_ids = []
        bundle = self.proposal_model
        if bundle and not is_holdout and matches_animal_count(project, bundle):
            proposal = self._predict_proposal(project, bundle, key, label)
            proposed_keypoint_ids = bundle.metadata.keypoint_ids

        return FrameAnnotation(
            name=revision.frame.name if revision else get_frame_name(project, key),
            label=label,
            keypoint_ids=settings.keypoint_ids,
            revision_id=revision.id if revision else 0,
            is_holdout=is_holdout,
            proposal=proposal,
            proposed_keypoint_ids=proposed_keypoint_ids,
            conflicting_labels=revision.conflicts if revision else (),
        )

    def save_label(self, key: FrameKey, label: Label, keypoint_ids: list[int], base_revision_id: int) -> int:
        """Store `label`, whose keypoints are `keypoint_ids`, and return its revision id once it is on disk.

        Raises:
            RevisionConflictError: If the frame has been edited since `base_revision_id`.
            InputError: If the label's animals or keypoints are not the project's.
        """
        project = self.project
        expected_shape = (len(project.settings.animals), len(set(keypoint_ids)))
        project_keypoint_ids = {keypoint.id for keypoint in project.settings.keypoints}
        if label.visibility.shape != expected_shape or not project_keypoint_ids.issuperset(keypoint_ids):
            raise InputError(
                f"The label's animal count ({len(label.points)}) or keypoint ids ({keypoint_ids}) don't match the "
                "project. Reload the page."
            )
        return frame_keys.save_label(
            project, key, label, keypoint_ids, base_revision_id, _get_author(), lambda: self.load_image(key)
        )

    def load_playback_chunk(self, recording_id: str, start_index: int, frame_count: int) -> PlaybackChunk:
        """Return the times and predicted poses of up to `frame_count` frames from `start_index` on."""
        project = self.project
        if recording_id == STILLS_ID:
            raise InputError("Still images can't be played.")
        source = self._frame_cache.get_source(get_media_fingerprint(recording_id))
        frame_range = slice(start_index, start_index + frame_count)
        return PlaybackChunk(source.times[frame_range], load_tracks(project, recording_id, frame_range))

    def _open_frame_source(self, fingerprint: str) -> FrameSource:
        """Open media without their regions, which are applied to the cached frames because they may be redrawn."""
        project = self.project
        return project.open_frame_source(project.require_media(project.get_media_entry(fingerprint)))

    def _decode_frame(self, key: FrameKey, prefetch_count: int) -> np.ndarray:
        return self._frame_cache.get_frame(get_media_fingerprint(key.recording_id), key.frame_index, prefetch_count)

    def _predict_proposal(self, project: Project, bundle: ModelBundle, key: FrameKey, label: Label) -> Predictions:
        """Predict a frame, with the animals in the order of `label` or, where that has none, of the tracks."""
        settings = project.settings
        boxes_by_recording_id = {recording.id: recording.selection.box for recording in settings.recordings}
        box = boxes_by_recording_id.get(key.recording_id)
        proposal = self.proposal_service.predict_frame(project, bundle, self.load_image(key), box)
        if len(settings.animals) <= 1:
            return proposal
        tracks = load_tracks(project, key.recording_id, slice(key.frame_index, key.frame_index + 1))
        if tracks is not None and len(tracks) > 0:
            proposal = _match_animal_order(proposal, tracks[0])
        return _match_animal_order(proposal, label.clear_keypoints(settings.skeleton.unique_indices).points)


def _find_latest_revision(project: Project, key: FrameKey) -> Revision | None:
    with project.open_label_store() as store:
        return find_revision(store, key)


def _match_animal_order(proposal: Predictions, reference_poses: np.ndarray) -> Predictions:
    """Reorder the animals of a one-frame `proposal` to match the (animals, keypoints, 2) `reference_poses`."""
    order = match_edited_label(reference_poses, proposal.points[0])
    return proposal.reorder_animals(order[None])


def _get_author() -> str:
    try:
        return getpass.getuser()
    except OSError:  # A container's user may have no name.
        return "unknown"
