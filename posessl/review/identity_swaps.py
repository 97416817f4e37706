"""Reading the active run's tracks, and swapping two animals' identities from a frame on."""

import numpy as np

from posessl.errors import InputError
from posessl.geometry.matching import match_edited_label
from posessl.geometry.poses import has_keypoints
from posessl.project.corrections import Corrections
from posessl.project.directory import Project
from posessl.project.frame_keys import STILLS_ID, FrameKey, find_revision
from posessl.project.label_store import IdentitySwap
from posessl.project.prediction_store import find_stored_predictions
from posessl.project.runs import matches_animal_count, open_run
from posessl.structures.labels import Label

MAX_LOOKBACK_FRAMES = 5000
"""How many frames before a swap are searched for the last one in which either animal was detected."""


def load_tracks(project: Project, recording_id: str, frame_range: slice) -> np.ndarray | None:
    """Return the active run's (frames, animals, keypoints, 2) poses in `frame_range`, with the stored swaps applied.

    The result is None unless that run has predicted the recording, for the project's current number of animals.
    """
    if recording_id == STILLS_ID or not project.settings.active_run:
        return None
    bundle = open_run(project)
    if not matches_animal_count(project, bundle):
        return None
    recording = next((recording for recording in project.settings.recordings if recording.id == recording_id), None)
    if recording is None:
        return None
    stored_path = find_stored_predictions(project, bundle, recording.prediction_key)
    if stored_path is None:
        return None
    return Corrections(project, bundle).read_tracks(recording, stored_path, frame_range)


def swap_animals(project: Project, key: FrameKey, first_animal: int, second_animal: int) -> int | None:
    """Swap two animals from the frame `key` on.

    The swap is stored as the animals' poses just before and after it, so that it also applies to any later run.

    Args:
        project: The project.
        key: The first frame that the swap applies to.
        first_animal: An animal's index in the frame's annotation.
        second_animal: Another animal's index.

    Returns:
        The swap's id, or None if the active run has no tracks for the frame.
    """
    animal_count = len(project.settings.animals)
    if first_animal == second_animal or max(first_animal, second_animal) >= animal_count:
        raise InputError(
            f"A swap needs two different animal indices below {animal_count}; got {first_animal} and {second_animal}."
        )
    start_index = max(key.frame_index - MAX_LOOKBACK_FRAMES, 0)
    tracks = load_tracks(project, key.recording_id, slice(start_index, key.frame_index + 1))
    if tracks is None or start_index + len(tracks) <= key.frame_index:
        return None
    if not project.get_recording(key.recording_id).entry.is_video:
        return None

    current_poses = tracks[-1]
    with project.open_label_store(write=True) as store:
        # A label may have its animals in another order than the tracks.
        track_indices = np.arange(len(current_poses))
        revision = find_revision(store, key)
        if revision:
            label_points = revision.label.clear_keypoints(project.settings.skeleton.unique_indices).points
            track_indices = match_edited_label(label_points, current_poses)
        first_track = int(track_indices[first_animal])
        second_track = int(track_indices[second_animal])

        swapped_poses = current_poses.copy()
        swapped_poses[[first_track, second_track]] = current_poses[[second_track, first_track]]
        reference_row = _find_reference_row(tracks[:, [first_track, second_track]])
        swap = IdentitySwap(
            recording_id=key.recording_id,
            frame_index=key.frame_index,
            animal_indices=(first_track, second_track),
            reference_frame_index=start_index + reference_row,
            poses_before=Label.from_points(tracks[reference_row]),
            poses_after=Label.from_points(swapped_poses),
        )
        return store.add_swap(swap)


def _find_reference_row(pair_tracks: np.ndarray) -> int:
    """Return the latest row before the last in which either animal was detected, or the last if there is none.

    `pair_tracks` is (frames, 2, keypoints, 2), and ends with the frame of the swap.
    """
    is_detected = has_keypoints(pair_tracks).any(axis=1)
    if not is_detected[-1]:
        raise InputError("The model detected neither animal in this frame. Swap them in a frame that has one of them.")
    earlier_rows = np.flatnonzero(is_detected[:-1])
    return int(earlier_rows[-1]) if earlier_rows.size else len(pair_tracks) - 1
