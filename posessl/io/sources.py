"""The entry points for reading a *source*: a pose file, another tool's project or a public data set."""

from collections.abc import Callable
from dataclasses import replace
from pathlib import Path

import numpy as np

from posessl.datasets import flic, lsp, mouse
from posessl.errors import InputError
from posessl.filesystem import PathLike, expand_path
from posessl.io.hdf5_input import check_variable_length_data
from posessl.io.label_extraction import extract_labels, load_labelled_image
from posessl.io.registry import find_reader
from posessl.structures.labels import LabelSet
from posessl.structures.pose_table import MAX_COORDINATE, FileContents, PoseTable

DATASET_READERS: dict[str, Callable[[Path], LabelSet]] = {
    mouse.ANNOTATION_FILE_NAME: mouse.read_mouse,
    lsp.ANNOTATION_FILE_NAME: lsp.read_lsp,
    flic.ANNOTATION_FILE_NAME: flic.read_flic,
}
"""The reader of each public data set, by the name of its annotation file. Each data set has its own PCK rule."""


def read_contents(source: PathLike) -> FileContents:
    """Read all labels and predictions of a source. The images need not be available."""
    path = expand_path(source)
    label_set = _read_dataset(path)
    return _read_registered_format(path) if label_set is None else _convert_to_contents(label_set)


def read_contents_and_labels(source: PathLike) -> tuple[FileContents, LabelSet]:
    """Read all that a source contains, and those of its labels whose images are available for training."""
    path = expand_path(source)
    label_set = _read_dataset(path)
    if label_set is not None:
        return _convert_to_contents(label_set), label_set
    contents = _read_registered_format(path)
    return contents, extract_labels(contents)


def read_label_set(source: PathLike) -> LabelSet:
    """Read the labels of a source whose images are available. Raise `InputError` if there are none."""
    contents, label_set = read_contents_and_labels(source)
    if all(image.label.is_empty for image in label_set.images):
        raise make_no_labels_error(source, contents, label_set)
    return label_set


def make_no_labels_error(source: PathLike, contents: FileContents, label_set: LabelSet) -> InputError:
    """Build the error for a source without usable labels, with the likely cause."""
    message = f"{source} holds no labelled images."
    if any(table.is_predicted.any() for table in contents.tables):
        message += " It holds a model's predictions."
    if label_set.warnings:
        message += f" Left out: {label_set.warnings[-1]}, among {len(label_set.warnings)}."
        message += " `posessl convert` needs no images."
    return InputError(message)


def _read_dataset(path: Path) -> LabelSet | None:
    """Read a public data set, if `path` is its annotation file or that file's directory."""
    if not path.exists():
        return None
    for file_name, read_dataset in DATASET_READERS.items():
        if path.name == file_name:
            return read_dataset(path)
        if (path / file_name).is_file():
            return read_dataset(path / file_name)
    return None


def _read_registered_format(path: Path) -> FileContents:
    if not path.exists():
        raise InputError(f"{path} does not exist.")
    check_variable_length_data(path)
    reader = find_reader(path)
    if reader is None:
        raise InputError(
            f"{path} holds nothing that posessl reads. It reads DeepLabCut and Lightning Pose projects and tables, "
            "SLEAP, COCO, NWB and plain CSV files, its own HDF5 files, and the Mouse, LSP and FLIC data sets."
        )
    with np.errstate(all="ignore"):  # Coordinates that overflow are rejected below.
        contents = reader.read(path)
    tables = [table for table in contents.tables if table.source.size]
    if not tables:
        raise InputError(f"{path} holds no poses.")
    if any(_exceeds_coordinate_limit(table.predictions.points) for table in tables):
        raise InputError(f"{path} is damaged: it has a coordinate of {MAX_COORDINATE:,.0f} pixels or more.")
    return replace(contents, tables=tables)


def _exceeds_coordinate_limit(points: np.ndarray) -> bool:
    minimum = np.fmin.reduce(points, axis=None)
    maximum = np.fmax.reduce(points, axis=None)
    return bool(abs(minimum) >= MAX_COORDINATE or abs(maximum) >= MAX_COORDINATE)


def _convert_to_contents(label_set: LabelSet) -> FileContents:
    images = label_set.images
    table = replace(
        PoseTable.from_labels([image.label for image in images], label_set.skeleton, label_set.animals),
        files=[f"{image.path.parent.name}/{image.path.name}" for image in images],
        load_image=lambda row: load_labelled_image(images[row]),
    )
    return FileContents([table], warnings=label_set.warnings)
