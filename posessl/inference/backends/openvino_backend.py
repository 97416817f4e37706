"""The CPU backend: OpenVINO, on a converted graph that is stored beside the weights."""

import platform
import threading
from contextlib import nullcontext
from pathlib import Path

import numpy as np
import openvino as ov
from filelock import FileLock

from posessl.errors import InputError
from posessl.filesystem import atomic_write
from posessl.geometry.affine import Size
from posessl.inference.backends.base import Backend, Crops, ModelOutput
from posessl.inference.backends.loading import BackendConfig

GRAPH_FILE = "model.xml"
_FIRST_INFERENCE_LOCK = threading.Lock()
"""OpenVINO's bindings deadlock if a second thread enters them during a process's first inference."""


class OpenVinoBackend(Backend):
    """Runs an OpenVINO graph on the CPU.

    By default each core processes one image at a time, whose activations then stay in its cache. With
    `config.low_latency`, all cores work on the same image.
    """

    def __init__(self, graph_path: Path, config: BackendConfig = BackendConfig()) -> None:  # noqa: B008
        self._compiled_model = _compile_graph(graph_path, config)
        self._thread_state = threading.local()
        _, height, width, channel_count = self._compiled_model.input().shape
        super().__init__((width, height), grayscale=channel_count == 1)
        with _FIRST_INFERENCE_LOCK:
            self.predict_crops(np.zeros((1, height, width, channel_count), np.uint8))

    def predict_crops(self, crops: Crops) -> ModelOutput:
        """Run the graph on one crop at a time, with the calling thread's own inference request."""
        if not hasattr(self._thread_state, "request"):
            self._thread_state.request = self._compiled_model.create_infer_request()
        request = self._thread_state.request
        return ModelOutput.from_columns(np.concatenate([request.infer(crop[None])[0] for crop in crops]))


def convert_to_openvino(weights_path: Path, input_size: Size, grayscale: bool) -> Path:
    """Return the path of the model's OpenVINO graph, which includes heatmap decoding.

    The model is converted on the first call, and only that needs torch.
    """
    directory = weights_path.with_suffix(".openvino")
    graph_path = directory / GRAPH_FILE
    if directory.exists():
        return graph_path
    from posessl.models.export import export_program

    width, height = input_size
    input_shape = (1, height, width, 1 if grayscale else 3)
    graph = ov.convert_model(export_program(weights_path, input_size), input=[(input_shape, np.uint8)])
    try:
        save_graph(graph, directory)
    except OSError:
        if not graph_path.exists():  # If it exists, another process converted the model first.
            raise
    return graph_path


def save_graph(graph: ov.Model, directory: Path) -> None:
    """Write `graph` atomically to the new `directory`."""
    with atomic_write(directory) as partial_directory:
        partial_directory.mkdir()
        try:
            ov.save_model(graph, partial_directory / GRAPH_FILE, compress_to_fp16=False)
        except RuntimeError as error:
            raise OSError(f"Can't write {directory}. Is the disk full?") from error


def get_int8_directory(weights_path: Path) -> Path:
    """Return the directory of the model's int8 graph, which exists only if quantization kept its accuracy."""
    return weights_path.with_suffix(".int8")


def is_int8_faster() -> bool:
    """Return whether int8 graphs are faster than floating-point ones on this architecture."""
    return platform.machine().lower() in ("x86_64", "amd64")


def get_fastest_graph(weights_path: Path, input_size: Size, grayscale: bool) -> Path:
    """Return the path of the int8 graph if it exists and is faster here, or else of the floating-point graph."""
    int8_graph_path = get_int8_directory(weights_path) / GRAPH_FILE
    if is_int8_faster() and int8_graph_path.exists():
        return int8_graph_path
    return convert_to_openvino(weights_path, input_size, grayscale)


def _compile_graph(graph_path: Path, config: BackendConfig) -> ov.CompiledModel:
    core = ov.Core()
    core.set_property({"ENABLE_MMAP": False})  # Windows can't move or delete a memory-mapped file.
    supports_bf16 = "BF16" in core.get_property("CPU", "OPTIMIZATION_CAPABILITIES")
    options = {
        "PERFORMANCE_HINT": "LATENCY" if config.low_latency else "THROUGHPUT",
        # OpenVINO's default on Arm is f16, which is too coarse for positions.
        "INFERENCE_PRECISION_HINT": "bf16" if supports_bf16 else "f32",
    }
    if config.cache_directory:
        options["CACHE_DIR"] = str(config.cache_directory)
    if config.thread_count:
        options["INFERENCE_NUM_THREADS"] = str(config.thread_count)
        options["NUM_STREAMS"] = str(config.thread_count)
        options["ENABLE_CPU_PINNING"] = "NO"  # With pinning, all workers on a machine would take its first cores.
    try:
        # OpenVINO writes its cache in place, and deletes as corrupt an entry that another process is still writing.
        with FileLock(config.cache_directory / ".lock") if config.cache_directory else nullcontext():
            return core.compile_model(graph_path, "CPU", options)
    except RuntimeError as error:
        raise InputError(
            f"OpenVINO can't load {graph_path}. Delete its directory, and run the command again."
        ) from error
