"""`import_labels`, `export` and `convert` in combination."""

import json

import numpy as np
import pytest

import posessl
from posessl import InputError
from posessl.io.sources import read_contents
from posessl.media.images import encode_image
from posessl.project.directory import Project
from tests.support.files import read_dataset, snapshot_files
from tests.support.projects import read_revisions

LABEL_CSV_HEADER = "video,frame,keypoint,x,y"
PREDICTION_CSV_HEADER = "video,frame,keypoint,x,y,confidence"


def write_csv(path, *lines):
    path.write_text("\n".join(lines))
    return path


@pytest.mark.parametrize(
    ("output_name", "format_name", "source_name"),
    [
        ("out", "deeplabcut", "out"),
        ("out", "lightning-pose", "out"),
        ("out", "coco", "out/labels.json"),
        ("labels.slp", None, "labels.slp"),
    ],
)
def test_labels_and_images_survive_export_and_import(labelled_project, tmp_path, output_name, format_name, source_name):
    original_revisions = read_revisions(labelled_project)
    new_project = tmp_path / "new"

    posessl.export(labelled_project, tmp_path / output_name, format=format_name)
    posessl.import_labels(new_project, tmp_path / source_name)

    imported_labels = [revision.label for revision in read_revisions(new_project)]
    assert imported_labels == [revision.label for revision in original_revisions]
    assert Project(new_project).settings.edges == Project(labelled_project).settings.edges
    assert posessl.import_labels(labelled_project, tmp_path / source_name).frames == {"unchanged": 12}
    assert read_revisions(labelled_project) == original_revisions


def test_imported_predictions_are_stored_once_and_are_not_labels(labelled_project, tmp_path):
    source = write_csv(tmp_path / "poses.csv", PREDICTION_CSV_HEADER, "../../other.mp4,3,nose,1,2,0.5")
    original_revisions = read_revisions(labelled_project)

    assert posessl.import_labels(labelled_project, source).frames == {"predicted": 1}
    files_after_first_import = snapshot_files(labelled_project)
    assert posessl.import_labels(labelled_project, source).frames == {"unchanged": 1}

    assert read_revisions(labelled_project) == original_revisions
    assert snapshot_files(labelled_project) == files_after_first_import
    posessl.export(labelled_project, tmp_path / "out", run="imported", format="sleap-analysis")
    (table,) = read_contents(tmp_path / "out/other.h5").tables
    assert table.predictions.points[3].tolist() == [[[1, 2]]]


def test_labels_are_linked_to_their_video_and_a_point_outside_it_is_reported(video_path, tmp_path):
    rows = [f"{video_path},9,nose,1,2", f"{video_path},4,nose,300,2"]
    source = write_csv(tmp_path / "labels.csv", LABEL_CSV_HEADER, *rows)

    result = posessl.import_labels(tmp_path / "project", source)

    assert result.outside == ["clip/img000004.png"]
    frames = [revision.frame for revision in read_revisions(tmp_path / "project")]
    assert [(frame.frame_index, frame.is_exact) for frame in frames] == [(4, True), (9, True)]


def test_convert_takes_the_frame_count_and_the_timestamps_from_the_video(video_path, tmp_path):
    rows = [f"{video_path},9,nose,1,2", f"{video_path},4,nose,300,2"]
    source = write_csv(tmp_path / "labels.csv", LABEL_CSV_HEADER, *rows)

    posessl.convert(source, tmp_path / "labels.h5")

    (table,) = read_contents(tmp_path / "labels.h5").tables
    assert len(table) == 240
    assert not table.timestamps_assumed
    assert np.flatnonzero(table.source).tolist() == [4, 9]


@pytest.mark.parametrize(
    ("row_template", "expected_message"),
    [("missing.mp4,1,nose,1,2", "the video is missing"), ("{video_path},240,nose,1,2", "has only 240")],
)
def test_labels_that_match_no_video_frame_create_no_project(video_path, tmp_path, row_template, expected_message):
    source = write_csv(tmp_path / "labels.csv", LABEL_CSV_HEADER, row_template.format(video_path=video_path))
    with pytest.raises(InputError, match=expected_message):
        posessl.import_labels(tmp_path / "project", source)
    assert not (tmp_path / "project").exists()


@pytest.fixture
def two_video_csv(tmp_path):
    rows = ["day1/a.mp4,0,nose,1,2,1", "day2/a.mp4,0,nose,3,4,1"]
    return write_csv(tmp_path / "poses.csv", PREDICTION_CSV_HEADER, *rows)


def test_convert_writes_a_file_for_each_video_and_does_not_replace_it(two_video_csv, tmp_path):
    result = posessl.convert(two_video_csv, tmp_path / "out")

    assert [path.name for path in result.files] == ["a.h5", "a-2.h5"]
    assert [read_dataset(path).ravel().tolist() for path in result.files] == [[1, 2], [3, 4]]
    with pytest.raises(InputError, match="--overwrite"):
        posessl.convert(two_video_csv, tmp_path / "out")


@pytest.mark.parametrize(
    ("output_name", "options", "expected_message"),
    [
        ("poses.csv", {"overwrite": True}, "the source itself"),
        ("single.h5", {}, "Give a directory"),
        ("single.h5", {"format": "coco"}, r"ends in \.json"),
        ("out", {"format": "excel"}, "The formats are"),
    ],
)
def test_convert_rejects_an_invalid_destination(two_video_csv, tmp_path, output_name, options, expected_message):
    files_before = snapshot_files(tmp_path)
    with pytest.raises(InputError, match=expected_message):
        posessl.convert(two_video_csv, tmp_path / output_name, **options)
    assert snapshot_files(tmp_path) == files_before


def test_export_to_another_format_uses_the_smoothed_points_and_reports_losses(fake_project, tmp_path):
    native_result = posessl.export(fake_project, tmp_path / "native.h5", smooth=True)
    deeplabcut_result = posessl.export(fake_project, tmp_path / "out", format="deeplabcut", smooth=True)

    assert not native_result.lost
    assert "the error radius" in deeplabcut_result.lost
    (native_table,) = read_contents(tmp_path / "native.h5").tables
    (deeplabcut_table,) = read_contents(tmp_path / "out/clip.h5").tables
    np.testing.assert_array_equal(deeplabcut_table.predictions.points, native_table.smoothed)
    with pytest.raises(InputError, match="--overwrite"):
        posessl.export(fake_project, tmp_path / "out", format="deeplabcut")


def test_a_sleap_file_of_images_is_imported(make_dlc_project, tmp_path):
    posessl.convert(make_dlc_project([3, 50]), tmp_path / "labels.slp")
    assert posessl.import_labels(tmp_path / "project", tmp_path / "labels.slp").frames == {"labelled": 2}


def test_a_project_keeps_the_skeleton_of_each_animal_kind(scene, tmp_path):
    categories = [
        {"id": 1, "name": "cat", "keypoints": ["nose", "tail"], "skeleton": [[1, 2]]},
        {"id": 2, "name": "bird", "keypoints": ["beak", "tail"], "skeleton": []},
    ]
    annotations = [
        {"image_id": 1, "category_id": 1, "keypoints": [1, 2, 2, 3, 4, 2]},
        {"image_id": 1, "category_id": 2, "keypoints": [2, 2, 2, 3, 4, 2]},
    ]
    document = {"images": [{"id": 1, "file_name": "image.png"}], "categories": categories, "annotations": annotations}
    (tmp_path / "image.png").write_bytes(encode_image(scene.render_frame(0)))
    (tmp_path / "input.json").write_text(json.dumps(document))

    posessl.import_labels(tmp_path / "project", tmp_path / "input.json")
    posessl.export(tmp_path / "project", tmp_path / "output.json", labels=True)

    exported = json.loads((tmp_path / "output.json").read_text())
    assert exported["categories"] == categories
    exported_keypoints = [annotation["keypoints"] for annotation in exported["annotations"]]
    assert exported_keypoints == [annotation["keypoints"] for annotation in annotations]
