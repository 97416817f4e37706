"""Detection of a `torchrun` launch. This module imports torch only in a process that `torchrun` has started."""

import os
from collections.abc import Callable


def is_distributed_launch() -> bool:
    """Return whether this process is one of several ranks."""
    return int(os.environ.get("WORLD_SIZE", "1")) > 1 and {"RANK", "MASTER_ADDR"} <= os.environ.keys()


def is_worker_rank() -> bool:
    """Return whether this process is one of several ranks, and not the main one."""
    return is_distributed_launch() and os.environ["RANK"] != "0"


def run_on_main_rank[T](command: Callable[[], T]) -> T:
    """Run `command` on the main rank alone, and return its result on every rank.

    The main rank therefore does all reading and writing. The worker ranks join it for each training loop.
    """
    if not is_distributed_launch():
        return command()
    from posessl.semisupervised.distributed import run_with_worker_ranks

    return run_with_worker_ranks(command)
