"""A directory with one subdirectory for each class and an optional `unlabelled/`.

The class directories may be inside `train/` and `test/`, with `unlabelled/` beside those.
"""

import unicodedata
from pathlib import Path

import numpy as np

from posessl.classify.datasets.images import NO_CLASS, DatasetSplit, ImageDataset
from posessl.errors import InputError
from posessl.media.images import IMAGE_SUFFIXES
from posessl.media.listing import list_files, list_files_recursively, natural_sort_key, walk_directories

_UNLABELLED_NAMES = ("unlabelled", "unlabeled")
_SPLIT_NAMES = {"train": ("train", "training"), "test": ("test", "testing", "val", "valid", "validation")}
_RESERVED_NAMES = {*_UNLABELLED_NAMES, *_SPLIT_NAMES["train"], *_SPLIT_NAMES["test"]}


def read_class_directories(source: Path, split: DatasetSplit) -> ImageDataset:
    """List the images of `split`. A class is named after its directory."""
    class_names: list[str] = []
    paths: list[Path] = []
    classes: list[int] = []
    for directory in _find_class_directories(source, split):
        image_paths = list_files_recursively(directory, IMAGE_SUFFIXES)
        if not image_paths:
            continue
        if _is_unlabelled(directory):
            class_index = NO_CLASS
        else:
            class_index = len(class_names)
            # macOS decomposes accents in file names, and classes are matched by name.
            class_names.append(unicodedata.normalize("NFC", directory.name))
        paths += image_paths
        classes += [class_index] * len(image_paths)
    if not class_names:
        raise InputError(f"{source} has no subdirectory with images. Make one for each class.")
    return ImageDataset(paths, np.array(classes), class_names)


def _find_class_directories(source: Path, split: DatasetSplit) -> list[Path]:
    """Return the directories of the classes of `split`, and any directory of unlabelled images."""
    directories = [path for path in _list_subdirectories(source) if _contains_images(path)]
    split_directories = {path.name.lower(): path for path in directories if _list_subdirectories(path)}
    has_training_split = any(name in split_directories for name in _SPLIT_NAMES["train"])
    has_only_reserved_names = all(path.name.lower() in _RESERVED_NAMES for path in directories)
    if not (has_training_split and has_only_reserved_names):
        return directories
    unlabelled_directories = [path for path in directories if _is_unlabelled(path)]
    for name in _SPLIT_NAMES[split]:
        if name in split_directories:
            return _list_subdirectories(split_directories[name]) + unlabelled_directories
    raise InputError(f"{source} has a directory of training images and none of test images.")


def _contains_images(directory: Path) -> bool:
    return any(list_files(parent, IMAGE_SUFFIXES) for parent in walk_directories(directory))


def _is_unlabelled(directory: Path) -> bool:
    return directory.name.lower() in _UNLABELLED_NAMES


def _list_subdirectories(directory: Path) -> list[Path]:
    paths = [path for path in directory.iterdir() if path.is_dir() and not path.name.startswith((".", "__MACOSX"))]
    return sorted(paths, key=natural_sort_key)
