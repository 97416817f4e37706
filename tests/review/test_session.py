"""Saving and loading labels through the session and the handlers, without a browser."""

import h5py
import numpy as np
import pytest

import posessl
from posessl import InputError
from posessl.media.images import encode_image
from posessl.project.directory import Project
from posessl.project.frame_keys import FrameKey, RevisionConflictError
from posessl.project.holdout import select_holdout_frames
from posessl.project.runs import open_run
from posessl.review.handlers import RpcHandlers
from posessl.review.scheduler import JobScheduler
from posessl.review.session import ReviewSession
from posessl.structures.labels import Label, Source, Visibility
from tests.support.projects import QUICK_OVERRIDES

KEYPOINT_IDS = [1, 2, 3, 4, 5, 6]


def make_frame_key(project_directory, frame_index, media_index=0):
    return FrameKey(Project(project_directory).settings.media[media_index].fingerprint, frame_index)


def save_first_label(project_directory, key, label):
    return ReviewSession(project_directory).save_label(key, label, KEYPOINT_IDS, base_revision_id=0)


def test_a_repeated_save_is_idempotent_and_a_stale_one_is_rejected(labelled_project, scene):
    key = make_frame_key(labelled_project, 7)
    label = Label.from_points(scene.truth[7])
    revision_id = save_first_label(labelled_project, key, label)
    assert save_first_label(labelled_project, key, label) == revision_id
    with pytest.raises(RevisionConflictError):
        save_first_label(labelled_project, key, Label.from_points(scene.truth[8]))
    assert ReviewSession(labelled_project).load_annotation(key).label == label


@pytest.mark.parametrize(
    ("invalid_arguments", "expected_error"),
    [
        ({"points": [[1, None, 3, 3]]}, "needs both coordinates"),
        ({"points": [[1, 2, 9, 3]]}, "points: Input should be"),
        ({"points": [[1, 2, 3, 3], [1, 2, 3, 3]]}, "animal count (2)"),
        ({"points": []}, "got 0 points"),
        ({"keypoint_ids": [99]}, "keypoint ids ([99])"),
        ({"project_directory": "/data/other"}, "another project is open"),
    ],
)
def test_an_invalid_edit_gets_an_error_reply(shared_fake_project, invalid_arguments, expected_error):
    session = ReviewSession(shared_fake_project)
    functions = RpcHandlers(session, JobScheduler(session, None)).list_server_functions()
    (save_frame,) = (function for function in functions if function.__name__ == "save_frame")
    valid_arguments = {
        "project_directory": str(shared_fake_project.resolve()),
        "frame_key": "stills-1",
        "keypoint_ids": [2],
        "base_revision_id": 0,
        "points": [[1, 2, 3, 3]],
    }
    assert expected_error in save_frame(valid_arguments | invalid_arguments)["error"]


def test_a_label_stays_with_its_image_when_the_directory_grows(labelled_project, scene, tmp_path):
    image_directory = tmp_path / "images"
    image_directory.mkdir()
    (image_directory / "b.png").write_bytes(encode_image(scene.render_frame(98)))
    posessl.add(labelled_project, image_directory)
    label = Label.from_points(scene.truth[98])
    save_first_label(labelled_project, make_frame_key(labelled_project, 0, media_index=1), label)

    (image_directory / "a.png").write_bytes(encode_image(scene.render_frame(97)))
    posessl.add(labelled_project, image_directory)
    session = ReviewSession(labelled_project)
    assert session.load_annotation(make_frame_key(labelled_project, 0, media_index=1)).label.is_empty
    assert session.load_annotation(make_frame_key(labelled_project, 1, media_index=1)).label == label


def test_frames_that_a_person_picked_are_not_held_out(labelled_project, scene):
    for frame_index in range(1, 19):
        key = make_frame_key(labelled_project, frame_index)
        save_first_label(labelled_project, key, Label.from_points(scene.truth[frame_index]))
    holdout_revisions = select_holdout_frames(ReviewSession(labelled_project).list_training_revisions())
    assert {revision.frame.frame_index % 20 for revision in holdout_revisions} == {0}


@pytest.mark.slow
def test_a_correction_reaches_the_export_and_the_next_run(fake_project, scene, tmp_path):
    visibility = np.array([[Visibility.VISIBLE, Visibility.VISIBLE, Visibility.ABSENT, 0, 0, 0]])
    sources = np.array([[Source.PLACED, Source.ACCEPTED, Source.PLACED, 0, 0, 0]])
    key = make_frame_key(fake_project, 7)
    save_first_label(fake_project, key, Label.from_arrays(scene.truth[7] + 9, visibility, sources))
    posessl.rename_keypoint(fake_project, "nose", "snout")
    posessl.remove_keypoint(fake_project, "back")
    posessl.add_keypoints(fake_project, ["paw"])

    posessl.export(fake_project, tmp_path / "result.h5")
    with h5py.File(tmp_path / "result.h5") as file:
        keypoint_names = list(file["keypoint_names"].asstr())
        exported_sources = file["source"][7, 0].tolist()
        points = file["keypoints"][7, 0]
    assert keypoint_names == ["snout", "left_ear", "right_ear", "tail_base", "tail_tip", "paw"]
    assert exported_sources == [3, 2, 3, 1, 1, 0]
    np.testing.assert_allclose(points[:2], scene.truth[7, 0, :2] + 9)
    np.testing.assert_allclose(points[3:5], scene.truth[7, 0, 4:], atol=2)
    assert np.isnan(points[[2, 5]]).all()

    posessl.train(fake_project, steps=4, overrides=QUICK_OVERRIDES | {"student.share": 0})
    assert 7 in open_run(Project(fake_project)).metadata.labelled_frames.frame_indices[key.recording_id]
    with pytest.raises(InputError, match="--overwrite"):  # The file now belongs to an earlier run.
        posessl.export(fake_project, tmp_path / "result.h5")


def test_confirmed_pairs_follow_a_rename_and_are_reset_by_a_new_keypoint(labelled_project):
    posessl.confirm_pairs(labelled_project, [("left_ear", "right_ear")])
    posessl.rename_keypoint(labelled_project, "left_ear", "a")
    assert Project(labelled_project).settings.pairs == [("a", "right_ear")]
    with pytest.raises(InputError, match="named twice"):
        posessl.rename_keypoint(labelled_project, "a", "Nose")
    posessl.add_keypoints(labelled_project, ["left_paw"])
    assert Project(labelled_project).settings.pairs is None
