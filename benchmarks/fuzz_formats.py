"""Give each reader damaged copies of a valid file. It must read them, or reject them with a message, promptly.

    python benchmarks/fuzz_formats.py WORK_DIRECTORY [FILE...] [--minutes M]

M is the time for each kind of file, such as `sleap.slp`. Inputs that fail are kept in WORK_DIRECTORY. Whatever is read
must survive a round trip through posessl's own format, and a CSV file with a duplicated line must give the same poses.
"""

import argparse
import os
import random
import signal
import time
import traceback
from collections import Counter
from dataclasses import replace
from pathlib import Path

import numpy as np
from harness import print_table

from posessl import InputError
from posessl.io.hdf5 import read_result, write_result
from posessl.io.registry import FORMATS
from posessl.io.sources import read_contents
from posessl.structures.pose_table import Origin, PoseTable
from posessl.structures.skeleton import Skeleton

# The exit codes of the child process. Any other code is a crash.
EXIT_READ = 0
EXIT_FAILED = 1
EXIT_REJECTED = 2
EXIT_TIMED_OUT = -signal.SIGPROF

CPU_TIMEOUT_SECONDS = 2
DUPLICATE_LINE_PROBABILITY = 0.05
MAX_HEADER_LINES = 4
TEXT_FRAGMENTS = [
    b",", b";", b"\n", b'"', b"", b"-1", b"1e999", b"nan", b"9" * 30, b"x", b"[]", b"{}", b"null", b"\0", b"\xff", b".",
]  # fmt: skip


def mutate_content(content, is_text, rng):
    """Damage a file in one to four positions. In a binary file they are non-zero bytes, as zeros are mostly padding."""
    nonzero_offsets = np.flatnonzero(np.frombuffer(content, np.uint8))
    mutated = bytearray(content)
    for _ in range(rng.randint(1, 4)):
        if is_text:
            offset = rng.randrange(len(mutated) + 1)
            mutated[offset : offset + rng.choice([0, 1, 2, 5, 40])] = rng.choice(TEXT_FRAGMENTS)
        else:
            mutated[rng.choice(nonzero_offsets)] = rng.randrange(256)
    return bytes(mutated)


def duplicate_line(content, rng):
    """Append a copy of one data line."""
    lines = content.splitlines(keepends=True)
    return b"".join([*lines, rng.choice(lines[MAX_HEADER_LINES:])])


def check_file(path, expected_points):
    """Return `EXIT_READ` or `EXIT_REJECTED`, or raise if the reader misbehaves."""
    try:
        tables = read_contents(path).tables
    except InputError:
        return EXIT_REJECTED
    round_trip_path = path.with_name("round_trip.h5")
    for table in tables:
        write_result(round_trip_path, [table])
        points = read_result(round_trip_path).predictions.points
        np.testing.assert_array_equal(points, table.predictions.points.astype(np.float32))
    if expected_points is not None:
        np.testing.assert_allclose(tables[0].predictions.points, expected_points, rtol=1e-6)
    return EXIT_READ


def check_in_subprocess(path, expected_points):
    """Return the exit code of `check_file`. A hang or a crash inside a library is visible only to another process."""
    process_id = os.fork()
    if process_id == 0:
        signal.setitimer(signal.ITIMER_PROF, CPU_TIMEOUT_SECONDS)
        try:
            os._exit(check_file(path, expected_points))
        except Exception:
            traceback.print_exc(-3)
            os._exit(EXIT_FAILED)
    _, wait_status = os.waitpid(process_id, 0)
    return os.waitstatus_to_exitcode(wait_status)


def write_valid_file(path, file_format):
    """Write a small file of predictions, and return its points."""
    animal_names = ("a",) if file_format.name == "lightning-pose" else ("a", "b")
    skeleton = Skeleton(("nose", "tail"), (("nose", "tail"),))
    points = 100 * np.random.default_rng(0).random((4, len(animal_names), 2, 2))
    table = PoseTable.from_predictions(points, points[..., 0] / 100, skeleton, animal_names)
    path.unlink(missing_ok=True)
    file_format.write(path, [replace(table, origin=Origin("clip.mp4"))])
    return points


def fuzz_file(path, file_format, duration_seconds):
    """Fuzz one kind of file, and return its row of the table."""
    points = write_valid_file(path, file_format)
    valid_content = path.read_bytes()
    rng = random.Random(0)
    exit_codes = Counter()
    deadline = time.monotonic() + duration_seconds
    while time.monotonic() < deadline:
        if path.suffix == ".csv" and rng.random() < DUPLICATE_LINE_PROBABILITY:
            path.write_bytes(duplicate_line(valid_content, rng))
            exit_code = check_in_subprocess(path, points)
        else:
            path.write_bytes(mutate_content(valid_content, path.suffix in (".csv", ".json"), rng))
            exit_code = check_in_subprocess(path, None)
        exit_codes[exit_code] += 1
        if exit_code not in (EXIT_READ, EXIT_REJECTED):
            path.rename(path.with_name(f"failed-{exit_codes.total()}-{path.name}"))
    counts = [exit_codes[exit_code] for exit_code in (EXIT_READ, EXIT_REJECTED, EXIT_FAILED, EXIT_TIMED_OUT)]
    crash_count = exit_codes.total() - sum(counts)
    return [path.name, *counts, crash_count]


def main():
    """Run the fuzzer and print its table."""
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("work_directory", type=Path)
    parser.add_argument("files", nargs="*")
    parser.add_argument("--minutes", type=float, default=10)
    options = parser.parse_args()
    options.work_directory.mkdir(exist_ok=True)

    rows = []
    for file_format in FORMATS:
        for suffix in file_format.suffixes:
            file_name = file_format.name + suffix
            if suffix != ".hdf5" and (not options.files or file_name in options.files):
                rows.append(fuzz_file(options.work_directory / file_name, file_format, 60 * options.minutes))
    print_table(["File", "Read", "Refused", "Failed", "Hung", "Crashed"], rows)


if __name__ == "__main__":
    main()
