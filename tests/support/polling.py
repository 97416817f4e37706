"""Waiting for another thread or process."""

import time
from collections.abc import Callable

POLL_INTERVAL_SECONDS = 0.01


def wait_until(condition: Callable[[], object], timeout: float = 60) -> None:
    """Poll `condition` until it is truthy, and raise `TimeoutError` after `timeout` seconds."""
    deadline = time.monotonic() + timeout
    while not condition():
        if time.monotonic() > deadline:
            raise TimeoutError(f"The condition was still false after timeout={timeout} seconds.")
        time.sleep(POLL_INTERVAL_SECONDS)
