"""The speed and accuracy of `label` with a default model, beside decoding the same input alone. About 30 minutes.

    POSESSL_DATA=... python benchmarks/labelling.py WORK_DIRECTORY [CASE...]

The cases are accuracy, speed, inputs, short and memory. Projects in WORK_DIRECTORY are not trained again.
"""

import statistics
import subprocess
import sys
import time

import av
import cv2
import h5py
import numpy as np
from harness import (
    OPEN_FIELD_VIDEO,
    add_split_option,
    clear_predictions,
    get_data_directory,
    get_trained_project,
    import_dataset,
    loop_video,
    make_parser,
    print_table,
    run_command,
)
from PIL import Image

from posessl import Predictor
from posessl.media.video import Video
from posessl.media.video_writer import write_video

LONG_FRAME_COUNT = 20_000
OPEN_FIELD_FRAME_COUNT = 2330
SMALL_MODEL_OVERRIDES = [
    "views.crop=0",
    "views.input_size=64",
    "network.width=16",
    "student.share=0.3",
    "student.tolerance=1000",
    "student.channels=0.1",
]


def run_label(project_directory, media_path, *options):
    """Run `label` on the CPU, with no stored predictions to reuse."""
    clear_predictions(project_directory)
    output_directory = project_directory / "predictions/out"
    return run_command("label", project_directory, media_path, "--out", output_directory, "--device", "cpu", *options)


def time_decoding(media_path):
    """Return the seconds needed to decode videos with PyAV, or images with Pillow, and discard the frames."""
    start_time = time.perf_counter()
    paths = sorted(media_path.iterdir()) if media_path.is_dir() else [media_path]
    for path in paths:
        if path.suffix == ".jpg":
            Image.open(path).load()
            continue
        with av.open(path) as container:
            container.streams.video[0].cctx.thread_type = "AUTO"
            for _ in container.decode(video=0):
                pass
    return time.perf_counter() - start_time


def measure_accuracy(work_directory, split):
    """Yield the errors of the default model and of the ensemble."""
    for dataset_name in ("openfield", "mouse"):
        project_directory = get_trained_project(work_directory, dataset_name)
        for model_name, options in (("default", ()), ("ensemble", ("--ensemble",))):
            score = run_command("evaluate", project_directory, "--on", split, "--json", *options).parse_json()
            yield (
                f"{dataset_name}, {model_name}",
                f"{score['error_px']:.3f} px, PCK {score['pck']:.3f}, {score['within_radius']:.0%} within the radius",
            )


def measure_speed(work_directory, _split):
    """Yield the throughput and latency on the open field, and the agreement between the inference paths."""
    project_directory = get_trained_project(work_directory, "openfield")
    video_path = get_data_directory() / OPEN_FIELD_VIDEO
    long_video_path = loop_video(video_path, work_directory / f"{LONG_FRAME_COUNT}.mp4", LONG_FRAME_COUNT)

    decoding_seconds = time_decoding(long_video_path)
    result = run_label(project_directory, long_video_path)
    yield "Decoding alone", f"{LONG_FRAME_COUNT / decoding_seconds:.0f} frames/s"
    yield (
        "label",
        f"{LONG_FRAME_COUNT / result.seconds:.0f} frames/s, {decoding_seconds / result.seconds:.2f} of it, "
        f"{result.peak_memory_gb:.2f} GB",
    )
    ensemble_seconds = run_label(project_directory, video_path, "--ensemble").seconds
    yield "label --ensemble, 2,330 frames", f"{OPEN_FIELD_FRAME_COUNT / ensemble_seconds:.0f} frames/s"
    startup_seconds = [time_first_frame(project_directory, long_video_path) for _ in range(3)]
    yield "To the first frame", f"{statistics.median(startup_seconds):.2f} s"

    predictor = Predictor(project_directory, device="cpu")
    latencies = []
    predictor_points = []
    for _, frame in Video(video_path).read_frames():
        start_time = time.perf_counter()
        predictor_points.append(predictor(frame).points)
        latencies.append(time.perf_counter() - start_time)
    yield "Predictor, median", f"{1000 * statistics.median(latencies):.1f} ms"

    openvino_points = predict_points(project_directory, video_path, "cpu")
    reference_points = predict_points(project_directory, video_path, "reference")
    for case, points in (("the Predictor", predictor_points), ("torch in fp32", reference_points)):
        mean_distance = np.nanmean(np.linalg.norm(openvino_points - points, axis=-1))
        yield f"label against {case}", f"{mean_distance:.2f} px apart"


def predict_points(project_directory, video_path, device):
    """Return the points that `label` writes on `device`."""
    run_label(project_directory, video_path, "--device", device)
    with h5py.File(project_directory / "predictions/out" / f"{video_path.stem}.h5") as file:
        return file["keypoints"][:]


def time_first_frame(project_directory, video_path):
    """Return the seconds from the start of `label` until its journal has a record."""
    clear_predictions(project_directory)
    command = [sys.executable, "-m", "posessl", "label", project_directory, video_path, "--device", "cpu"]
    start_time = time.perf_counter()
    with subprocess.Popen(command) as process:
        while not any(path.stat().st_size for path in project_directory.glob("predictions/*/*/.*.journal")):
            time.sleep(0.02)
        process.kill()
        return time.perf_counter() - start_time


def write_other_inputs(input_directory, video_path):
    """Write the open field as a 1080p video, as JPEG images, and as short clips."""
    for name in ("images", "clips"):
        (input_directory / name).mkdir(parents=True)
    video = Video(video_path)
    large_frames = (
        (frame_index / 30, cv2.copyMakeBorder(cv2.resize(frame, (1440, 1080)), 0, 0, 240, 240, cv2.BORDER_REPLICATE))
        for frame_index, frame in video.read_frames(range(300))
    )
    write_video(input_directory / "short.mp4", large_frames, video.frame_rate)
    loop_video(input_directory / "short.mp4", input_directory / "1080p.mp4", 6000)
    long_video = Video(loop_video(video_path, input_directory / "5000.mp4", 5000))
    for frame_index, frame in long_video.read_frames(grayscale=True):
        cv2.imwrite(str(input_directory / f"images/{frame_index}.jpg"), frame)
    for clip_index in range(200):
        loop_video(video_path, input_directory / f"clips/{clip_index}.mp4", 20 + clip_index)


def measure_other_inputs(work_directory, _split):
    """Yield the time of `label` on other kinds of input, and of `render`."""
    open_field_project = get_trained_project(work_directory, "openfield")
    mirror_project = get_trained_project(work_directory, "mirror-mouse")
    video_path = get_data_directory() / OPEN_FIELD_VIDEO
    input_directory = work_directory / "inputs"
    if not input_directory.exists():
        write_other_inputs(input_directory, video_path)
    mirror_source = next((get_data_directory() / "mirror-mouse").rglob("*.mp4"))
    mirror_video_path = loop_video(mirror_source, input_directory / "mirror.mp4", 5000)
    for case, project_directory, media_path in (
        ("6,000 frames of 1080p", open_field_project, input_directory / "1080p.mp4"),
        ("5,000 frames of the mirror mouse", mirror_project, mirror_video_path),
        ("5,000 JPEG images", open_field_project, input_directory / "images"),
        ("200 clips of 20 to 219 frames", open_field_project, input_directory / "clips"),
    ):
        yield case, format_ratio(time_decoding(media_path), run_label(project_directory, media_path).seconds)
    run_label(open_field_project, video_path)
    decoding_seconds = time_decoding(video_path)
    result = run_command("render", open_field_project, video_path, input_directory / "overlay.mp4")
    yield "render, 2,330 frames", format_ratio(decoding_seconds, result.seconds)


def format_ratio(decoding_seconds, command_seconds):
    """Describe a command's time beside that of decoding its input."""
    ratio = decoding_seconds / command_seconds
    return f"{command_seconds:.1f} s; decoding alone {decoding_seconds:.1f} s; ratio {ratio:.2f}"


def measure_short_budgets(work_directory, split):
    """Yield the error on Mouse after budgets of under a minute."""
    project_directory = import_dataset(work_directory / f"short-{split}", "mouse")
    for budget_seconds in (15, 20, 30, 40):
        for seed in range(2):
            result = run_command("train", project_directory, "--minutes", budget_seconds / 60, "--seed", seed)
            score = run_command("evaluate", project_directory, "--on", split, "--json").parse_json()
            yield (
                f"Mouse, a budget of {budget_seconds} s, seed {seed}",
                f"{score['error_px']:.2f} px after {result.seconds:.1f} s",
            )


def measure_memory(work_directory, _split):
    """Yield the peak memory by frame count. Small frames and a small model keep the time to minutes."""
    project_directory = work_directory / "small"
    small_video_path = work_directory / "small.mp4"
    if not project_directory.exists():
        video = Video(get_data_directory() / OPEN_FIELD_VIDEO)
        small_frames = ((index / 30, cv2.resize(frame, (64, 48))) for index, frame in video.read_frames(range(500)))
        write_video(small_video_path, small_frames, video.frame_rate)
        import_dataset(project_directory, "openfield")
        options = [f"--set={assignment}" for assignment in SMALL_MODEL_OVERRIDES]
        run_command("train", project_directory, "--steps", 48, *options)
    for frame_count in (100_000, 1_000_000):
        video_path = loop_video(small_video_path, work_directory / f"small-{frame_count}.mp4", frame_count)
        result = run_label(project_directory, video_path)
        yield f"Peak memory, {frame_count:,} frames", f"{result.peak_memory_gb:.2f} GB, in {result.seconds:.0f} s"


CASES = {
    "accuracy": measure_accuracy,
    "speed": measure_speed,
    "inputs": measure_other_inputs,
    "short": measure_short_budgets,
    "memory": measure_memory,
}


def main():
    """Run the selected cases and print one table."""
    parser = make_parser(__doc__, CASES)
    add_split_option(parser)
    parser.add_argument("--minutes", type=float, help="The training budget of the open field's and Mouse's models.")
    options = parser.parse_args()
    options.work_directory.mkdir(exist_ok=True)
    if options.minutes:
        for dataset_name in ("openfield", "mouse"):
            get_trained_project(options.work_directory, dataset_name, options.minutes)
    rows = [row for case in options.cases for row in CASES[case](options.work_directory, options.split)]
    print_table(["Case", "Result"], rows)


if __name__ == "__main__":
    main()
