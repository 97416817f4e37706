"""SVHN's cropped digits: a directory with `train_32x32.mat` and `test_32x32.mat`."""

from dataclasses import replace
from pathlib import Path

import numpy as np

from posessl.classify.datasets.images import DatasetSplit, ImageDataset, build_array_dataset
from posessl.errors import InputError


def is_svhn(source: Path) -> bool:
    """Return whether `source` is an SVHN file, or a directory that holds one."""
    return source.name.endswith("_32x32.mat") or any(source.glob("t*_32x32.mat"))


def read_svhn(source: Path, split: DatasetSplit) -> ImageDataset:
    """Read the file `source`, or the file of `split` in the directory `source`. Digits may not be flipped."""
    from scipy.io import loadmat

    path = source if source.is_file() else source / f"{split}_32x32.mat"
    try:
        with path.open("rb") as file:
            content = loadmat(file, variable_names=["X", "y"])
        images = np.moveaxis(content["X"], 3, 0)
        classes = content["y"] % 10  # SVHN stores the digit 0 as class 10.
    except Exception as error:  # SciPy has no single exception for a damaged file.
        raise InputError(f"Can't read SVHN's X and y from {path}: {error}.") from error
    dataset = build_array_dataset(path, np.ascontiguousarray(images), classes, class_names=range(10))
    return replace(dataset, allows_flips=False)
