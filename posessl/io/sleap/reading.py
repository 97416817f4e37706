"""Reading of SLEAP's `.slp`: HDF5 with tables of frames, of their instances and of those instances' points."""

import io
import json
from dataclasses import replace
from functools import partial
from pathlib import Path
from typing import Any

import h5py
import numpy as np

from posessl.errors import InputError
from posessl.io.hdf5_input import check_internal_storage, decode_string, open_hdf5, read_array, read_strings
from posessl.io.instances import UNTRACKED, Instances, assign_animals, compute_group_ranks
from posessl.io.limits import MAX_FRAME_INDEX
from posessl.io.names import make_names_unique
from posessl.io.paths import locate_files
from posessl.io.sleap.skeletons import decode_skeletons
from posessl.media.images import read_image
from posessl.media.video import VIDEO_SUFFIXES
from posessl.structures.labels import Source
from posessl.structures.pose_table import FileContents, Origin, PoseTable, check_table_size
from posessl.structures.skeleton import Skeleton, merge_skeletons

# The values of an instance's `instance_type`.
USER_INSTANCE = 0
PREDICTED_INSTANCE = 1

_FORMAT_DESCRIPTION = "a SLEAP file"
_FIRST_PIXEL_CENTER_FORMAT = 1.1
"""Files with an earlier `format_id` measure coordinates from the corner of a pixel, and not from its center."""
_FIRST_RGB_FORMAT = 1.4
"""Files with an earlier `format_id` embed images in BGR order by default."""


def is_slp_file(path: Path) -> bool:
    """Return whether `path` has the suffix of a SLEAP file."""
    return path.suffix.lower() == ".slp"


def read_slp(path: Path) -> FileContents:
    """Read one table for each video that has an instance."""
    with open_hdf5(path, _FORMAT_DESCRIPTION) as file:
        if "video_crops" in file:
            raise InputError("The videos are virtual crops, so the points are not in the videos' pixel coordinates.")
        skeletons = decode_skeletons(json.loads(decode_string(file["metadata"].attrs["json"])))
        frame_records = read_array(file["frames"])
        records, frame_rows = _read_instance_records(file, frame_records)
        is_superseded = _find_superseded_predictions(records, frame_rows)
        records = records[~is_superseded]
        frame_rows = frame_rows[~is_superseded]

        track_names = [str(json.loads(entry)[1]) for entry in read_strings(file["tracks_json"])]
        animal_indices, animal_names = _assign_animals_by_skeleton(records, frame_rows, track_names)
        skeleton = merge_skeletons([skeletons[index] for index in np.unique(records["skeleton"])] or skeletons)
        points, confidence, source = _read_points(file, records, skeletons, skeleton)
        frame_indices = frame_records["frame_idx"][frame_rows].astype(int)
        instances = Instances(frame_indices, animal_indices, points, confidence, source)

        animal_types = {}
        if len(skeletons) > 1:
            animal_skeletons = zip(animal_indices.tolist(), records["skeleton"].tolist(), strict=True)
            for animal_index, skeleton_index in set(animal_skeletons):
                animal_types[animal_names[animal_index]] = (f"skeleton{skeleton_index + 1}", skeletons[skeleton_index])

        backends = _read_video_backends(file)
        video_names = [str(backend["filename"]) for backend in backends.values()]
        video_paths = locate_files(video_names, [path.parent, path.parent / "videos"])
        tables = []
        for (video_id, backend), video_path in zip(backends.items(), video_paths, strict=True):
            is_in_video = frame_records["video"][frame_rows] == video_id
            if is_in_video.any():
                table = instances[is_in_video].to_video_table(skeleton, tuple(animal_names))
                tables.append(_attach_media(replace(table, animal_types=animal_types), backend, video_path, file, path))
        if not np.isin(frame_records["video"], list(backends)).all():
            raise ValueError("a frame refers to a video that is not listed")
        negative_frame_count = len(file.get("negative_frames", ()))

    warnings = []
    if is_superseded.any():
        warnings.append(f"{is_superseded.sum()} predicted poses that a person's label replaces")
    if negative_frame_count:
        warnings.append(f"{negative_frame_count} frames that are marked as empty")
    videos = [video_path for video_path in video_paths if video_path and video_path.suffix.lower() in VIDEO_SUFFIXES]
    return FileContents(tables, videos, warnings)


def _read_instance_records(file: h5py.File, frame_records: np.ndarray) -> tuple[np.ndarray, np.ndarray]:
    """Return the records of the instances that a frame lists, and the row of that frame in `frame_records`."""
    records = read_array(file["instances"])
    starts = frame_records["instance_id_start"].astype(int)
    ends = frame_records["instance_id_end"].astype(int)
    counts = ends - starts
    last_frame_index = frame_records["frame_idx"].max(initial=0)
    if (ends < starts).any() or counts.sum() > len(records) or last_frame_index > MAX_FRAME_INDEX:
        raise ValueError("its frames do not match its instances")
    frame_rows = np.arange(len(frame_records)).repeat(counts)
    return records[starts[frame_rows] + compute_group_ranks(frame_rows)], frame_rows


def _compute_frame_track_keys(records: np.ndarray, frame_rows: np.ndarray) -> np.ndarray:
    """Return integers that are equal for instances with the same frame and track. No track counts as one track."""
    keys_per_frame = int(records["track"].max(initial=0)) + 2
    return frame_rows * keys_per_frame + records["track"] + 1


def _find_superseded_predictions(records: np.ndarray, frame_rows: np.ndarray) -> np.ndarray:
    """Mark the predictions that a label was made from, or that share a frame and a track with a label."""
    is_label = records["instance_type"] == USER_INSTANCE
    keys = _compute_frame_track_keys(records, frame_rows)
    is_origin_of_label = np.isin(records["instance_id"], records["from_predicted"][is_label])
    return ~is_label & (is_origin_of_label | np.isin(keys, keys[is_label]))


def _assign_animals_by_skeleton(
    records: np.ndarray, frame_rows: np.ndarray, track_names: list[str]
) -> tuple[np.ndarray, list[str]]:
    """Return each instance's animal index and the animals' names, such that no animal has two skeletons.

    If a frame has a track twice, the second instance counts as untracked.
    """
    _, first_occurrences = np.unique(_compute_frame_track_keys(records, frame_rows), return_index=True)
    track_indices = np.full(len(records), UNTRACKED)
    track_indices[first_occurrences] = records["track"][first_occurrences]
    skeleton_indices = np.unique(records["skeleton"])
    if len(skeleton_indices) < 2:
        return assign_animals(frame_rows, track_indices, track_names, "animal")

    animal_indices = np.empty(len(records), int)
    animal_names: list[str] = []
    for skeleton_index in skeleton_indices:
        mask = records["skeleton"] == skeleton_index
        local_indices, local_names = assign_animals(frame_rows[mask], track_indices[mask], track_names, "animal")
        used_indices, compact_indices = np.unique(local_indices, return_inverse=True)
        animal_indices[mask] = len(animal_names) + compact_indices
        animal_names.extend(local_names[index] for index in used_indices)
    return animal_indices, make_names_unique(animal_names)


def _read_points(
    file: h5py.File, records: np.ndarray, skeletons: list[Skeleton], merged_skeleton: Skeleton
) -> tuple[np.ndarray, np.ndarray, np.ndarray]:
    """Return the instances' points, confidence and source, for the keypoints of `merged_skeleton`."""
    shape = (len(records), len(merged_skeleton.keypoints))
    check_table_size(len(records), 1, len(merged_skeleton.keypoints))
    points = np.full((*shape, 2), np.nan)
    confidence = np.zeros(shape)
    source = np.zeros(shape, np.uint8)
    origin_offset = 0.5 if file["metadata"].attrs["format_id"] < _FIRST_PIXEL_CENTER_FORMAT else 0

    for instance_type, dataset_name in ((USER_INSTANCE, "points"), (PREDICTED_INSTANCE, "pred_points")):
        point_records = read_array(file[dataset_name])
        for skeleton_index, skeleton in enumerate(skeletons):
            is_selected = (records["instance_type"] == instance_type) & (records["skeleton"] == skeleton_index)
            selected = np.flatnonzero(is_selected)
            starts = records["point_id_start"][selected].astype(int)
            if (records["point_id_end"][selected].astype(int) - starts != len(skeleton.keypoints)).any():
                raise ValueError("an instance does not have a point for each node of its skeleton")
            if not len(selected):
                continue
            point_rows = starts[:, None] + np.arange(len(skeleton.keypoints))
            x = point_records["x"][point_rows]
            y = point_records["y"][point_rows]
            is_visible = point_records["visible"][point_rows].astype(bool) & np.isfinite(x) & np.isfinite(y)
            cells = (selected[:, None], merged_skeleton.get_indices(skeleton.keypoints))
            points[cells] = np.where(is_visible[..., None], np.stack([x, y], axis=-1) - origin_offset, np.nan)
            if instance_type == USER_INSTANCE:
                confidence[cells] = is_visible
                source[cells] = Source.PLACED
            else:
                confidence[cells] = point_records["score"][point_rows]
                source[cells] = np.where(is_visible, Source.MODEL, Source.NONE)
    return points, confidence, source


def _read_video_backends(file: h5py.File) -> dict[int, dict[str, Any]]:
    """Return SLEAP's description of each video by id: its list index, unless its frames are embedded under another."""
    videos = [json.loads(entry) for entry in read_strings(file["videos_json"])]
    backends = [{"filename": video.get("filename", "")} | video["backend"] for video in videos]
    embedded_ids = [str(backend.get("dataset")).partition("/")[0].removeprefix("video") for backend in backends]
    if all(video_id.isdecimal() for video_id in embedded_ids) and len(set(embedded_ids)) == len(embedded_ids):
        return dict(zip(map(int, embedded_ids), backends, strict=True))
    return dict(enumerate(backends))


def _attach_media(
    table: PoseTable, backend: dict[str, Any], video_path: Path | None, file: h5py.File, path: Path
) -> PoseTable:
    """Add the location of the table's pixels: embedded in the file, in a video or in image files."""
    dataset_name = backend.get("dataset")
    if dataset_name and dataset_name in file:
        group = file[dataset_name].parent
        embedded_frames = read_array(group["frame_numbers"]).tolist()
        indices_by_frame = {frame_index: index for index, frame_index in enumerate(embedded_frames)}
        embedded_indices = [indices_by_frame.get(frame_index) for frame_index in table.frame_indices.tolist()]
        table = replace(table, load_image=partial(_read_embedded_image, path, dataset_name, embedded_indices))
        video_path = None
        backend = {"filename": f"{path.stem}-{group.name[1:]}.mp4"} | _read_source_backend(group)

    media = backend.get("filenames") or backend["filename"]
    if not isinstance(media, list):
        return replace(table, origin=Origin(str(media)), video=video_path)
    file_names = [str(media[frame_index]) for frame_index in table.frame_indices]
    return replace(table, sparse_frame_indices=None, files=file_names, paths=locate_files(file_names, [path.parent]))


def _read_source_backend(group: h5py.Group) -> dict[str, Any]:
    """Return the description of the video from which the group's frames were embedded, if it has one."""
    source_video = group.get("source_video")
    if source_video is None:
        return {}
    text = read_strings(source_video["json"])[0] if "json" in source_video else source_video.attrs["json"]
    return json.loads(text)["backend"]


def _read_embedded_image(path: Path, dataset_name: str, embedded_indices: list[int | None], row: int) -> np.ndarray:
    with open_hdf5(path, _FORMAT_DESCRIPTION) as file:
        index = embedded_indices[row]
        if index is None:
            raise InputError("A labelled frame is not among those embedded. Export the package again from SLEAP.")
        dataset = file[dataset_name]
        check_internal_storage(dataset)
        if dataset.ndim == 4:  # Raw pixels of shape (frames, height, width, channels), and not encoded images.
            return dataset[index].astype(np.uint8)
        image = read_image(path, io.BytesIO(dataset[index].tobytes()))
        default_order = "BGR" if file["metadata"].attrs["format_id"] < _FIRST_RGB_FORMAT else "RGB"
        if decode_string(dataset.attrs.get("channel_order", default_order)) == "BGR":
            return np.ascontiguousarray(image[..., ::-1])
        return image
