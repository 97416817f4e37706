"""The training loop of every task and method."""

import math
import sys
import time
from collections.abc import Sequence
from dataclasses import replace
from functools import partial
from typing import Any

import numpy as np
import torch
from torch import nn

from posessl.errors import InputError
from posessl.recipes.training import TrainingConfig
from posessl.semisupervised import distributed
from posessl.semisupervised.branch import Branch
from posessl.semisupervised.device import select_device
from posessl.semisupervised.methods import get_method
from posessl.semisupervised.methods.method import LossTerm
from posessl.semisupervised.pseudo_labels import PseudoLabelBank
from posessl.semisupervised.schedules import LEARNING_RATE_SCHEDULES, Budget, compute_ema_decay, compute_ramp
from posessl.semisupervised.step_context import StepContext
from posessl.semisupervised.task import Targets, Task
from posessl.semisupervised.ubpl import compute_losses, compute_total_loss

MAX_WARM_UP_PROGRESS = 0.75
"""The progress at which `warm_up_steps` stops applying, so that even a very short run uses pseudo-labels."""
SGD_MOMENTUM = 0.9

type Metrics = dict[str, Any]
"""One step's JSON-serializable statistics, which are one row of the metrics log."""


class Callback:
    """Hooks into the training loop. They run on the main rank only, and do nothing unless they are overridden."""

    def on_setup(self, trainer: Trainer) -> None:
        """Handle the end of the trainer's construction. A callback may restore the trainer's state here."""

    def on_train_start(self, trainer: Trainer) -> None:
        """Handle the start of a call of `Trainer.train` that has steps to run."""

    def on_step_end(self, trainer: Trainer, metrics: Metrics, is_last_step: bool) -> None:
        """Handle the end of a step. `is_last_step` is true for the last one of a call of `Trainer.train`."""


class Trainer:
    """Trains an ensemble of student-teacher branches on a task. It reads and writes no files.

    Each step's randomness depends only on the seed, the step and the rank, so a run that is resumed from a
    checkpoint equals an uninterrupted one.

    Args:
        task: The task that builds each branch's network.
        config: The `[training]` table.
        budget: The limits on steps and time. Time counts from the construction of the trainer.
        callbacks: The hooks, which are called in this order.

    Attributes:
        networks: The branches as one module, whose state is checkpointed.
        step: The number of completed steps.
        progress: The fraction of the budget that has been used.
        bank: The current pseudo-labels, if there are any.
        bank_step: The step at which `bank` was built.
        history: The metrics that a `MetricsLogger` has recorded.
    """

    def __init__(self, task: Task, config: TrainingConfig, budget: Budget, callbacks: Sequence[Callback] = ()) -> None:
        self.start_time = time.monotonic()
        self.config = config
        self.budget = budget
        self.callbacks = list(callbacks)
        self.method = get_method(config.method)
        self.device = select_device(config.device)

        with torch.random.fork_rng([]):
            torch.default_generator.manual_seed(config.seed)  # `torch.manual_seed` would reseed the host's GPUs too.
            self.branches = [Branch(task.build_network()) for _ in range(config.branches)]
        self.networks = nn.ModuleList(self.branches)
        self.networks.to(self.device, memory_format=torch.channels_last)  # type: ignore[call-overload]
        self.optimizer = build_optimizer(self.networks, config)

        self.step = 0
        self.progress = 0.0
        self.bank: PseudoLabelBank | None = None
        self.bank_step = 0
        self.history: list[Metrics] = []
        for callback in self.callbacks:
            callback.on_setup(self)

    def __getstate__(self) -> dict[str, Any]:
        # A worker rank receives a pickled copy of the trainer, and must not write files or report progress.
        return {**self.__dict__, "callbacks": []}

    @property
    def students(self) -> list[nn.Module]:
        """Each branch's student."""
        return [branch.student for branch in self.branches]

    @property
    def teachers(self) -> list[nn.Module]:
        """Each branch's teacher. These are the networks that a finished run keeps."""
        return [branch.teacher for branch in self.branches]

    @property
    def elapsed_seconds(self) -> float:
        """The time that has been used of the budget."""
        return time.monotonic() - self.start_time

    def train(self, task: Task, until: float = 1.0) -> None:
        """Run steps on all ranks until `progress` reaches `until`.

        Args:
            task: The task to learn. A later call may pass one with more data.
            until: The fraction of the budget at which to stop.

        Raises:
            InputError: The loss is not finite, or the GPU has too little memory.
        """
        if self.progress < until:
            distributed.dispatch_to_ranks(partial(self._run_steps, task, until))
            self._run_steps(task, until)

    def compute_gradients(self, task: Task, students: Sequence[nn.Module] | None = None) -> Metrics:
        """Run the forward and backward pass of the current step, without updating any weights.

        Args:
            task: The task to learn.
            students: The modules to call in place of the students, such as their data-parallel wrappers.

        Returns:
            The total loss, each of its terms, and statistics of the pseudo-labels if there are any.
        """
        context = self._create_context(task, students or self.students)
        if self._uses_bank(context) and self._is_bank_stale():
            self._refresh_bank(context)
        while True:
            self.optimizer.zero_grad()
            try:
                return self._run_forward_backward(context)
            except torch.OutOfMemoryError as error:
                self._halve_batch_sizes(error)
                context = replace(context, config=self.config)

    def _run_steps(self, task: Task, until: float) -> None:
        """Run the loop on this rank. All ranks follow the main rank's clock."""
        for callback in self.callbacks:
            callback.on_train_start(self)
        students = distributed.wrap_data_parallel(self.students)
        while self.progress < until:
            metrics = self.compute_gradients(task, students)
            metrics["learning_rate"] = self._update_students()
            self._update_teachers(task)

            self.step += 1
            progress = self.budget.get_progress(self.step, self.elapsed_seconds)
            self.progress, mean_loss = distributed.synchronize_progress_and_loss(progress, metrics["loss"])
            if not math.isfinite(mean_loss):
                if not distributed.is_main_rank():
                    return  # The main rank sends its error to this one.
                raise InputError(f"Training diverged at step {self.step - 1}. Lower training.learning_rate.")

            is_last_step = self.progress >= until
            if is_last_step:
                self.bank = None  # The next call's task may index its samples differently.
            metrics |= {"step": self.step, "progress": self.progress, "seconds": self.elapsed_seconds}
            for callback in self.callbacks:
                callback.on_step_end(self, metrics, is_last_step)

    def _create_context(self, task: Task, students: Sequence[nn.Module]) -> StepContext:
        seed = [self.config.seed, self.step]
        if not distributed.is_main_rank():
            seed.append(distributed.get_rank())
        rng = np.random.default_rng(seed)
        return StepContext(task, students, self.teachers, self.config, self.device, self.step, self.progress, rng)

    def _run_forward_backward(self, context: StepContext) -> Metrics:
        unsupervised_terms, bank_rows = self._draw_unsupervised_terms(context)
        losses = compute_losses(context, unsupervised_terms, bank_rows)
        ramp = compute_ramp(self.progress, self.config.warm_up, self.config.ramp_up)
        total_loss = compute_total_loss(losses, self.config, ramp)
        total_loss.backward()

        metrics: Metrics = {"loss": total_loss.item()}
        metrics |= {name: loss.item() for name, loss in losses.items()}
        if unsupervised_terms:
            pseudo_labels = self._get_logged_pseudo_labels(context, unsupervised_terms)
            metrics["passed"] = float(np.mean(pseudo_labels.weights > 0))
            metrics |= context.task.summarize_pseudo_labels(pseudo_labels)
        return metrics

    def _update_students(self) -> float:
        """Apply the gradients, and return the base learning rate that was used."""
        learning_rate = self.config.learning_rate * LEARNING_RATE_SCHEDULES[self.config.schedule](self.progress)
        for group in self.optimizer.param_groups:
            group["lr"] = group["lr_scale"] * learning_rate
        self.optimizer.step()
        distributed.average_batch_norm_statistics(self.students)
        return learning_rate

    def _update_teachers(self, task: Task) -> None:
        sample_count = len(task.unlabelled_indices) or len(task.labelled_indices)
        steps_per_epoch = math.ceil(sample_count / self.config.unlabelled_batch)
        period = self.config.ema_period or steps_per_epoch
        decay = compute_ema_decay(self.step // period, self.config.ema)
        for branch in self.branches:
            branch.update_teacher(decay)

    def _halve_batch_sizes(self, error: torch.OutOfMemoryError) -> None:
        """Halve both batch sizes for the rest of the run, or fail if that is not possible."""
        if distributed.is_distributed():  # The other ranks are in the middle of the step, so torchrun must end them.
            sys.exit("A GPU is out of memory. Lower training.labelled_batch and training.unlabelled_batch.")
        if self.config.labelled_batch == self.config.unlabelled_batch == 1:
            raise InputError("The GPU has too little memory. Lower views.input_size, or use the CPU.") from error
        batch_sizes = {
            "labelled_batch": math.ceil(self.config.labelled_batch / 2),
            "unlabelled_batch": math.ceil(self.config.unlabelled_batch / 2),
        }
        self.config = self.config.model_copy(update=batch_sizes)

    def _uses_unlabelled_data(self, task: Task) -> bool:
        # Teachers with too few steps still confuse left and right, and their students would learn to do the same.
        has_too_few_steps = self.step < self.config.warm_up_steps and self.progress < MAX_WARM_UP_PROGRESS
        is_warming_up = has_too_few_steps or self.progress < self.config.warm_up
        return self.method.uses_unlabelled_data and len(task.unlabelled_indices) > 0 and not is_warming_up

    def _uses_bank(self, context: StepContext) -> bool:
        return self._uses_unlabelled_data(context.task) and (self.config.ubpl or self.method.needs_bank(context))

    def _is_bank_stale(self) -> bool:
        """Return whether a refresh is due. With `bank_size` 0 it is due in every step, as in the UBPL paper."""
        return self.bank is None or self.config.bank_size == 0 or self.step - self.bank_step >= self.config.bank_steps

    def _refresh_bank(self, context: StepContext) -> None:
        """Build a new bank on the main rank, and share it with the others."""
        bank = None
        if distributed.is_main_rank():
            pool = context.task.unlabelled_indices
            batch_size = self.config.unlabelled_batch
            # A short run has no time to build a full bank, and too few steps to use one.
            sample_count = min(self.config.bank_size, len(pool), self.step * batch_size // 2) or batch_size
            bank = self.method.refresh_bank(context, context.draw_samples(pool, sample_count), self.bank)
        self.bank = distributed.broadcast_object(bank)
        self.bank_step = self.step

    def _draw_unsupervised_terms(self, context: StepContext) -> tuple[list[list[LossTerm]], PseudoLabelBank | None]:
        """Draw unlabelled samples. Return each branch's loss terms on them, and their bank rows if a bank is used."""
        if not self._uses_unlabelled_data(context.task):
            return [], None
        batch_size = self.config.unlabelled_batch
        if self.bank is None or not self._uses_bank(context):
            sample_indices = context.draw_samples(context.task.unlabelled_indices, batch_size)
            return self.method.build_loss_terms(context, sample_indices, None), None
        bank_rows = self.bank[context.draw_samples(np.arange(len(self.bank.sample_indices)), batch_size)]
        return self.method.build_loss_terms(context, bank_rows.sample_indices, bank_rows), bank_rows

    def _get_logged_pseudo_labels(self, context: StepContext, unsupervised_terms: list[list[LossTerm]]) -> Targets:
        """Return the first branch's pseudo-labels: those of the whole bank if one is used, or else the step's."""
        if self.bank is None or not self._uses_bank(context):
            return unsupervised_terms[0][0].targets
        return self.bank.shared_targets if self.config.ubpl else self.bank.teacher_targets[0]


def build_optimizer(networks: nn.Module, config: TrainingConfig) -> torch.optim.Optimizer:
    """Build the optimizer, with one parameter group for each `lr_scale` that a submodule of `networks` declares."""
    lr_scales = dict.fromkeys(networks.parameters(), 1.0)
    for module in networks.modules():
        if hasattr(module, "lr_scale"):
            lr_scales |= dict.fromkeys(module.parameters(), float(module.lr_scale))  # type: ignore[arg-type]
    trainable = [parameter for parameter in lr_scales if parameter.requires_grad]
    groups = [
        {"lr_scale": lr_scale, "params": [parameter for parameter in trainable if lr_scales[parameter] == lr_scale]}
        for lr_scale in sorted(set(lr_scales.values()))
    ]
    if config.optimizer == "adamw":
        return torch.optim.AdamW(groups, weight_decay=config.weight_decay, fused=True)
    return torch.optim.SGD(groups, momentum=SGD_MOMENTUM, nesterov=True, weight_decay=config.weight_decay)
