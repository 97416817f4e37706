"""A run's report: one self-contained HTML file with no script."""

from base64 import b64encode
from dataclasses import dataclass
from importlib import resources
from pathlib import Path

import jinja2
import numpy as np

from posessl.artifacts.run_metadata import RunMetadata
from posessl.filesystem import write_text
from posessl.geometry import affine
from posessl.geometry.poses import compute_bbox_center
from posessl.inference.pipeline import PosePipeline
from posessl.media.images import convert_channels, encode_image
from posessl.media.overlay import PALETTE, draw_poses
from posessl.media.thumbnails import sample_evenly, sample_items
from posessl.media.warp import crop_frame, get_image_size
from posessl.metrics.calibration import compute_held_out_coverage
from posessl.metrics.label_errors import find_outlier_labels, find_swapped_pairs
from posessl.metrics.scoring import match_to_labels
from posessl.semisupervised.trainer import Metrics
from posessl.structures.skeleton import Skeleton
from posessl.structures.symmetry import get_likely_pairs
from posessl.training.data import LabelledFrame, TrainingData, stack_points
from posessl.training.report_plots import plot_training_curves
from posessl.training.unlabelled_pool import PoolEntry

MAX_PREDICTED_LABELS = 48
MAX_PREDICTED_POOL_SAMPLES = 24
"""The model predicts only this many poses of each kind, because the time comes out of the run's budget."""
MAX_WORST_HOLDOUT_FIGURES = 4
MAX_LOW_CONFIDENCE_FIGURES = 8
MAX_SUSPECT_LABEL_FIGURES = 48
COVERAGE_LEVELS = (0.5, 0.7, 0.8, 0.9)
FIGURE_SIZE = (256, 256)
FIGURE_MARGIN_FACTOR = 1.3
MIN_FIGURE_EXTENT_PX = 48


@dataclass(frozen=True)
class PoseFigure:
    """An image with poses drawn on it."""

    caption: str
    jpeg_base64: str


def write_report(
    path: Path,
    metadata: RunMetadata,
    data: TrainingData,
    pool: list[PoolEntry],
    pipeline: PosePipeline,
    history: list[Metrics],
) -> None:
    """Write the report to `path` in the run's directory. `pipeline` and `history` are the ensemble's."""
    template_text = resources.files(__package__).joinpath("report.html").read_text(encoding="utf-8")
    template = jinja2.Template(template_text, autoescape=True, undefined=jinja2.StrictUndefined)
    page = template.render(
        run_name=path.parent.name,
        metadata=metadata,
        palette=PALETTE,
        no_calibration_reason=data.no_calibration_reason,
        coverage_by_level=_compute_coverage(metadata),
        curves_svg=plot_training_curves(history, metadata.steps),
        pseudo_label_counts=_get_pseudo_label_counts(history, metadata.skeleton, data),
        low_confidence_figures=_draw_low_confidence_samples(pool, pipeline, metadata.skeleton, data),
        worst_holdout_figures=_draw_worst_holdout_frames(metadata, data),
        suspect_label_figures=_draw_suspect_labels(data, pipeline, metadata),
    )
    write_text(path, page)


def _compute_coverage(metadata: RunMetadata) -> dict[float, float]:
    """Return the held-out coverage at each target level, or nothing if the run has no calibration of its own."""
    if not (metadata.holdout and metadata.holdout.radius_factor):
        return {}
    scores = np.array(metadata.holdout.scores, float)
    return {level: compute_held_out_coverage(scores, level) for level in COVERAGE_LEVELS}


def _get_pseudo_label_counts(
    history: list[Metrics], skeleton: Skeleton, data: TrainingData
) -> dict[str, list[tuple[str, int]]]:
    """Return the last bank's (group name, count) rows, for each property by which pseudo-labels are grouped."""
    last = next((metrics for metrics in reversed(history) if "keypoint_counts" in metrics), None)
    if last is None:
        return {}
    recording_names = [data.recording_names.get(recording.id, "") for recording in data.unlabelled.recordings]
    names_and_counts = {
        "keypoint": (skeleton.keypoints, last["keypoint_counts"]),
        "presence": (("absent", "present"), last["presence_counts"]),
        "pose": (("most typical", "second", "third"), last["pose_counts"]),
        "contact": (("alone", "near another animal"), last["contact_counts"]),
        "medium": (("imported images", *recording_names), last["medium_counts"]),
    }
    return {title: list(zip(names, counts, strict=False)) for title, (names, counts) in names_and_counts.items()}


def _draw_low_confidence_samples(
    pool: list[PoolEntry], pipeline: PosePipeline, skeleton: Skeleton, data: TrainingData
) -> list[PoseFigure]:
    entries = sample_items(pool, MAX_PREDICTED_POOL_SAMPLES)
    if not entries:
        return []
    input_size = pipeline.detector.crop_geometry.input_size
    images = np.stack([entry.sample.render_input(input_size) for entry in entries])
    output = pipeline.backend.predict_crops(images)
    mean_confidence = output.confidence.mean(axis=1)
    figures = []
    for index in mean_confidence.argsort()[:MAX_LOW_CONFIDENCE_FIGURES]:
        frame = entries[index].frame
        frame_name = frame.name or f"{data.recording_names[frame.recording_id or '']} #{frame.frame_index}"
        caption = f"{frame_name}: confidence {mean_confidence[index]:.2f}"
        figures.append(_draw_figure(caption, images[index], output.points[index, None], skeleton))
    return figures


def _draw_worst_holdout_frames(metadata: RunMetadata, data: TrainingData) -> list[PoseFigure]:
    errors_by_digest = metadata.holdout.errors if metadata.holdout else {}
    errors = {digest: error for digest, error in errors_by_digest.items() if error is not None}
    scored_frames = [labelled for labelled in data.holdout if labelled.frame.digest in errors]
    scored_frames.sort(key=lambda labelled: -errors[labelled.frame.digest])
    return [
        _draw_label(labelled, f"{errors[labelled.frame.digest]:.1f} px", data, metadata.skeleton)
        for labelled in scored_frames[:MAX_WORST_HOLDOUT_FIGURES]
    ]


def _draw_suspect_labels(data: TrainingData, pipeline: PosePipeline, metadata: RunMetadata) -> list[PoseFigure]:
    """Draw the labels that appear to swap left and right, and those that are far from the model's prediction."""
    skeleton = metadata.skeleton
    labelled_frames = data.labels + data.holdout
    points = stack_points(labelled_frames)
    _, animal_count, keypoint_count, _ = points.shape
    poses_shape = (-1, keypoint_count, 2)
    reasons: dict[int, str] = {}

    pairs = get_likely_pairs(skeleton)
    pair_indices = [skeleton.get_indices(pair) for pair in pairs]
    for pose_index, pair_index in find_swapped_pairs(points.reshape(poses_shape), pair_indices):
        left, right = pairs[pair_index]
        reasons[pose_index // animal_count] = f"{left} and {right} look swapped"

    predicted_indices = sample_evenly(np.arange(len(labelled_frames)), max(1, MAX_PREDICTED_LABELS // animal_count))
    estimates = pipeline.predict_all(data.read_image(labelled_frames[index].frame) for index in predicted_indices)
    labels = [labelled_frames[index].label for index in predicted_indices]
    predictions = match_to_labels(estimates.calibrate(metadata.radius_factor), labels).predictions
    outliers = find_outlier_labels(
        points[predicted_indices].reshape(poses_shape),
        predictions.points.reshape(poses_shape),
        predictions.radius.reshape(-1, keypoint_count),
    )
    for pose_index, keypoint_index in outliers:
        reason = f"the model puts {skeleton.keypoints[keypoint_index]} elsewhere"
        reasons.setdefault(predicted_indices[pose_index // animal_count], reason)

    return [
        _draw_label(labelled_frames[index], reason, data, skeleton)
        for index, reason in list(reasons.items())[:MAX_SUSPECT_LABEL_FIGURES]
    ]


def _draw_label(labelled: LabelledFrame, note: str, data: TrainingData, skeleton: Skeleton) -> PoseFigure:
    image = data.read_image(labelled.frame)
    return _draw_figure(f"{labelled.frame.name}: {note}", image, labelled.label.points, skeleton)


def _draw_figure(caption: str, image: np.ndarray, poses: np.ndarray, skeleton: Skeleton) -> PoseFigure:
    """Crop `image` around `poses`, (animals, keypoints, 2), and draw them on it."""
    points = poses.reshape(-1, 2)
    diagonal = float(np.linalg.norm(np.fmax.reduce(points) - np.fmin.reduce(points)))
    if diagonal > 0:
        scale = FIGURE_SIZE[0] / max(FIGURE_MARGIN_FACTOR * diagonal, MIN_FIGURE_EXTENT_PX)
        transform = affine.build_crop_transform(compute_bbox_center(points), scale, FIGURE_SIZE)
    else:
        transform = affine.build_fit_transform(get_image_size(image), FIGURE_SIZE)
    crop = convert_channels(crop_frame(image, transform, FIGURE_SIZE), grayscale=False)
    drawing = draw_poses(crop, affine.transform_points(transform, poses), skeleton.get_edge_indices())
    return PoseFigure(caption, b64encode(encode_image(drawing, ".jpg")).decode())
