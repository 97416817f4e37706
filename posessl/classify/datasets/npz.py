"""A NumPy archive with `x_train`, `y_train`, `x_test`, `y_test` and, optionally, `class_names`."""

import zipfile
import zlib
from pathlib import Path

import numpy as np

from posessl.classify.datasets.images import DatasetSplit, ImageDataset, build_array_dataset
from posessl.errors import InputError


def is_npz(source: Path) -> bool:
    """Return whether `source` is an .npz file."""
    return source.suffix.lower() == ".npz" and source.is_file()


def read_npz(source: Path, split: DatasetSplit) -> ImageDataset:
    """Read one split. Arrays of pickled objects are refused."""
    images_key = f"x_{split}"
    classes_key = f"y_{split}"
    try:
        with source.open("rb") as file, np.lib.npyio.NpzFile(file, allow_pickle=False) as archive:
            for key in (images_key, classes_key):
                if key not in archive:
                    raise InputError(f"{source} has no {key}. It has: {', '.join(archive)}.")
            class_names = archive["class_names"].astype(str).ravel().tolist() if "class_names" in archive else None
            return build_array_dataset(source, archive[images_key], archive[classes_key], class_names)
    except (ValueError, EOFError, zipfile.BadZipFile, zlib.error) as error:
        raise InputError(f"Can't read {source}: {error}.") from error
