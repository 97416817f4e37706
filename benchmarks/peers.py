"""DeepLabCut, sleap-nn and Lightning Pose on the labels and the video that `labelling.py` gives posessl. About an hour.

    POSESSL_DATA=... python benchmarks/peers.py WORK_DIRECTORY ENVIRONMENTS [CASE...] [--epochs N]

ENVIRONMENTS holds a virtual environment for each peer, named as on PyPI. The peers read posessl's own exports. A driver
in `peer_drivers/` runs in each environment, to `train`, to `score` its checkpoints, and to `label` a video in each mode
that the peer documents for a CPU. Finished steps are recorded in WORK_DIRECTORY, and are not run again.
"""

import json
import os
import subprocess
import sys
import time
from dataclasses import dataclass
from pathlib import Path
from typing import NamedTuple

import numpy as np
from harness import OPEN_FIELD_VIDEO, get_data_directory, loop_video, make_parser, print_table, run_command

from posessl.io.sources import read_label_set
from posessl.metrics.accuracy import MISS_PENALTY_PX


@dataclass(frozen=True)
class Peer:
    """The name and format of the labels that a peer reads, and its inference modes."""

    export_name: str
    export_format: str
    modes: list[str]


class Case(NamedTuple):
    """The split file's name and the training length of one peer on one data set."""

    split_name: str
    epochs: int


class CheckpointScore(NamedTuple):
    """The errors in pixels of a checkpoint that was saved after `seconds` of training."""

    seconds: float
    mean_error: float
    median_error: float


PEERS = {
    "deeplabcut": Peer("labels", "deeplabcut", ["whole frames", "dynamic cropping", "dynamic cropping, bf16"]),
    "sleap-nn": Peer("labels.slp", "sleap", ["torch", "ONNX"]),
    "lightning-pose": Peer("labels", "lightning-pose", ["fp32", "ONNX"]),
}
CASES = {
    "deeplabcut/mouse": Case("30-of-200", 200),
    "deeplabcut/openfield": Case("30", 100),
    "sleap-nn/openfield": Case("30", 14),
    "lightning-pose/openfield": Case("30", 300),
}
TELEMETRY_OPT_OUTS = {"NO_ALBUMENTATIONS_UPDATE": "1", "HF_HUB_DISABLE_TELEMETRY": "1", "ORT_DISABLE_TELEMETRY": "1"}
LONG_FRAME_COUNT = 20_000


def run_driver(environments, peer_name, directory, *arguments, variant=""):
    """Run a peer's driver in `directory`, unless it has run with these arguments. Return its start time and seconds."""
    step_name = " ".join(Path(str(argument)).name for argument in arguments)
    marker_path = directory / f"{step_name}.done"
    if not marker_path.exists():
        driver_path = Path(__file__).resolve().parent / f"peer_drivers/with_{peer_name.replace('-', '_')}{variant}.py"
        command = [environments / peer_name / "bin/python", driver_path, *map(str, arguments)]
        environment = os.environ | TELEMETRY_OPT_OUTS
        start_time = time.time()
        with (directory / "log.txt").open("a") as log_file:
            process = subprocess.run(command, cwd=directory, env=environment, stdout=log_file, stderr=log_file)
        if process.returncode:
            sys.exit(f"{peer_name} failed to {arguments[0]}: see {log_file.name}")
        marker_path.write_text(json.dumps([start_time, time.time() - start_time]))
    return json.loads(marker_path.read_text())


def export_dataset(directory, peer, source, split_name):
    """Export the labelled frames and list the test frames. Return the test labels, (frames, keypoints, 2)."""
    names_by_split = json.loads((source / f"splits/{split_name}.json").read_text())
    test_images = [image for image in read_label_set(source).images if image.path.stem in names_by_split["test"]]
    if not directory.exists():
        directory.mkdir(parents=True)
        (directory / "split.json").write_text(json.dumps({"labelled": names_by_split["labelled"]}))
        (directory / "test.json").write_text(json.dumps([str(image.path.resolve()) for image in test_images]))
        project_directory = directory / "project"
        run_command("import", project_directory, source, "--split", directory / "split.json")
        export_path = directory / peer.export_name
        run_command("export", project_directory, export_path, "--labels", "--format", peer.export_format)
    return np.stack([image.label.points[0] for image in test_images])


def score_checkpoint(checkpoint, truth, training_start_time):
    """Score an entry of a driver's `scored.json`. A missing point costs as much as it does for posessl."""
    missing_pose = np.full(truth.shape[1:], np.nan)
    points = np.array([missing_pose if pose is None else pose for pose in checkpoint["points"]], float)
    errors = np.nan_to_num(np.linalg.norm(points - truth, axis=-1), nan=MISS_PENALTY_PX)[np.isfinite(truth[..., 0])]
    return CheckpointScore(checkpoint["saved"] - training_start_time, errors.mean(), np.median(errors))


def measure_throughput(environments, peer_name, directory, mode):
    """Estimate frames per second from two clip lengths: of a whole command on 20,000 frames, and without start-up."""

    def time_clip(frame_count, clip_mode):
        clip_path = loop_video(get_data_directory() / OPEN_FIELD_VIDEO, directory / f"{frame_count}.mp4", frame_count)
        _, seconds = run_driver(environments, peer_name, directory, "label", clip_path, clip_mode)
        return seconds

    short_count, long_count = (24, 144) if mode == "whole frames" else (100, 1300)
    time_clip(8, PEERS[peer_name].modes[0])  # Warms the caches.
    short_seconds = time_clip(short_count, mode)
    long_seconds = time_clip(long_count, mode)
    seconds_per_frame = (long_seconds - short_seconds) / (long_count - short_count)
    total_seconds = short_seconds + seconds_per_frame * (LONG_FRAME_COUNT - short_count)
    return LONG_FRAME_COUNT / total_seconds, 1 / seconds_per_frame


def main():
    """Train, score and time each selected peer."""
    parser = make_parser(__doc__)
    parser.add_argument("environments", type=Path)
    parser.add_argument("cases", nargs="*", default=list(CASES))
    parser.add_argument("--epochs", type=int)
    options = parser.parse_args()
    environments = options.environments.resolve()
    training_rows = []
    inference_rows = []
    for case_name in options.cases:
        case = CASES[case_name]
        peer_name, dataset_name = case_name.split("/")
        directory = (options.work_directory / case_name).resolve()
        truth = export_dataset(directory, PEERS[peer_name], get_data_directory() / dataset_name, case.split_name)
        start_time, seconds = run_driver(environments, peer_name, directory, "train", options.epochs or case.epochs)
        max_checkpoint_count = 1 if dataset_name == "mouse" else 99
        run_driver(environments, peer_name, directory, "score", "test.json", max_checkpoint_count)
        checkpoints = json.loads((directory / "scored.json").read_text())
        scores = [score_checkpoint(checkpoint, truth, start_time) for checkpoint in checkpoints]
        print(case_name, np.round(scores, 2).tolist())
        final_score = scores[-1]
        converged_seconds = next(score.seconds for score in scores if score.mean_error <= 1.05 * final_score.mean_error)
        errors = [f"{final_score.mean_error:.2f}", f"{final_score.median_error:.2f}"]
        training_rows.append([case_name, f"{seconds:.0f}", *errors, f"{converged_seconds:.0f}"])
        if dataset_name == "openfield":
            for mode in PEERS[peer_name].modes:
                rates = measure_throughput(environments, peer_name, directory, mode)
                inference_rows.append([peer_name, mode, *(f"{rate:.1f}" for rate in rates)])
    print_table(["Case", "Training, s", "Error, px", "Median", "Within 5% of it after, s"], training_rows)
    print_table(["Peer", "Mode", "Frames/s over 20,000", "Without start-up"], inference_rows)


if __name__ == "__main__":
    main()
