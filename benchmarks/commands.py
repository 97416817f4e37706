"""The time of each command on a typical input and on one ten times as large. About 10 minutes.

    POSESSL_DATA=... python benchmarks/commands.py WORK_DIRECTORY

The model is the open field's from `labelling.py`, and is trained if WORK_DIRECTORY lacks it. The typical input is a
video of 1,000 frames, 30 labels on it, which are that model's predictions, and 10 short clips. Each command runs in its
own process, and then again in this one, which is what a Python caller waits for once all modules are loaded.
"""

import shutil
import time
from contextlib import chdir, redirect_stdout
from io import StringIO

import numpy as np
from harness import (
    OPEN_FIELD_VIDEO,
    get_data_directory,
    get_trained_project,
    loop_video,
    make_parser,
    print_table,
    run_command,
    write_distinct_copies,
)
from labelling import OPEN_FIELD_FRAME_COUNT

import posessl
from posessl.cli.main import app
from posessl.io.hdf5 import read_result
from posessl.io.spreadsheet import write_csv_rows

INPUT_SCALES = (1, 10)
COMMAND_LINES = [
    "init other ../clips --keypoints snout,leftear,rightear,tailbase",
    "add other ../video.mp4",
    "suggest other",
    "import project ../labels.csv",
    "import other project",
    "setup project ../video.mp4 --rate 30",
    "train other --steps 1 --method supervised",
    "label project",
    "label project --out results --smooth",
    "suggest project",
    "evaluate project --truth ../labels.csv",
    "export project dlc --format deeplabcut",
    "export project labels.slp --labels",
    "export project model.posessl",
    "convert results/video.h5 video.nwb",
    "render project ../video.mp4 overlay.mp4",
    "find other ..",
    "status other",
    "runs unpin project",
    "runs delete project run-1 --results",
    "--help",
]


def write_inputs(directory, trained_project, scale):
    """Write the clips, the video and the labels, at `scale` times the typical size."""
    source_path = get_data_directory() / OPEN_FIELD_VIDEO
    clip_path = loop_video(source_path, directory.with_name("8.mp4"), 8)
    write_distinct_copies(directory / "clips", clip_path, 10 * scale)
    video_path = loop_video(source_path, directory / "video.mp4", 1000 * scale)
    one_loop_path = loop_video(source_path, directory.with_name("2330.mp4"), OPEN_FIELD_FRAME_COUNT)
    table = read_result(posessl.label(trained_project, one_loop_path).files[one_loop_path])
    rows = [["video", "frame", "keypoint", "x", "y"]]
    for frame_index in np.arange(30 * scale) * 33:
        pose = table.predictions.points[frame_index % OPEN_FIELD_FRAME_COUNT, 0]
        for keypoint_name, point in zip(table.skeleton.keypoints, pose, strict=True):
            rows.append([video_path.name, frame_index, keypoint_name, *point.tolist()])
    write_csv_rows(directory / "labels.csv", rows)


def time_in_subprocess(arguments):
    """Return a command's seconds in a new process."""
    return run_command(*arguments).seconds


def time_in_process(arguments):
    """Return a command's seconds in this process."""
    start_time = time.perf_counter()
    with redirect_stdout(StringIO()):
        exit_status = app(arguments, standalone_mode=False)
    assert not exit_status
    return time.perf_counter() - start_time


def time_all_commands(directory, trained_project, time_command):
    """Run every command line in an empty `directory`, and yield the formatted seconds of each."""
    shutil.rmtree(directory, ignore_errors=True)
    directory.mkdir()
    with chdir(directory):
        for command_line in COMMAND_LINES:
            yield f"{time_command(command_line.split()):.2f}"
            if command_line.startswith("import project"):
                shutil.copytree(trained_project / "runs", "project/runs")
                posessl.pin_run("project", "run-1")


def main():
    """Time each command at both sizes, through both interfaces."""
    work_directory = make_parser(__doc__).parse_args().work_directory.resolve()
    trained_project = get_trained_project(work_directory, "openfield")
    for scale in INPUT_SCALES:
        write_inputs(work_directory / f"times-{scale}", trained_project, scale)
    columns = []
    for time_command in (time_in_subprocess, time_in_process):
        for scale in INPUT_SCALES:
            column = list(time_all_commands(work_directory / f"times-{scale}/work", trained_project, time_command))
            print(*column, flush=True)
            columns.append(column)
    header = ["Command", "Typical", "Ten times", "In Python", "Ten times"]
    print_table(header, zip(COMMAND_LINES, *columns, strict=True))


if __name__ == "__main__":
    main()
