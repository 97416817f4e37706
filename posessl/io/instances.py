"""Conversion between pose tables and lists of *instances*, as SLEAP and COCO call one animal on one frame."""

from collections.abc import Sequence
from dataclasses import dataclass, replace

import numpy as np

from posessl.errors import InputError
from posessl.io.names import make_names_unique
from posessl.structures.labels import Source
from posessl.structures.pose_table import PoseTable
from posessl.structures.skeleton import Skeleton

UNTRACKED = -1
"""The track index of an instance that has no track."""


@dataclass(frozen=True)
class Instances:
    """A list of poses, as arrays whose first axis is the instance."""

    rows: np.ndarray
    """(instances,): the table row of each instance."""
    animal_indices: np.ndarray
    """(instances,)."""
    points: np.ndarray
    """(instances, keypoints, 2), in pixels."""
    confidence: np.ndarray
    """(instances, keypoints)."""
    source: np.ndarray
    """(instances, keypoints) of `Source`."""

    @staticmethod
    def from_table(table: PoseTable) -> Instances:
        """List the poses of `table` that have a label or a prediction, in row order."""
        rows, animal_indices = np.nonzero(table.source.any(axis=-1))
        return Instances(
            rows=rows,
            animal_indices=animal_indices,
            points=table.predictions.points[rows, animal_indices],
            confidence=table.predictions.confidence[rows, animal_indices],
            source=table.source[rows, animal_indices],
        )

    @staticmethod
    def concatenate(parts: Sequence[Instances]) -> Instances:
        """Join several lists of instances."""
        return Instances(
            rows=np.concatenate([part.rows for part in parts]),
            animal_indices=np.concatenate([part.animal_indices for part in parts]),
            points=np.concatenate([part.points for part in parts]),
            confidence=np.concatenate([part.confidence for part in parts]),
            source=np.concatenate([part.source for part in parts]),
        )

    def __len__(self) -> int:
        """Return the number of instances."""
        return len(self.rows)

    def __getitem__(self, selection: np.ndarray) -> Instances:
        """Select instances with a boolean mask or an array of indices."""
        return Instances(
            rows=self.rows[selection],
            animal_indices=self.animal_indices[selection],
            points=self.points[selection],
            confidence=self.confidence[selection],
            source=self.source[selection],
        )

    @property
    def is_labelled(self) -> np.ndarray:
        """Whether each instance is a label. A pose with even one predicted point is not."""
        return ~(self.source == Source.MODEL).any(axis=-1)

    def compute_scores(self) -> np.ndarray:
        """Return each instance's mean confidence over the keypoints that have a position."""
        has_position = np.isfinite(self.points[..., 0])
        return np.where(has_position, self.confidence, 0).sum(axis=-1) / np.maximum(has_position.sum(axis=-1), 1)

    def to_table(self, row_count: int, skeleton: Skeleton, animal_names: tuple[str, ...]) -> PoseTable:
        """Build a table of `row_count` rows. Instances of the same row and animal must have the same points."""
        table = PoseTable.create_empty(row_count, skeleton, animal_names)
        cells = (self.rows, self.animal_indices)
        table.predictions.points[cells] = self.points
        table.predictions.confidence[cells] = self.confidence
        table.source[cells] = self.source

        stored_points = table.predictions.points[cells]
        is_different = (stored_points != self.points) & ~(np.isnan(stored_points) & np.isnan(self.points))
        is_overwritten = is_different.any(axis=(1, 2))
        if is_overwritten.any():
            animal_name = animal_names[self.animal_indices[is_overwritten][0]]
            raise InputError(f"{animal_name!r} has two different poses on one frame or image.")
        return table

    def to_video_table(self, skeleton: Skeleton, animal_names: tuple[str, ...]) -> PoseTable:
        """Treat `rows` as frame indices, and build a table with a row for each frame that has an instance."""
        frame_indices, rows = np.unique(self.rows, return_inverse=True)
        table = replace(self, rows=rows).to_table(len(frame_indices), skeleton, animal_names)
        return replace(table, sparse_frame_indices=frame_indices)


def assign_animals(
    frame_indices: np.ndarray, track_indices: np.ndarray, track_names: Sequence[str], default_name: str
) -> tuple[np.ndarray, list[str]]:
    """Assign each instance to an animal: its track, or else an extra animal by its order within its frame.

    Args:
        frame_indices: The frame of each instance, with shape (instances,).
        track_indices: Each instance's index into `track_names`, or a negative number if it has no track.
        track_names: The names of the tracks, which become the first animals.
        default_name: The name, or the prefix of the names, of the animals if there are no tracks.

    Returns:
        The animal index of each instance, and the unique names of the animals.
    """
    if (track_indices >= len(track_names)).any():
        raise InputError("An instance has a track that the file does not list.")
    untracked = np.flatnonzero(track_indices < 0)
    untracked = untracked[np.argsort(frame_indices[untracked], kind="stable")]
    rank_in_frame = compute_group_ranks(frame_indices[untracked])
    animal_indices = track_indices.astype(int)
    animal_indices[untracked] = len(track_names) + rank_in_frame

    extra_count = int(rank_in_frame.max(initial=-1)) + 1
    if not track_names and extra_count <= 1:
        return animal_indices, [default_name]
    prefix = "untracked" if track_names else default_name
    extra_names = [f"{prefix}{index + 1}" for index in range(extra_count)]
    return animal_indices, make_names_unique([*track_names, *extra_names])


def compute_group_ranks(sorted_keys: np.ndarray) -> np.ndarray:
    """Return each element's position within its run of equal keys: [4, 4, 7, 7, 7] gives [0, 1, 0, 1, 2]."""
    return np.arange(len(sorted_keys)) - np.searchsorted(sorted_keys, sorted_keys)
