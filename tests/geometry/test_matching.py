import numpy as np

from posessl.geometry.matching import find_identity_switches, match_edited_label, match_poses

POSE = np.array([[0.0, 0], [20, 0], [40, 0]])


def test_only_a_nearby_pose_is_matched():
    match = match_poses(np.stack([POSE, POSE + 300]), np.stack([POSE + 900, POSE + 1]))
    assert match.order.tolist() == [1, 0]
    assert match.is_matched.tolist() == [True, False]


def test_a_single_corrected_keypoint_stays_with_its_animal_even_on_a_neighbor():
    label_points = np.full((2, 3, 2), np.nan)
    label_points[0, 2] = POSE[2] + 21
    assert match_edited_label(label_points, np.stack([POSE, POSE + 20])).tolist() == [0, 1]


def test_a_swap_counts_once_even_if_one_of_the_animals_reappears_later():
    truth = np.tile(np.stack([POSE, POSE + 300]), (60, 1, 1, 1))
    truth[20:40, 1] = np.nan
    swapped = np.concatenate([truth[:30], truth[30:, ::-1]])
    assert find_identity_switches(truth, swapped) == [30]
