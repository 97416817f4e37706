"""`posessl.label`: its result files, its output names, and resuming it."""

import shutil
import subprocess
import sys

import h5py
import numpy as np
import pytest

import posessl
from posessl import InputError
from posessl.datasets.synthetic import SKELETON
from posessl.io import hdf5
from posessl.media.images import encode_image
from posessl.media.video import Video
from posessl.project.directory import Project
from posessl.workflows.prediction.targets import resolve_media_targets
from tests.support.fake_run import add_fake_run
from tests.support.files import read_dataset, read_datasets
from tests.support.polling import wait_until
from tests.support.reporters import RecordingReporter
from tests.support.scenes import copy_video, record_images


def test_the_result_file_holds_the_labels_and_the_predictions(fake_project, scene, video_path, tmp_path):
    posessl.label(fake_project, video_path, out=tmp_path / "out")
    with h5py.File(tmp_path / "out/clip.h5") as file:
        assert file["keypoints"].shape == (240, 1, 6, 2)
        assert file["keypoints"].dtype == np.float32
        assert file["confidence"].shape == file["radius"].shape == file["source"].shape == (240, 1, 6)
        assert tuple(file["keypoint_names"].asstr()) == SKELETON.keypoints
        assert file["edges"][:].tolist() == [[0, 1], [0, 2], [0, 3], [3, 4], [4, 5]]
        assert file.attrs["format_version"] == 1
        assert file.attrs["run"] == "run-1"
        np.testing.assert_allclose(file["time"], np.arange(240) / 30, atol=1e-4)
        points = file["keypoints"][:]
        source = file["source"][:]
    is_labelled = np.arange(240) % 10 == 0
    np.testing.assert_array_equal(points[is_labelled], scene.truth[is_labelled])
    assert (source[is_labelled] == 3).all()
    assert (source[~is_labelled] == 1).all()
    np.testing.assert_allclose(points, scene.truth, atol=1.5)


def test_a_directory_of_mixed_images_keeps_a_row_for_a_damaged_one(fake_project, scene, tmp_path):
    image_directory = tmp_path / "images"
    image_directory.mkdir()
    image = scene.render_frame(5)
    (image_directory / "img2.png").write_bytes(encode_image(image))
    (image_directory / "img3.png").write_bytes(b"broken")
    (image_directory / "img10.png").write_bytes(encode_image(image.repeat(2, axis=0).repeat(2, axis=1)))
    posessl.label(fake_project, image_directory, out=tmp_path / "out")

    small_pose, damaged_pose, large_pose = read_dataset(tmp_path / "out/images.h5")
    assert read_dataset(tmp_path / "out/images.h5", "files").tolist() == [b"img2.png", b"img3.png", b"img10.png"]
    assert np.isnan(damaged_pose).all()
    np.testing.assert_allclose(small_pose, scene.truth[5], atol=1.5)
    np.testing.assert_allclose(large_pose, 2 * small_pose + 0.5, atol=0.01)
    assert len(Video(posessl.render(fake_project, image_directory, tmp_path / "overlay.mp4"))) == 2


def test_the_result_of_another_run_is_replaced_only_with_overwrite(fake_project, tmp_path):
    output_directory = tmp_path / "out"
    posessl.label(fake_project, out=output_directory)
    first_points = read_dataset(output_directory / "clip.h5")
    posessl.label(fake_project, out=output_directory)
    add_fake_run(fake_project)
    with pytest.raises(InputError, match="--overwrite"):
        posessl.label(fake_project, out=output_directory)
    np.testing.assert_array_equal(read_dataset(output_directory / "clip.h5"), first_points)

    posessl.label(fake_project, out=output_directory, overwrite=True)
    assert not np.array_equal(read_dataset(output_directory / "clip.h5"), first_points, equal_nan=True)
    assert posessl.status(fake_project).media[0].labelled_by == ["run-1", "run-2"]


def test_a_damaged_video_does_not_stop_the_other_videos(fake_project, video_path, tmp_path):
    media_directory = tmp_path / "media"
    for day in ("day1", "day2"):
        (media_directory / day).mkdir(parents=True)
    (media_directory / "day1/m.mp4").write_bytes(b"broken")
    (media_directory / "day1/n.mp4").symlink_to(tmp_path / "missing")
    shutil.copy(video_path, media_directory / "day2/m.mp4")
    result = posessl.label(fake_project, media_directory, out=tmp_path / "out")
    assert list(result.failed) == [media_directory / "day1/m.mp4", media_directory / "day1/n.mp4"]
    assert list((tmp_path / "out").rglob("*.h5")) == [tmp_path / "out/day2/m.h5"]


def test_an_output_name_is_unchanged_when_another_directory_is_added(video_path, tmp_path):
    def list_output_names():
        return [target.output_name.as_posix() for target in resolve_media_targets(Project(tmp_path / "study"), (), {})]

    copy_video(video_path, tmp_path / "media/day1/m.mp4", b"day1")
    posessl.init(tmp_path / "study", tmp_path / "media", ["nose"])
    assert list_output_names() == ["day1/m"]
    copy_video(video_path, tmp_path / "media/day2/m.mp4", b"day2")
    posessl.add(tmp_path / "study", tmp_path / "media/day2")
    assert list_output_names() == ["day1/m", "day2/m"]


def test_an_interrupted_label_resumes_and_writes_the_same_file(fake_project, video_path, tmp_path, monkeypatch):
    stored_path = posessl.label(fake_project, video_path).files[video_path]
    posessl.label(fake_project, video_path, out=tmp_path / "uninterrupted")
    stored_path.unlink()
    with pytest.raises(KeyboardInterrupt):
        posessl.label(fake_project, video_path, out=tmp_path / "resumed", report=RecordingReporter(interrupt_at=0.5))
    assert not stored_path.exists()
    assert not (tmp_path / "resumed/clip.h5").exists()
    (journal_path,) = stored_path.parent.glob(".*.journal")
    journal_path.write_bytes(journal_path.read_bytes() + bytes(700))  # A power failure can leave trailing zeros.

    monkeypatch.setattr(hdf5, "POINTS_PER_CHUNK", 150)
    reporter = RecordingReporter()
    posessl.label(fake_project, video_path, out=tmp_path / "resumed", report=reporter)
    assert reporter.fractions[0] > 0.5
    assert not journal_path.exists()
    expected = read_datasets(tmp_path / "uninterrupted/clip.h5")
    np.testing.assert_equal(read_datasets(tmp_path / "resumed/clip.h5"), expected)


def test_a_killed_label_resumes_and_writes_the_same_file(trained_project, scene, tmp_path):
    def has_several_blocks():
        return any(path.stat().st_size > 9000 for path in trained_project.rglob(".*.journal"))

    images = [scene.render_frame(frame_index) for frame_index in range(240)] * 5
    video_path = record_images(tmp_path / "long.mp4", images)
    with subprocess.Popen([sys.executable, "-m", "posessl", "label", trained_project, video_path]) as process:
        try:
            wait_until(lambda: process.poll() is not None or has_several_blocks())
        finally:
            process.kill()
    (journal_path,) = trained_project.rglob(".*.journal")
    journal_path.write_bytes(journal_path.read_bytes()[:-500])  # This truncates the last block.

    reporter = RecordingReporter()
    stored_path = posessl.label(trained_project, video_path, report=reporter).files[video_path]
    assert reporter.fractions[0] > 16 / len(images)
    resumed = read_datasets(stored_path)
    stored_path.unlink()
    np.testing.assert_equal(resumed, read_datasets(posessl.label(trained_project, video_path).files[video_path]))


def test_smoothing_leaves_the_raw_points_and_the_labels_unchanged(fake_project, scene, video_path, tmp_path):
    posessl.label(fake_project, video_path, out=tmp_path / "raw")
    posessl.label(fake_project, video_path, out=tmp_path / "smooth", smooth=True)
    raw = read_datasets(tmp_path / "raw/clip.h5")
    smoothed = read_datasets(tmp_path / "smooth/clip.h5")
    assert "smoothed" not in raw
    np.testing.assert_array_equal(smoothed["keypoints"], raw["keypoints"])
    np.testing.assert_array_equal(smoothed["smoothed"][::10], scene.truth[::10])
    assert (smoothed["radius"][::10] == 0).all()


def test_a_run_without_calibration_gives_no_radius_and_reports_it(labelled_project, video_path):
    add_fake_run(labelled_project, radius_factor=None)
    reporter = RecordingReporter()
    stored_path = posessl.label(labelled_project, video_path, report=reporter).files[video_path]
    assert np.isfinite(read_dataset(stored_path)).all()
    assert np.isnan(read_dataset(stored_path, "radius")).all()
    assert "no error radius" in reporter.messages[0]
