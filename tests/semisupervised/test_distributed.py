"""Training on two gloo ranks under torchrun. Run as a script, this file is the program of each rank."""

import json
import subprocess
import sys
from functools import partial
from pathlib import Path

import numpy as np
import pytest
import torch

import posessl
from posessl.semisupervised import distributed
from posessl.semisupervised.callbacks import create_default_callbacks
from posessl.semisupervised.launch import is_worker_rank, run_on_main_rank
from posessl.semisupervised.schedules import Budget
from posessl.semisupervised.trainer import Trainer
from tests.semisupervised.toy_task import (
    MlpClassifier,
    TwoSegmentsTask,
    compute_error_rate,
    make_config,
    train_toy_task,
)
from tests.support.projects import QUICK_OVERRIDES

pytestmark = pytest.mark.slow

STEP_COUNT = 300


def run_on_two_ranks(*arguments):
    command = [sys.executable, "-m", "torch.distributed.run", "--nproc-per-node=2", "--rdzv-backend=c10d"]
    command += ["--rdzv-endpoint=127.0.0.1:0", "--local-addr=127.0.0.1", *map(str, arguments)]
    process = subprocess.run(command, capture_output=True, text=True, timeout=600, check=False)
    assert process.returncode == 0, process.stderr
    return process.stdout


class RecordingTrainer(Trainer):
    """Writes each rank's final step and weights to `STEM.RANK`. A callback could not, as workers run none."""

    def __init__(self, task, budget, output_stem):
        super().__init__(task, make_config(), budget, create_default_callbacks(output_stem))
        self.output_stem = output_stem

    def _run_steps(self, task, until):
        super()._run_steps(task, until)
        weights = torch.cat([tensor.flatten().float() for tensor in self.networks.state_dict().values()])
        state = {"step": self.step, "weights": weights.tolist()}
        self.output_stem.with_suffix(f".{distributed.get_rank()}").write_text(json.dumps(state))


class BatchNormTask(TwoSegmentsTask):
    def build_network(self):
        network = MlpClassifier()
        network.body.insert(1, torch.nn.BatchNorm1d(64))
        return network


def train_recorded_runs(directory):
    task = TwoSegmentsTask()
    uninterrupted = RecordingTrainer(task, Budget(STEP_COUNT), directory / "uninterrupted")
    uninterrupted.train(task)
    for until in (0.05, 1):
        RecordingTrainer(task, Budget(STEP_COUNT), directory / "resumed").train(task, until)
    RecordingTrainer(BatchNormTask(), Budget(seconds=1), directory / "timed").train(BatchNormTask())
    return compute_error_rate(uninterrupted)


def test_ranks_stop_together_with_equal_weights_resume_exactly_and_match_one_ranks_accuracy(tmp_path):
    two_rank_error = float(run_on_two_ranks(__file__, tmp_path))
    states = {path.name: json.loads(path.read_text()) for path in tmp_path.glob("*.[01]")}
    for name in ("uninterrupted", "resumed", "timed"):
        assert states[f"{name}.0"] == states[f"{name}.1"]
    assert states["resumed.0"] == states["uninterrupted.0"]
    log_lines = (tmp_path / "uninterrupted.metrics.jsonl").read_text().splitlines()
    assert len(log_lines) == STEP_COUNT // 10  # Only the main rank writes the log.
    assert two_rank_error < 0.05
    assert two_rank_error <= compute_error_rate(train_toy_task(STEP_COUNT)) + 0.02


def test_keypoints_train_under_torchrun(labelled_project, scene):
    overrides = QUICK_OVERRIDES | {"views.crop": 80, "student.share": 0.01, "student.int8": "false", "data.pool": 60}
    options = [f"--set={key}={value}" for key, value in overrides.items()]
    output = run_on_two_ranks("-m", "posessl", "train", labelled_project, "--steps=50", *options)
    assert output.count("is the active run") == 1
    assert [run.name for run in posessl.status(labelled_project).runs] == ["run-1"]
    assert (labelled_project / "runs/run-1/student.safetensors").is_file()
    assert (labelled_project / "runs/run-1/finder.safetensors").is_file()
    assert posessl.Predictor(labelled_project)(scene.render_frame(0)).points.shape == (1, 6, 2)


def test_a_classifier_trains_under_torchrun(tmp_path):
    classes = np.arange(12) % 2
    brightness = (200 * classes + np.arange(12)).astype(np.uint8)
    np.savez(tmp_path / "images.npz", x_train=np.tile(brightness[:, None, None], (1, 16, 16)), y_train=classes)
    options = ["--labels=4", "--steps=6", "--config=scratch", "--set=network.widen=1", "--set=views.input_size=16"]
    output = run_on_two_ranks("-m", "posessl", "classify", "train", tmp_path / "images.npz", tmp_path / "run", *options)
    assert output.count("6 steps") == 1
    assert json.loads((tmp_path / "run/run.json").read_text())["class_names"] == ["0", "1"]


if __name__ == "__main__":
    error_rate = run_on_main_rank(partial(train_recorded_runs, Path(sys.argv[1])))
    if not is_worker_rank():
        print(error_rate)
