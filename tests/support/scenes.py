"""Synthetic scenes that the fake backend recognizes, and videos of them."""

from collections.abc import Iterable, Sequence
from pathlib import Path
from typing import Any

import numpy as np

from posessl.datasets.synthetic import DEFAULT_FUR_COLOR, FRAME_RATE, Arena, Color, SyntheticScene
from posessl.media.video_writer import write_video
from tests.support import scene_index

FRAME_SIZE = (256, 192)
BODY_LENGTH = 56
"""The animal's length in pixels, which is small enough in the frame to need a detector."""
PAIR_BODY_LENGTH = 48
PAIR_FUR_COLORS = (DEFAULT_FUR_COLOR, (140, 95, 55))
"""A dark animal and a brown one."""
DARK_ARENA = Arena((150, 165, 190), bedding_roughness=14, brightness=0.6)
"""An arena that a model trained on the default one flags as unlike its labelled frames."""


def make_scene(frame_count: int, seed: int = 0, *, body_length: float = BODY_LENGTH, **options: Any) -> SyntheticScene:
    """Create a scene of `FRAME_SIZE` and index it for the fake backend. `options` go to `SyntheticScene`."""
    scene = SyntheticScene(frame_count, FRAME_SIZE, body_length, seed, **options)
    key = repr((frame_count, seed, body_length, sorted(options.items())))
    images = (scene.render_frame(frame_index) for frame_index in range(frame_count))
    scene_index.add_frames(key, images, (scene.truth + 0.5) / FRAME_SIZE)
    return scene


def record_scene(path: Path, frame_count: int, seed: int = 0, **options: Any) -> SyntheticScene:
    """Create a scene as `make_scene` does, and write its video to `path`."""
    scene = make_scene(frame_count, seed, **options)
    scene.write_video(path)
    return scene


def record_pair(
    path: Path, frame_count: int, seed: int, fur_colors: Sequence[Color] = PAIR_FUR_COLORS
) -> SyntheticScene:
    """Record a scene with one animal for each of `fur_colors`."""
    return record_scene(path, frame_count, seed, body_length=PAIR_BODY_LENGTH, fur_colors=fur_colors)


def record_images(path: Path, images: Iterable[np.ndarray]) -> Path:
    """Write `images` to `path` as a video at the scenes' frame rate, and return `path`."""
    timed_images = ((frame_index / float(FRAME_RATE), image) for frame_index, image in enumerate(images))
    write_video(path, timed_images, FRAME_RATE)
    return path


def copy_video(source: Path, destination: Path, tag: bytes = b"copy") -> Path:
    """Copy an MP4 file with `tag` appended in a `free` box, so that its fingerprint changes and its pixels do not."""
    box = b"free" + tag
    destination.parent.mkdir(parents=True, exist_ok=True)
    destination.write_bytes(source.read_bytes() + (len(box) + 4).to_bytes(4) + box)
    return destination
