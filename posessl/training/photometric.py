"""Augmentations that change pixel values and move no keypoint. Images are uint8, (height, width, channels)."""

import cv2
import numpy as np

MAX_LOG_GAMMA = 0.4
MAX_LOG_GAIN = 0.25
MAX_LOG_TINT = 0.08
MAX_OFFSET = 0.06
"""The largest change of the black level, as a fraction of the full range."""
BLUR_PROBABILITY = 0.2
BLUR_SIGMA_RANGE_PX = (0.4, 1.2)
NOISE_PROBABILITY = 0.2
NOISE_SIGMA_RANGE = (1, 6)
"""The range of the noise's standard deviation, in gray levels."""

MAX_OCCLUSION_COUNT = 3
OCCLUSION_CORNER_RANGE = (0.1, 0.8)
OCCLUSION_SIZE_RANGE = (0.04, 0.14)
"""The range of a patch's height and width. Like that of its corner, it is a fraction of the image's size."""


def jitter_appearance(image: np.ndarray, strength: float, rng: np.random.Generator) -> np.ndarray:
    """Return `image` with a random exposure, tint, blur and sensor noise. `strength` scales the limits above."""
    shape = image.shape
    gamma, gain = np.exp(rng.uniform(-1, 1, 2) * (MAX_LOG_GAMMA, MAX_LOG_GAIN) * strength)
    tint = np.exp(rng.uniform(-MAX_LOG_TINT, MAX_LOG_TINT, shape[2]) * strength)
    offset = rng.uniform(-MAX_OFFSET, MAX_OFFSET) * strength
    tone_curves = np.linspace(0, 1, 256)[:, None] ** gamma * gain * tint + offset
    lookup_table = (255 * tone_curves.clip(0, 1)).round().astype(np.uint8)
    image = cv2.LUT(image, lookup_table[None])
    if rng.random() < BLUR_PROBABILITY * strength:
        image = cv2.GaussianBlur(image, (0, 0), rng.uniform(*BLUR_SIGMA_RANGE_PX))
    if rng.random() < NOISE_PROBABILITY * strength:
        noise = rng.standard_normal(image.shape, np.float32) * rng.uniform(*NOISE_SIGMA_RANGE)
        image = (image + noise).clip(0, 255).astype(np.uint8)
    return image.reshape(shape)  # OpenCV drops a channel axis of length 1.


def occlude_patches(image: np.ndarray, rng: np.random.Generator) -> None:
    """Fill a few small patches of `image` in place. Keypoints under them keep their position, as occluded ones do."""
    image_shape = np.array(image.shape[:2])
    for _ in range(rng.integers(1, MAX_OCCLUSION_COUNT + 1)):
        top, left = (rng.uniform(*OCCLUSION_CORNER_RANGE, 2) * image_shape).astype(int)
        height, width = (rng.uniform(*OCCLUSION_SIZE_RANGE, 2) * image_shape).astype(int)
        image[top : top + height, left : left + width] = rng.integers(256)
