"""Merging two copies of a project that were edited independently."""

import shutil
from dataclasses import replace

import numpy as np
import pytest

import posessl
from posessl import InputError
from posessl.project.directory import Project
from posessl.project.frame_keys import FrameKey, find_revision, save_label
from posessl.project.label_store import IdentitySwap
from posessl.structures.labels import Label, Visibility
from tests.support.files import snapshot_files
from tests.support.projects import create_labelled_project
from tests.support.scenes import record_images

NOSE = 0
BACK = 3


@pytest.fixture
def project_copy(labelled_project, tmp_path):
    return shutil.copytree(labelled_project, tmp_path / "copy")


def get_frame_key(project, frame_index):
    return FrameKey(project.settings.media[0].fingerprint, frame_index)


def read_revision(directory, frame_index=0):
    project = Project(directory)
    with project.open_label_store() as store:
        return find_revision(store, get_frame_key(project, frame_index))


def move_keypoints(directory, frame_index=0, **coordinates):
    """Label each named keypoint as visible, with the given value as both x and y."""
    project = Project(directory)
    settings = project.settings
    revision = read_revision(directory, frame_index)
    label = revision.label if revision else Label.create_empty(1, len(settings.keypoint_ids))
    for name, coordinate in coordinates.items():
        keypoint_index = settings.skeleton.keypoints.index(name)
        label.points[0, keypoint_index] = coordinate
        label.visibility[0, keypoint_index] = Visibility.VISIBLE

    def load_image():
        ((_, image),) = project.open_frame_source(settings.recordings[0]).read_frames([frame_index])
        return image

    key = get_frame_key(project, frame_index)
    edited_label = Label.from_points(label.points, label.visibility)
    save_label(project, key, edited_label, settings.keypoint_ids, revision.id if revision else 0, "tester", load_image)


def get_x_coordinates(label, keypoint_indices):
    return label.points[0, keypoint_indices, 0].tolist()


def test_edits_of_different_frames_and_keypoints_are_all_kept(labelled_project, project_copy):
    move_keypoints(labelled_project, nose=1)
    move_keypoints(project_copy, back=2)
    move_keypoints(project_copy, frame_index=7, nose=3)

    result = posessl.import_labels(labelled_project, project_copy)

    assert result.frames == {"changed": 1, "labelled": 1, "unchanged": 11}
    revision = read_revision(labelled_project)
    assert get_x_coordinates(revision.label, [NOSE, BACK]) == [1, 2]
    assert not revision.conflicts
    assert get_x_coordinates(read_revision(labelled_project, 7).label, [NOSE]) == [3]


def test_merging_again_adds_nothing(labelled_project, project_copy):
    move_keypoints(labelled_project, nose=1)
    move_keypoints(project_copy, back=2)
    move_keypoints(project_copy, frame_index=7, nose=3)
    posessl.import_labels(labelled_project, project_copy)
    paths_before = snapshot_files(labelled_project).keys()

    assert posessl.import_labels(labelled_project, project_copy).frames == {"unchanged": 13}

    assert snapshot_files(labelled_project).keys() == paths_before
    frame_id = read_revision(labelled_project).frame.id
    with Project(labelled_project).open_label_store() as store:
        assert len(store.get_history(frame_id)) == 4  # The original, each copy's edit, and one merge.


def test_a_conflict_keeps_both_labels_until_it_is_resolved(labelled_project, project_copy):
    move_keypoints(labelled_project, nose=1)
    move_keypoints(project_copy, nose=2, back=5)
    assert posessl.import_labels(labelled_project, project_copy).frames["conflict"] == 1
    posessl.import_labels(project_copy, labelled_project)
    for directory in (labelled_project, project_copy):
        revision = read_revision(directory)
        assert get_x_coordinates(revision.label, [NOSE, BACK]) == [1, 5]
        assert [get_x_coordinates(conflict.label, [NOSE, BACK]) for conflict in revision.conflicts] == [[2, 5]]
        assert posessl.status(directory).conflicts == 1

    move_keypoints(project_copy, nose=1)  # Saving the same label resolves the conflict.
    posessl.import_labels(labelled_project, project_copy)
    assert posessl.status(labelled_project).conflicts == 0
    assert posessl.status(project_copy).conflicts == 0


def test_an_older_copy_reverts_nothing(labelled_project, project_copy):
    move_keypoints(labelled_project, nose=1)
    assert posessl.import_labels(labelled_project, project_copy).frames == {"unchanged": 12}
    assert get_x_coordinates(read_revision(labelled_project).label, [NOSE]) == [1]


def test_keypoints_that_were_renamed_or_added_independently_keep_their_labels(labelled_project, project_copy):
    posessl.rename_keypoint(project_copy, "nose", "snout")
    posessl.add_keypoints(labelled_project, ["paw"])
    posessl.add_keypoints(project_copy, ["whisker"])
    move_keypoints(labelled_project, paw=1)
    move_keypoints(project_copy, snout=2, whisker=3)
    with pytest.raises(InputError, match="'whisker' where this one has 'paw'"):
        posessl.import_labels(labelled_project, project_copy)

    posessl.add_keypoints(labelled_project, ["whisker"])
    posessl.import_labels(labelled_project, project_copy)

    assert posessl.status(labelled_project).keypoints[6:] == ["paw", "whisker"]
    assert get_x_coordinates(read_revision(labelled_project).label, [NOSE, 6, 7]) == [2, 1, 3]


def test_merging_into_a_new_directory_copies_the_labels_and_the_setup(project_copy, video_path, tmp_path):
    posessl.setup(project_copy, video_path, rate=50)
    new_directory = tmp_path / "deep/new"

    posessl.import_labels(new_directory, project_copy)

    assert read_revision(new_directory, 20).label == read_revision(project_copy, 20).label
    assert Project(new_directory).settings.media[0].rate == 50
    assert posessl.status(new_directory).media[0].state == "ok"


def test_a_setup_value_is_adopted_only_if_the_project_has_none(labelled_project, project_copy, video_path):
    posessl.setup(labelled_project, video_path, rate=25)
    posessl.setup(project_copy, video_path, rate=50, skip=["0-9"])

    (warning,) = posessl.import_labels(labelled_project, project_copy).left_out

    entry = Project(labelled_project).settings.media[0]
    assert entry.rate == 25
    assert entry.skip == ["0-9"]
    assert warning.startswith("the other copy's rate")


def test_a_conflict_is_detected_after_each_copy_has_merged_the_other(labelled_project, project_copy, tmp_path):
    move_keypoints(labelled_project, nose=1)
    move_keypoints(project_copy, nose=2)
    snapshot = shutil.copytree(labelled_project, tmp_path / "snapshot")
    posessl.import_labels(labelled_project, project_copy)
    posessl.import_labels(project_copy, snapshot)
    move_keypoints(labelled_project, nose=1)
    move_keypoints(project_copy, nose=2)

    assert posessl.import_labels(labelled_project, project_copy).frames["conflict"] == 1
    assert get_x_coordinates(read_revision(labelled_project).label, [NOSE]) == [1]


def test_an_earlier_identity_swap_permutes_the_animals_of_the_other_copys_swap(video_path, tmp_path):
    ours = tmp_path / "ours"
    posessl.init(ours, video_path, ["nose"], animals=3)
    theirs = shutil.copytree(ours, tmp_path / "theirs")
    poses = Label.from_points(np.array([[[10.0, 10.0]], [[20.0, 20.0]], [[30.0, 30.0]]]))
    our_swap = IdentitySwap(Project(ours).settings.media[0].fingerprint, 10, (0, 1), 9, poses, poses)
    their_swap = replace(our_swap, frame_index=50, animal_indices=(1, 2), reference_frame_index=49)
    for directory, swap in ((ours, our_swap), (theirs, their_swap)):
        with Project(directory).open_label_store(write=True) as store:
            store.add_swap(swap)

    posessl.import_labels(ours, theirs)
    posessl.import_labels(ours, theirs)

    with Project(ours).open_label_store() as store:
        _, merged_swap = store.get_swaps()
    assert merged_swap.animal_indices == (0, 2)
    assert merged_swap.poses_after.points[:, 0, 0].tolist() == [20, 10, 30]


def test_copies_with_a_grayscale_video_merge(scene, tmp_path):
    gray_images = (scene.render_frame(frame_index)[..., [0, 0, 0]] for frame_index in range(10))
    gray_video_path = record_images(tmp_path / "gray.mp4", gray_images)
    ours = create_labelled_project(tmp_path / "ours", gray_video_path, scene, [1])
    theirs = create_labelled_project(tmp_path / "theirs", gray_video_path, scene, [7])

    posessl.import_labels(ours, theirs)

    project = Project(ours)
    with project.open_label_store() as store:
        shapes = [project.read_image(revision.frame).shape for revision in store.get_latest_revisions()]
    assert shapes == [(192, 256, 1), (192, 256, 1)]
