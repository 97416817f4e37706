"""Copy-paste augmentation, which makes one animal touch another. Thirty labelled frames hold few real contacts."""

from typing import NamedTuple

import cv2
import numpy as np

from posessl.geometry import affine
from posessl.geometry.poses import compute_bbox_center, compute_span
from posessl.media.warp import get_image_size, warp_image

DISTANCE_RANGE_SPANS = (0.15, 0.7)
"""The range of the distance between the two animals' centers, in spans of the pasted animal."""
TRANSPARENT_CONTRAST = 8
OPAQUE_CONTRAST = 30
"""Between these two differences from the background, in gray levels, a pixel goes from transparent to opaque."""


class PastedAnimal(NamedTuple):
    """An image with an animal pasted in, and that animal's pose in it, (keypoints, 2)."""

    image: np.ndarray
    pose: np.ndarray


def paste_animal(
    target_image: np.ndarray,
    target_pose: np.ndarray,
    source_image: np.ndarray,
    source_pose: np.ndarray,
    max_rotation: float,
    rng: np.random.Generator,
) -> PastedAnimal:
    """Paste the animal at `source_pose` over or under the one at `target_pose`, rotated by up to `max_rotation`°."""
    direction = affine.build_rotation(rng.uniform(0, 360))[0]
    offset = direction * rng.uniform(*DISTANCE_RANGE_SPANS) * compute_span(source_pose)
    rotation = affine.build_rotation(rng.uniform(-max_rotation, max_rotation))
    source_to_target = affine.build_transform(
        rotation, compute_bbox_center(source_pose), compute_bbox_center(target_pose) + offset
    )
    warped_image = warp_image(source_image, source_to_target, get_image_size(target_image))
    pasted_pose = affine.transform_points(source_to_target, source_pose)

    is_underneath = rng.integers(2)
    occlusion = _estimate_silhouette(target_image, target_pose) * is_underneath
    alpha = _estimate_silhouette(warped_image, pasted_pose) * (1 - occlusion)
    blended = target_image + alpha[..., None] * (warped_image.astype(np.float32) - target_image)
    return PastedAnimal(blended.round().astype(np.uint8), pasted_pose)


def _estimate_silhouette(image: np.ndarray, pose: np.ndarray) -> np.ndarray:
    """Return a mask from 0 to 1: the pixels in or near the keypoints' convex hull that differ from the background."""
    hull = cv2.convexHull(pose[np.isfinite(pose[:, 0])].round().astype(np.int32))
    thickness = int(compute_span(pose) / 4) + 1
    is_inside = _rasterize_hull(hull, thickness, image.shape[:2])
    is_background = _rasterize_hull(hull, 2 * thickness, image.shape[:2]) & ~is_inside
    silhouette = np.zeros(is_inside.shape, np.float32)
    if is_background.any():
        contrast = np.abs(image[is_inside] - np.median(image[is_background], axis=0)).max(axis=-1)
        opacity = (contrast - TRANSPARENT_CONTRAST) / (OPAQUE_CONTRAST - TRANSPARENT_CONTRAST)
        silhouette[is_inside] = opacity.clip(0, 1)
    return silhouette


def _rasterize_hull(hull: np.ndarray, outline_thickness: int, shape: tuple[int, ...]) -> np.ndarray:
    mask = np.zeros(shape, np.uint8)
    cv2.fillConvexPoly(mask, hull, 1)
    cv2.polylines(mask, [hull], True, 1, outline_thickness)
    return mask > 0
