"""Running a single step of the training loop."""

import math

import torch

from posessl.semisupervised.trainer import Callback, Trainer

LOOP_METRICS = {"step", "progress", "seconds", "learning_rate"}


class _MetricsRecorder(Callback):
    def on_step_end(self, trainer, metrics, is_last_step):
        self.metrics = metrics


def _flatten_weights(network):
    return torch.cat([parameter.detach().flatten() for parameter in network.parameters()])


def run_training_step(trainer: Trainer, task) -> dict:
    """Run one step, assert that it updates every student, and return its metrics without `LOOP_METRICS`.

    The parameters keep the gradients of that step.
    """
    recorder = _MetricsRecorder()
    trainer.callbacks = [recorder]
    initial_weights = [_flatten_weights(student) for student in trainer.students]
    trainer.train(task, until=math.nextafter(trainer.progress, 1))
    for student, initial in zip(trainer.students, initial_weights, strict=True):
        weights = _flatten_weights(student)
        assert weights.isfinite().all()
        assert not torch.equal(weights, initial)
    return {name: value for name, value in recorder.metrics.items() if name not in LOOP_METRICS}
