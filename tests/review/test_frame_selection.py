"""Which frames the app offers for labelling: suggestions, and the uncertainty queue."""

from collections import Counter

import numpy as np
import pytest

import posessl
from posessl import InputError
from posessl.media.images import encode_image
from posessl.project.directory import Project
from posessl.review.prediction import predict_all_frames
from posessl.review.queue import UncertaintyQueue
from posessl.review.session import ReviewSession
from posessl.structures.labels import Label
from tests.support.scenes import record_scene


def write_images(directory, images):
    directory.mkdir()
    for index, image in enumerate(images):
        (directory / f"{index}.png").write_bytes(encode_image(image))
    return directory


def test_suggestions_cover_all_media_and_include_holdout_frames(video_path, tmp_path):
    project_directory = tmp_path / "project"
    record_scene(tmp_path / "short.mp4", 60, seed=1)
    posessl.init(project_directory, [video_path, tmp_path / "short.mp4"], ["nose"])
    first_batch = posessl.suggest(project_directory, count=10)
    second_batch = posessl.suggest(project_directory, count=10)
    assert [suggestion.chosen for suggestion in first_batch] == (["variety"] * 4 + ["random"]) * 2
    counts_by_video = Counter(suggestion.frame.split()[0] for suggestion in first_batch)
    assert min(counts_by_video["clip.mp4"], counts_by_video["short.mp4"]) >= 2
    assert len({suggestion.frame for suggestion in first_batch + second_batch}) == 20
    assert posessl.status(project_directory).suggested_frames == 20


def test_near_duplicates_are_not_suggested(scene, tmp_path):
    images = [scene.render_frame(0)] * 10 + [scene.render_frame(100)] * 10
    posessl.init(tmp_path / "project", write_images(tmp_path / "images", images), ["nose"])
    assert len(posessl.suggest(tmp_path / "project", count=4)) == 2
    with pytest.raises(InputError, match="no frames left"):
        posessl.suggest(tmp_path / "project", count=4)


def test_an_outlier_frame_is_first_in_the_queue_and_is_suggested(trained_project, scene, tmp_path):
    """This needs real networks, because the fake backend's uncertainty on an altered frame is a constant."""
    images = [scene.render_frame(5 + 30 * index) for index in range(8)]
    images[6] = np.minimum(images[6], images[6][::-1])  # This adds a second animal.
    posessl.add(trained_project, write_images(tmp_path / "images", images))
    assert predict_all_frames(trained_project) == []

    project = Project(trained_project)
    video_id, images_id = (recording.id for recording in project.settings.recordings)
    queue = UncertaintyQueue()
    assert queue.list_uncertain_frames(project, recording_id=images_id)[0].name == "images #6"
    assert {frame.keypoint_name for frame in queue.list_uncertain_frames(project, keypoint_id=6)} == {"tail_tip"}
    timeline = queue.compute_timeline(project, video_id, bin_count=24)
    assert [timeline_bin.frame_index // 10 for timeline_bin in timeline] == list(range(24))
    assert "images #6" in [suggestion.frame for suggestion in posessl.suggest(trained_project, count=4)]


def test_the_queue_omits_labelled_frames_and_the_neighbors_of_a_new_label(fake_project, scene):
    predict_all_frames(fake_project)
    session = ReviewSession(fake_project)
    frames = session.queue.list_uncertain_frames(session.project)
    uncertainties = [frame.uncertainty for frame in frames]
    assert uncertainties == sorted(uncertainties, reverse=True)
    assert all(frame.key.frame_index % 10 != 0 for frame in frames)

    key = frames[0].key
    session.save_label(key, Label.from_points(scene.truth[key.frame_index]), [1, 2, 3, 4, 5, 6], base_revision_id=0)
    remaining_frames = session.queue.list_uncertain_frames(session.project)
    assert min(abs(frame.key.frame_index - key.frame_index) for frame in remaining_frames) >= 15
