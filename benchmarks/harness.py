"""Shared benchmark code: locating the data, timing whole commands, making test videos, and printing tables."""

import argparse
import json
import os
import platform
import re
import shutil
import subprocess
import sys
import time
from dataclasses import dataclass
from itertools import chain, cycle, islice
from pathlib import Path

import av

OPEN_FIELD_VIDEO = "openfield/videos/m3v1mp4.mp4"
DEFAULT_SPLITS = {"openfield": "30", "mouse": "30-of-200", "mirror-mouse": "20"}


@dataclass(frozen=True)
class CommandResult:
    """The standard output, wall-clock time and peak memory of one command."""

    stdout: str
    seconds: float
    peak_memory_gb: float

    def parse_json(self):
        """Parse the standard output of a command that was given `--json`."""
        return json.loads(self.stdout)


def get_data_directory():
    """Return the directory of the public data sets."""
    if "POSESSL_DATA" not in os.environ:
        sys.exit("Set POSESSL_DATA to the directory of the public data sets; docs/benchmarks.md lists them.")
    return Path(os.environ["POSESSL_DATA"])


def make_parser(description, case_names=None):
    """Return a parser with the work directory and, given `case_names`, an optional selection of them."""
    parser = argparse.ArgumentParser(description=description, formatter_class=argparse.RawDescriptionHelpFormatter)
    parser.add_argument("work_directory", type=Path)
    if case_names is not None:
        parser.add_argument("cases", nargs="*", default=list(case_names))
    return parser


def add_split_option(parser):
    """Add `--on`, which selects the frames that are scored."""
    parser.add_argument("--on", dest="split", choices=["test", "validation"], default="test")


def run_command(*arguments, checkout=None):
    """Run and time a posessl command in its own process, start-up included. `checkout` selects other source code."""
    environment = None if checkout is None else os.environ | {"PYTHONPATH": str(checkout)}
    # -P keeps a checkout in the working directory from taking precedence.
    command = [sys.executable, "-P", "-m", "posessl", *map(str, arguments)]
    start_time = time.perf_counter()
    with subprocess.Popen(command, stdout=subprocess.PIPE, text=True, env=environment) as process:
        stdout = process.stdout.read()
        _, exit_status, usage = os.wait4(process.pid, 0)
    if exit_status:
        sys.exit(f"Failed: {' '.join(command)}")
    bytes_per_unit = 1 if sys.platform == "darwin" else 1024
    return CommandResult(stdout, time.perf_counter() - start_time, usage.ru_maxrss * bytes_per_unit / 1e9)


def import_dataset(project_directory, dataset_name):
    """Import a data set with its default split, unless `project_directory` exists."""
    if not project_directory.exists():
        source = get_data_directory() / dataset_name
        split_path = source / f"splits/{DEFAULT_SPLITS[dataset_name]}.json"
        run_command("import", project_directory, source, "--split", split_path)
    return project_directory


def get_trained_project(work_directory, dataset_name, minutes=5):
    """Return the project of a data set in `work_directory`, and import and train it first if it has no run."""
    project_directory = import_dataset(work_directory / dataset_name, dataset_name)
    if not any(project_directory.glob("runs/*/run.json")):
        result = run_command("train", project_directory, "--minutes", minutes)
        print(f"Training on {dataset_name}: {result.seconds:.0f} s, {result.peak_memory_gb:.2f} GB", flush=True)
    return project_directory


def clear_predictions(project_directory):
    """Delete a project's stored predictions, so that the next `label` runs the model."""
    shutil.rmtree(project_directory / "predictions", ignore_errors=True)


def loop_video(source_path, output_path, frame_count):
    """Write a video of `frame_count` frames that repeats the packets of `source_path`, unless it exists."""
    if output_path.exists():
        return output_path
    with av.open(source_path) as source, av.open(output_path, "w") as output:
        source_stream = source.streams.video[0]
        output_stream = output.add_stream_from_template(source_stream)
        packets = [
            (bytes(packet), packet.pts, packet.dts, packet.is_keyframe)
            for packet in source.demux(source_stream)
            if packet.size
        ]
        loop_ticks = round(len(packets) / source_stream.average_rate / source_stream.time_base) + 1
        for frame_index, (payload, pts, dts, is_keyframe) in enumerate(islice(cycle(packets), frame_count)):
            offset = frame_index // len(packets) * loop_ticks
            packet = av.Packet(payload)
            packet.pts = pts + offset
            packet.dts = dts + offset
            packet.is_keyframe = is_keyframe
            packet.stream = output_stream
            packet.time_base = source_stream.time_base
            output.mux(packet)
    return output_path


def write_distinct_copies(directory, source_path, copy_count):
    """Copy an MP4 file, appending a different `free` box to each copy so that their fingerprints differ."""
    directory.mkdir(parents=True, exist_ok=True)
    for index in range(copy_count):
        (directory / f"{index}.mp4").write_bytes(source_path.read_bytes() + b"\0\0\0\x0cfree" + index.to_bytes(4))
    return directory


def describe_machine():
    """Name the CPU, its core count, and whether it computes in bf16."""
    cpu_info_path = Path("/proc/cpuinfo")
    cpu_info = cpu_info_path.read_text() if cpu_info_path.exists() else ""
    match = re.search("model name.*: (.*)", cpu_info)
    cpu_name = match[1] if match else platform.processor()
    bf16_support = "with" if "avx512_bf16" in cpu_info else "without"
    return f"{cpu_name}, {os.cpu_count()} cores, {bf16_support} bf16"


def print_table(header, rows):
    """Print the machine's description and a Markdown table."""
    print(f"\n{describe_machine()}\n")
    for row in chain([header, ["---"] * len(header)], rows):
        print("| " + " | ".join(map(str, row)) + " |", flush=True)
