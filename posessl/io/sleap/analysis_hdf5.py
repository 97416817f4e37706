"""SLEAP's analysis HDF5: dense arrays for one video. It does not record who made a point, so all are predictions."""

import json
from dataclasses import replace
from pathlib import Path

import h5py
import numpy as np

from posessl.io.hdf5_input import has_hdf5_member, open_hdf5, read_array, read_strings
from posessl.io.hdf5_output import create_hdf5
from posessl.io.instances import Instances
from posessl.io.names import make_names_unique
from posessl.io.paths import locate_files
from posessl.structures.pose_table import FileContents, Origin, PoseTable
from posessl.structures.skeleton import Skeleton

_TRANSPOSED_AXES = ["track", "xy", "node", "frame"]
"""The default order of the axes of `tracks`."""
_UNTRANSPOSED_AXES = ["frame", "node", "xy", "track"]
_POSE_ARRAY_AXES = ["frame", "track", "node", "xy"]


def is_analysis_hdf5(path: Path) -> bool:
    """Return whether `path` is a SLEAP analysis HDF5 file."""
    return has_hdf5_member(path, "track_occupancy")


def read_analysis_hdf5(path: Path) -> FileContents:
    """Read one table with a row for every frame."""
    with open_hdf5(path, "a SLEAP analysis file") as file:
        points, scores = _read_points_and_scores(file)
        edge_names = read_strings(file["edge_names"]) if "edge_names" in file else []
        edges = tuple(zip(edge_names[::2], edge_names[1::2], strict=True))
        skeleton = Skeleton(tuple(read_strings(file["node_names"])), edges)
        track_names = read_strings(file["track_names"]) or ["animal"] * points.shape[1]
        animal_names = tuple(make_names_unique(track_names))
        if points.shape[1:] != (len(animal_names), len(skeleton.keypoints), 2):
            raise ValueError("the shape of its tracks does not match its names")
        video_names = read_strings(file["video_path"]) if "video_path" in file else []
        table = PoseTable.from_predictions(points, scores, skeleton, animal_names)
    video_name = video_names[0] if video_names else ""
    (video_path,) = locate_files([video_name], [path.parent])
    return FileContents([replace(table, origin=Origin(video_name), video=video_path)])


def _read_points_and_scores(file: h5py.File) -> tuple[np.ndarray, np.ndarray]:
    """Return arrays of shape (frames, animals, keypoints, 2) and (frames, animals, keypoints)."""
    default_axes = _TRANSPOSED_AXES if file.attrs.get("transpose", True) else _UNTRANSPOSED_AXES
    axes = json.loads(file["tracks"].attrs.get("dims", json.dumps(default_axes)))
    points = read_array(file["tracks"]).transpose([axes.index(axis) for axis in _POSE_ARRAY_AXES])
    axes.remove("xy")
    if "point_scores" not in file:
        return points, np.full(points.shape[:-1], np.nan)
    return points, read_array(file["point_scores"]).transpose([axes.index(axis) for axis in _POSE_ARRAY_AXES[:-1]])


def write_analysis_hdf5(path: Path, tables: list[PoseTable]) -> None:
    """Write one table with a row for every frame."""
    table = tables[0].to_dense()
    skeleton = table.skeleton
    predictions = table.predictions
    instances = Instances.from_table(table)
    instance_scores = np.full(predictions.confidence.shape[:2], np.nan, np.float32)
    instance_scores[instances.rows, instances.animal_indices] = instances.compute_scores()

    with create_hdf5(path) as file:
        file["tracks"] = predictions.points.transpose([_POSE_ARRAY_AXES.index(axis) for axis in _TRANSPOSED_AXES])
        file["point_scores"] = predictions.confidence.transpose(1, 2, 0)
        file["instance_scores"] = instance_scores.T
        file["tracking_scores"] = np.full_like(instance_scores.T, np.nan)
        file["track_occupancy"] = np.isfinite(predictions.points[..., 0]).any(axis=-1).astype(np.uint8)
        file["track_names"] = _encode_names(table.animals)
        file["node_names"] = _encode_names(skeleton.keypoints)
        file["edge_names"] = _encode_names(skeleton.edges).astype("S").reshape(-1, 2)
        file["edge_inds"] = np.array(skeleton.get_edge_indices(), int).reshape(-1, 2)
        file["video_path"] = table.origin.media
        file["video_ind"] = 0
        file["labels_path"] = ""
        file["provenance"] = "{}"


def _encode_names(names: object) -> np.ndarray:
    return np.char.encode(np.array(names, str), "utf-8")
