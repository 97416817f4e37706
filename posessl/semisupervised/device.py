"""The device and the floating-point precision that networks run with."""

from contextlib import AbstractContextManager

import torch

from posessl.errors import InputError


def select_device(name: str = "auto") -> torch.device:
    """Return the device `name`. For "auto", return the first available of CUDA, MPS and the CPU."""
    is_available = {"cuda": torch.cuda.is_available(), "mps": torch.backends.mps.is_available(), "cpu": True}
    if name == "auto":
        name = next(device_type for device_type in is_available if is_available[device_type])
    if not is_available[name]:
        raise InputError(f"This machine has no {name} device that torch can use. Use the device 'auto'.")
    return torch.device(name)


def supports_bf16(device: torch.device) -> bool:
    """Return whether the hardware computes in bf16 natively. Emulated bf16 is slower than fp32."""
    if device.type == "cuda":
        return torch.cuda.is_bf16_supported(including_emulation=False)
    return device.type == "cpu" and torch.cpu.get_capabilities().get("avx512_bf16", False)


def mixed_precision(device: torch.device) -> AbstractContextManager[object]:
    """Return a context that autocasts to bf16 if `device` supports it."""
    return torch.autocast(device.type, torch.bfloat16, enabled=supports_bf16(device))


def move_to_device(tensor: torch.Tensor, device: torch.device) -> torch.Tensor:
    """Copy `tensor` to `device`. A copy to CUDA goes through pinned memory, so that it overlaps with queued work."""
    if device.type == "cuda" and tensor.device.type == "cpu":
        return tensor.pin_memory().to(device, non_blocking=True)
    return tensor.to(device)
