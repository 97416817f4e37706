"""Factories of pose tables and files for the format tests."""

from dataclasses import replace
from itertools import pairwise

import numpy as np
import pandas as pd
import pytest

from posessl.io.registry import resolve_format
from posessl.structures.labels import Label, Visibility
from posessl.structures.pose_table import Origin, PoseTable
from posessl.structures.skeleton import Skeleton

EDGE_CASE_NAMES = [
    "nose", "1", "NA", "left ear", "=1+1", "морда", "a.x", "tail, tip", "-", "a/b", "007", 'say "x"', "x;=y",
]  # fmt: skip


def sample_names(rng, max_count):
    names = rng.permutation(EDGE_CASE_NAMES)
    return tuple(str(name) for name in names[: rng.integers(1, max_count + 1)])


def sample_poses(rng):
    """Return points with missing keypoints, absent animals and an empty frame, their skeleton and the animals."""
    keypoint_names = sample_names(rng, max_count=6)
    animal_names = sample_names(rng, max_count=3)
    shape = (rng.integers(3, 9), len(animal_names), len(keypoint_names))
    points = rng.uniform(-20, 2000, (*shape, 2)).astype(np.float32)
    points[rng.random(shape) < 0.3] = np.nan
    points[rng.random(shape[:2]) < 0.2] = np.nan
    points[1] = np.nan
    points[[0, -1]] = rng.uniform(0, 99, (2, *shape[1:], 2))  # The first and last frames are complete.
    skeleton = Skeleton(keypoint_names, tuple(pairwise(keypoint_names)))
    return points, skeleton, animal_names if len(animal_names) > 1 else ("animal",)


@pytest.fixture
def make_prediction_table():
    """A function from a seed to random predictions for a video."""

    def make_table(seed):
        rng = np.random.default_rng(seed)
        points, skeleton, animal_names = sample_poses(rng)
        confidence = rng.uniform(0.1, 1, points.shape[:-1]).astype(np.float32)
        table = PoseTable.from_predictions(points, confidence, skeleton, animal_names)
        return replace(table, origin=Origin("day 1/clip.v2.mp4"))

    return make_table


@pytest.fixture
def make_label_table():
    """A function from a seed to random labels of images. An animal without any position is unlabelled."""

    def make_table(seed):
        points, skeleton, animal_names = sample_poses(np.random.default_rng(seed))
        has_position = np.isfinite(points[..., 0])
        missing_visibility = np.where(has_position.any(-1, keepdims=True), Visibility.ABSENT, Visibility.UNLABELLED)
        visibility = np.where(has_position, Visibility.VISIBLE, missing_visibility)
        labels = [Label.from_points(points[row], visibility[row]) for row in range(len(points))]
        file_names = [f"labeled-data/видео [1]/img{row}.png" for row in range(len(points))]
        return replace(PoseTable.from_labels(labels, skeleton, animal_names), files=file_names)

    return make_table


@pytest.fixture
def write_table(tmp_path):
    """A function that writes a table to a file in `tmp_path` and returns its path."""

    def write_file(table, file_name, format_name=None):
        path = tmp_path / file_name
        resolve_format(path, format_name).write(path, [table])
        return path

    return write_file


@pytest.fixture
def make_dlc_dataframe():
    """A function that builds DeepLabCut labels with the keypoint `nose` at (x, 2) on each image."""

    def make_dataframe(x=1.0, scorer="me", image_names=("labeled-data/v/img1.png",)):
        levels = [[scorer], ["nose"], ["x", "y"]]
        columns = pd.MultiIndex.from_product(levels, names=["scorer", "bodyparts", "coords"])
        return pd.DataFrame([[x, 2.0]] * len(image_names), list(image_names), columns)

    return make_dataframe


@pytest.fixture
def create_file(tmp_path):
    """A function that creates an empty file below `tmp_path`, with its parent directories, and returns its path."""

    def create_empty_file(relative_path):
        path = tmp_path / relative_path
        path.parent.mkdir(parents=True, exist_ok=True)
        path.touch()
        return path

    return create_empty_file
