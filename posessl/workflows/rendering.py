"""Rendering a video with the predicted poses drawn on it."""

from collections.abc import Iterator
from pathlib import Path

import numpy as np

from posessl.artifacts.bundle import ModelBundle
from posessl.errors import InputError
from posessl.filesystem import PathLike
from posessl.geometry.affine import build_fit_transform, transform_points
from posessl.media.frame_source import FrameSource
from posessl.media.overlay import draw_poses
from posessl.media.video_writer import is_overlay_video, write_video
from posessl.media.warp import crop_frame, get_image_size
from posessl.project.corrections import Corrections
from posessl.project.directory import Project
from posessl.reporting import Reporter
from posessl.workflows.prediction.batch_predictor import BatchPredictor
from posessl.workflows.prediction.targets import MediaTarget, resolve_media_targets


def render_overlay(
    project: Project,
    bundle: ModelBundle,
    media_path: PathLike,
    output_path: Path,
    *,
    overwrite: bool = False,
    smooth: bool = False,
    reporter: Reporter,
) -> None:
    """Write an MP4 of one video or image directory with the poses of all its regions, predicting them if needed."""
    target = _resolve_single_target(project, media_path)
    _check_output_path(output_path, target.path, overwrite)
    corrections = Corrections(project, bundle, smooth)
    predictor = BatchPredictor(project, bundle, reporter=reporter)
    tables = [
        corrections.apply(stored.recording, stored.path)
        for stored in predictor.predict_media(target.path, target.entry)
    ]
    points_by_region = [table.predictions.points if table.smoothed is None else table.smoothed for table in tables]
    poses = np.concatenate(points_by_region, axis=1)
    source = project.open_frame_source(target.path)
    edges = tables[0].skeleton.get_edge_indices()
    frames = _draw_frames(source, poses, edges, f"Rendering {output_path.name}", reporter)
    write_video(output_path, frames, source.frame_rate, is_overlay=True)


def _resolve_single_target(project: Project, media_path: PathLike) -> MediaTarget:
    failures: dict[Path, str] = {}
    targets = resolve_media_targets(project, [media_path], failures)
    if failures:
        raise InputError("\n".join(failures.values()))
    if len(targets) > 1:
        raise InputError(f"{media_path} contains {len(targets)} videos. Render one at a time.")
    return targets[0]


def _check_output_path(output_path: Path, media_path: Path, overwrite: bool) -> None:
    if output_path.suffix.lower() != ".mp4" or output_path.is_dir():
        raise InputError(f"The overlay is an MP4 file, so its name must end in .mp4; got {output_path}.")
    if not output_path.exists():
        return
    if output_path.samefile(media_path):
        raise InputError(f"{output_path} is the video itself. Give the overlay another name.")
    if not overwrite and not is_overlay_video(output_path):
        raise InputError(f"{output_path} exists and is not an overlay. Choose another name, or pass --overwrite.")


def _draw_frames(
    source: FrameSource, poses: np.ndarray, edges: list[list[int]], stage: str, reporter: Reporter
) -> Iterator[tuple[float, np.ndarray]]:
    """Yield each frame's time and image with `poses` (frames, animals, keypoints, 2) drawn on it.

    Images that differ in size from the first one are scaled to fit it.
    """
    times = source.times
    output_size = None
    for frame_index, image in source.read_frames():
        image_size = get_image_size(image)
        points = poses[frame_index]
        if output_size is None:
            output_size = image_size
        if image_size != output_size:
            transform = build_fit_transform(image_size, output_size)
            image = crop_frame(image, transform, output_size)
            points = transform_points(transform, points)
        yield times[frame_index], draw_poses(image, points, edges)
        reporter.advance(stage, (frame_index + 1) / len(source))
