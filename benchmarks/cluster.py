"""`label` on Dask: two one-core workers against one, and the scheduler's overhead on many clips.

    POSESSL_DATA=... python benchmarks/cluster.py WORK_DIRECTORY [workers] [clips]

The model is the open field's from `labelling.py`, and is trained if WORK_DIRECTORY lacks it. Workers start and load the
model before timing begins. Each is bound to its own core, and Dask is configured as `--workers` configures it.
"""

import os
import time
from contextlib import contextmanager
from pathlib import Path

import dask
import distributed
from harness import (
    OPEN_FIELD_VIDEO,
    clear_predictions,
    get_data_directory,
    get_trained_project,
    loop_video,
    make_parser,
    print_table,
    write_distinct_copies,
)

import posessl
from posessl.workflows.prediction.dask_executor import LOCAL_CLUSTER_CONFIG


def time_label(work_directory, video_count, frame_count, scheduler_address=None):
    """Return the seconds that `label` needs for `video_count` distinct videos of `frame_count` frames."""
    project_directory = get_trained_project(work_directory, "openfield")
    video_path = loop_video(get_data_directory() / OPEN_FIELD_VIDEO, work_directory / f"{frame_count}.mp4", frame_count)
    video_directory = write_distinct_copies(work_directory / f"{video_count}-of-{frame_count}", video_path, video_count)
    clear_predictions(project_directory)
    start_time = time.perf_counter()
    result = posessl.label(project_directory, video_directory, scheduler=scheduler_address)
    assert not result.failed
    return time.perf_counter() - start_time


@contextmanager
def start_cluster(worker_count, work_directory):
    """Yield the scheduler address of a local cluster whose workers have loaded the model."""
    options = {"n_workers": worker_count, "threads_per_worker": 1, "host": "127.0.0.1", "dashboard_address": None}
    with (
        dask.config.set(LOCAL_CLUSTER_CONFIG),
        distributed.LocalCluster(**options) as cluster,
        cluster.get_client() as client,
    ):
        worker_pids = client.run(os.getpid).values()
        for core, pid in zip(sorted(os.sched_getaffinity(0)), worker_pids, strict=False):
            for thread_path in Path(f"/proc/{pid}/task").iterdir():
                os.sched_setaffinity(int(thread_path.name), {core})
        time_label(work_directory, 6, 8, cluster.scheduler_address)
        yield cluster.scheduler_address


def measure_scaling(work_directory):
    """Yield the throughput of one and two workers, three times each, on 4 videos of 1,000 frames."""
    for worker_count in (1, 2):
        with start_cluster(worker_count, work_directory) as address:
            durations = [time_label(work_directory, 4, 1000, address) for _ in range(3)]
        yield f"{worker_count} workers, frames/s", ", ".join(f"{4000 / seconds:.0f}" for seconds in durations)


def measure_overhead(work_directory):
    """Yield the time for many clips of 8 frames, with and without Dask."""
    with start_cluster(2, work_directory) as address:
        for clip_count in (100, 1000):
            dask_seconds = time_label(work_directory, clip_count, 8, address)
            local_seconds = time_label(work_directory, clip_count, 8)
            yield (
                f"{clip_count} clips of 8 frames",
                f"{dask_seconds:.1f} s on 2 workers; {local_seconds:.1f} s with no Dask",
            )


CASES = {"workers": measure_scaling, "clips": measure_overhead}

if __name__ == "__main__":
    arguments = make_parser(__doc__, CASES).parse_args()
    print_table(["Case", "Result"], [row for case in arguments.cases for row in CASES[case](arguments.work_directory)])
