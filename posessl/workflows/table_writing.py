"""Writing pose tables to a file or a directory, for `posessl convert` and `posessl export`."""

import re
from dataclasses import replace
from pathlib import Path
from typing import NamedTuple

import numpy as np

from posessl.errors import InputError
from posessl.filesystem import atomic_write, is_empty_or_missing
from posessl.io.deeplabcut.writing import is_label_table
from posessl.io.features import Feature
from posessl.io.label_extraction import make_frame_loader
from posessl.io.names import make_names_unique
from posessl.io.paths import split_path
from posessl.io.registry import FileFormat, is_file_destination
from posessl.io.spreadsheet import write_csv_rows
from posessl.media.images import encode_image, read_image
from posessl.media.warp import get_image_size
from posessl.structures.pose_table import PoseTable

_MAX_FILE_NAME_LENGTH = 150
_UNITS_HEADER = ["video", "region", "pixel_size", "unit", "frame_rate"]


class WrittenFiles(NamedTuple):
    """The paths that were written, and a description of each feature of the poses that the format can't hold."""

    paths: list[Path]
    losses: list[str]


def write_tables(tables: list[PoseTable], output_path: Path, file_format: FileFormat, overwrite: bool) -> WrittenFiles:
    """Write `tables` to the file `output_path`, or into the directory `output_path`.

    A directory gets one file for each table or, for labels in a format that refers to images, the labels and images.
    """
    if is_file_destination(output_path, file_format):
        _check_fits_one_file(tables, file_format)
        tables_by_path = {output_path: tables}
    elif all(map(is_label_table, tables)) and (file_format.write_project or file_format.references_images):
        return _write_labels_with_images(tables, output_path, file_format)
    else:
        stems = make_names_unique([_sanitize_file_name(table.stem) for table in tables])
        suffix = file_format.suffixes[0]
        tables_by_path = {output_path / f"{stem}{suffix}": [table] for stem, table in zip(stems, tables, strict=True)}

    for path in tables_by_path:
        check_overwrite(path, overwrite)
    for path, file_tables in tables_by_path.items():
        with atomic_write(path) as partial_path:
            file_format.write(partial_path, file_tables)
        _update_units_file(path, file_tables, file_format)
    return WrittenFiles(list(tables_by_path), file_format.describe_losses(tables))


def check_overwrite(path: Path, overwrite: bool) -> None:
    """Raise `InputError` if `path` exists and `overwrite` is false."""
    if path.exists() and not overwrite:
        raise InputError(f"{path} already exists. Choose another path, or pass --overwrite.")


def _check_fits_one_file(tables: list[PoseTable], file_format: FileFormat) -> None:
    if len(tables) <= 1:
        return
    share_one_layout = len({(table.skeleton, table.animals) for table in tables}) == 1
    if not (file_format.holds_multiple_media and share_one_layout):
        raise InputError(f"There are {len(tables)} media, and a {file_format.name} file holds one. Give a directory.")
    if Feature.REGIONS not in file_format.features and any(table.origin.region for table in tables):
        raise InputError(f"A {file_format.name} file can't distinguish a video's regions. Give a directory.")


def _update_units_file(pose_path: Path, tables: list[PoseTable], file_format: FileFormat) -> None:
    """Write the units that `file_format` can't hold to a CSV file beside `pose_path`, or remove an outdated one."""
    units_path = pose_path.with_name(f"{pose_path.name}.units.csv")
    if Feature.UNITS in file_format.features or not any(table.units.is_user_defined for table in tables):
        units_path.unlink(missing_ok=True)
        return
    rows = [
        [
            table.origin.media,
            table.origin.region,
            table.units.pixel_size or "",
            table.units.unit,
            table.units.frame_rate or "",
        ]
        for table in tables
    ]
    write_csv_rows(units_path, [_UNITS_HEADER, *rows])


def _write_labels_with_images(tables: list[PoseTable], output_directory: Path, file_format: FileFormat) -> WrittenFiles:
    """Write a new directory with the labels and, under `labeled-data`, each of their images that can be found."""
    if not is_empty_or_missing(output_directory):
        raise InputError(f"{output_directory} is not empty. Labels and their images need a new or empty directory.")
    stems = iter(make_names_unique([_get_image_stem(name) for table in tables for name in table.image_names]))
    written_tables = []
    missing_count = 0
    with atomic_write(output_directory.resolve()) as partial_directory:
        partial_directory.mkdir()
        for table in tables:
            file_names = [f"{next(stems)}.png" for _ in range(len(table))]
            written_table, table_missing_count = _write_images(table, file_names, partial_directory)
            written_tables.append(written_table)
            missing_count += table_missing_count
        if file_format.write_project:
            file_format.write_project(partial_directory, written_tables)
        else:
            file_format.write(partial_directory / f"labels{file_format.suffixes[0]}", written_tables)
    losses = file_format.describe_losses(written_tables, as_project=True)
    if missing_count:
        losses.append(f"{missing_count} images that were not found")
    return WrittenFiles([output_directory], losses)


def _write_images(table: PoseTable, file_names: list[str], directory: Path) -> tuple[PoseTable, int]:
    """Write each row's image to `directory`. Return the table that refers to them, and the number not found."""
    load_image = table.load_image
    if load_image is None and table.video:
        load_image = make_frame_loader(table, list(range(len(table))))
    image_sizes = list(table.image_sizes or [(0, 0)] * len(table))
    missing_count = 0
    for row, file_name in enumerate(file_names):
        source_path = table.paths[row] if table.paths else None
        image: np.ndarray
        if load_image:
            image = load_image(row)
        elif source_path:
            image = read_image(source_path)
        else:
            missing_count += 1
            continue
        image_path = directory / file_name
        image_path.parent.mkdir(parents=True, exist_ok=True)
        image_path.write_bytes(encode_image(image))
        image_sizes[row] = get_image_size(image)
    written_table = replace(
        table, files=file_names, image_sizes=image_sizes, sparse_frame_indices=None, timestamps=None
    )
    return written_table, missing_count


def _get_image_stem(image_name: str) -> str:
    """Return "labeled-data/DIRECTORY/STEM" for an image. One that has no directory goes in "images"."""
    directory_name, file_name = ["images", *split_path(image_name)][-2:]
    return f"labeled-data/{_sanitize_file_name(directory_name)}/{_sanitize_file_name(Path(file_name).stem)}"


def _sanitize_file_name(name: str) -> str:
    """Turn a name from an input file into a single path component that is valid on every operating system."""
    sanitized = re.sub(r'[\x00-\x1f<>:"/\\|?*]', "_", name).strip(". ")[:_MAX_FILE_NAME_LENGTH] or "_"
    # Windows reserves these device names, with any suffix.
    return re.sub(r"(?i)^(?=(con|prn|aux|nul|com\d|lpt\d)(\.|$))", "_", sanitized)
