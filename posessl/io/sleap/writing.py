"""Writing of SLEAP's `.slp` in its format 1.2, which SLEAP has read since its version 1.2."""

import json
from collections.abc import Callable
from pathlib import Path
from typing import Any

import h5py
import numpy as np

from posessl.io.hdf5_output import create_hdf5
from posessl.io.instances import UNTRACKED, Instances
from posessl.io.sleap.reading import PREDICTED_INSTANCE, USER_INSTANCE
from posessl.io.sleap.skeletons import encode_metadata
from posessl.media.images import encode_image
from posessl.structures.pose_table import PoseTable

_FORMAT_ID = 1.2
_FRAME_FIELDS = [
    ("frame_id", "u8"), ("video", "u4"), ("frame_idx", "u8"), ("instance_id_start", "u8"), ("instance_id_end", "u8"),
]  # fmt: skip
_INSTANCE_FIELDS = [
    ("instance_id", "i8"), ("instance_type", "u1"), ("frame_id", "u8"), ("skeleton", "u4"), ("track", "i4"),
    ("from_predicted", "i8"), ("score", "f4"), ("point_id_start", "u8"), ("point_id_end", "u8"),
    ("tracking_score", "f4"),
]  # fmt: skip
_POINT_FIELDS = [("x", "f8"), ("y", "f8"), ("visible", "?"), ("complete", "?")]
_PREDICTED_POINT_FIELDS = [*_POINT_FIELDS, ("score", "f8")]


def write_slp(path: Path, tables: list[PoseTable]) -> None:
    """Write tables that have the same skeleton and animals to one file, with one video for each table."""
    skeleton = tables[0].skeleton
    has_tracks = tables[0].animals != ("animal",)
    track_names = tables[0].animals if has_tracks else ()

    instance_lists = [Instances.from_table(table) for table in tables]
    instances = Instances.concatenate(instance_lists)
    video_ids = np.arange(len(tables)).repeat([len(instance_list) for instance_list in instance_lists])
    frame_indices = np.concatenate(
        [table.frame_indices[instance_list.rows] for table, instance_list in zip(tables, instance_lists, strict=True)]
    )
    starts_frame = (np.diff(video_ids, prepend=-1) != 0) | (np.diff(frame_indices, prepend=-1) != 0)
    is_labelled = instances.is_labelled

    with create_hdf5(path) as file:
        file["frames"] = _build_frame_records(video_ids, frame_indices, starts_frame)
        file["instances"] = _build_instance_records(instances, starts_frame, has_tracks)
        file["points"] = _build_point_records(instances[is_labelled], is_predicted=False)
        file["pred_points"] = _build_point_records(instances[~is_labelled], is_predicted=True)
        file["tracks_json"] = _encode_json_array([[0, name] for name in track_names])
        videos = [{"backend": _write_video(file, video_id, table)} for video_id, table in enumerate(tables)]
        file["videos_json"] = _encode_json_array(videos)
        file["suggestions_json"] = _encode_json_array([])
        file.create_group("metadata").attrs.update(format_id=_FORMAT_ID, json=json.dumps(encode_metadata(skeleton)))


def _build_frame_records(video_ids: np.ndarray, frame_indices: np.ndarray, starts_frame: np.ndarray) -> np.ndarray:
    """Build a record for each frame from arrays of shape (instances,). `starts_frame` marks its first instance."""
    starts = np.flatnonzero(starts_frame)
    records = np.empty(len(starts), _FRAME_FIELDS)
    records["frame_id"] = np.arange(len(starts))
    records["video"] = video_ids[starts]
    records["frame_idx"] = frame_indices[starts]
    records["instance_id_start"] = starts
    records["instance_id_end"] = np.append(starts, len(starts_frame))[1:]
    return records


def _build_instance_records(instances: Instances, starts_frame: np.ndarray, has_tracks: bool) -> np.ndarray:
    is_labelled = instances.is_labelled
    keypoint_count = instances.points.shape[1]
    # Labelled and predicted points are in separate datasets, so each kind of instance is counted separately.
    rank_within_type = np.where(is_labelled, is_labelled.cumsum(), (~is_labelled).cumsum()) - 1
    point_starts = rank_within_type * keypoint_count

    records = np.empty(len(instances), _INSTANCE_FIELDS)
    records["instance_id"] = np.arange(len(instances))
    records["instance_type"] = np.where(is_labelled, USER_INSTANCE, PREDICTED_INSTANCE)
    records["frame_id"] = starts_frame.cumsum() - 1
    records["skeleton"] = 0
    records["track"] = instances.animal_indices if has_tracks else UNTRACKED
    records["from_predicted"] = -1
    records["score"] = np.where(is_labelled, np.nan, instances.compute_scores())
    records["point_id_start"] = point_starts
    records["point_id_end"] = point_starts + keypoint_count
    records["tracking_score"] = 0
    return records


def _build_point_records(instances: Instances, is_predicted: bool) -> np.ndarray:
    x, y = instances.points.reshape(-1, 2).T
    records = np.empty(len(x), _PREDICTED_POINT_FIELDS if is_predicted else _POINT_FIELDS)
    records["x"] = x
    records["y"] = y
    records["visible"] = np.isfinite(x)
    records["complete"] = not is_predicted
    if is_predicted:
        records["score"] = instances.confidence.ravel()
    return records


def _encode_json_array(entries: list[Any]) -> np.ndarray:
    return np.array([json.dumps(entry).encode() for entry in entries], "S")


def _write_video(file: h5py.File, video_id: int, table: PoseTable) -> dict[str, Any]:
    """Embed the table's labelled frames if it can load them, and return SLEAP's description of the video."""
    source_backend = _describe_media(table)
    if not table.load_image or not table.is_labelled.any():
        return source_backend
    group = file.create_group(f"video{video_id}")
    rows = np.flatnonzero(table.is_labelled.any(axis=(1, 2)) | ~table.is_predicted.any(axis=(1, 2))).tolist()
    dataset = _embed_images(group, rows, table.load_image)
    group["frame_numbers"] = table.frame_indices[rows]
    group.create_group("source_video").attrs["json"] = json.dumps({"backend": source_backend})
    return {"filename": ".", "dataset": dataset.name[1:], "input_format": "channels_last", "convert_range": False}


def _describe_media(table: PoseTable) -> dict[str, Any]:
    if table.files is None:
        return {"filename": str(table.video or table.origin.media), "bgr": True, "dataset": ""}
    paths = table.paths or [None] * len(table)
    file_names = [str(path.resolve()) if path else name for name, path in zip(table.files, paths, strict=True)]
    return {"filename": file_names[0], "filenames": file_names}


def _embed_images(group: h5py.Group, rows: list[int], load_image: Callable[[int], np.ndarray]) -> h5py.Dataset:
    dataset = group.create_dataset("video", (len(rows),), h5py.vlen_dtype(np.uint8))
    shapes = []
    for index, row in enumerate(rows):
        image = load_image(row)
        shapes.append(image.shape)
        # SLEAP passes RGB to OpenCV's encoder, which expects BGR, so its files have the channels reversed.
        dataset[index] = np.frombuffer(encode_image(image[..., ::-1]), np.uint8)
    height, width, channel_count = np.max(shapes, axis=0).tolist()
    dataset.attrs.update(format="png", frames=len(rows), height=height, width=width, channels=channel_count)
    return dataset
