"""Training and inference on a CUDA GPU.

    POSESSL_DATA=... python benchmarks/gpu.py WORK_DIRECTORY [CASE...] [--minutes 1] [--on validation]

The cases are mouse, openfield, flies and paper. `--minutes` is the training budget of each.
"""

import statistics
import subprocess
import time
from functools import partial
from pathlib import Path

import animals
import numpy as np
from harness import (
    OPEN_FIELD_VIDEO,
    add_split_option,
    clear_predictions,
    get_data_directory,
    import_dataset,
    loop_video,
    make_parser,
    print_table,
    run_command,
)
from labelling import time_decoding

from posessl.media.video import Video
from posessl.project.directory import Project
from posessl.project.runs import load_run_pipeline, open_run

PAPER_RECIPE = Path(__file__).parents[1] / "configs/mouse/mean-teacher-ubpl.toml"
GPU_MONITOR_COMMAND = ["nvidia-smi", "--query-gpu=utilization.gpu", "--format=csv,noheader,nounits", "--loop-ms=500"]
BATCH_SIZE = 16


def measure_training(project_directory, options, *train_options):
    """Yield the time, step count and GPU utilization of `train`, and the resulting error."""
    with subprocess.Popen(GPU_MONITOR_COMMAND, stdout=subprocess.PIPE, text=True) as monitor:
        try:
            seconds = run_command("train", project_directory, "--minutes", options.minutes, *train_options).seconds
        finally:
            monitor.terminate()
        utilization = statistics.median(map(int, monitor.stdout.read().split()))
    bundle = open_run(Project(project_directory))
    yield (
        "train",
        f"{seconds:.0f} s, {bundle.metadata.steps} steps, GPU {utilization:.0f}% busy, {bundle.model_kind}",
    )
    score = run_command("evaluate", project_directory, "--on", options.split, "--json").parse_json()
    yield "Error", f"{score['error_px']:.2f} px, PCK {score['pck']:.3f}, within the radius: {score['within_radius']}"


def time_per_image(predict_batch):
    """Return the median time for one image of a batch, formatted."""
    durations = []
    for _ in range(30):
        start_time = time.perf_counter()
        predict_batch()
        durations.append(time.perf_counter() - start_time)
    return f"{1000 * statistics.median(durations) / BATCH_SIZE:.3f} ms"


def measure_inference(project_directory, video_path, frame_count):
    """Yield the time of the network alone, of the pipeline, and of the whole `label` command."""
    for use_ensemble in (False, True):
        bundle = open_run(Project(project_directory), use_ensemble=use_ensemble)
        pipeline = load_run_pipeline(bundle, "cuda")
        geometry = bundle.metadata.crop_geometry
        frames = [frame for _, frame in Video(video_path).read_frames(range(BATCH_SIZE), geometry.grayscale)]
        width, height = geometry.input_size
        crops = [np.zeros((height, width, frames[0].shape[2]), np.uint8)] * BATCH_SIZE
        yield (
            f"The {bundle.model_kind}, a crop of {width}×{height}",
            time_per_image(partial(pipeline.backend.predict_crops, crops)),
        )
        yield f"The {bundle.model_kind}, a decoded frame", time_per_image(partial(pipeline.predict, frames))
    long_video_path = loop_video(video_path, project_directory / "long.mp4", frame_count)
    yield f"Decoding {frame_count:,} frames", f"{frame_count / time_decoding(long_video_path):.0f} frames/s"
    for device in ("cuda", "cpu"):
        clear_predictions(project_directory)
        seconds = run_command("label", project_directory, long_video_path, "--device", device).seconds
        yield f"label on {device}", f"{frame_count / seconds:.0f} frames/s"


def measure_mouse(options):
    """Yield the default recipe's figures on Mouse."""
    yield from measure_training(import_dataset(options.work_directory / "mouse", "mouse"), options)


def measure_open_field(options):
    """Yield the default recipe's figures on the open field, and its inference speed."""
    project_directory = import_dataset(options.work_directory / "openfield", "openfield")
    yield from measure_training(project_directory, options)
    yield from measure_inference(project_directory, get_data_directory() / OPEN_FIELD_VIDEO, 50_000)


def measure_flies(options):
    """Yield the accuracy and inference speed on two flies."""
    yield "Error, median, found, extra, switches", animals.measure_flies(options)[0][1:6]
    video_path = get_data_directory() / "flies/clip.mp4"
    yield from measure_inference(options.work_directory / "flies/project", video_path, 9_000)


def measure_paper_recipe(options):
    """Yield the figures of the UBPL paper's recipe on Mouse."""
    project_directory = import_dataset(options.work_directory / "paper", "mouse")
    yield from measure_training(project_directory, options, "--config", PAPER_RECIPE)


CASES = {"mouse": measure_mouse, "openfield": measure_open_field, "flies": measure_flies, "paper": measure_paper_recipe}


def main():
    """Print a table for each selected case."""
    parser = make_parser(__doc__, CASES)
    add_split_option(parser)
    parser.add_argument("--minutes", type=float, default=1)
    parser.set_defaults(peers=None)
    options = parser.parse_args()
    options.work_directory.mkdir(exist_ok=True)
    for case in options.cases:
        print_table([case, "Result"], CASES[case](options))


if __name__ == "__main__":
    main()
