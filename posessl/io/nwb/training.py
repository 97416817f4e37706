"""Labels from ndx-pose's `PoseTraining`."""

from collections import defaultdict
from dataclasses import replace
from pathlib import Path
from typing import NamedTuple

import h5py
import numpy as np

from posessl.errors import InputError
from posessl.io.hdf5_input import read_array, read_strings
from posessl.io.instances import UNTRACKED, Instances, assign_animals
from posessl.io.nwb.schema import find_children, read_skeleton
from posessl.io.paths import locate_files
from posessl.media.images import IMAGE_SUFFIXES
from posessl.structures.labels import Source
from posessl.structures.pose_table import Origin, PoseTable, check_table_size
from posessl.structures.skeleton import Skeleton, merge_skeletons


class _StoredInstance(NamedTuple):
    group: h5py.Group
    source_video: h5py.Group
    training_frame_index: int
    """The index of its frame among all training frames."""
    video_frame_index: int


def read_pose_training(container: h5py.Group, directory: Path) -> list[PoseTable]:
    """Read one table for each source video or list of images. They are searched for in `directory`."""
    stored_instances = _list_instances(container)
    skeleton, points, source = _read_points(stored_instances)
    animal_indices, animal_names = _assign_animals_by_id(stored_instances)
    frame_indices = np.array([instance.video_frame_index for instance in stored_instances], int)
    instances = Instances(frame_indices, animal_indices, points, np.isfinite(points[..., 0]), source)

    indices_by_video: dict[h5py.Group, list[int]] = defaultdict(list)
    for index, instance in enumerate(stored_instances):
        indices_by_video[instance.source_video].append(index)
    file_lists = [read_strings(video["external_file"]) for video in indices_by_video]
    video_paths = locate_files([file_names[0] for file_names in file_lists], [directory])

    tables = []
    for indices, file_names, video_path in zip(indices_by_video.values(), file_lists, video_paths, strict=True):
        table = instances[np.array(indices)].to_video_table(skeleton, tuple(animal_names))
        if Path(file_names[0]).suffix.lower() in IMAGE_SUFFIXES:
            image_names = [file_names[frame_index] for frame_index in table.frame_indices]
            image_paths = locate_files(image_names, [directory])
            tables.append(replace(table, sparse_frame_indices=None, files=image_names, paths=image_paths))
        elif len(file_names) > 1:
            raise InputError(
                f"One video is split into {len(file_names)} files, starting with {file_names[0]}. Join them first."
            )
        else:
            tables.append(replace(table, origin=Origin(file_names[0]), video=video_path))
    return tables


def _list_instances(container: h5py.Group) -> list[_StoredInstance]:
    instances = []
    frames = find_children(container.get("training_frames", {}), "TrainingFrame").values()
    for training_frame_index, frame in enumerate(frames):
        if "source_video/external_file" not in frame:
            raise InputError(f"{frame.name} is not a frame of a video or image file, which posessl needs.")
        for group in find_children(frame["skeleton_instances"], "SkeletonInstance").values():
            video_frame_index = int(frame.attrs["source_video_frame_index"])
            instances.append(_StoredInstance(group, frame["source_video"], training_frame_index, video_frame_index))
    return instances


def _read_points(instances: list[_StoredInstance]) -> tuple[Skeleton, np.ndarray, np.ndarray]:
    """Return the merged skeleton, the points (instances, keypoints, 2) and the source (instances, keypoints)."""
    skeletons = [read_skeleton(instance.group) for instance in instances]
    merged_skeleton = merge_skeletons(list(dict.fromkeys(skeletons)))
    shape = (len(instances), len(merged_skeleton.keypoints))
    check_table_size(len(instances), 1, len(merged_skeleton.keypoints))
    points = np.full((*shape, 2), np.nan)
    source = np.zeros(shape, np.uint8)
    for index, (instance, skeleton) in enumerate(zip(instances, skeletons, strict=True)):
        group = instance.group
        is_visible = read_array(group["node_visibility"])[:, None] if "node_visibility" in group else True
        keypoint_indices = merged_skeleton.get_indices(skeleton.keypoints)
        points[index, keypoint_indices] = np.where(is_visible, read_array(group["node_locations"]), np.nan)
        source[index, keypoint_indices] = Source.PLACED
    return merged_skeleton, points, source


def _assign_animals_by_id(instances: list[_StoredInstance]) -> tuple[np.ndarray, list[str]]:
    """Return each instance's animal index and the animals' names. Instances with the same `id` are one animal."""
    instance_ids = [int(instance.group.attrs.get("id", UNTRACKED)) for instance in instances]
    track_ids = sorted(set(instance_ids) - {UNTRACKED})
    indices_by_id = {track_id: index for index, track_id in enumerate(track_ids)}
    track_names = [f"animal{track_id + 1}" if len(track_ids) > 1 else "animal" for track_id in track_ids]
    track_indices = np.array([indices_by_id.get(instance_id, UNTRACKED) for instance_id in instance_ids], int)
    frame_indices = np.array([instance.training_frame_index for instance in instances], int)
    return assign_animals(frame_indices, track_indices, track_names, "animal")
