"""Predictions from ndx-pose's `PoseEstimation`: one container for each animal, with a time series for each keypoint."""

import re
from collections import defaultdict
from dataclasses import replace
from pathlib import Path
from typing import NamedTuple

import h5py
import numpy as np

from posessl.errors import InputError
from posessl.io.hdf5_input import decode_string, read_array, read_strings
from posessl.io.limits import MAX_FRAME_INDEX
from posessl.io.names import make_names_unique
from posessl.io.nwb.schema import SINGLE_ANIMAL_CONTAINER_NAME, find_children, read_skeleton, sanitize_names
from posessl.io.paths import locate_files
from posessl.media.listing import natural_sort_key
from posessl.structures.pose_table import Origin, PoseTable, check_table_size
from posessl.structures.skeleton import Skeleton, merge_skeletons
from posessl.structures.units import Units

_PIXEL_UNIT_PREFIXES = ("pi", "px")


class _Container(NamedTuple):
    name: str
    group: h5py.Group


class _KeypointSeries(NamedTuple):
    animal_index: int
    keypoint: str
    group: h5py.Group
    times: np.ndarray


def read_pose_estimations(modules: list[h5py.Group], directory: Path) -> list[PoseTable]:
    """Read one table for each video of each processing module. Videos are searched for in `directory`."""
    containers_by_video = defaultdict(list)
    for module in modules:
        for name, group in find_children(module, "PoseEstimation").items():
            containers_by_video[module.name, _read_video_name(group)].append(_Container(name, group))
    video_paths = locate_files([video_name for _, video_name in containers_by_video], [directory])
    return [
        replace(_read_table(containers), origin=Origin(video_name), video=video_path)
        for ((_, video_name), containers), video_path in zip(containers_by_video.items(), video_paths, strict=True)
    ]


def _read_video_name(group: h5py.Group) -> str:
    dataset = group.get("original_videos", group.get("source_video/external_file"))
    names = [] if dataset is None else read_strings(dataset)
    return names[0] if names else ""


def _read_table(containers: list[_Container]) -> PoseTable:
    """Read the containers of one video."""
    containers = sorted(containers, key=lambda container: natural_sort_key(_read_text(container.group, "description")))
    animal_names = tuple(make_names_unique([_get_animal_name(container) for container in containers]))
    skeleton, all_series = _collect_series(containers)
    software_names = {_read_text(container.group, "source_software") for container in containers}

    times = all_series[0].times
    for series in all_series[1:]:
        if not np.array_equal(times, series.times):
            times = np.union1d(times, series.times)
    # SLEAP stores frame indices instead of times, and omits the frames that have no point.
    is_frame_index = (times >= 0) & (times < MAX_FRAME_INDEX) & (times == times.round())
    has_frame_indices = software_names == {"SLEAP"} and bool(is_frame_index.all())
    max_series_length = max(len(series.times) for series in all_series)
    if not has_frame_indices and len(times) > max_series_length:
        raise InputError("The keypoints have different times, so the frame of each point is ambiguous.")

    shape = (len(times), len(animal_names), len(skeleton.keypoints))
    check_table_size(*shape)
    points = np.full((*shape, 2), np.nan)
    confidence = np.full(shape, np.nan)
    units = Units()
    for series in all_series:
        data = series.group["data"]
        unit = decode_string(data.attrs.get("unit", "pixels")).lower()
        conversion = float(data.attrs.get("conversion", 1))
        if unit == "meters" and software_names == {"posessl"}:  # The data is in pixels, and `conversion` is their size.
            units = Units(conversion, "m")
            unit = "pixels"
            conversion = 1
        if data.shape != (len(series.times), 2) or not unit.startswith(_PIXEL_UNIT_PREFIXES):
            raise InputError(f"{series.group.name} is not a series of x and y in pixels.")
        rows = slice(None) if len(series.times) == len(times) else np.searchsorted(times, series.times)
        (keypoint_index,) = skeleton.get_indices([series.keypoint])
        cells = (rows, series.animal_index, keypoint_index)
        points[cells] = read_array(data) * conversion + data.attrs.get("offset", 0)
        confidence[cells] = read_array(series.group["confidence"]) if "confidence" in series.group else np.nan

    table = replace(PoseTable.from_predictions(points, confidence, skeleton, animal_names), units=units)
    if has_frame_indices:
        return replace(table, sparse_frame_indices=times.astype(int))
    return replace(table, timestamps=times)


def _collect_series(containers: list[_Container]) -> tuple[Skeleton, list[_KeypointSeries]]:
    """Return the merged skeleton of the containers, and the series of each animal and keypoint."""
    skeletons = []
    all_series = []
    for animal_index, container in enumerate(containers):
        skeleton = read_skeleton(container.group)
        keypoints_by_series_name = dict(zip(sanitize_names(skeleton.keypoints), skeleton.keypoints, strict=True))
        groups_by_keypoint = {
            keypoints_by_series_name.get(series_name, series_name): group
            for series_name, group in find_children(container.group, "PoseEstimationSeries").items()
        }
        skeletons.append(replace(skeleton, keypoints=tuple(dict.fromkeys([*skeleton.keypoints, *groups_by_keypoint]))))
        for keypoint, group in groups_by_keypoint.items():
            all_series.append(_KeypointSeries(animal_index, keypoint, group, _read_times(group)))
    return merge_skeletons(skeletons), all_series


def _get_animal_name(container: _Container) -> str:
    """Return the name in the description that posessl writes, or else derive one from the container's name."""
    match = re.fullmatch(r"Animal \d+: (.*)", _read_text(container.group, "description"), re.DOTALL)
    if match:
        return match[1]
    if container.name == SINGLE_ANIMAL_CONTAINER_NAME:
        return "animal"
    return container.name.removeprefix("track=")


def _read_text(group: h5py.Group, dataset_name: str) -> str:
    return "".join(read_strings(group[dataset_name])) if dataset_name in group else ""


def _read_times(series: h5py.Group) -> np.ndarray:
    if "timestamps" in series:
        times = read_array(series["timestamps"]).astype(float)
    else:
        sample_count = len(series["data"])
        check_table_size(sample_count, 1, 1)
        starting_time = series["starting_time"]
        times = read_array(starting_time) + np.arange(sample_count) * (1 / float(starting_time.attrs["rate"]))
    if not (np.diff(times) > 0).all():
        raise InputError(f"The times of {series.name} are not strictly increasing.")
    return times
