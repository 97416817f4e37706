"""The torch backend, which is used on a GPU, during training, and as the fp32 reference."""

import threading
from contextlib import nullcontext
from pathlib import Path

import numpy as np
import torch

from posessl.errors import InputError
from posessl.geometry.affine import Size
from posessl.inference.backends.base import Backend, Crops, ModelOutput
from posessl.models.estimators import Estimator
from posessl.models.export import pack_columns
from posessl.models.serialization import load_estimator
from posessl.semisupervised.device import move_to_device, select_device, supports_bf16

_MPS_LOCK = threading.Lock()
"""Torch does not guarantee that several threads can use Apple's GPU at once."""


def resolves_to_gpu(device: str) -> bool:
    """Return whether the requested `device` is a GPU on this machine."""
    return select_device(device).type != "cpu"


class TorchBackend(Backend):
    """Runs an estimator on the device that holds its parameters.

    Args:
        estimator: The model. It is not copied, so the backend follows its weights during training.
        input_size: The (width, height) of the crops. It is not always `estimator.spec.input_size`, because a detector
            is trained on parts of the frames that it is applied to.
        use_fp32: Whether to disable bf16 autocasting on a device that supports it.
    """

    def __init__(self, estimator: Estimator, input_size: Size, use_fp32: bool = False) -> None:
        super().__init__(input_size, estimator.spec.grayscale)
        self.estimator = estimator
        self.device = next(estimator.parameters()).device
        self.use_bf16 = supports_bf16(self.device) and not use_fp32

    @staticmethod
    def load(weights_path: Path, input_size: Size, device: str) -> TorchBackend:
        """Load the model in `weights_path` onto `device`. The device `reference` is the CPU in fp32."""
        estimator = load_estimator(weights_path)
        if device == "reference":
            return TorchBackend(estimator.to(select_device("cpu")), input_size, use_fp32=True)
        return TorchBackend(estimator.to(select_device(device)), input_size)

    def predict_crops(self, crops: Crops) -> ModelOutput:
        """Run the estimator on `crops` as one batch, which is halved whenever the GPU runs out of memory."""
        return ModelOutput.from_columns(self._predict_columns(torch.from_numpy(np.stack(list(crops)))))

    def _predict_columns(self, batch: torch.Tensor) -> np.ndarray:
        lock = _MPS_LOCK if self.device.type == "mps" else nullcontext()
        try:
            with lock, torch.no_grad(), torch.autocast(self.device.type, torch.bfloat16, enabled=self.use_bf16):
                # Packing the fields makes one transfer to the host instead of four.
                return pack_columns(self.estimator(move_to_device(batch, self.device))).cpu().numpy()
        except torch.OutOfMemoryError as error:
            if len(batch) == 1:
                raise InputError("The GPU has too little memory for one frame. Pass --device cpu.") from error
        # The retry is outside the handler, whose traceback would keep the failed batch's tensors allocated.
        return np.concatenate([self._predict_columns(half) for half in batch.chunk(2)])
