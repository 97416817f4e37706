"""The assignment of a run's tracks to the project's animals, from the labels and identity swaps that users made."""

from dataclasses import replace
from pathlib import Path

import numpy as np

from posessl.artifacts.bundle import ModelBundle
from posessl.io.hdf5 import read_dataset_rows
from posessl.project.directory import Project
from posessl.project.label_store import IdentitySwap, Revision
from posessl.project.runs import get_keypoint_indices
from posessl.structures.predictions import take_keypoints
from posessl.tracking.constraints import IdentityConstraint, resolve_track_order


def compute_track_order(
    project: Project, bundle: ModelBundle, stored_path: Path, revisions: list[Revision], swaps: list[IdentitySwap]
) -> np.ndarray:
    """Return the (frames, animals) index of each animal's track in the stored predictions.

    Args:
        project: The project.
        bundle: The run that made the predictions.
        stored_path: The stored predictions for one video recording.
        revisions: The labels on that recording.
        swaps: The identity swaps on that recording, in the order in which they were made.
    """

    def read_frame_poses(frame_index: int) -> np.ndarray:
        return read_stored_poses(project, bundle, stored_path, slice(frame_index, frame_index + 1))[0]

    unique_indices = project.settings.skeleton.unique_indices
    label_constraints = [
        IdentityConstraint(revision.frame.frame_index or 0, revision.label.clear_keypoints(unique_indices).points)
        for revision in revisions
    ]
    return resolve_track_order(
        read_frame_poses,
        read_dataset_rows(stored_path, "identity_doubt", slice(None)),
        _build_swap_constraints(swaps),
        label_constraints,
        bundle.metadata.identity_classifier is not None,
    )


def read_stored_poses(project: Project, bundle: ModelBundle, stored_path: Path, rows: slice) -> np.ndarray:
    """Read the (frames, animals, keypoints, 2) points in the tracker's order, for the project's current keypoints."""
    points = read_dataset_rows(stored_path, "keypoints", rows)
    return take_keypoints(points, get_keypoint_indices(project, bundle), np.nan)


def _build_swap_constraints(swaps: list[IdentitySwap]) -> list[IdentityConstraint]:
    constraints: list[IdentityConstraint] = []
    for swap in swaps:
        # A swap also applies to the swaps that were made before it at later frames.
        for index, constraint in enumerate(constraints):
            if constraint.frame_index >= swap.frame_index:
                constraints[index] = replace(constraint, poses=constraint.poses[swap.permutation])
        if swap.reference_frame_index < swap.frame_index:
            constraints.append(IdentityConstraint(swap.reference_frame_index, swap.poses_before.points))
        constraints.append(IdentityConstraint(swap.frame_index, swap.poses_after.points, starts_swap=True))
    return constraints
