"""A project, a result and a model file of format version 1 open whole."""

import json
import shutil
import sqlite3
import zipfile
from contextlib import closing
from pathlib import Path

import h5py
import numpy as np
import pytest

import posessl
from posessl import InputError
from posessl.io.hdf5 import read_result
from posessl.project.directory import Project
from posessl.structures.labels import Source

KEYPOINTS = ("nose", "left_ear", "right_ear", "back", "tail_base")


@pytest.fixture(autouse=True)
def truth(enter_stored_files):
    """The true pose of every second frame."""
    enter_stored_files("1")
    return np.array(json.loads(Path("truth.json").read_text()))


def test_a_project_has_its_labels_their_history_and_its_settings(truth):
    status = posessl.status("study")
    assert status.labelled_frames == 20
    assert status.active_run == "run-1"
    assert status.pinned
    assert status.runs[0].given_name == "paper"
    assert [(recording.state, recording.labelled_by) for recording in status.media] == [("ok", ["run-1"])]

    posessl.add_keypoints("study", ["tail_tip"])
    project = Project("study")
    with project.open_label_store() as store:
        revisions = store.get_latest_revisions()
        history = store.get_history(1)
    stored_poses = [revision.label.points[0] for revision in revisions]
    np.testing.assert_allclose(stored_poses, [truth[0] + 0.25, *truth[1:]], atol=0.01)
    assert [edit.author for edit in history] == ["synthetic truth", "a correction"]
    assert {project.read_image(revision.frame).shape for revision in revisions} == {(64, 64, 3)}


def test_a_project_of_two_animals_has_its_region_swap_and_conflict():
    project = Project("pair")
    with project.open_label_store() as store:
        (swap,) = store.get_swaps()
        (revision,) = store.get_latest_revisions()
    (recording,) = project.settings.recordings
    assert recording.region == "cage"
    assert swap.recording_id == recording.id
    assert swap.frame_index == 2
    assert swap.animal_indices == (0, 1)
    assert (revision.label.points == 10).all()
    assert (revision.conflicts[0].label.points == 20).all()


def test_a_result_has_its_points_units_and_times(truth):
    result = read_result(Path("clip.h5"))
    assert result.skeleton.keypoints == KEYPOINTS
    assert result.smoothed.shape == (40, 1, 5, 2)
    np.testing.assert_allclose(result.predictions.points[2:37:2, 0], truth[1:19, :5], atol=0.01)
    np.testing.assert_allclose(result.timestamps, np.arange(40) / 25, atol=1e-4)
    assert (result.units.pixel_size, result.units.unit) == (0.5, "cm")
    assert np.flatnonzero(result.skipped).tolist() == [37, 38, 39]
    assert (result.source[1] == Source.MODEL).all()


def test_a_result_of_a_project_with_a_removed_keypoint_is_up_to_date():
    stored_bytes = Path("clip.h5").read_bytes()
    posessl.label("study", out=".", smooth=True)
    assert Path("clip.h5").read_bytes() == stored_bytes


@pytest.mark.parametrize("source", ["stored predictions", "run", "model file"])
def test_predictions_are_reproduced(source):
    if source == "run":
        shutil.rmtree("study/predictions")
    posessl.label("model.posessl" if source == "model file" else "study", "clip.mp4", out="again", device="reference")
    expected = read_result(Path("clip.h5")).predictions[1:37:2]
    actual = read_result(Path("again/clip.h5")).predictions[1:37:2]
    assert np.isfinite(expected.radius).mean() > 0.9
    np.testing.assert_allclose(actual.points, expected.points, atol=0.1)
    np.testing.assert_allclose(actual.radius, expected.radius, rtol=0.05)


@pytest.mark.parametrize("file_name", ["posessl.toml", "labels.sqlite", "run.json", "summary.json"])
def test_a_project_file_of_a_newer_format_is_refused(file_name):
    (path,) = Path("study").rglob(file_name)
    if file_name == "labels.sqlite":
        with closing(sqlite3.connect(path)) as connection:
            connection.execute("PRAGMA user_version = 99")
    else:
        path.write_text("format_version = 99" if file_name == "posessl.toml" else '{"format_version": 99}')
    with pytest.raises(InputError, match=f"{file_name} has format 99, from a newer posessl"):
        posessl.status("study")


def test_a_result_or_model_file_of_a_newer_format_is_refused():
    with h5py.File("clip.h5", "r+") as file:
        file.attrs["format_version"] = 99
    with zipfile.ZipFile("model.posessl", "w") as archive:
        archive.writestr("model.json", '{"format_version": 99}')
    with pytest.raises(InputError, match="from a newer posessl"):
        posessl.convert("clip.h5", "clip.csv")
    with pytest.raises(InputError, match="from a newer posessl"):
        posessl.Predictor("model.posessl")
