"""Readers of image classification data sets. To add a layout, write its module and list it in `READERS`."""

from collections.abc import Callable
from pathlib import Path
from typing import NamedTuple

from posessl.classify.datasets.cifar import is_cifar, read_cifar
from posessl.classify.datasets.directories import read_class_directories
from posessl.classify.datasets.images import DatasetSplit, ImageDataset
from posessl.classify.datasets.npz import is_npz, read_npz
from posessl.classify.datasets.svhn import is_svhn, read_svhn
from posessl.errors import InputError
from posessl.filesystem import PathLike, expand_path


class DatasetReader(NamedTuple):
    """The functions that recognize and read one layout."""

    matches: Callable[[Path], bool]
    read: Callable[[Path, DatasetSplit], ImageDataset]


READERS = (
    DatasetReader(is_npz, read_npz),
    DatasetReader(is_cifar, read_cifar),
    DatasetReader(is_svhn, read_svhn),
    DatasetReader(Path.is_dir, read_class_directories),
)
"""The first reader that matches is used."""


def read_dataset(source: PathLike, split: DatasetSplit) -> ImageDataset:
    """Read the training or the test images of `source`. A directory without splits gives all its images for both."""
    path = expand_path(source)
    if not path.exists():
        raise InputError(f"{source} does not exist.")
    for reader in READERS:
        if reader.matches(path):
            return reader.read(path, split)
    raise InputError(f"{source} is not a directory of images, an .npz file, or CIFAR or SVHN. Unpack an archive first.")
