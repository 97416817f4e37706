"""Which frames `posessl.evaluate` scores, and how many are held out for it."""

import numpy as np
import pytest

import posessl
from posessl.project.holdout import select_holdout_frames
from posessl.project.label_store import Revision
from posessl.structures.frames import FrameRecord
from posessl.structures.labels import Label


def test_evaluate_falls_back_on_the_stored_holdout_result(shared_fake_project):
    result = posessl.evaluate(shared_fake_project)
    assert "4 check frames" in result.on
    assert "before the run learned" in result.on


def test_evaluate_excludes_labelled_and_unlabelled_training_frames(fake_project, make_dlc_project):
    # The fake run was trained on the labelled frame 0 and the unlabelled frame 3.
    result = posessl.evaluate(fake_project, truth=make_dlc_project([0, 3, 1, 41, 81, 121, 161]))
    assert result.accuracy.frames == 5
    assert result.left_out == 2
    # This is the mean of a Rayleigh distribution with the fake backend's standard deviation.
    assert result.accuracy.overall.error_px == pytest.approx(0.3 * np.sqrt(np.pi / 2), rel=0.3)


@pytest.mark.parametrize(("keypoint_count", "expected_frame_count"), [(1, 10), (3, 7), (9, 6)])
def test_thirty_imported_labels_give_enough_holdout_points(keypoint_count, expected_frame_count):
    label = Label.from_points(np.zeros((1, keypoint_count, 2)))
    revisions = [Revision(FrameRecord(str(index), ""), label) for index in range(30)]
    assert len(select_holdout_frames(revisions)) == expected_frame_count
