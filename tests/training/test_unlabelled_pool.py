import json

import numpy as np

import posessl
from posessl.geometry.crops import CropGeometry
from posessl.inference.detection import AnimalDetector
from posessl.project.directory import Project
from posessl.recipes.training import TrainingConfig
from posessl.training.unlabelled_pool import sample_unlabelled_pool
from posessl.workflows.training.run_spec import create_run_spec
from posessl.workflows.training.training_data import load_training_data
from tests.support.reporters import RecordingReporter
from tests.support.scenes import FRAME_SIZE


def load_data(project_directory):
    project = Project(project_directory)
    return load_training_data(project, create_run_spec(project, "scratch", {}))


def sample_whole_frames(data, reporter):
    detector = AnimalDetector(CropGeometry(FRAME_SIZE, grayscale=False), None)
    return sample_unlabelled_pool(data, detector, TrainingConfig(), pool_size=32, sample_bytes=1, reporter=reporter)


def test_held_out_frames_and_their_neighbors_are_not_in_the_pool(make_dlc_project, tmp_path):
    split = {"labelled": ["img010", "img030"], "validation": ["img100"], "test": ["img200"]}
    (tmp_path / "split.json").write_text(json.dumps(split))
    source_directory = make_dlc_project([10, 30, 100, 200])
    posessl.import_labels(tmp_path / "project", source_directory, split=tmp_path / "split.json")
    posessl.add(tmp_path / "project", source_directory / "labeled-data/clip")  # The same images, with no frame index.
    data = load_data(tmp_path / "project")
    pool = sample_whole_frames(data, RecordingReporter())

    video, image_directory = data.unlabelled.recordings
    video_indices = np.array([entry.frame.frame_index for entry in pool if entry.frame.recording_id == video.id])
    image_indices = {entry.frame.frame_index for entry in pool if entry.frame.recording_id == image_directory.id}
    assert {labelled.frame.frame_index for labelled in data.labels} == {10, 30}
    assert len(video_indices) > 20
    assert np.abs(video_indices[:, None] - [100, 200]).min() >= 15
    assert image_indices <= {0, 1}


def test_a_video_sample_has_the_frames_before_and_after_it(labelled_project, scene):
    pool = sample_whole_frames(load_data(labelled_project), RecordingReporter())
    entry = next(entry for entry in pool if entry.sample.neighbors)
    candidate_indices = range(entry.frame.frame_index - 1, entry.frame.frame_index + 2)
    truths = np.stack([scene.render_frame(index) for index in candidate_indices]).astype(int)
    previous_sample, next_sample = entry.sample.neighbors
    for expected_index, sample in enumerate([previous_sample, entry.sample, next_sample]):
        assert np.square(truths - sample.render_input(FRAME_SIZE)).mean(axis=(1, 2, 3)).argmin() == expected_index


def test_an_offline_video_is_reported_and_skipped(make_dlc_project, tmp_path):
    source_directory = make_dlc_project([10, 30])
    posessl.import_labels(tmp_path / "project", source_directory)
    (source_directory / "videos/clip.mp4").unlink()
    reporter = RecordingReporter()
    assert sample_whole_frames(load_data(tmp_path / "project"), reporter) == []
    assert reporter.messages == ["1 of the media are offline or have changed. Training continues without them."]
