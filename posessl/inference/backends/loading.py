"""Selection of the backend for a stored model: OpenVINO on a CPU, and torch on a GPU."""

import os
import platform
import shutil
from dataclasses import dataclass
from pathlib import Path
from typing import Literal

from posessl.geometry.affine import Size
from posessl.inference.backends.base import Backend

Device = Literal["auto", "cpu", "cuda", "mps", "reference"]
"""`reference` is torch in fp32 on the CPU, against which the other backends are compared."""


@dataclass(frozen=True)
class BackendConfig:
    """Where and how a model runs.

    Attributes:
        device: The requested device. `auto` selects a GPU if there is one.
        low_latency: Whether to optimize for the latency of single frames instead of for throughput.
        cache_directory: A directory in which to cache compiled models, if any.
        thread_count: The maximum number of cores to use, or None for all.
    """

    device: Device = "auto"
    low_latency: bool = False
    cache_directory: Path | None = None
    thread_count: int | None = None


def open_backend(weights_path: Path, input_size: Size, grayscale: bool, config: BackendConfig) -> Backend:
    """Load a stored model. This is the only function that chooses a backend for one.

    Call it as `loading.open_backend`, so that a test can replace it.

    Args:
        weights_path: The model's safetensors file.
        input_size: The (width, height) of the model's input.
        grayscale: Whether the model takes one channel instead of three.
        config: The device and the performance options.
    """
    if _should_use_torch(config.device):
        from posessl.inference.backends.torch_backend import TorchBackend

        return TorchBackend.load(weights_path, input_size, config.device)
    from posessl.inference.backends.openvino_backend import OpenVinoBackend, get_fastest_graph

    return OpenVinoBackend(get_fastest_graph(weights_path, input_size, grayscale), config)


def get_core_count() -> int:
    """Return the number of CPU cores that this process may use."""
    return os.process_cpu_count() or 1


def may_have_gpu() -> bool:
    """Return whether this machine may have a GPU, without importing torch."""
    is_apple_silicon = platform.system() == "Darwin" and platform.machine() == "arm64"
    return is_apple_silicon or bool(shutil.which("nvidia-smi")) or Path("/dev/nvidiactl").exists()


def _should_use_torch(device: Device) -> bool:
    if device == "reference":
        return True
    # Importing torch takes seconds, so it is queried only where there may be a GPU.
    if device == "cpu" or (device == "auto" and not may_have_gpu()):
        return False
    from posessl.inference.backends.torch_backend import resolves_to_gpu

    return resolves_to_gpu(device)
