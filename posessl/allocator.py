"""Tuning of glibc's allocator. It affects the whole process, so only posessl's own entry points apply it."""

import ctypes
import platform

# Parameter numbers of mallopt(3).
_M_TRIM_THRESHOLD = -1
_M_MMAP_THRESHOLD = -3

_TRIM_THRESHOLD_BYTES = 512 << 20
_MMAP_THRESHOLD_BYTES = 32 << 20


def tune_allocator() -> None:
    """Stop glibc from returning each training step's activations to the kernel, which costs a fifth of a CPU step."""
    library_name, _ = platform.libc_ver()
    if library_name != "glibc":
        return
    mallopt = ctypes.CDLL(None).mallopt
    mallopt(_M_TRIM_THRESHOLD, _TRIM_THRESHOLD_BYTES)
    mallopt(_M_MMAP_THRESHOLD, _MMAP_THRESHOLD_BYTES)
