"""What only real networks can show: accuracy, the radius, absence, adaptation, and agreement between backends."""

import json
import re

import cv2
import numpy as np
import onnxruntime
import pytest

import posessl
from posessl.artifacts.json_files import read_json_model, write_json_model
from posessl.artifacts.run_metadata import RunMetadata
from posessl.media.video import Video
from posessl.project.directory import Project
from posessl.project.runs import load_run_pipeline, open_run
from tests.support.files import read_dataset, read_datasets
from tests.support.projects import QUICK_OVERRIDES, create_labelled_project, label_pending_frames
from tests.support.scenes import DARK_ARENA, make_scene, record_scene

MISS_PENALTY_PX = 50


def test_predictions_are_accurate_and_the_radius_covers_most_errors(trained_project, scene, video_path, tmp_path):
    posessl.label(trained_project, video_path, out=tmp_path, smooth=True)
    result = read_datasets(tmp_path / "clip.h5")
    errors = np.linalg.norm(result["keypoints"] - scene.truth, axis=-1)
    smoothed_errors = np.linalg.norm(result["smoothed"] - scene.truth, axis=-1)
    assert errors[5::10].mean() < 2
    assert (errors <= result["radius"])[5::10].mean() > 0.8
    assert np.nanmedian(result["radius"][5::10]) < 6
    assert np.nanmean(smoothed_errors) < np.nanmean(errors)


def test_the_run_records_its_holdout_result_and_its_training_frames(trained_project, make_dlc_project):
    assert "4 check frames" in posessl.evaluate(trained_project).on
    metadata = open_run(Project(trained_project)).metadata
    (labelled_indices,) = metadata.labelled_frames.frame_indices.values()
    (unlabelled_indices,) = metadata.unlabelled_frames.frame_indices.values()
    assert labelled_indices == set(range(0, 240, 10))
    unseen_indices = sorted(set(range(240)) - labelled_indices - unlabelled_indices)[:5]
    truth_directory = make_dlc_project([0, min(unlabelled_indices - labelled_indices), *unseen_indices])
    result = posessl.evaluate(trained_project, truth=truth_directory)
    assert (result.accuracy.frames, result.left_out) == (5, 2)
    assert result.accuracy.overall.error_px < 3


def test_a_frame_of_twice_the_size_gives_twice_the_coordinates(shared_trained_project, scene):
    predictor = posessl.Predictor(shared_trained_project)
    image = scene.render_frame(15)
    points = predictor(image).points
    assert np.linalg.norm(points - scene.truth[15], axis=-1).mean() < 2
    np.testing.assert_allclose(predictor(image.repeat(2, axis=0).repeat(2, axis=1)).points, 2 * points + 0.5, atol=1)


def test_a_color_model_accepts_a_frame_without_a_channel_axis(shared_trained_project, scene):
    assert posessl.Predictor(shared_trained_project)(scene.render_frame(15)[..., 0]).points.shape == (1, 6, 2)


def test_an_empty_arena_gives_no_positions(shared_trained_project):
    predictor = posessl.Predictor(shared_trained_project)
    empty_scene = make_scene(4, empty_frames=range(4))
    for frame_index in range(4):
        pose = predictor(empty_scene.render_frame(frame_index))
        assert np.isnan(pose.points).all()
        assert np.isnan(pose.radius).all()
        assert pose.confidence.max() < 0.3


@pytest.fixture
def student_project(trained_project):
    """A copy of the real run whose default model is the student, even if its error ratio exceeded the tolerance."""
    path = trained_project / "runs/run-1/run.json"
    metadata = read_json_model(RunMetadata, path)
    student = metadata.student.model_copy(update={"is_default": True})
    write_json_model(path, metadata.model_copy(update={"student": student}))
    assert open_run(Project(trained_project)).model_kind == "student"
    return trained_project


def test_the_cpu_backend_agrees_with_the_torch_reference(student_project, video_path):
    bundle = open_run(Project(student_project))
    images = [image for _, image in Video(video_path).read_frames(range(3, 240, 7))]
    optimized = load_run_pipeline(bundle, "cpu").predict(images)
    reference = load_run_pipeline(bundle, "reference").predict(images)
    assert np.linalg.norm(optimized.points - reference.points, axis=-1).mean() < 0.25
    assert np.abs(optimized.confidence - reference.confidence).mean() < 0.02


def test_onnx_runtime_agrees_when_it_is_called_as_the_docs_describe(student_project, scene, tmp_path):
    posessl.export(student_project, tmp_path / "model", format="onnx")
    description = json.loads((tmp_path / "model/model.json").read_text())
    image = scene.render_frame(15)
    frame_size = np.array(image.shape[1::-1])

    def run_graph(name, input_size, scale, center):
        shift = (np.array(input_size) - 1) / 2 - scale * center
        matrix = np.column_stack([scale * np.eye(2), shift])
        crop = cv2.warpAffine(image, matrix, input_size, borderMode=cv2.BORDER_REPLICATE)
        (output,) = onnxruntime.InferenceSession(tmp_path / f"model/{name}.onnx").run(None, {"image": crop[None]})
        return (output[0, :, :2] - shift) / scale

    detector_scale = min(description["finder_size"] / frame_size)
    (center,) = run_graph("finder", description["finder_size"], detector_scale, (frame_size - 1) / 2)
    points = run_graph("keypoints", description["input_size"], detector_scale * description["zoom"], center)
    expected = posessl.Predictor(student_project, device="reference")(image).points[0]
    np.testing.assert_allclose(points, expected, atol=0.3)


def test_adapting_with_five_labels_halves_the_error_in_an_unlike_arena(trained_project, tmp_path):
    record_scene(tmp_path / "media/same.mp4", 48, seed=1)
    dark_scene = record_scene(tmp_path / "media/dark.mp4", 120, seed=2, arena=DARK_ARENA)
    posessl.label(trained_project, tmp_path / "media")
    is_unlike = {row.frames: row.unlike for row in posessl.status(trained_project).media}
    assert is_unlike == {240: None, 48: False, 120: True}

    posessl.suggest(trained_project, tmp_path / "media/dark.mp4", count=5)
    label_pending_frames(trained_project, dark_scene)
    posessl.train(trained_project, adapt=tmp_path / "media/dark.mp4", steps=60, overrides={"student.share": 0})

    video_path = tmp_path / "later.mp4"
    later_scene = record_scene(video_path, 200, seed=3, arena=DARK_ARENA)
    mean_errors = {}
    for run_name in ("run-1", "run-2"):
        points = read_dataset(posessl.label(trained_project, video_path, run=run_name).files[video_path])
        errors = np.linalg.norm(points - later_scene.truth, axis=-1)
        mean_errors[run_name] = np.nan_to_num(errors, nan=MISS_PENALTY_PX).mean()
    assert mean_errors["run-2"] < mean_errors["run-1"] / 2


@pytest.mark.slow
def test_the_report_is_self_contained_and_names_a_swapped_label(video_path, tmp_path):
    scene = make_scene(240)
    scene.truth[50, 0, [1, 2]] = scene.truth[50, 0, [2, 1]]
    project_directory = create_labelled_project(tmp_path / "project", video_path, scene, range(0, 240, 10))
    posessl.rename_keypoint(project_directory, "nose", "<script>alert(1)</script>")
    result = posessl.train(project_directory, steps=12, overrides=QUICK_OVERRIDES | {"training.warm_up_steps": 0})
    page = result.report.read_text(encoding="utf-8")
    assert re.findall(r"#(\d+): left_ear and right_ear look swapped", page) == ["50"]
    assert "<script" not in page
    assert "&lt;script&gt;" in page
    assert set(re.findall(r'(?:src|href)="(\w+)', page)) == {"data"}
    assert re.search(r'<g id="supervised">\s*<path', page)
    assert "By medium" in page
    assert "24 labelled frames" in page
