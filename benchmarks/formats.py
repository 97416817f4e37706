"""Time the writing and reading of predictions in each format, next to movement and sleap-io where they support it.

    python benchmarks/formats.py WORK_DIRECTORY [FORMAT...] [--frames N]

The poses are one animal's 4 keypoints. Each figure is for N frames, with that for a tenth of them in brackets.
"""

import argparse
import time
from collections.abc import Callable
from dataclasses import replace
from pathlib import Path
from typing import NamedTuple

import numpy as np
import pynwb
import sleap_io
from harness import print_table
from movement.io import load_poses, save_poses

from posessl.io.registry import resolve_format
from posessl.io.sources import read_contents
from posessl.structures.pose_table import Origin, PoseTable
from posessl.structures.skeleton import Skeleton

SKELETON = Skeleton(("nose", "left_ear", "right_ear", "tail"))
WARMUP_FRAME_COUNT = 10
SLOW_SECONDS = 5


class Case(NamedTuple):
    """A format to measure, with the reader and writer of the peer library, if there is one."""

    format_name: str
    suffix: str
    peer_read: Callable | None = None
    peer_write: Callable | None = None


class Timings(NamedTuple):
    """The durations for one case, in seconds and in the order of the table's columns."""

    write: float
    peer_write: float | None
    read: float
    peer_read: float | None


def write_nwb_with_movement(dataset, path):
    """Write a movement dataset as NWB."""
    with pynwb.NWBHDF5IO(path, "w") as nwb_io:
        nwb_io.write(save_poses.to_nwb_file(dataset))


def write_dlc_with_movement(dataset, path):
    """Write a movement dataset as one DeepLabCut table."""
    save_poses.to_dlc_file(dataset, path, split_individuals=False)


def read_with_sleap_io(path):
    """Open a `.slp` file in sleap-io's lazy mode, which is its fastest."""
    return sleap_io.load_slp(str(path), open_videos=False, lazy=True)


def write_with_sleap_io(labels, path):
    """Write sleap-io's labels as a `.slp` file."""
    sleap_io.save_slp(labels, str(path))


CASES = {
    "hdf5": Case("hdf5", ".h5"),
    "csv": Case("csv", ".csv"),
    "deeplabcut-h5": Case("deeplabcut", ".h5", load_poses.from_dlc_file, write_dlc_with_movement),
    "deeplabcut-csv": Case("deeplabcut", ".csv", load_poses.from_dlc_file, write_dlc_with_movement),
    "sleap": Case("sleap", ".slp", read_with_sleap_io, write_with_sleap_io),
    "sleap-analysis": Case("sleap-analysis", ".h5", load_poses.from_sleap_file, save_poses.to_sleap_analysis_file),
    "sleap-csv": Case("sleap-csv", ".csv"),
    "nwb": Case("nwb", ".nwb", load_poses.from_nwb_file, write_nwb_with_movement),
}


def time_call(function, *arguments, output_path=None):
    """Return the shortest duration of three calls, or of two if they are slow, and the last result.

    One call is not enough, because the first access to new memory can take longer than the work itself.
    """
    durations = []
    for attempt in range(3):
        if attempt == 2 and sum(durations) >= SLOW_SECONDS:
            break
        if output_path:
            output_path.unlink(missing_ok=True)
        start_time = time.perf_counter()
        result = function(*arguments)
        durations.append(time.perf_counter() - start_time)
    return min(durations), result


def make_table(frame_count):
    """Return random predictions for one animal."""
    rng = np.random.default_rng(0)
    shape = (frame_count, 1, len(SKELETON.keypoints))
    points = 640 * rng.random((*shape, 2), np.float32)
    confidence = rng.random(shape, np.float32)
    return replace(PoseTable.from_predictions(points, confidence, SKELETON, ("mouse",)), origin=Origin("clip.mp4"))


def measure_case(work_directory, case, frame_count):
    """Time posessl and the peer library on a file of `frame_count` frames."""
    path = work_directory / f"posessl{case.suffix}"
    peer_path = work_directory / f"peer{case.suffix}"
    file_format = resolve_format(path, case.format_name)
    write_seconds = time_call(file_format.write, path, [make_table(frame_count)], output_path=path)[0]
    read_seconds = time_call(read_contents, path)[0]

    peer_read_seconds = None
    peer_write_seconds = None
    if case.peer_read:
        peer_read_seconds, peer_poses = time_call(case.peer_read, path)
        if case.format_name == "sleap":  # A lazy read builds no pose array.
            peer_read_seconds += time_call(peer_poses.numpy)[0]
        peer_write_seconds = time_call(case.peer_write, peer_poses, peer_path, output_path=peer_path)[0]
    path.unlink(missing_ok=True)
    peer_path.unlink(missing_ok=True)
    return Timings(write_seconds, peer_write_seconds, read_seconds, peer_read_seconds)


def main():
    """Run the benchmark and print its table."""
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("work_directory", type=Path)
    parser.add_argument("cases", nargs="*", default=list(CASES))
    parser.add_argument("--frames", type=int, default=1_000_000)
    options = parser.parse_args()
    options.work_directory.mkdir(exist_ok=True)

    rows = []
    for case_name in options.cases:
        case = CASES[case_name]
        measure_case(options.work_directory, case, WARMUP_FRAME_COUNT)
        tenth_timings = measure_case(options.work_directory, case, options.frames // 10)
        full_timings = measure_case(options.work_directory, case, options.frames)
        pairs = zip(full_timings, tenth_timings, strict=True)
        rows.append([case_name, *(f"{full:.2f} ({tenth:.2f})" if full else "" for full, tenth in pairs)])
    print_table(["Format", "Write, s", "The peer", "Read, s", "The peer"], rows)


if __name__ == "__main__":
    main()
