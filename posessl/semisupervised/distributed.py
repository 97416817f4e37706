"""Data-parallel training on several ranks.

The main rank (rank 0) runs the whole command. The worker ranks wait for messages from it, and join each training
loop that it dispatches. Outside `run_with_worker_ranks`, every function here acts as it would for a single rank.
"""

import atexit
import io
import os
from collections.abc import Callable, Sequence
from dataclasses import dataclass
from datetime import timedelta
from typing import Any

import cloudpickle
import torch
from torch import distributed, nn
from torch.nn.parallel import DistributedDataParallel

from posessl.errors import InputError
from posessl.semisupervised.device import select_device

COLLECTIVE_TIMEOUT = timedelta(hours=6)
"""This is long because the workers wait while the main rank reads frames. If that rank dies, torchrun ends them."""

_is_distributed = False


@dataclass(frozen=True)
class _WorkMessage:
    work: Callable[[], None]


@dataclass(frozen=True)
class _ResultMessage:
    result: Any


@dataclass(frozen=True)
class _ErrorMessage:
    text: str


def is_distributed() -> bool:
    """Return whether several ranks are running a command together."""
    return _is_distributed


def get_rank() -> int:
    """Return the rank of this process."""
    return distributed.get_rank() if is_distributed() else 0


def is_main_rank() -> bool:
    """Return whether this is the rank that runs the command."""
    return get_rank() == 0


def run_with_worker_ranks[T](command: Callable[[], T]) -> T:
    """Run `command` on the main rank while the others serve it. All return its result, or raise its InputError."""
    global _is_distributed
    if not distributed.is_initialized():
        _initialize_process_group()
    _is_distributed = True
    try:
        return _run_command(command) if is_main_rank() else _serve_main_rank()
    finally:
        _is_distributed = False


def _initialize_process_group() -> None:
    gpu_count = torch.cuda.device_count()
    if gpu_count:
        torch.cuda.set_device(int(os.environ.get("LOCAL_RANK", "0")) % gpu_count)
    has_gpu_per_rank = int(os.environ.get("LOCAL_WORLD_SIZE", "1")) <= gpu_count
    backend = "cpu:gloo,cuda:nccl" if distributed.is_nccl_available() and has_gpu_per_rank else "gloo"
    distributed.init_process_group(backend, timeout=COLLECTIVE_TIMEOUT)
    atexit.register(distributed.destroy_process_group)


def _run_command[T](command: Callable[[], T]) -> T:
    try:
        result = command()
    except InputError as error:
        broadcast_object(_ErrorMessage(str(error)))
        raise
    broadcast_object(_ResultMessage(result))
    return result


def _serve_main_rank() -> Any:
    while True:
        match broadcast_object(None):
            case _WorkMessage(work):
                work()
            case _ErrorMessage(text):
                raise InputError(text)
            case _ResultMessage(result):
                return result


def dispatch_to_ranks(work: Callable[[], None]) -> None:
    """Make each worker rank call its own copy of `work`. Everything that `work` refers to is pickled with it."""
    if is_distributed() and is_main_rank():
        broadcast_object(_WorkMessage(work))


def broadcast_object(value: Any) -> Any:
    """Return the main rank's `value` on every rank. Its CUDA tensors arrive on the receiving rank's GPU."""
    if not is_distributed():
        return value
    if is_main_rank():
        buffer = io.BytesIO()
        torch.save(value, buffer, pickle_module=cloudpickle, pickle_protocol=5)
        distributed.broadcast_object_list([buffer.getvalue()], device=torch.device("cpu"))
        return value
    payloads: list[Any] = [None]
    distributed.broadcast_object_list(payloads, device=torch.device("cpu"))
    # Unpickling is safe here, because the payload comes from this job's own main rank.
    return torch.load(io.BytesIO(payloads[0]), map_location=_map_to_local_gpu, weights_only=False)


def _map_to_local_gpu(storage: Any, location: str) -> Any:
    return storage.to(device=select_device("cuda")) if location.startswith("cuda") else storage


def synchronize_progress_and_loss(progress: float, loss: float) -> tuple[float, float]:
    """Return the main rank's `progress`, so that all ranks stop at the same step, and the mean `loss` of all ranks."""
    if not is_distributed():
        return progress, loss
    main_progress = progress if is_main_rank() else 0.0
    totals = torch.tensor([main_progress, loss / distributed.get_world_size()], dtype=torch.float64)
    distributed.all_reduce(totals)
    return float(totals[0]), float(totals[1])


def wrap_data_parallel(students: Sequence[nn.Module]) -> list[nn.Module]:
    """Wrap the students so that their gradients are averaged over the ranks."""
    if not is_distributed():
        return list(students)
    # Some of timm's encoders keep layers beyond the last feature map that is used, so parameters can be unused.
    return [
        DistributedDataParallel(student, forward_sync_buffers=False, find_unused_parameters=True)
        for student in students
    ]


@torch.no_grad()
def average_batch_norm_statistics(students: Sequence[nn.Module]) -> None:
    """Average the students' running statistics over the ranks, so that the teachers stay equal on all ranks."""
    if not is_distributed():
        return
    buffers = [buffer for student in students for name, buffer in student.named_buffers() if "running_" in name]
    if not buffers:
        return
    means = torch.cat(buffers) / distributed.get_world_size()
    distributed.all_reduce(means)
    torch.split_with_sizes_copy(means, [len(buffer) for buffer in buffers], out=buffers)
