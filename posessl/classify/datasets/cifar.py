"""CIFAR-10 and CIFAR-100, in the layout of their official Python archives.

The files are pickles. torchvision's reader accepts only a file with the official MD5 sum, and so no subset. This
reader accepts any file, but unpickles nothing except arrays.
"""

import pickle
from pathlib import Path
from typing import Any

import numpy as np

from posessl.classify.datasets.images import DatasetSplit, ImageDataset, build_array_dataset
from posessl.errors import InputError

_SUBDIRECTORIES = ("", "cifar-10-batches-py", "cifar-100-python")
_CIFAR10_META_FILE = "batches.meta"
_CIFAR100_META_FILE = "meta"
_CIFAR10_BATCH_PATTERNS = {"train": "data_batch_?", "test": "test_batch"}
_ALLOWED_GLOBALS = {
    ("numpy", "ndarray"),
    ("numpy", "dtype"),
    ("numpy._core.multiarray", "_reconstruct"),
    ("numpy._core.multiarray", "scalar"),
    ("numpy._core.numeric", "_frombuffer"),
    ("_codecs", "encode"),
}


class _ArrayUnpickler(pickle.Unpickler):
    def find_class(self, module: str, name: str) -> Any:
        module = module.replace("numpy.core", "numpy._core")
        if (module, name) not in _ALLOWED_GLOBALS:
            raise pickle.UnpicklingError(f"it refers to {module}.{name}, which is code and not data")
        return super().find_class(module, name)


def is_cifar(source: Path) -> bool:
    """Return whether `source` is a CIFAR directory, or the parent of one."""
    return bool(_find_meta_files(source))


def read_cifar(source: Path, split: DatasetSplit) -> ImageDataset:
    """Read one split of CIFAR-10, or of CIFAR-100 with its fine classes."""
    meta_path, *other_meta_paths = _find_meta_files(source)
    directory = meta_path.parent
    if other_meta_paths:
        other_name = other_meta_paths[0].parent.name
        raise InputError(f"{source} holds both {directory.name} and {other_name}. Name one of them.")
    is_cifar10 = meta_path.name == _CIFAR10_META_FILE
    pattern = _CIFAR10_BATCH_PATTERNS[split] if is_cifar10 else split
    key_prefix = "label" if is_cifar10 else "fine_label"
    batch_paths = sorted(directory.glob(pattern))
    if not batch_paths:
        raise InputError(f"{directory} lacks the file {pattern}.")

    batches = [_unpickle_values(path, "data", f"{key_prefix}s") for path in batch_paths]
    [stored_names] = _unpickle_values(meta_path, f"{key_prefix}_names")
    try:
        images = np.concatenate([pixels for pixels, _ in batches]).reshape(-1, 3, 32, 32).transpose(0, 2, 3, 1)
        classes = np.concatenate([batch_classes for _, batch_classes in batches])
        class_names = np.array(stored_names).astype(str).tolist()
        return build_array_dataset(source, np.ascontiguousarray(images), classes, class_names)
    except (ValueError, TypeError) as error:
        raise InputError(f"{directory} does not hold 32×32 color images with classes: {error}.") from error


def _find_meta_files(source: Path) -> list[Path]:
    candidates = [
        source / subdirectory / name
        for subdirectory in _SUBDIRECTORIES
        for name in (_CIFAR10_META_FILE, _CIFAR100_META_FILE)
    ]
    return [path for path in candidates if path.is_file()]


def _unpickle_values(path: Path, *keys: str) -> list[Any]:
    """Return the values of `keys` in a pickled dictionary, whose keys are strings or bytes."""
    try:
        with path.open("rb") as file:
            content = _ArrayUnpickler(file, encoding="latin1").load()
        return [content[key] if key in content else content[key.encode()] for key in keys]
    except Exception as error:  # A damaged pickle can raise nearly any exception.
        raise InputError(f"{path} is not a CIFAR file: {error}.") from error
