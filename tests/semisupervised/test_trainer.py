"""The training loop and its callbacks, on a toy task."""

import json

import numpy as np
import pytest
import torch
from torch import nn

from posessl.errors import InputError
from posessl.semisupervised import callbacks
from posessl.semisupervised.callbacks import create_default_callbacks
from posessl.semisupervised.checkpoint import load_tensors
from posessl.semisupervised.schedules import Budget
from posessl.semisupervised.trainer import Callback, Trainer
from tests.semisupervised.toy_task import (
    MlpClassifier,
    TwoSegmentsTask,
    compute_error_rate,
    make_config,
    train_toy_task,
)
from tests.support.reporters import RecordingReporter

COMMON_METRICS = {"loss", "supervised", "step", "progress", "seconds", "learning_rate"}


def read_metrics_log(output_stem):
    return [json.loads(line) for line in output_stem.with_suffix(".metrics.jsonl").read_text().splitlines()]


@pytest.mark.slow
def test_unlabelled_data_halves_the_error_of_a_toy_classifier():
    def compute_median_error(**overrides):
        trainers = [train_toy_task(300, seed=seed, learning_rate=0.003, **overrides) for seed in range(5)]
        return np.median([compute_error_rate(trainer) for trainer in trainers])

    supervised_error = compute_median_error(method="supervised", ubpl=False)
    ubpl_error = compute_median_error(initial_keep_fraction=1, final_keep_fraction=1, warm_up=0.02)
    assert ubpl_error < 0.03
    assert ubpl_error < supervised_error / 2


@pytest.mark.parametrize(
    ("overrides", "expected_metrics"),
    [
        ({"method": "supervised", "ubpl": False}, set()),
        ({"method": "mean-teacher", "ubpl": False, "branches": 1}, {"consistency", "passed"}),
        ({"method": "mean-teacher", "branches": 3}, {"consistency", "passed", "pseudo", "decorrelation"}),
        ({"method": "dual-pose", "decorrelation_weight": 0}, {"consistency", "passed", "pseudo"}),
        ({"method": "fixmatch", "ubpl": False}, {"consistency", "passed"}),
        ({"method": "fixmatch"}, {"consistency", "passed", "pseudo", "decorrelation"}),
        ({"method": "baps", "ubpl": False, "branches": 3}, {"consistency", "passed", "kl"}),
        ({"method": "baps", "ubpl": False, "kl_weight": 0, "mixture": False}, {"consistency", "passed"}),
    ],
)
def test_each_method_logs_its_own_loss_terms(tmp_path, overrides, expected_metrics):
    train_toy_task(20, tmp_path / "run", **overrides)
    assert set(read_metrics_log(tmp_path / "run")[-1]) == COMMON_METRICS | expected_metrics


def test_the_log_has_every_tenth_step_and_the_last(tmp_path):
    trainer = train_toy_task(23, tmp_path / "run")
    rows = read_metrics_log(tmp_path / "run")
    assert [row["step"] for row in rows] == [10, 20, 23]
    assert rows == trainer.history


def test_student_threshold_masks_the_ensembles_pseudo_labels():
    def compute_pseudo_label_loss(student_threshold):
        config = make_config(threshold=0, warm_up=0, student_threshold=student_threshold)
        return Trainer(TwoSegmentsTask(), config, Budget(1)).compute_gradients(TwoSegmentsTask())["pseudo"]

    assert compute_pseudo_label_loss(0) > 0
    assert compute_pseudo_label_loss(0.999) == 0


@pytest.mark.parametrize(
    "overrides", [{"bank_size": 0}, {"optimizer": "sgd"}, {"method": "baps", "ubpl": False, "balance_every": 2}]
)
def test_a_resumed_run_equals_an_uninterrupted_one(tmp_path, monkeypatch, overrides):
    def build_trainer(reporter):
        run_callbacks = create_default_callbacks(tmp_path / "resumed", reporter)
        return Trainer(TwoSegmentsTask(), make_config(**overrides), Budget(40), run_callbacks)

    with monkeypatch.context() as patch, pytest.raises(KeyboardInterrupt):
        patch.setattr(callbacks, "CHECKPOINT_INTERVAL_SECONDS", 0)
        build_trainer(RecordingReporter(interrupt_at=24 / 40)).train(TwoSegmentsTask())
    resumed = build_trainer(RecordingReporter())
    assert resumed.step == 24
    resumed.train(TwoSegmentsTask())

    uninterrupted = train_toy_task(40, tmp_path / "uninterrupted", **overrides)
    torch.testing.assert_close(resumed.networks.state_dict(), uninterrupted.networks.state_dict(), rtol=0, atol=0)
    resumed_losses = [row["loss"] for row in read_metrics_log(tmp_path / "resumed")]
    assert resumed_losses == [row["loss"] for row in uninterrupted.history]


def test_a_checkpoint_has_the_released_keys(tmp_path, monkeypatch):
    monkeypatch.setattr(callbacks, "CHECKPOINT_INTERVAL_SECONDS", 0)
    run_callbacks = create_default_callbacks(tmp_path / "run", RecordingReporter(interrupt_at=0.5))
    with pytest.raises(KeyboardInterrupt):
        Trainer(TwoSegmentsTask(), make_config(), Budget(10), run_callbacks).train(TwoSegmentsTask())
    tensors, metadata = load_tensors(tmp_path / "run.checkpoint")
    assert set(metadata) == {"format_version", "step", "progress", "bank_step", "history", "elapsed", "budget"}
    assert metadata["budget"] == {"steps": 10, "seconds": None}
    assert {"networks/0.student.body.0.weight", "networks/1.teacher.body.0.bias", "optimiser/0/exp_avg"} <= set(tensors)
    bank_keys = {f"bank/{index}/{name}" for index in range(4) for name in ("samples", "target", "weight", "group")}
    assert {key for key in tensors if key.startswith("bank/")} == bank_keys


def test_the_bank_is_not_carried_over_to_another_task():
    banked_indices = []

    class BankRecorder(Callback):
        def on_step_end(self, trainer, metrics, is_last_step):
            if trainer.bank is not None:
                banked_indices.extend(trainer.bank.sample_indices)

    first_task = TwoSegmentsTask()
    first_task.unlabelled_indices = np.arange(100)
    second_task = TwoSegmentsTask()
    second_task.unlabelled_indices = np.arange(300, 400)
    trainer = Trainer(first_task, make_config(bank_steps=1000), Budget(20), [BankRecorder()])
    trainer.train(first_task, until=0.5)
    assert max(banked_indices) < 100
    banked_indices.clear()
    trainer.train(second_task, until=0.9)
    assert min(banked_indices) >= 300


@pytest.mark.parametrize(("step_count", "expected_step"), [(100, 40), (20, 20)])
def test_pseudo_labels_wait_for_warm_up_steps_except_late_in_a_short_run(tmp_path, step_count, expected_step):
    history = train_toy_task(step_count, tmp_path / "run", warm_up_steps=35).history
    assert next(row["step"] for row in history if "passed" in row) == expected_step


def test_weights_differ_between_seeds_and_between_branches():
    teachers = train_toy_task(2, seed=0).teachers
    other_seed_teachers = train_toy_task(2, seed=1).teachers
    assert not torch.equal(teachers[0].output_layer.weight, teachers[1].output_layer.weight)
    assert not torch.equal(teachers[0].output_layer.weight, other_seed_teachers[0].output_layer.weight)


def test_training_leaves_the_global_generator_unchanged():
    state = torch.get_rng_state()
    train_toy_task(2)
    assert torch.equal(torch.get_rng_state(), state)


def test_lr_scale_scales_the_update_of_a_submodule():
    class ScaledTask(TwoSegmentsTask):
        def build_network(self):
            network = MlpClassifier()
            network.body.lr_scale = 0.1
            return network

    config = make_config(method="supervised", ubpl=False, branches=1, schedule="constant", weight_decay=0)
    trainer = Trainer(ScaledTask(), config, Budget(1))
    [student] = trainer.students
    layers = [student.body[0], student.output_layer]
    initial_weights = nn.utils.parameters_to_vector([layer.weight for layer in layers]).detach()
    trainer.train(ScaledTask())
    updates = (nn.utils.parameters_to_vector([layer.weight for layer in layers]) - initial_weights).abs()
    # Adam's first update has the size of the learning rate. Both layers have 128 weights.
    assert updates.view(2, 128).amax(1).tolist() == pytest.approx([0.001, 0.01], rel=0.01)


def test_a_non_finite_loss_names_the_learning_rate():
    class DivergingTask(TwoSegmentsTask):
        def compute_supervised_loss(self, prediction, targets):
            return super().compute_supervised_loss(prediction, targets) * torch.nan

    with pytest.raises(InputError, match=r"diverged at step 0\. Lower training\.learning_rate"):
        Trainer(DivergingTask(), make_config(), Budget(5)).train(DivergingTask())


class MemoryLimitedTask(TwoSegmentsTask):
    def __init__(self, max_batch_size):
        super().__init__()
        self.max_batch_size = max_batch_size

    def build_network(self):
        def check_batch_size(module, inputs):
            if module.training and len(inputs[0]) > self.max_batch_size:
                raise torch.OutOfMemoryError

        network = MlpClassifier()
        network.register_forward_pre_hook(check_batch_size)
        return network


def test_batches_are_halved_until_they_fit_in_memory():
    task = MemoryLimitedTask(max_batch_size=12)
    trainer = Trainer(task, make_config(), Budget(30))
    trainer.train(task)
    assert trainer.step == 30
    assert (trainer.config.labelled_batch, trainer.config.unlabelled_batch) == (1, 8)


def test_too_little_memory_for_one_sample_is_an_input_error():
    task = MemoryLimitedTask(max_batch_size=0)
    with pytest.raises(InputError, match="too little memory"):
        Trainer(task, make_config(), Budget(1)).train(task)
