"""The demo: the whole pipeline on a synthetic video whose true poses are known."""

from dataclasses import dataclass
from pathlib import Path

import numpy as np

from posessl.datasets.synthetic import SKELETON, SyntheticScene
from posessl.errors import InputError
from posessl.filesystem import PathLike, is_empty_or_missing, remove_path
from posessl.io.hdf5 import read_result
from posessl.media.thumbnails import sample_evenly
from posessl.media.video import Video
from posessl.metrics.accuracy import Accuracy, compute_accuracy
from posessl.project.directory import Project
from posessl.project.frame_keys import FrameKey, register_frame
from posessl.project.runs import open_run
from posessl.recipes.training import build_overrides
from posessl.reporting import Reporter
from posessl.structures.labels import Label
from posessl.workflows.prediction.run import run_prediction
from posessl.workflows.project_creation import create_project
from posessl.workflows.rendering import render_overlay
from posessl.workflows.training.run import train_project

DEMO_LABEL_COUNT = 30


@dataclass(frozen=True)
class DemoResult:
    """The result of `posessl.demo`.

    Attributes:
        project: The project directory.
        result: The HDF5 file with the predictions.
        overlay: The video with the predictions drawn on it.
        accuracy: The error against the truth, on the frames that the run was not trained on, labelled or unlabelled.
    """

    project: Path
    result: Path
    overlay: Path
    accuracy: Accuracy


def run_demo(directory: Path, *, minutes: float, config: PathLike | None, reporter: Reporter) -> DemoResult:
    """Write a synthetic video to `directory`, then label, train, predict, render an overlay and measure the error."""
    scene = SyntheticScene()
    video_path = directory / "animal.mp4"
    project_directory = directory / "project"
    # The marker lets an interrupted demo be repeated in the same directory.
    unfinished_marker = directory / ".unfinished"
    if not (is_empty_or_missing(directory) or unfinished_marker.exists()):
        raise InputError(f"{directory} already exists and is not an empty directory. Give the demo a new directory.")
    directory.mkdir(parents=True, exist_ok=True)
    unfinished_marker.touch()
    remove_path(project_directory)

    reporter.say(f"Rendering a video of a synthetic animal: {video_path}")
    scene.write_video(video_path)
    labelled_indices = sample_evenly(np.arange(len(scene)), DEMO_LABEL_COUNT)
    create_labelled_project(project_directory, video_path, scene, labelled_indices)
    train_project(project_directory, build_overrides(minutes, None, None), config=config, reporter=reporter)
    prediction = run_prediction(
        project_directory, [video_path], output_directory=directory, overwrite=True, reporter=reporter
    )
    result_path = prediction.files[video_path]
    project = Project(project_directory)
    overlay_path = directory / "overlay.mp4"
    render_overlay(project, open_run(project), video_path, overlay_path, reporter=reporter)
    unfinished_marker.unlink()
    return DemoResult(project_directory, result_path, overlay_path, _score_unseen_frames(project, scene, result_path))


def create_labelled_project(directory: Path, video_path: Path, scene: SyntheticScene, frame_indices: list[int]) -> None:
    """Create a project for a scene's video, with the true poses of `frame_indices` as its labels."""
    create_project(directory, [video_path], SKELETON.keypoints, animal_count=len(scene.fur_colors))
    project = Project(directory)
    with project.edit_settings() as settings:
        settings.edges = list(SKELETON.edges)
    recording_id = settings.media[0].fingerprint
    with project.open_label_store(write=True) as store:
        for frame_index, image in Video(video_path).read_frames(frame_indices):
            key = FrameKey(recording_id, frame_index)
            frame = register_frame(project, store, key, project.store_image(image), "variety")
            store.add_revision(frame.id, Label.from_points(scene.truth[frame_index]), "synthetic truth")


def _score_unseen_frames(project: Project, scene: SyntheticScene, result_path: Path) -> Accuracy:
    metadata = open_run(project).metadata
    trained_indices = set().union(
        *metadata.labelled_frames.frame_indices.values(), *metadata.unlabelled_frames.frame_indices.values()
    )
    unseen_indices = [frame_index for frame_index in range(len(scene)) if frame_index not in trained_indices]
    predicted = read_result(result_path).predictions.points[unseen_indices]
    truth = scene.truth[unseen_indices]
    is_visible = np.ones(truth.shape[:-1], bool)
    return compute_accuracy(predicted, truth, is_visible, ~is_visible, SKELETON.keypoints)
