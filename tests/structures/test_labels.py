import numpy as np

from posessl.structures.label_merge import merge_labels
from posessl.structures.labels import Label, Source, Visibility


def make_label(*x_coordinates):
    """Return a label of one animal whose keypoints lie on the x axis."""
    return Label.from_points(np.array([[[x, 0] for x in x_coordinates]], float))


def test_a_keypoint_without_a_position_is_absent_and_a_cleared_one_is_unlabelled():
    label = make_label(1, np.nan, 3).clear_keypoints([2])
    assert label.visibility.tolist() == [[Visibility.VISIBLE, Visibility.ABSENT, Visibility.UNLABELLED]]
    assert label.sources.tolist() == [[Source.PLACED, Source.PLACED, Source.NONE]]
    assert np.isnan(label.points[0, 1:]).all()
    assert not label.is_empty
    assert not label.is_complete


def test_an_overlay_replaces_only_its_labelled_keypoints():
    overlay = make_label(7, 8).clear_keypoints([1])
    assert overlay.overlay_on(make_label(1, 2, 3), [0], [2, 0]) == make_label(1, 2, 7)


def test_edits_of_different_keypoints_merge_without_a_conflict():
    assert merge_labels(make_label(1, 2), make_label(5, 2), make_label(1, 6)) == (make_label(5, 6), None)


def test_different_edits_of_one_keypoint_give_both_versions():
    result = merge_labels(base=make_label(1, 2, 3), ours=make_label(5, 9, 3), theirs=make_label(6, 2, 7))
    assert result.merged == make_label(5, 9, 7)
    assert result.conflicting == make_label(6, 9, 7)
