"""The settings that a recipe leaves open and the labels decide: crop, input size, rotation and flips."""

import math
from dataclasses import dataclass

import numpy as np

from posessl.artifacts.run_metadata import RunSpec
from posessl.errors import InputError
from posessl.geometry import affine
from posessl.geometry.affine import Size
from posessl.geometry.crops import CropGeometry
from posessl.geometry.poses import (
    compute_bbox_center,
    compute_keypoint_distances,
    compute_span,
    find_body_axis,
    has_keypoints,
)
from posessl.media.images import has_color
from posessl.media.thumbnails import are_distinct_scenes, make_thumbnail
from posessl.media.warp import get_image_size
from posessl.recipes.architectures import ARCHITECTURES
from posessl.recipes.keypoints import KeypointRecipe, NetworkConfig, ViewConfig
from posessl.structures.skeleton import Skeleton
from posessl.structures.symmetry import resolve_flip_pairs
from posessl.training.budget import get_affordable_input_side
from posessl.training.data import TrainingData, stack_points

CROP_SPANS = 1.4
"""A crop's side, in spans of a large pose. It leaves room for stretching and for the detector's error."""
MIN_CROP_SIDE = 48
MAX_CROP_FRACTION = 0.6
"""A single animal gets no crop if the crop's side would be at least this fraction of the frame's longer side."""

DETECTOR_PIXELS_PER_CROP = 36
"""A crop's side in the detector's input pixels, for a single animal."""
MULTI_ANIMAL_DETECTOR_PIXELS_PER_CROP = 48
"""The same for several animals, whose centers must be heatmap cells apart even when they touch."""
MIN_MULTI_ANIMAL_DETECTOR_SIDE = 160
MAX_DETECTOR_SIDE = 1024
DETECTOR_SIZE_MULTIPLE = 32

KEYPOINT_SPACING = 11
"""The target distance from a keypoint to its nearest neighbor, in input pixels: nearly three heatmap cells."""
MIN_LONGER_INPUT_SIDE = 96
MIN_INPUT_SIDE = 64

FULL_ROTATION = 180.0
LIMITED_ROTATION_RANGE = (15, 60)
MIN_POSES_FOR_LIMITED_ROTATION = 5
MIN_AXIS_ALIGNMENT = 0.75
"""From this mean resultant length of the body axes, the animal counts as keeping to one axis."""


@dataclass(frozen=True)
class ResolvedConfig:
    """The settings of a run, with nothing left open."""

    network: NetworkConfig
    crop_geometry: CropGeometry
    max_rotation: float
    """The largest rotation of a view in either direction, in degrees."""
    flip_permutation: tuple[int, ...] | None
    """The order of the keypoints in a flipped view, or None if views are not flipped."""
    summary: list[str]
    """Sentences that tell the user what was chosen."""
    is_detector: bool = False
    """Whether these are the settings of the detector, and not of the keypoint networks."""


def resolve_run_config(data: TrainingData, spec: RunSpec) -> ResolvedConfig:
    """Inspect the labelled images, and call `resolve_config` with the poses on them."""
    labelled_frames = [labelled for labelled in data.labels if labelled.has_position]
    frame_sizes = []
    thumbnails = []
    is_color = False
    for labelled in labelled_frames:
        image = data.read_image(labelled.frame)
        frame_sizes.append(get_image_size(image))
        thumbnails.append(make_thumbnail(image))
        is_color = is_color or has_color(image)

    parent_geometry = spec.parent.metadata.crop_geometry if spec.parent else None
    points = stack_points(labelled_frames)
    frame_indices, animal_indices = np.nonzero(has_keypoints(points))
    return resolve_config(
        spec.recipe,
        spec.skeleton,
        points[frame_indices, animal_indices],
        [frame_sizes[index] for index in frame_indices],
        grayscale=parent_geometry.grayscale if parent_geometry else not is_color,
        has_varied_scenes=is_color and are_distinct_scenes(thumbnails),
        on_cpu=bool(spec.on_cpu),
        parent_geometry=parent_geometry,
        animal_count=points.shape[1],
    )


def resolve_config(
    recipe: KeypointRecipe,
    skeleton: Skeleton,
    points: np.ndarray,
    frame_sizes: list[Size],
    *,
    grayscale: bool,
    has_varied_scenes: bool = False,
    on_cpu: bool = True,
    parent_geometry: CropGeometry | None = None,
    animal_count: int = 1,
) -> ResolvedConfig:
    """Choose every setting that `recipe` leaves open.

    Args:
        recipe: The recipe. What it sets is kept.
        skeleton: The keypoints' names and their left/right pairs.
        points: The labelled poses, (poses, keypoints, 2), in frame pixels.
        frame_sizes: The (width, height) of each pose's frame.
        grayscale: Whether the networks take one channel.
        has_varied_scenes: Whether the frames are photographs of many scenes, and not recordings of a few rigs.
        on_cpu: Whether training runs on a CPU, where a time budget limits the input size.
        parent_geometry: The crop geometry of the model that the run starts from. It is kept if it suits the poses,
            because that model then has nothing to relearn.
        animal_count: The largest number of animals in a frame.

    Raises:
        InputError: If `recipe` disables crops for several animals, or enables flips without known pairs.
    """
    views = recipe.views
    network = recipe.network.resolve_defaults(has_varied_scenes)
    widths, heights = zip(*frame_sizes, strict=True)
    frame_size = (int(np.median(widths)), int(np.median(heights)))
    scales = np.array([affine.compute_fit_scale(size, frame_size) for size in frame_sizes])
    points = points * scales[:, None, None]

    crop_side = _choose_crop_side(points, frame_size, animal_count) if views.crop is None else views.crop
    if animal_count > 1 and not crop_side:
        raise InputError(f"views.crop cannot be 0 with {animal_count} animals, because each animal needs a crop.")
    if crop_side:
        input_size = _choose_input_size(recipe, network, points, (crop_side, crop_side), on_cpu)
        detector_size = _choose_detector_size(frame_size, crop_side, animal_count)
        zoom = input_size[0] / crop_side / affine.compute_fit_scale(frame_size, detector_size)
        geometry = CropGeometry(input_size, grayscale, detector_size, zoom, animal_count)
        input_description = f"a {crop_side} px crop of the {frame_size[0]}×{frame_size[1]} frame, placed by a detector"
    else:
        geometry = CropGeometry(_choose_input_size(recipe, network, points, frame_size, on_cpu), grayscale)
        input_description = "the whole frame"
    if (
        parent_geometry
        and views.crop is None
        and parent_geometry.animal_count == animal_count
        and _can_reuse_geometry(parent_geometry, geometry, points, frame_size)
    ):
        geometry = parent_geometry
        input_description = "as for the model that it starts from"

    max_rotation = _choose_max_rotation(points, frame_size, crop_side) if views.rotation is None else views.rotation
    flip_permutation, flip_summary = _choose_flips(views, skeleton, points)
    input_width, input_height = geometry.input_size
    summary = [
        f"Input: {input_description}, at {input_width}×{input_height}, in {'grey' if grayscale else 'colour'}.",
        f"Rotation: up to {max_rotation:.0f}° either way.",
        flip_summary,
    ]
    if network.kind == "transformer" and not recipe.network.kind:
        summary.append("Network: a vision transformer, because the labelled frames show many different scenes.")
    return ResolvedConfig(network, geometry, max_rotation, flip_permutation, summary)


def _compute_large_span(points: np.ndarray) -> float:
    """Return the span of a large pose. It is a quantile, so that one misplaced click does not decide it."""
    return float(np.nanquantile(compute_span(points), 0.9, method="nearest"))


def _choose_crop_side(points: np.ndarray, frame_size: Size, animal_count: int) -> int:
    """Return the side of a crop that holds any pose, or 0 if that would be most of the frame."""
    if large_span := _compute_large_span(points):
        side = max(CROP_SPANS * large_span, MIN_CROP_SIDE)
    else:  # A single keypoint has no span, and still needs context.
        side = max(max(frame_size) / 5, MIN_LONGER_INPUT_SIDE)
    if animal_count == 1 and side >= MAX_CROP_FRACTION * max(frame_size):
        return 0
    return 8 * math.ceil(side / 8)


def _choose_input_size(
    recipe: KeypointRecipe, network: NetworkConfig, points: np.ndarray, region_size: Size, on_cpu: bool
) -> Size:
    """Return the input size for a region of the frame, within the limits of the recipe, architecture and budget."""
    architecture = ARCHITECTURES[str(network.kind)]
    max_side = min(recipe.views.max_input_size, architecture.max_input_size)
    if on_cpu and not recipe.steps and network.kind == "fast":
        max_side = min(max_side, get_affordable_input_side(recipe))
    longer_side = recipe.views.input_size or min(_compute_required_input_side(points, region_size), max_side)
    return _scale_size(region_size, longer_side, architecture.size_multiple)


def _compute_required_input_side(points: np.ndarray, region_size: Size) -> int:
    """Return the longer side of an input that loses no detail and keeps neighboring keypoints apart."""
    distances = np.nan_to_num(compute_keypoint_distances(points), nan=np.inf)
    nearest_distances = np.where(distances > 0, distances, np.inf).min(axis=-1)
    nearest_distances = nearest_distances[np.isfinite(nearest_distances)]
    side: float = max(*region_size, MIN_LONGER_INPUT_SIDE)
    if nearest_distances.size:
        side = max(side, max(region_size) * KEYPOINT_SPACING / float(np.median(nearest_distances)))
    return 32 * round(side / 32)


def _choose_detector_size(frame_size: Size, crop_side: int, animal_count: int) -> Size:
    if animal_count == 1:
        longer_side = max(frame_size) * DETECTOR_PIXELS_PER_CROP / crop_side
    else:
        longer_side = max(frame_size) * MULTI_ANIMAL_DETECTOR_PIXELS_PER_CROP / crop_side
        longer_side = max(longer_side, MIN_MULTI_ANIMAL_DETECTOR_SIDE)
    return _scale_size(frame_size, min(longer_side, MAX_DETECTOR_SIDE), DETECTOR_SIZE_MULTIPLE)


def _scale_size(size: Size, longer_side: float, multiple: int) -> Size:
    """Scale `size` to `longer_side`. Each side is rounded up to a `multiple`, or down if within a quarter of one."""
    width, height = (
        max(MIN_INPUT_SIDE, multiple * math.ceil(longer_side * length / max(size) / multiple - 0.25)) for length in size
    )
    return width, height


def _can_reuse_geometry(parent: CropGeometry, planned: CropGeometry, points: np.ndarray, frame_size: Size) -> bool:
    """Return whether a large pose fits in `parent`'s input, and fills at least half as much of it as of `planned`'s."""

    def compute_relative_scale(geometry: CropGeometry) -> float:
        frame_to_input = geometry.build_input_transform(frame_size, np.zeros(2))
        return float(affine.compute_scale(frame_to_input) / max(geometry.input_size))

    parent_scale = compute_relative_scale(parent)
    pose_fits = parent.detector_size is None or _compute_large_span(points) * parent_scale <= 0.95
    return pose_fits and parent_scale >= compute_relative_scale(planned) / 2


def _choose_max_rotation(points: np.ndarray, frame_size: Size, crop_side: int) -> float:
    """Return a moderate range if the animal keeps to one axis, as when seen from the side, and otherwise 180°."""
    # A small animal that rested at one position in all its labels has not shown which ways it can turn.
    is_small = 0 < crop_side < max(frame_size) / 3
    if is_small and float(np.nanstd(compute_bbox_center(points), axis=0).max()) < crop_side / 2:
        return FULL_ROTATION

    head_index, tail_index = find_body_axis(points)
    axes = points[:, head_index] - points[:, tail_index]
    axes = axes[np.linalg.norm(axes, axis=-1) > 0]
    if len(axes) < MIN_POSES_FOR_LIMITED_ROTATION:
        return FULL_ROTATION
    # Doubling the angle makes facing left and facing right the same axis.
    doubled_directions = np.exp(2j * np.arctan2(axes[:, 1], axes[:, 0]))
    mean_direction = doubled_directions.mean()
    if abs(mean_direction) < MIN_AXIS_ALIGNMENT:
        return FULL_ROTATION
    tilt_degrees = np.degrees(np.abs(np.angle(doubled_directions / mean_direction))) / 2
    rounded_degrees = 5 * round(1.5 * np.quantile(tilt_degrees, 0.9) / 5)
    return float(np.clip(rounded_degrees, *LIMITED_ROTATION_RANGE))


def _choose_flips(views: ViewConfig, skeleton: Skeleton, points: np.ndarray) -> tuple[tuple[int, ...] | None, str]:
    """Return the flip permutation, which is None for no flips, and the sentence that describes the choice."""
    if views.flip is False:
        return None, "Flips: off, because the recipe says so."
    pairs, rejection_reason = resolve_flip_pairs(skeleton, points)
    if not pairs and not views.flip:
        return None, f"Flips: off, because {rejection_reason}."
    if not pairs and skeleton.pairs is None:
        raise InputError(f"The recipe sets views.flip, but {rejection_reason}. List the pairs in posessl.toml.")
    swapped_names = ", ".join(f"{left} ↔ {right}" for left, right in pairs) or "nothing"
    return skeleton.get_flip_indices(pairs), f"Flips: on, swapping {swapped_names}."
