"""A script that prints, as JSON, the process-wide state that posessl changes.

With no arguments it measures `import posessl`. With a project directory and recipe overrides as JSON, it measures
loading and calling `posessl.train`.
"""

import gc
import importlib
import importlib.util
import json
import logging
import os
import random
import signal
import sys
import threading
import warnings
import zlib

LIBRARIES = (
    "av",
    "h5py",
    "matplotlib.figure",
    "nncf",
    "openvino",
    "scipy.special",
    "setuptools",
    "sklearn",
    "timm",
    "torch._dynamo",
    "torch.export",
)
"""What these change when they are imported is outside posessl's control, so they load before the first snapshot."""

allocator_calls = []


def record_allocator_call(event: str, arguments: tuple) -> None:
    """Record, as an audit hook, each lookup of glibc's `mallopt`."""
    if event == "ctypes.dlsym" and arguments[1] == "mallopt":
        allocator_calls.append(arguments[1])


def snapshot_interpreter() -> dict[str, object]:
    """Return the state of the interpreter and the standard library."""
    state = {f"environment {name}": value for name, value in os.environ.items()}
    state |= {f"signal {number}": signal.getsignal(number) for number in signal.valid_signals()}
    state |= {f"module search path {path}": index for index, path in enumerate(sys.path)}
    state |= {f"warning filter {warning_filter}": True for warning_filter in warnings.filters}
    return state | {
        "allocator calls": len(allocator_calls),
        "exception hooks": (sys.excepthook, threading.excepthook),
        "garbage collector": (gc.isenabled(), gc.get_threshold()),
        "logging": (logging.root.level, list(logging.root.handlers), logging.root.manager.disable),
        "random state": hash(random.getstate()[1]),
        "recursion limit": sys.getrecursionlimit(),
        "standard streams": (sys.stdin, sys.stdout, sys.stderr),
        "threads": sorted(thread.name for thread in threading.enumerate() if not thread.daemon),
        "working directory": os.getcwd(),  # noqa: PTH109
    }


def snapshot_libraries() -> dict[str, object]:
    """Return the global settings of the libraries that training uses."""
    import cv2
    import matplotlib
    import numpy as np
    import torch
    from huggingface_hub import constants

    state = {f"logger {name}": logging.getLogger(name).level for name in ("huggingface_hub", "nncf", "timm", "torch")}
    return state | {
        "hub timeouts": (constants.HF_HUB_ETAG_TIMEOUT, constants.HF_HUB_DOWNLOAD_TIMEOUT),
        "matplotlib settings": repr(matplotlib.rcParams),
        "numpy error handling": np.geterr(),
        "numpy random state": zlib.crc32(np.random.get_state()[1]) + np.random.get_state()[2],
        "opencv threads": cv2.getNumThreads(),
        "torch cudnn benchmark": torch.backends.cudnn.benchmark,
        "torch default dtype": torch.get_default_dtype(),
        "torch deterministic algorithms": torch.are_deterministic_algorithms_enabled(),
        "torch gradient mode": torch.is_grad_enabled(),
        "torch matmul precision": torch.get_float32_matmul_precision(),
        "torch random state": zlib.crc32(torch.get_rng_state().numpy()),
        "torch threads": torch.get_num_threads(),
    }


def find_changes(before: dict[str, object], after: dict[str, object]) -> dict[str, str]:
    """Return the new value, as text, of each key that differs between two snapshots."""
    return {key: str(after.get(key)) for key in before | after if before.get(key) != after.get(key)}


def measure_import() -> dict[str, str]:
    """Return what `import posessl` changes."""
    before = snapshot_interpreter()
    importlib.import_module("posessl")
    return find_changes(before, snapshot_interpreter())


def measure_training(project_directory: str, overrides: dict[str, object]) -> dict[str, str]:
    """Return what loading and calling `posessl.train` changes."""
    import posessl  # This sets the telemetry opt-outs, which must precede the libraries.

    for name in LIBRARIES:
        if importlib.util.find_spec(name):
            importlib.import_module(name)
    before = snapshot_libraries() | snapshot_interpreter()
    posessl.train(project_directory, overrides=overrides)
    return find_changes(before, snapshot_libraries() | snapshot_interpreter())


if __name__ == "__main__":
    sys.addaudithook(record_allocator_call)
    if len(sys.argv) == 1:
        print(json.dumps(measure_import()))
    else:
        print(json.dumps(measure_training(sys.argv[1], json.loads(sys.argv[2]))))
