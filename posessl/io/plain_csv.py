"""A plain CSV file with one row for each point. `docs/files.md` describes its columns."""

import re
from collections.abc import Sequence
from dataclasses import dataclass, replace
from pathlib import Path

import numpy as np
import pandas as pd

from posessl.errors import InputError
from posessl.io.delimited import CategoricalColumn, CsvBody, CsvTable, find_csv_table
from posessl.io.paths import locate_files
from posessl.io.spreadsheet import append_dataframe, escape_formula
from posessl.structures.labels import Source
from posessl.structures.pose_table import FileContents, Origin, PoseTable
from posessl.structures.skeleton import Skeleton, merge_skeletons
from posessl.structures.units import Units

_SOURCES_BY_NAME = {"none": Source.NONE, "model": Source.MODEL, "accepted": Source.ACCEPTED, "placed": Source.PLACED}
_SOURCE_NAMES = sorted(_SOURCES_BY_NAME, key=lambda name: _SOURCES_BY_NAME[name])
"""The names in the `source` column, indexed by the value of `Source`."""
_INVALID_SOURCE = -1

_TEXT_COLUMNS = ("video", "file", "animal", "keypoint", "source", "region", "unit")
_NUMBER_COLUMNS = ("frame", "x", "y", "confidence", "radius", "time", "pixel_size")
_CONFIDENCE_COLUMN = re.compile("(^|[^a-z])(conf(idence)?|likelihood|score|p|prob|probability|probabilitie)s?$")
_MAX_OPTIONAL_VALUE = 1e12
_IMAGE_GROUP = -1
"""The group of the rows that name an image file. All of them form one table."""
_ROWS_PER_WRITE = 1_000_000


@dataclass(frozen=True)
class _ParsedColumns:
    """The columns of a file. Each array has one entry for each CSV row."""

    skeleton: Skeleton
    keypoint_indices: np.ndarray
    animals: CategoricalColumn
    videos: CategoricalColumn
    regions: CategoricalColumn
    files: CategoricalColumn
    units: CategoricalColumn
    frame_keys: np.ndarray
    """The frame index for a row of a video, or the code in `files` for a row of an image."""
    points: np.ndarray
    confidence: np.ndarray
    radius: np.ndarray
    source: np.ndarray
    times: np.ndarray
    pixel_sizes: np.ndarray


def is_plain_csv(path: Path) -> bool:
    """Return whether `path` is a CSV file with a `keypoint` column."""
    return find_csv_table(path, "keypoint") is not None


def read_plain_csv(path: Path) -> FileContents:
    """Read one table for each region of each video, and one for all images.

    Without a `source` column, the points are predictions if the file has a confidence column, and otherwise labels.
    """
    csv_table = find_csv_table(path, "keypoint")
    assert csv_table
    column_indices = _find_columns(csv_table)
    body = csv_table.read_body(1, [column_indices[name] for name in _TEXT_COLUMNS if name in column_indices])
    columns = _parse_columns(body, column_indices)

    video_paths = locate_files(columns.videos.categories, [path.parent])
    recording_groups = columns.videos.codes * len(columns.regions.categories) + columns.regions.codes
    groups = np.where(columns.files.is_empty, recording_groups, _IMAGE_GROUP)
    tables = [
        _build_table(body, columns, csv_rows, is_video=group != _IMAGE_GROUP, video_paths=video_paths)
        for group, csv_rows in pd.Series(groups).groupby(groups, sort=False).indices.items()
    ]
    used_indices = {column_indices.get(name) for name in (*_TEXT_COLUMNS, *_NUMBER_COLUMNS)}
    warnings = [f"the column {name!r}" for name, index in column_indices.items() if index not in used_indices]
    return FileContents(tables, warnings=warnings)


def _find_columns(csv_table: CsvTable) -> dict[str, int]:
    """Return the column indices by name. Any kind of score column stands in for `confidence`."""
    column_indices = csv_table.get_column_indices()
    has_coordinates = "x" in column_indices and "y" in column_indices
    has_frame = "frame" in column_indices or "file" in column_indices
    if not (has_coordinates and has_frame):
        raise InputError(f"{csv_table.path} needs the columns keypoint, x, y, and frame or file.")
    if "z" in column_indices:
        raise InputError(f"{csv_table.path} has points in three dimensions; posessl reads 2D pixel coordinates.")
    score_indices = [index for name, index in column_indices.items() if _CONFIDENCE_COLUMN.search(name)]
    if score_indices:
        column_indices.setdefault("confidence", score_indices[0])
    return column_indices


def _parse_columns(body: CsvBody, column_indices: dict[str, int]) -> _ParsedColumns:
    def parse_text(name: str) -> CategoricalColumn:
        return body.parse_categories(column_indices.get(name))

    def parse_optional_numbers(name: str) -> np.ndarray:
        if name not in column_indices:
            return np.full(len(body), np.nan)
        return body.parse_numbers(column_indices[name], name, _MAX_OPTIONAL_VALUE)

    keypoints = parse_text("keypoint")
    body.reject_rows(keypoints.is_empty, "keypoint", "the name is empty.")
    skeleton = merge_skeletons([Skeleton((name,)) for name in keypoints.categories])

    points = body.parse_points(column_indices["x"], column_indices["y"], "x and y")
    has_position = np.isfinite(points[:, 0])
    confidence = parse_optional_numbers("confidence")
    radius = parse_optional_numbers("radius")
    times = parse_optional_numbers("time")
    pixel_sizes = parse_optional_numbers("pixel_size")
    source = _parse_sources(body, column_indices, has_position)
    confidence = np.where(np.isnan(confidence) & (source >= Source.ACCEPTED), has_position, confidence)

    files = parse_text("file")
    is_video_row = files.is_empty
    frame_keys = files.codes.copy()
    if is_video_row.any():
        if "frame" not in column_indices:
            body.reject_rows(is_video_row, "file", "the name is empty.")
        frame_keys[is_video_row] = body.select_rows(is_video_row).parse_frame_indices(column_indices["frame"])

    return _ParsedColumns(
        skeleton=skeleton,
        keypoint_indices=np.array(skeleton.get_indices(keypoints.categories), int)[keypoints.codes],
        animals=parse_text("animal"),
        videos=parse_text("video"),
        regions=parse_text("region"),
        files=files,
        units=parse_text("unit"),
        frame_keys=frame_keys,
        points=points,
        confidence=confidence,
        radius=radius,
        source=source,
        times=times,
        pixel_sizes=pixel_sizes,
    )


def _parse_sources(body: CsvBody, column_indices: dict[str, int], has_position: np.ndarray) -> np.ndarray:
    if "source" in column_indices:
        names = body.parse_categories(column_indices["source"])
        category_sources = [_SOURCES_BY_NAME.get(name.lower(), _INVALID_SOURCE) for name in names.categories]
        source = np.array(category_sources, int)[names.codes]
    else:
        source = np.full(len(body), Source.MODEL if "confidence" in column_indices else Source.PLACED, int)
    is_invalid = (source == _INVALID_SOURCE) | ((source == Source.NONE) & has_position)
    body.reject_rows(is_invalid, "source", "it must be model, accepted or placed.")
    source[(source == Source.MODEL) & ~has_position] = Source.NONE
    return source


def _build_table(
    body: CsvBody, columns: _ParsedColumns, csv_rows: np.ndarray, is_video: bool, video_paths: list[Path | None]
) -> PoseTable:
    """Build the table of `csv_rows`, which are all rows of one recording or all rows of images."""
    frame_keys, table_rows = np.unique(columns.frame_keys[csv_rows], return_inverse=True)
    animal_names = tuple(name or "animal" for name in columns.animals.categories)
    table = PoseTable.create_empty(len(frame_keys), columns.skeleton, animal_names)
    cells = (table_rows, columns.animals.codes[csv_rows], columns.keypoint_indices[csv_rows])
    points = columns.points[csv_rows]
    table.predictions.points[cells] = points
    table.predictions.confidence[cells] = columns.confidence[csv_rows]
    table.predictions.radius[cells] = columns.radius[csv_rows]
    table.source[cells] = columns.source[csv_rows]

    is_overwritten = np.zeros(len(body), bool)
    is_stored = np.isclose(table.predictions.points[cells], points, rtol=0, atol=0, equal_nan=True)
    is_overwritten[csv_rows] = ~is_stored.all(axis=-1)
    body.reject_rows(is_overwritten, "x and y", "a later row has another position for the same point. Keep one.")

    first_row = csv_rows[0]
    pixel_size = columns.pixel_sizes[first_row]
    if pixel_size > 0 and (columns.pixel_sizes[csv_rows] == pixel_size).all():
        table = replace(table, units=Units(float(pixel_size), columns.units.get_value(first_row)))

    if not is_video:
        file_names = [columns.files.categories[code] for code in frame_keys]
        return replace(table, files=file_names, paths=locate_files(file_names, [body.path.parent]))
    times = np.empty(len(frame_keys))
    times[table_rows] = columns.times[csv_rows]
    return replace(
        table,
        sparse_frame_indices=frame_keys,
        origin=Origin(columns.videos.get_value(first_row), region=columns.regions.get_value(first_row)),
        video=video_paths[columns.videos.codes[first_row]],
        timestamps=times if np.isfinite(times).all() else None,
    )


def write_plain_csv(path: Path, tables: list[PoseTable]) -> None:
    """Write any number of tables to one new file. Region and unit columns are added only if a table needs them."""
    has_regions = any(table.origin.region for table in tables)
    has_pixel_sizes = any(table.units.pixel_size for table in tables)
    needs_header = True
    for table in tables:
        frames_per_write = max(1, _ROWS_PER_WRITE // table.source[0].size)
        for start in range(0, len(table), frames_per_write):
            dataframe = _build_dataframe(table, slice(start, start + frames_per_write))
            if has_regions:
                dataframe["region"] = escape_formula(table.origin.region)
            if has_pixel_sizes:
                dataframe["pixel_size"] = table.units.pixel_size or ""
                dataframe["unit"] = escape_formula(table.units.unit)
            append_dataframe(path, dataframe, [list(dataframe.columns)] if needs_header else [])
            needs_header = False


def _build_dataframe(table: PoseTable, rows: slice) -> pd.DataFrame:
    predictions = table.predictions
    is_video = table.files is None
    row_indices, animal_indices, keypoint_indices = np.indices(table.source[rows].shape).reshape(3, -1)
    return pd.DataFrame(
        {
            "video": escape_formula(table.origin.media) if is_video else "",
            "frame": table.frame_indices[rows][row_indices] if is_video else "",
            "time": table.times[rows][row_indices].round(6) if table.has_measured_timestamps else "",
            "file": "" if table.files is None else _build_text_column(table.files[rows], row_indices),
            "animal": _build_text_column(table.animals, animal_indices),
            "keypoint": _build_text_column(table.skeleton.keypoints, keypoint_indices),
            "x": predictions.points[rows, ..., 0].ravel(),
            "y": predictions.points[rows, ..., 1].ravel(),
            "confidence": predictions.confidence[rows].ravel(),
            "radius": predictions.radius[rows].ravel(),
            "source": _build_text_column(_SOURCE_NAMES, table.source[rows].ravel()),
        }
    )


def _build_text_column(names: Sequence[str], indices: np.ndarray) -> np.ndarray:
    return np.array([escape_formula(name) for name in names], object)[indices]
