"""Importing another tool's labels, with and without a split."""

import json
import shutil
import subprocess
import sys
from pathlib import Path

import numpy as np
import pytest

import posessl
from posessl import InputError
from posessl.project.directory import Project
from posessl.structures.labels import Visibility
from tests.support.files import snapshot_files
from tests.support.projects import read_revisions

DRAW_SPLIT_SCRIPT = Path(__file__).parents[2] / "data_tools/draw_split.py"


@pytest.fixture
def project_directory(tmp_path):
    """A path at which no project exists yet."""
    return tmp_path / "imported"


def read_frame_links(directory):
    return [(revision.frame.frame_index, revision.frame.is_exact) for revision in read_revisions(directory)]


def write_split(directory, split):
    path = directory / "split.json"
    path.write_text(json.dumps(split))
    return path


def get_media_state(directory):
    return posessl.status(directory).media[0].state


def test_labels_are_linked_to_the_imported_video(make_dlc_project, project_directory, scene):
    result = posessl.import_labels(project_directory, make_dlc_project([3, 50]))

    assert result.frames == {"labelled": 2}
    assert [path.name for path in result.videos] == ["clip.mp4"]
    assert read_frame_links(project_directory) == [(3, True), (50, True)]
    np.testing.assert_allclose(read_revisions(project_directory)[1].label.points, scene.truth[50])


def test_an_image_that_differs_from_the_frame_in_its_name_is_not_an_exact_frame(make_dlc_project, project_directory):
    source = make_dlc_project([3, 50])
    first_path = source / "labeled-data/clip/img003.png"
    second_path = source / "labeled-data/clip/img050.png"
    first_content = first_path.read_bytes()
    first_path.write_bytes(second_path.read_bytes())
    second_path.write_bytes(first_content)

    posessl.import_labels(project_directory, source)

    assert read_frame_links(project_directory) == [(3, False), (50, False)]


def test_labels_are_linked_to_a_video_that_is_added_later(make_dlc_project, project_directory, video_path):
    source = make_dlc_project([3])
    (source / "videos/clip.mp4").unlink()
    posessl.import_labels(project_directory, source)
    assert read_frame_links(project_directory) == [(None, False)]

    posessl.add(project_directory, video_path)

    assert read_frame_links(project_directory) == [(3, True)]


def test_importing_again_changes_nothing_and_reverts_no_correction(make_dlc_project, project_directory, scene):
    original = make_dlc_project([3])
    corrected = make_dlc_project([3], "corrected", shift=1)

    sources = [original, original, corrected, original]
    outcomes = [posessl.import_labels(project_directory, source).frames for source in sources]

    assert outcomes == [{"labelled": 1}, {"unchanged": 1}, {"changed": 1}, {"unchanged": 1}]
    (revision,) = read_revisions(project_directory)
    np.testing.assert_allclose(revision.label.points, scene.truth[3] + 1)
    with Project(project_directory).open_label_store() as store:
        assert len(store.get_history(revision.frame.id)) == 2


def test_keypoints_are_matched_by_name(make_dlc_project, project_directory, scene, video_path):
    posessl.init(project_directory, video_path, ["Left_Ear", "tail", "nose"])

    posessl.import_labels(project_directory, make_dlc_project([3], keypoints=["nose", "left_ear"]))

    label = read_revisions(project_directory)[0].label
    np.testing.assert_allclose(label.points[0, [2, 0]], scene.truth[3, 0, :2])
    assert label.visibility[0].tolist() == [Visibility.VISIBLE, Visibility.UNLABELLED, Visibility.VISIBLE]


def test_a_split_assigns_frames_and_withholds_labels(make_dlc_project, project_directory, tmp_path):
    split = {"labelled": ["img001"], "unlabelled": ["img002.png"], "validation": ["clip/img003"], "test": ["img004"]}
    source = make_dlc_project([1, 2, 3, 4, 5])

    result = posessl.import_labels(project_directory, source, split=write_split(tmp_path, split))

    assert result.frames == {"labelled": 1, "unlabelled": 1, "validation": 1, "test": 1}
    assert result.left_out == ["1 images that the split does not list"]
    stored = [(revision.frame.split, revision.label.is_empty) for revision in read_revisions(project_directory)]
    assert stored == [("train", False), ("train", True), ("validation", False), ("test", False)]


def test_a_split_cannot_withhold_a_label_that_the_project_has(make_dlc_project, project_directory, tmp_path):
    source = make_dlc_project([1])
    posessl.import_labels(project_directory, source)
    with pytest.raises(InputError, match=r"conflicts with the project, where clip/img001\.png is labelled"):
        posessl.import_labels(project_directory, source, split=write_split(tmp_path, {"unlabelled": ["img001"]}))


@pytest.mark.parametrize(
    ("split", "expected_message"),
    [
        ({"labelled": ["img009"]}, "no such image"),
        ({"labelled": ["img001"], "test": ["img001"]}, "both labelled and test"),
        ({"training": []}, "'training'"),
        ([], "must map"),
    ],
)
def test_an_invalid_split_is_rejected(make_dlc_project, project_directory, tmp_path, split, expected_message):
    with pytest.raises(InputError, match=expected_message):
        posessl.import_labels(project_directory, make_dlc_project([1]), split=write_split(tmp_path, split))


def test_a_split_from_the_draw_split_script_is_imported(make_dlc_project, project_directory, tmp_path):
    source = make_dlc_project(range(6))
    split_path = tmp_path / "split.json"
    subprocess.run(
        [sys.executable, DRAW_SPLIT_SCRIPT, source, split_path, "--labelled=3", "--unlabelled=1"], check=True
    )

    result = posessl.import_labels(project_directory, source, split=split_path)

    assert result.frames == {"labelled": 3, "unlabelled": 1, "test": 2}


@pytest.mark.parametrize("damaged_path", ["labeled-data/clip/img007.png", "videos/clip.mp4"])
def test_a_failed_import_changes_nothing(make_dlc_project, labelled_project, tmp_path, damaged_path):
    source = make_dlc_project([5, 7])
    (source / damaged_path).write_bytes(b"damaged")
    files_before = snapshot_files(labelled_project)

    for directory in (labelled_project, tmp_path / "new/project"):
        with pytest.raises(InputError, match=Path(damaged_path).name):
            posessl.import_labels(directory, source)

    assert snapshot_files(labelled_project) == files_before
    assert not (tmp_path / "new").exists()


def test_a_project_can_be_moved_with_or_without_its_videos(make_dlc_project, tmp_path):
    posessl.import_labels(tmp_path / "study/project", make_dlc_project([3], "study/dlc"))
    project_copy = shutil.copytree(tmp_path / "study/project", tmp_path / "copy")
    assert get_media_state(project_copy) == "ok"

    shutil.move(tmp_path / "study", tmp_path / "moved")
    assert get_media_state(tmp_path / "moved/project") == "ok"
    assert get_media_state(project_copy) == "offline"

    assert posessl.add(project_copy, tmp_path / "moved/dlc/videos").known == [tmp_path / "moved/dlc/videos/clip.mp4"]
    assert get_media_state(project_copy) == "ok"


def test_a_project_from_a_newer_release_is_rejected(labelled_project):
    settings_path = labelled_project / "posessl.toml"
    settings_path.write_text(settings_path.read_text().replace("format_version = 1", "format_version = 99"))
    with pytest.raises(InputError, match="newer posessl"):
        posessl.status(labelled_project)
