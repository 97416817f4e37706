"""Reading of a DeepLabCut or Lightning Pose project, or of one table of its labels or predictions."""

from dataclasses import replace
from itertools import product
from pathlib import Path
from typing import Any, NamedTuple

import numpy as np

from posessl.errors import InputError
from posessl.io.deeplabcut.pandas_hdf5 import find_dataframe_groups
from posessl.io.deeplabcut.project import (
    find_project_root,
    list_label_files,
    list_project_videos,
    locate_images,
    read_config,
    read_label_tables,
)
from posessl.io.deeplabcut.table import UNIQUE_INDIVIDUAL, ScorerTable, read_scorer_tables
from posessl.io.hdf5_input import HDF5_SUFFIXES, open_hdf5
from posessl.media.listing import list_files
from posessl.media.video import VIDEO_SUFFIXES
from posessl.structures.labels import Source
from posessl.structures.pose_table import FileContents, Origin, PoseTable
from posessl.structures.skeleton import Skeleton, merge_skeletons

# Lightning Pose's visibility flags.
_FLAG_UNLABELLED = 0
_FLAG_OCCLUDED = 1


class _LabelRow(NamedTuple):
    table: PoseTable
    row: int
    image_name: str
    image_path: Path | None
    author: str


def is_deeplabcut_source(source: Path) -> bool:
    """Return whether `source` is a pandas HDF5 file, any CSV file, or a project's directory or config."""
    if source.suffix.lower() in HDF5_SUFFIXES and source.is_file():
        with open_hdf5(source) as file:
            return bool(find_dataframe_groups(file))
    if _is_table_file(source):
        return True
    return (source.is_dir() or source.suffix == ".yaml") and bool(list_label_files(find_project_root(source)))


def read_deeplabcut(source: Path) -> FileContents:
    """Read a table for each scorer's predictions, and one table with all labels."""
    root = find_project_root(source)
    warnings: list[str] = []
    scorer_tables = read_scorer_tables(source) if _is_table_file(source) else read_label_tables(root, warnings)
    config = read_config(root)
    animal_names = _collect_animal_names(scorer_tables)
    skeleton = _build_skeleton(scorer_tables, config)

    tables = [
        _convert_predictions(table, skeleton, animal_names, root) for table in scorer_tables if table.holds_predictions
    ]
    label_tables = [table for table in scorer_tables if not table.holds_predictions]
    if not label_tables:
        return FileContents(tables, warnings=warnings)
    config_scorer = config.get("scorer")
    label_tables.sort(key=lambda table: table.scorer != config_scorer)
    converted_labels = [_convert_labels(table, skeleton, animal_names, root) for table in label_tables]
    tables.append(_merge_label_tables(converted_labels, config_scorer, warnings))
    return FileContents(tables, list_project_videos(root, warnings), warnings)


def _is_table_file(source: Path) -> bool:
    return source.suffix.lower() in (".csv", ".tsv", *HDF5_SUFFIXES) and source.is_file()


def _collect_animal_names(tables: list[ScorerTable]) -> tuple[str, ...]:
    individuals = dict.fromkeys(column.animal for table in tables for column in table.columns)
    animal_names = tuple(name for name in individuals if name not in ("", UNIQUE_INDIVIDUAL)) or ("animal",)
    for table in tables:
        if len(animal_names) > 1 and not table.columns[0].animal:
            raise InputError(f"{table.path} has no 'individuals' row, but other tables name several animals.")
    return animal_names


def _build_skeleton(tables: list[ScorerTable], config: dict[str, Any]) -> Skeleton:
    """Take the keypoints from the tables, and from the config the edges that join two of them."""
    single_keypoints = []
    for column in dict.fromkeys(column for table in tables for column in table.columns):
        unique = (column.keypoint,) if column.animal == UNIQUE_INDIVIDUAL else ()
        single_keypoints.append(Skeleton((column.keypoint,), unique=unique))
    skeleton = merge_skeletons(single_keypoints)

    keypoints_by_folded_name = {name.casefold(): name for name in skeleton.keypoints}
    edges = []
    for edge in config.get("skeleton") or []:
        if len(edge) == 2 and all(isinstance(name, str) for name in edge):
            start, end = (keypoints_by_folded_name.get(name.casefold()) for name in edge)
            if start and end:
                edges.append((start, end))
    return replace(skeleton, edges=tuple(edges))


def _scatter_columns(
    table: ScorerTable, skeleton: Skeleton, animal_names: tuple[str, ...], confidence: np.ndarray, source: np.ndarray
) -> PoseTable:
    """Copy each column of the points, `confidence` and `source` to its animal and keypoint in a new table."""
    animal_indices = [
        animal_names.index(column.animal) if column.animal in animal_names else 0 for column in table.columns
    ]
    keypoint_indices = skeleton.get_indices(column.keypoint for column in table.columns)
    if len(set(zip(animal_indices, keypoint_indices, strict=True))) < len(table.columns):
        raise InputError(f"{table.path} has two keypoints whose names differ only in letter case. Rename one.")
    poses = PoseTable.create_empty(len(table.points), skeleton, animal_names, table.points.dtype)
    poses.predictions.points[:, animal_indices, keypoint_indices] = table.points
    poses.predictions.confidence[:, animal_indices, keypoint_indices] = confidence
    poses.source[:, animal_indices, keypoint_indices] = source
    return poses


def _convert_predictions(
    table: ScorerTable, skeleton: Skeleton, animal_names: tuple[str, ...], root: Path
) -> PoseTable:
    table = _sort_frames(table)
    confidence = np.full(table.points.shape[:2], np.nan) if table.likelihood is None else table.likelihood
    column_order = [(column.animal or animal_names[0], column.keypoint) for column in table.columns]
    if column_order == list(product(animal_names, skeleton.keypoints)):  # The usual order needs no copy.
        shape = (len(confidence), len(animal_names), len(skeleton.keypoints))
        points = table.points.reshape(*shape, 2)
        poses = PoseTable.from_predictions(points, confidence.reshape(shape), skeleton, animal_names)
    else:
        source = np.where(np.isfinite(table.points[..., 0]), Source.MODEL, Source.NONE)
        poses = _scatter_columns(table, skeleton, animal_names, confidence, source)

    if isinstance(table.row_index, list):
        return replace(poses, files=table.row_index, paths=locate_images(table.row_index, table.path, root))
    video_stem = _get_video_stem(table)
    video = next((path for path in list_files(root, VIDEO_SUFFIXES) if path.stem == video_stem), None)
    origin = Origin(str(video or f"{video_stem}.mp4"))
    return replace(poses, sparse_frame_indices=table.row_index.astype(int), origin=origin, video=video)


def _sort_frames(table: ScorerTable) -> ScorerTable:
    """Put the rows of a video in frame order, and drop rows that repeat a frame with the same points."""
    if not isinstance(table.row_index, np.ndarray) or (np.diff(table.row_index) > 0).all():
        return table
    frame_indices, first_rows, inverse = np.unique(table.row_index, return_index=True, return_inverse=True)
    points = table.points[first_rows]
    if not np.array_equal(points[inverse], table.points, equal_nan=True):
        raise InputError(f"{table.path} has two different rows for one frame. Keep one.")
    likelihood = None if table.likelihood is None else table.likelihood[first_rows]
    return replace(table, row_index=frame_indices, points=points, likelihood=likelihood)


def _get_video_stem(table: ScorerTable) -> str:
    """Recover the video's stem, to which DeepLabCut appends the scorer to name a prediction file."""
    stem = table.path.stem
    if not table.scorer:
        return stem
    return stem.partition(table.scorer)[0] or stem


def _convert_labels(table: ScorerTable, skeleton: Skeleton, animal_names: tuple[str, ...], root: Path) -> PoseTable:
    image_names = [str(name) for name in table.row_index]
    image_paths = locate_images(image_names, table.path, root)
    is_visible = np.isfinite(table.points[..., 0])
    is_labelled = _infer_labelled_cells(table, image_names)
    flags = table.visibility_flags
    if flags is not None:
        is_labelled = np.where(np.isnan(flags), is_labelled, flags > _FLAG_UNLABELLED)
        is_visible &= is_labelled & (flags != _FLAG_OCCLUDED)
        table = replace(table, points=np.where(is_labelled[..., None], table.points, np.nan))
    source = np.where(is_labelled, Source.PLACED, Source.NONE)
    poses = _scatter_columns(table, skeleton, animal_names, is_visible, source)
    return replace(poses, files=image_names, paths=image_paths, authors=[table.scorer] * len(image_names))


def _infer_labelled_cells(table: ScorerTable, image_names: list[str]) -> np.ndarray:
    """Return a mask of shape (rows, columns) for the cells that a person has considered.

    An empty cell means that the keypoint is absent, unless the animal has no point in that row or the column has no
    point in that image directory. Then it is unlabelled.
    """
    has_position = np.isfinite(table.points[..., 0])
    column_animals = np.array([column.animal for column in table.columns])
    row_directories = np.array([name.rpartition("/")[0].rpartition("/")[2] for name in image_names])
    is_labelled = np.ones_like(has_position)
    for animal in set(column_animals):
        columns = column_animals == animal
        is_labelled[:, columns] &= has_position[:, columns].any(axis=1, keepdims=True)
    for directory in set(row_directories):
        rows = row_directories == directory
        is_labelled[rows] &= has_position[rows].any(axis=0)
    return is_labelled


def _merge_label_tables(tables: list[PoseTable], config_scorer: object, warnings: list[str]) -> PoseTable:
    """Merge tables into one row for each image. The tables of `config_scorer` must come first."""
    rows_by_image: dict[Path | str, _LabelRow] = {}
    for table in tables:
        assert table.files is not None and table.paths is not None and table.authors is not None
        for row, image_name in enumerate(table.files):
            candidate = _LabelRow(table, row, image_name, table.paths[row], table.authors[row])
            image_key = candidate.image_path or image_name
            existing = rows_by_image.setdefault(image_key, candidate)
            rows_by_image[image_key] = _choose_label(existing, candidate, config_scorer, warnings)

    label_rows = list(rows_by_image.values())
    merged = PoseTable.create_empty(len(label_rows), tables[0].skeleton, tables[0].animals)
    for merged_row, label_row in enumerate(label_rows):
        merged.predictions.set_rows([merged_row], label_row.table.predictions[label_row.row : label_row.row + 1])
        merged.source[merged_row] = label_row.table.source[label_row.row]
    return replace(
        merged,
        files=[label_row.image_name for label_row in label_rows],
        paths=[label_row.image_path for label_row in label_rows],
        authors=[label_row.author for label_row in label_rows],
    )


def _choose_label(existing: _LabelRow, candidate: _LabelRow, config_scorer: object, warnings: list[str]) -> _LabelRow:
    """Choose between two labels of one image. If scorers differ, the config's scorer counts, as in DeepLabCut."""
    existing_label = existing.table.get_label(existing.row)
    candidate_label = candidate.table.get_label(candidate.row)
    if existing_label.is_empty:
        return candidate
    if candidate_label.is_empty or np.array_equal(candidate_label.points, existing_label.points, equal_nan=True):
        return existing
    if existing.author == config_scorer and candidate.author != config_scorer:
        warnings.append(
            f"{candidate.author}'s label of {candidate.image_name}: "
            f"the config's scorer, {config_scorer}, has labelled it too"
        )
        return existing
    authors = "" if existing.author == candidate.author else f" by {existing.author} and {candidate.author}"
    raise InputError(f"{candidate.image_name} has two different labels{authors}. Keep one.")
