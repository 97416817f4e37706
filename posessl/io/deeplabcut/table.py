"""Parsing of one DeepLabCut table, of labels or of predictions, from a CSV or an HDF5 file."""

from collections.abc import Callable
from dataclasses import dataclass
from pathlib import Path
from typing import NamedTuple

import numpy as np

from posessl.errors import InputError
from posessl.io.deeplabcut.pandas_hdf5 import RowIndex, read_dataframe
from posessl.io.delimited import CsvBody, CsvTable, find_csv_table
from posessl.io.hdf5_input import HDF5_SUFFIXES, check_variable_length_data, open_hdf5
from posessl.io.limits import MAX_FRAME_INDEX
from posessl.io.paths import split_path
from posessl.structures.pose_table import mask_partial_points

HEADER_LEVELS = ("scorer", "individuals", "bodyparts", "coords")
UNIQUE_INDIVIDUAL = "single"
"""The individual under which DeepLabCut stores unique body parts, which belong to the scene."""


class PointColumn(NamedTuple):
    """The animal and keypoint to which a group of x, y and likelihood columns belongs."""

    animal: str
    """Empty in a single-animal table."""
    keypoint: str


@dataclass(frozen=True)
class ScorerTable:
    """One scorer's part of a DeepLabCut table."""

    path: Path
    scorer: str
    columns: list[PointColumn]
    row_index: RowIndex
    points: np.ndarray
    """(rows, columns, 2), with NaN for an empty cell."""
    likelihood: np.ndarray | None
    """(rows, columns), if the table has likelihoods."""
    visibility_flags: np.ndarray | None
    """(rows, columns), if the table has Lightning Pose's flags: 0 not labelled, 1 occluded, 2 visible."""

    @property
    def holds_predictions(self) -> bool:
        """Whether the points are a model's. A `CollectedData` table holds labels even if refining left likelihoods."""
        if isinstance(self.row_index, np.ndarray):
            return True
        return self.likelihood is not None and not has_label_file_name(self.path)


class _ColumnHeader(NamedTuple):
    scorer: str
    animal: str
    keypoint: str
    coordinate: str


class _CoordinateColumns(NamedTuple):
    x_column: int
    y_column: int
    keypoint: str


def has_label_file_name(path: Path) -> bool:
    """Return whether `path` is named as DeepLabCut names its label files."""
    return path.name.lower().startswith("collecteddata")


def read_scorer_tables(path: Path) -> list[ScorerTable]:
    """Read a CSV or HDF5 file as one table for each scorer."""
    return _read_hdf5(path) if path.suffix.lower() in HDF5_SUFFIXES else _read_csv(path)


def _read_csv(path: Path) -> list[ScorerTable]:
    csv_table = find_csv_table(path, "scorer")
    if csv_table is None:
        raise InputError(
            f"{path} is not a table that posessl reads: no row starts with 'scorer', as in DeepLabCut's tables, "
            "and no column is named 'keypoint' or 'instance.score'."
        )
    header_rows = _find_header_rows(csv_table)
    headers = _parse_column_headers(header_rows)
    if not headers:
        raise InputError(f"{path} has no x and y columns.")

    header_row_count = len(header_rows)
    index_columns = range(min(headers))
    first_data_rows = csv_table.first_rows[header_row_count : header_row_count + 1]
    starts_with_number = all(row.cells[0].isdecimal() for row in first_data_rows if row.cells)
    row_index: RowIndex
    if len(index_columns) == 1 and starts_with_number:
        body = csv_table.read_body(header_row_count, text_columns=[])
        row_index = body.parse_frame_indices(0)
    else:
        body = csv_table.read_body(header_row_count, text_columns=index_columns)
        row_index = _parse_image_names(body, index_columns)

    def read_points(columns: list[_CoordinateColumns]) -> np.ndarray:
        return np.stack([body.parse_points(*column) for column in columns], axis=1)

    return _split_by_scorer(path, headers, row_index, read_points, body.parse_numbers)


def _find_header_rows(csv_table: CsvTable) -> dict[str, list[str]]:
    """Return the cells of each header row, by the level that its first cell names."""
    header_rows: dict[str, list[str]] = {}
    for row in csv_table.first_rows:
        level = _get_cell(row.cells, 0).lower()
        if level not in HEADER_LEVELS or level in header_rows:
            break
        header_rows[level] = row.cells
    if "bodyparts" not in header_rows or list(header_rows)[-1] != "coords":
        raise InputError(f"{csv_table.path} lacks the 'bodyparts' or the 'coords' row under 'scorer'.")
    return header_rows


def _parse_column_headers(header_rows: dict[str, list[str]]) -> dict[int, _ColumnHeader]:
    """Return the header of each value column, by column index."""
    headers = {}
    header = _ColumnHeader("", "", "", "")
    for column, coordinate in enumerate(header_rows["coords"]):
        if column == 0 or not coordinate:
            continue
        # A spreadsheet leaves all but the first of a range of merged cells empty.
        header = _ColumnHeader(
            scorer=_get_cell(header_rows.get("scorer", []), column) or header.scorer,
            animal=_get_cell(header_rows.get("individuals", []), column) or header.animal,
            keypoint=_get_cell(header_rows["bodyparts"], column) or header.keypoint,
            coordinate=coordinate,
        )
        headers[column] = header
    return headers


def _get_cell(cells: list[str], column: int) -> str:
    return cells[column] if column < len(cells) else ""


def _parse_image_names(body: CsvBody, index_columns: range) -> list[str]:
    """Join the index columns, over which an image's path may be spread."""
    columns = [body.parse_categories(column) for column in index_columns]
    names = [_normalize_path("/".join(column.get_value(row) for column in columns)) for row in range(len(body))]
    body.reject_rows(np.array([not name for name in names], bool), "image", "the name is empty.")
    return names


def _normalize_path(name: str) -> str:
    return "/".join(split_path(name))


def _read_hdf5(path: Path) -> list[ScorerTable]:
    check_variable_length_data(path)
    with open_hdf5(path, "a DeepLabCut table") as file:
        column_labels, row_index, values = read_dataframe(file)
        level_counts = {len(label) for label in column_labels}
        if level_counts not in ({3}, {4}):
            raise InputError("The columns are not named by scorer, body part and coordinate.")
        if isinstance(row_index, np.ndarray) and not ((row_index >= 0) & (row_index < MAX_FRAME_INDEX)).all():
            raise InputError("The frames are not numbered from 0 up.")
    if not isinstance(row_index, np.ndarray):
        row_index = [_normalize_path(name) for name in row_index]

    has_individuals = level_counts == {len(HEADER_LEVELS)}
    headers = {
        column: _ColumnHeader(label[0], label[1] if has_individuals else "", label[-2], label[-1])
        for column, label in enumerate(column_labels)
    }

    def read_points(columns: list[_CoordinateColumns]) -> np.ndarray:
        return mask_partial_points(values.take([(column.x_column, column.y_column) for column in columns], axis=1))

    def read_numbers(column: int, _keypoint: str) -> np.ndarray:
        return values[:, column]

    return _split_by_scorer(path, headers, row_index, read_points, read_numbers)


def _split_by_scorer(
    path: Path,
    headers: dict[int, _ColumnHeader],
    row_index: RowIndex,
    read_points: Callable[[list[_CoordinateColumns]], np.ndarray],
    read_numbers: Callable[[int, str], np.ndarray],
) -> list[ScorerTable]:
    """Build each scorer's table.

    Args:
        path: The file.
        headers: The header of each value column, by column index.
        row_index: The image path or frame index of each row.
        read_points: Reads pairs of x and y columns as an array of shape (rows, pairs, 2).
        read_numbers: Reads one column, given its index and, for error messages, its keypoint.
    """
    tables = []
    for scorer, point_columns in _group_columns(path, headers).items():
        coordinate_columns = []
        for point_column, indices in point_columns.items():
            if "x" not in indices or "y" not in indices:
                raise InputError(f"{path} lacks the x or the y column of {point_column.keypoint!r}.")
            coordinate_columns.append(_CoordinateColumns(indices["x"], indices["y"], point_column.keypoint))
        points = read_points(coordinate_columns)

        extras: dict[str, np.ndarray] = {}
        for position, (point_column, indices) in enumerate(point_columns.items()):
            for name in ("likelihood", "visible"):
                if name not in indices:
                    continue
                if name not in extras:
                    extras[name] = np.full(points.shape[:2], np.nan, points.dtype)
                extras[name][:, position] = read_numbers(indices[name], point_column.keypoint)
        tables.append(
            ScorerTable(
                path=path,
                scorer=scorer,
                columns=list(point_columns),
                row_index=row_index,
                points=points,
                likelihood=extras.get("likelihood"),
                visibility_flags=extras.get("visible"),
            )
        )
    return tables


def _group_columns(path: Path, headers: dict[int, _ColumnHeader]) -> dict[str, dict[PointColumn, dict[str, int]]]:
    """Return the column indices, nested by scorer, point and coordinate name. Unknown coordinates are ignored."""
    columns_by_scorer: dict[str, dict[PointColumn, dict[str, int]]] = {}
    for column, header in headers.items():
        coordinate = header.coordinate.lower()
        if coordinate == "z":
            raise InputError(f"{path} has points in three dimensions; posessl reads 2D pixel coordinates.")
        if coordinate not in ("x", "y", "likelihood", "visible"):
            continue
        point_columns = columns_by_scorer.setdefault(header.scorer, {})
        indices = point_columns.setdefault(PointColumn(header.animal, header.keypoint), {})
        if coordinate in indices:
            raise InputError(f"{path} has two {coordinate} columns for {header.keypoint!r}. Keep one.")
        indices[coordinate] = column
    if not columns_by_scorer:
        raise InputError(f"{path} has no x and y columns.")
    return columns_by_scorer
