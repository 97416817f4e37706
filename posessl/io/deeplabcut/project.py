"""The directory layout of a DeepLabCut or Lightning Pose project: its config, label files, images and videos."""

import re
from pathlib import Path
from typing import Any

import numpy as np
import yaml

from posessl.errors import InputError
from posessl.filesystem import read_text
from posessl.io.deeplabcut.table import ScorerTable, has_label_file_name, read_scorer_tables
from posessl.io.paths import locate_files
from posessl.media.discovery import list_videos_recursively
from posessl.media.listing import list_files

_OVERLAY_VIDEO_STEM = re.compile("(DLC|DeepCut)_.*_(labeled|full)$")
_ROUNDING_TOLERANCE_PX = 0.01
"""How far two copies of a table may differ, since a spreadsheet rounds the values that it saves."""


def find_project_root(source: Path) -> Path:
    """Return the project directory of `source`, which is that directory, a file in it or a file of its labels."""
    directory = source.absolute() if source.is_dir() else source.absolute().parent
    if source.is_file() and directory.parent.name == "labeled-data":
        return directory.parents[1]
    return directory


def read_config(root: Path) -> dict[str, Any]:
    """Read the project's `config.yaml`. A project without one has an empty config."""
    path = root / "config.yaml"
    if not path.is_file():
        return {}
    try:
        # The base loader keeps every scalar as a string, so a keypoint may be called `1` or `no`.
        config = yaml.load(read_text(path), yaml.BaseLoader)
    except (yaml.YAMLError, RecursionError) as error:
        raise InputError(f"{path} is not valid YAML: {error}") from error
    return config if isinstance(config, dict) else {}


def list_label_files(root: Path) -> list[Path]:
    """List the label files. One in `root`, where Lightning Pose keeps it, replaces those that it was merged from."""

    def list_directory(directory: Path) -> list[Path]:
        return [path for path in list_files(directory, {".csv", ".h5"}) if has_label_file_name(path)]

    merged_files = list_directory(root)
    if merged_files:
        return merged_files
    return [path for directory in sorted(root.glob("labeled-data/*/")) for path in list_directory(directory)]


def read_label_tables(root: Path, warnings: list[str]) -> list[ScorerTable]:
    """Read the project's label files, and append to `warnings` those that are ignored.

    DeepLabCut saves each table as CSV and as HDF5. The two must agree, since either may be the one that was edited.
    """
    copies_by_stem: dict[Path, list[Path]] = {}
    for path in list_label_files(root):
        copies_by_stem.setdefault(path.with_suffix(""), []).append(path)
    tables = []
    for stem, (path, *copy_paths) in copies_by_stem.items():
        if stem.name.endswith("_new") and stem.parent == root and len(copies_by_stem) > 1:
            warnings.append(f"{path.name}: Lightning Pose's test table, for `evaluate --truth`")
            continue
        file_tables = read_scorer_tables(path)
        for copy_path in copy_paths:
            try:
                copy_tables = read_scorer_tables(copy_path)
            except InputError as error:
                warnings.append(f"{copy_path.name}, for the CSV beside it: {error}")
                continue
            difference = _describe_first_difference(file_tables, copy_tables)
            if difference:
                raise InputError(f"{path} and {copy_path.name} disagree about {difference}. Remove the outdated one.")
        tables.extend(file_tables)
    return tables


def _describe_first_difference(first_tables: list[ScorerTable], second_tables: list[ScorerTable]) -> str | None:
    first_points = _index_points(first_tables)
    second_points = _index_points(second_tables)
    for key in first_points | second_points:
        is_in_both = key in first_points and key in second_points
        if not is_in_both or np.abs(first_points[key] - second_points[key]).max() > _ROUNDING_TOLERANCE_PX:
            image_name, _, keypoint = key
            return f"{keypoint!r} on {image_name}"
    return None


def _index_points(tables: list[ScorerTable]) -> dict[tuple[str, str, str], np.ndarray]:
    """Map (image file name, animal, keypoint) to the position of each point that has one."""
    points = {}
    for table in tables:
        for row, column in np.argwhere(np.isfinite(table.points[..., 0])):
            image_name = str(table.row_index[row]).rpartition("/")[2]
            animal, keypoint = table.columns[column]
            points[image_name, animal, keypoint] = table.points[row, column]
    return points


def locate_images(image_names: list[str], table_path: Path, root: Path) -> list[Path | None]:
    """Find the images that the table at `table_path` names. Nothing outside the project is searched."""
    table_directory = table_path.absolute().parent
    search_names = image_names
    if table_directory.parent.name == "labeled-data":
        # The table of a copied directory still names the original directory, so images next to it take precedence.
        file_names = [name.rpartition("/")[2] for name in image_names]
        if len(set(file_names)) == len(set(image_names)):
            local_names = {path.name for path in table_directory.iterdir()}
            search_names = [
                f"{table_directory.name}/{file_name}" if file_name in local_names else image_name
                for file_name, image_name in zip(file_names, image_names, strict=True)
            ]
    return locate_files(search_names, [root, root / "labeled-data", table_directory], allow_outside=False)


def list_project_videos(root: Path, warnings: list[str]) -> list[Path]:
    """List the recordings in the project's `videos` directory, and append to `warnings` what is ignored there."""
    directory = root / "videos"
    prediction_files = list(directory.glob("*DLC*.h5"))
    if prediction_files:
        warnings.append(
            f"{len(prediction_files)} files of predictions in {directory}: import those that you want one by one"
        )
    videos = []
    for video in list_videos_recursively(directory):
        if not video.exists():
            warnings.append(f"{video.name}: it is a link to a video that is gone")
        elif _OVERLAY_VIDEO_STEM.search(video.stem):
            warnings.append(f"{video.name}: it has a model's points drawn on it")
        else:
            videos.append(video)
    return videos
