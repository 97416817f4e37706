import numpy as np
import pytest

from posessl.structures.predictions import take_animals
from posessl.tracking.constraints import IdentityConstraint, resolve_track_order

FRAME_COUNT = 60
POSE = np.array([[0.0, 0], [20, 0], [40, 0]])
TRUE_POSES = np.stack([POSE, POSE + np.array([300, 0])])


def find_remaining_errors(switched_frames, swap_indices=(), label_indices=(), uses_appearance=False):
    """Exchange two static animals' tracks in a range of frames, apply constraints, and list the wrong frames."""
    tracked_points = np.tile(TRUE_POSES, (FRAME_COUNT, 1, 1, 1))
    tracked_points[switched_frames.start : switched_frames.stop] = TRUE_POSES[::-1]
    uncertainty = np.zeros((FRAME_COUNT, 2))
    uncertainty[np.isin(np.arange(FRAME_COUNT), [switched_frames.start, switched_frames.stop])] = 1
    swaps = []
    for frame_index in swap_indices:
        swaps.append(IdentityConstraint(frame_index - 1, TRUE_POSES))
        swaps.append(IdentityConstraint(frame_index, TRUE_POSES, starts_swap=True))
    labels = [IdentityConstraint(frame_index, TRUE_POSES) for frame_index in label_indices]
    order = resolve_track_order(tracked_points.__getitem__, uncertainty, swaps, labels, uses_appearance)
    is_wrong = (take_animals(tracked_points, order) != TRUE_POSES).any(axis=(1, 2, 3))
    return np.flatnonzero(is_wrong).tolist()


@pytest.mark.parametrize("switched_frames", [range(30, 60), range(30), range(0), range(60)])
def test_a_swap_corrects_the_run_that_it_was_made_on_and_breaks_no_other_run(switched_frames):
    assert find_remaining_errors(switched_frames, swap_indices=[30]) == []


def test_between_two_swaps_another_runs_tracks_are_exchanged_at_the_most_uncertain_frame():
    assert find_remaining_errors(range(25, 60), swap_indices=[10, 50]) == []


def test_a_label_of_distinguishable_animals_corrects_its_own_segment():
    assert find_remaining_errors(range(20, 30), label_indices=[24], uses_appearance=True) == []


def test_labels_of_identical_animals_only_vote_on_whole_tracks():
    assert find_remaining_errors(range(45), label_indices=[5, 15, 50]) == list(range(45, 60))
