"""A synthetic recording of mouse-like animals in an arena, seen from above, with exact ground truth."""

from collections.abc import Sequence
from dataclasses import dataclass
from fractions import Fraction
from pathlib import Path

import cv2
import numpy as np

from posessl.geometry.affine import Size, build_rotation, get_image_center
from posessl.media.video_writer import write_video
from posessl.structures.skeleton import Skeleton

type Color = tuple[int, int, int]

SKELETON = Skeleton(
    ("nose", "left_ear", "right_ear", "back", "tail_base", "tail_tip"),
    (
        ("nose", "left_ear"),
        ("nose", "right_ear"),
        ("nose", "back"),
        ("back", "tail_base"),
        ("tail_base", "tail_tip"),
    ),
)
FRAME_RATE = Fraction(30)
DEFAULT_FUR_COLOR: Color = (62, 52, 48)

_SKIN_COLOR: Color = (205, 150, 145)
_TAIL_COLOR: Color = (150, 105, 100)
_WALL_COLOR: Color = (120, 116, 110)
_WALL_THICKNESS_PX = 12
_STAIN_COUNT = 14
_NOISE_LEVELS = 5
_MAX_FLOOR_LEVEL = 250
"""The brightest floor value, to which the noise can be added without overflow."""
_SUBPIXEL_BITS = 4
"""The fractional bits of OpenCV's fixed-point drawing coordinates."""

_DART_PERIOD_FRAMES = 60
_DART_WIDTH_FRAMES = 3
_DART_EXTRA_SPEED = 9
_FRAMES_PER_EXIT = 1000
_EXIT_WIDTH_FRAMES = 50


@dataclass(frozen=True)
class Arena:
    """The appearance of the floor and the lighting."""

    floor_color: Color = (226, 220, 205)
    bedding_roughness: float = 0.0
    """The standard deviation of the floor's texture, in gray levels."""
    brightness: float = 1.0
    """The factor by which each frame is multiplied."""


class SyntheticScene:
    """A deterministic recording whose frames are rendered on demand.

    Attributes:
        truth: The true points in pixels, with shape (frames, animals, keypoints, 2) and NaN for no position.
        background: The RGB image of the empty arena.
    """

    def __init__(
        self,
        frame_count: int = 900,
        size: Size = (480, 360),
        body_length: float = 90,
        seed: int = 0,
        *,
        arena: Arena = Arena(),
        darts: bool = False,
        empty_frames: range = range(0),
        fur_colors: Sequence[Color] = (DEFAULT_FUR_COLOR,),
        leaves_arena: bool = False,
    ) -> None:
        """Simulate the animals' motion.

        Args:
            frame_count: The number of frames.
            size: The width and height of a frame, in pixels.
            body_length: The distance from nose to tail tip, in pixels.
            seed: The seed of the motion, the floor and the noise.
            arena: The appearance of the floor and the lighting.
            darts: Whether the animals periodically move ten times as fast.
            empty_frames: The frames in which the arena is empty.
            fur_colors: The color of each animal, which also sets their number. Animals pass over each other.
            leaves_arena: Whether each animal leaves by the nearest edge, for two seconds about once in 1,000 frames.
                Keypoints outside the frame then have no position.
        """
        self.size = size
        self.body_length = body_length
        self.seed = seed
        self.arena = arena
        self.fur_colors = fur_colors

        rng = np.random.default_rng(seed)
        motion_times = _compute_motion_times(frame_count, darts)
        trajectories = [self._simulate_animal(rng, motion_times, leaves_arena) for _ in fur_colors]
        self._poses = np.stack(trajectories, axis=1).astype(np.float32)
        self._poses[empty_frames] = np.nan
        self.truth = self._poses.copy()
        if leaves_arena:
            is_inside = ((self._poses >= 0) & (self._poses <= np.array(size) - 1)).all(axis=-1)
            self.truth[~is_inside] = np.nan
        self.background = self._render_background(rng)

    def __len__(self) -> int:
        """Return the number of frames."""
        return len(self.truth)

    def render_frame(self, frame_index: int) -> np.ndarray:
        """Return a frame as a uint8 RGB array of shape (height, width, 3)."""
        image = self.background.copy()
        for pose, fur_color in zip(self._poses[frame_index], self.fur_colors, strict=True):
            if np.isfinite(pose).all():
                self._draw_animal(image, pose, fur_color)
        noise_rng = np.random.default_rng([self.seed, frame_index])
        noise = noise_rng.integers(0, _NOISE_LEVELS, (*image.shape[:2], 1), np.uint8)
        return cv2.convertScaleAbs(image, alpha=self.arena.brightness) + noise

    def write_video(self, path: Path) -> None:
        """Encode all frames as a video at `FRAME_RATE`."""
        timed_frames = ((index / float(FRAME_RATE), self.render_frame(index)) for index in range(len(self)))
        write_video(path, timed_frames, FRAME_RATE)

    def _simulate_animal(self, rng: np.random.Generator, motion_times: np.ndarray, leaves_arena: bool) -> np.ndarray:
        """Return one animal's poses, with shape (frames, keypoints, 2)."""

        def sample_signal(period: float) -> np.ndarray:
            return _sample_smooth_signal(rng, motion_times, period)

        frame_count = len(motion_times)
        half_size = np.array(self.size) / 2
        max_offset = half_size - 0.62 * self.body_length
        offsets = max_offset * np.stack([sample_signal(420), sample_signal(420)], axis=1)  # From the arena's center.

        exit_count = round(frame_count / _FRAMES_PER_EXIT) if leaves_arena else 0
        for exit_frame in rng.integers(frame_count, size=exit_count):
            axis = (half_size - np.abs(offsets[exit_frame])).argmin()
            outside_offset = np.sign(offsets[exit_frame, axis]) * (self.size[axis] / 2 + 1.5 * self.body_length)
            weights = np.exp(-(((np.arange(frame_count) - exit_frame) / _EXIT_WIDTH_FRAMES) ** 2))
            offsets[:, axis] += (outside_offset - offsets[:, axis]) * weights

        positions = offsets + get_image_center(self.size)
        headings = 2.2 * motion_times + 50 * sample_signal(150) + rng.uniform(0, 360)
        head_turns = sample_signal(90)
        tail_swings = sample_signal(70)
        stretches = sample_signal(110)
        states = zip(positions, headings, head_turns, tail_swings, stretches, strict=True)
        return np.stack([self._compute_pose(*state) for state in states])

    def _compute_pose(
        self, back: np.ndarray, heading: float, head_turn: float, tail_swing: float, stretch: float
    ) -> np.ndarray:
        """Return the points (keypoints, 2). `heading` is in degrees, and the last three arguments are in [−1, 1]."""

        def offset_point(start: np.ndarray, degrees: float, length_fraction: float) -> np.ndarray:
            return start + build_rotation(heading + degrees)[:, 0] * length_fraction * self.body_length

        neck = offset_point(back, 12 * head_turn, 0.22 + 0.03 * stretch)
        head_degrees = 35 * head_turn
        nose = offset_point(neck, head_degrees, 0.18)
        left_ear = offset_point(neck, head_degrees - 90, 0.08)  # With y pointing down, the animal's left is at −90°.
        right_ear = offset_point(neck, head_degrees + 90, 0.08)
        tail_base = offset_point(back, 180 - 10 * head_turn, 0.2 + 0.02 * stretch)
        tail_tip = offset_point(tail_base, 180 + 45 * tail_swing, 0.38)
        return np.array([nose, left_ear, right_ear, back, tail_base, tail_tip])

    def _draw_animal(self, image: np.ndarray, pose: np.ndarray, fur_color: Color) -> None:
        nose, left_ear, right_ear, back, tail_base, tail_tip = pose
        neck = (left_ear + right_ear) / 2
        length = self.body_length
        _draw_tapered_line(image, tail_base, tail_tip, 0.02 * length, 0.012 * length, _TAIL_COLOR)
        _draw_tapered_line(image, tail_base, back, 0.04 * length, 0.125 * length, fur_color)
        _draw_tapered_line(image, back, neck, 0.125 * length, 0.075 * length, fur_color)
        _draw_tapered_line(image, neck, nose, 0.075 * length, 0.015 * length, fur_color)
        _draw_disc(image, left_ear, 0.036 * length, _SKIN_COLOR)
        _draw_disc(image, right_ear, 0.036 * length, _SKIN_COLOR)
        _draw_disc(image, nose, 0.016 * length, _SKIN_COLOR)

    def _render_background(self, rng: np.random.Generator) -> np.ndarray:
        width, height = self.size
        shading = cv2.resize(rng.uniform(0.82, 1.0, (4, 5)), self.size, interpolation=cv2.INTER_CUBIC)
        floor = shading[..., None].clip(0, 1) * self.arena.floor_color
        if self.arena.bedding_roughness:
            texture = cv2.GaussianBlur(rng.standard_normal((height, width)), (0, 0), 1.5)
            floor += (texture * self.arena.bedding_roughness / texture.std())[..., None]
        image = floor.clip(0, _MAX_FLOOR_LEVEL).astype(np.uint8)
        for _ in range(_STAIN_COUNT):  # Droppings and stains are distractors for the model.
            center = rng.uniform(0, self.size)
            radius = rng.uniform(1, 4)
            gray_level = int(rng.integers(70, 170))
            _draw_disc(image, center, radius, (gray_level, gray_level, gray_level))
        cv2.rectangle(image, (0, 0), (width - 1, height - 1), _WALL_COLOR, _WALL_THICKNESS_PX)
        return image


def _compute_motion_times(frame_count: int, darts: bool) -> np.ndarray:
    """Return the simulated time at each frame, in frames. It advances faster during a dart."""
    frame_indices = np.arange(frame_count)
    if not darts:
        return frame_indices.astype(float)
    frames_from_dart = frame_indices % _DART_PERIOD_FRAMES - _DART_PERIOD_FRAMES // 2
    return frame_indices + np.cumsum(_DART_EXTRA_SPEED * np.exp(-((frames_from_dart / _DART_WIDTH_FRAMES) ** 2)))


def _sample_smooth_signal(rng: np.random.Generator, times: np.ndarray, period: float) -> np.ndarray:
    """Return a smooth random signal in [−1, 1], made of three sinusoids whose periods are near `period`."""
    phases = times[:, None] / (period * rng.uniform(0.6, 1.6, 3)) + rng.random(3)
    return np.sin(1.3 * np.sin(2 * np.pi * phases).sum(axis=1))


def _draw_disc(image: np.ndarray, center: np.ndarray, radius: float, color: Color) -> None:
    scale = 1 << _SUBPIXEL_BITS
    fixed_point_center = (center * scale).round().astype(int).tolist()
    cv2.circle(image, fixed_point_center, round(radius * scale), color, cv2.FILLED, cv2.LINE_AA, _SUBPIXEL_BITS)


def _draw_tapered_line(
    image: np.ndarray, start: np.ndarray, end: np.ndarray, start_radius: float, end_radius: float, color: Color
) -> None:
    disc_count = max(2, int(np.linalg.norm(end - start)))
    for fraction in np.linspace(0, 1, disc_count):
        radius = start_radius + fraction * (end_radius - start_radius)
        _draw_disc(image, start + fraction * (end - start), radius, color)
