"""Writing of DeepLabCut and Lightning Pose tables and projects."""

import warnings
from datetime import date
from pathlib import Path
from typing import Any

import numpy as np
import pandas as pd
import yaml

from posessl.errors import InputError
from posessl.io.deeplabcut.table import HEADER_LEVELS, UNIQUE_INDIVIDUAL
from posessl.io.paths import split_path
from posessl.io.spreadsheet import append_dataframe, escape_formula
from posessl.structures.pose_table import PoseTable

SCORER = "posessl"
_IMAGE_PATH_LEVELS = 3
"""DeepLabCut indexes labels by the three components of `labeled-data/VIDEO/IMAGE`."""

_DEFAULT_CONFIG = {
    "start": 0, "stop": 1, "numframes2pick": 20, "skeleton_color": "black", "pcutoff": 0.6, "dotsize": 12,
    "alphavalue": 0.7, "colormap": "rainbow", "TrainingFraction": [0.95], "iteration": 0,
    "default_net_type": "resnet_50", "default_augmenter": "default", "snapshotindex": -1, "batch_size": 8,
    "cropping": False, "x1": 0, "x2": 640, "y1": 0, "y2": 480, "corner2move2": [50, 50], "move2corner": True,
}  # fmt: skip
"""The other keys that DeepLabCut expects in a config, with its defaults."""


def is_label_table(table: PoseTable) -> bool:
    """Return whether `table` is written in the layout of labels (`CollectedData`) and not that of predictions.

    A video with a pose on every frame is for analysis, whoever made the poses, unless it is marked as a training set.
    """
    if table.is_predicted.any() or not table.is_labelled.any():
        return False
    covers_video = table.files is None and len(table) > 1 and table.frame_indices[-1] == len(table) - 1
    return table.is_training_set or not covers_video


def write_deeplabcut_table(path: Path, tables: list[PoseTable]) -> None:
    """Write one table as CSV or HDF5, according to the suffix of `path`."""
    (table,) = tables
    _save_dataframe(path, _build_dataframe(table, as_labels=is_label_table(table)))


def write_lightning_pose_table(path: Path, tables: list[PoseTable]) -> None:
    """Write one table of a single animal as CSV."""
    (table,) = tables
    _save_dataframe(path, _convert_to_lightning_pose(_build_dataframe(table, as_labels=is_label_table(table))))


def write_deeplabcut_project(directory: Path, tables: list[PoseTable]) -> None:
    """Write a project's label files and config. The caller writes the images."""
    labels = _concatenate_labels(tables)
    skeleton = tables[0].skeleton
    width, height = np.max([size for table in tables for size in table.image_sizes or [(0, 0)]], axis=0)
    video_sets = {}
    for video_name, video_labels in labels.groupby(level=1, sort=False):
        label_directory = directory / "labeled-data" / str(video_name)
        label_directory.mkdir(parents=True, exist_ok=True)
        for suffix in (".csv", ".h5"):
            _save_dataframe(label_directory / f"CollectedData_{SCORER}{suffix}", video_labels)
        # DeepLabCut finds a directory of labels by the name of a video in the config.
        video_sets[f"videos/{video_name}.mp4"] = {"crop": f"0, {width}, 0, {height}"}

    body_part_config: dict[str, Any]
    if "individuals" in labels.columns.names:
        body_part_config = {
            "multianimalproject": True,
            "identity": False,
            "individuals": list(tables[0].animals),
            "bodyparts": "MULTI!",
            "multianimalbodyparts": [name for name in skeleton.keypoints if name not in skeleton.unique],
            "uniquebodyparts": list(skeleton.unique),
        }
    else:
        body_part_config = {"multianimalproject": False, "bodyparts": list(skeleton.keypoints)}
    config = {
        "Task": "poses",
        "scorer": SCORER,
        "date": f"{date.today():%b%d}",
        "project_path": ".",
        "engine": "pytorch",
        "video_sets": video_sets,
        **body_part_config,
        "skeleton": [list(edge) for edge in skeleton.edges],
        **_DEFAULT_CONFIG,
    }
    _write_config(directory, config)


def write_lightning_pose_project(directory: Path, tables: list[PoseTable]) -> None:
    """Write a project's label file, and the `data` section of its config, which is all that differs from defaults."""
    skeleton = tables[0].skeleton
    _save_dataframe(directory / "CollectedData.csv", _convert_to_lightning_pose(_concatenate_labels(tables)))
    data_config = {
        "data_dir": ".",
        "video_dir": "videos",
        "csv_file": "CollectedData.csv",
        "num_keypoints": len(skeleton.keypoints),
        "keypoint_names": list(skeleton.keypoints),
    }
    _write_config(directory, {"data": data_config, "skeleton": [list(edge) for edge in skeleton.edges]})


def _concatenate_labels(tables: list[PoseTable]) -> pd.DataFrame:
    return pd.concat([_build_dataframe(table, as_labels=True) for table in tables])


def _convert_to_lightning_pose(dataframe: pd.DataFrame) -> pd.DataFrame:
    """Drop the `individuals` level, and join the levels of the row index into one path."""
    if "individuals" in dataframe.columns.names:
        if len(set(dataframe.columns.get_level_values("individuals")) - {UNIQUE_INDIVIDUAL}) > 1:
            raise InputError("Lightning Pose's tables hold one animal, and these poses have several.")
        dataframe = dataframe.droplevel("individuals", axis=1)
    if dataframe.index.nlevels == 1:
        return dataframe
    return dataframe.set_axis(dataframe.index.map(lambda components: "/".join(filter(None, components))))


def _build_dataframe(table: PoseTable, as_labels: bool) -> pd.DataFrame:
    """Lay a table out as labels (x and y of some images) or as predictions (x, y and likelihood of every frame)."""
    if not as_labels:
        table = table.to_dense()
    if UNIQUE_INDIVIDUAL in table.animals:
        raise InputError(
            f"DeepLabCut reserves the name {UNIQUE_INDIVIDUAL!r} for unique body parts. Rename that animal."
        )
    skeleton = table.skeleton
    animal_indices = []
    keypoint_indices = []
    point_names = []
    for animal_index, animal_name in enumerate(table.animals):
        for keypoint_index, keypoint in enumerate(skeleton.keypoints):
            if keypoint not in skeleton.unique:
                animal_indices.append(animal_index)
                keypoint_indices.append(keypoint_index)
                point_names.append((animal_name, keypoint))
    for keypoint, keypoint_index in zip(skeleton.unique, skeleton.unique_indices, strict=True):
        animal_indices.append(0)
        keypoint_indices.append(keypoint_index)
        point_names.append((UNIQUE_INDIVIDUAL, keypoint))

    values = table.predictions.points[:, animal_indices, keypoint_indices]
    coordinates = ["x", "y"]
    if not as_labels:
        values = np.dstack([values, table.predictions.confidence[:, animal_indices, keypoint_indices]])
        coordinates.append("likelihood")
    columns = pd.MultiIndex.from_tuples(
        [(SCORER, animal, keypoint, coordinate) for animal, keypoint in point_names for coordinate in coordinates],
        names=HEADER_LEVELS,
    )
    if len(table.animals) <= 1 and not skeleton.unique:
        columns = columns.droplevel("individuals")
    return pd.DataFrame(values.reshape(len(table), -1), _build_row_index(table, as_labels), columns)


def _build_row_index(table: PoseTable, as_labels: bool) -> pd.Index:
    if not as_labels and table.files is None:
        return pd.RangeIndex(len(table))
    image_names = table.image_names
    if as_labels:
        split_names = [tuple(split_path(name)) for name in image_names]
        if all(len(components) == _IMAGE_PATH_LEVELS for components in split_names):
            return pd.MultiIndex.from_tuples(split_names)
    return pd.Index(image_names, object)


def _save_dataframe(path: Path, dataframe: pd.DataFrame) -> None:
    if path.suffix.lower().endswith("csv"):  # The suffix of a partial file ends in "csv" without a dot.
        _save_csv(path, dataframe)
    else:
        _save_hdf5(path, dataframe)


def _save_csv(path: Path, dataframe: pd.DataFrame) -> None:
    index_padding = [""] * (dataframe.index.nlevels - 1)
    header_rows = [
        [str(level), *index_padding, *map(escape_formula, dataframe.columns.get_level_values(level))]
        for level in dataframe.columns.names
    ]
    body = dataframe.set_axis(range(dataframe.shape[1]), axis=1)
    if body.index.dtype.kind != "i":
        body = body.rename(index=escape_formula)
    append_dataframe(path, body.reset_index(), header_rows)


def _save_hdf5(path: Path, dataframe: pd.DataFrame) -> None:
    # The file is built in memory: PyTables ignores a full disk, and would leave a damaged file that looks complete.
    with (
        warnings.catch_warnings(action="ignore"),  # PyTables warns about the names that it generates.
        pd.HDFStore(path, "w", driver="H5FD_CORE", driver_core_backing_store=0) as store,
    ):
        store.put("df_with_missing", dataframe.astype(float))
        file_image = store.root._v_file.get_file_image()
    path.write_bytes(file_image)


def _write_config(directory: Path, config: dict[str, Any]) -> None:
    """Write `config.yaml`, and create the `videos` directory that it refers to."""
    (directory / "videos").mkdir(exist_ok=True)
    text = yaml.safe_dump(config, sort_keys=False, allow_unicode=True)
    (directory / "config.yaml").write_text(text, encoding="utf-8")
