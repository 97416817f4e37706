"""SLEAP's analysis CSV: one row for each instance in one video."""

import re
from dataclasses import replace
from pathlib import Path

import numpy as np
import pandas as pd

from posessl.errors import InputError
from posessl.io.delimited import CategoricalColumn, find_csv_table
from posessl.io.instances import UNTRACKED, Instances, assign_animals
from posessl.io.spreadsheet import append_dataframe, escape_formula
from posessl.media.listing import natural_sort_key
from posessl.structures.labels import Source
from posessl.structures.pose_table import FileContents, Origin, PoseTable
from posessl.structures.skeleton import Skeleton

_SUMMARY_ROW_NAME = re.compile(r"(grand )?totals?|sum|mean|average", re.IGNORECASE)


def is_analysis_csv(path: Path) -> bool:
    """Return whether `path` is a CSV file with an `instance.score` column."""
    return find_csv_table(path, "instance.score") is not None


def read_analysis_csv(path: Path) -> FileContents:
    """Read one table of predictions."""
    csv_table = find_csv_table(path, "instance.score")
    assert csv_table
    columns = csv_table.get_column_indices()
    keypoint_names = [name[: -len(".x")] for name in csv_table.header if name.lower().endswith(".x")]
    for required_name in ["track", "frame_idx", *(f"{name.lower()}.y" for name in keypoint_names)]:
        if required_name not in columns:
            raise InputError(f"{path} has no column {required_name}.")
    if not keypoint_names:
        raise InputError(f"{path} has no column of positions.")

    body = csv_table.read_body(1, text_columns=[columns["track"]])
    frame_indices = body.parse_frame_indices(columns["frame_idx"])
    tracks = body.parse_categories(columns["track"])
    _reject_summary_row(path, tracks)
    track_names = sorted(filter(None, tracks.categories), key=natural_sort_key)
    indices_by_name = {name: index for index, name in enumerate(track_names)}
    track_indices = np.array([indices_by_name.get(name, UNTRACKED) for name in tracks.categories], int)[tracks.codes]
    animal_indices, animal_names = assign_animals(frame_indices, track_indices, track_names, "animal")

    points = np.empty((len(body), len(keypoint_names), 2))
    scores = np.full((len(body), len(keypoint_names)), np.nan)
    for keypoint_index, name in enumerate(keypoint_names):
        prefix = name.lower()
        points[:, keypoint_index] = body.parse_points(columns[f"{prefix}.x"], columns[f"{prefix}.y"], name)
        if f"{prefix}.score" in columns:
            scores[:, keypoint_index] = body.parse_numbers(columns[f"{prefix}.score"], name)
    source = np.where(np.isfinite(points[..., 0]), Source.MODEL, Source.NONE)

    instances = Instances(frame_indices, animal_indices, points, scores, source)
    table = instances.to_video_table(Skeleton(tuple(keypoint_names)), tuple(animal_names))
    video_stem = re.sub(r"^.*\.\d{3}_|\.analysis$", "", path.stem)  # SLEAP writes LABELS.000_VIDEO.analysis.csv.
    return FileContents([replace(table, origin=Origin(f"{video_stem}.mp4"))])


def _reject_summary_row(path: Path, tracks: CategoricalColumn) -> None:
    """Raise `InputError` if the last row is a total that was added in a spreadsheet."""
    if len(tracks.codes) <= 1:
        return
    last_name = tracks.get_value(-1)
    if _SUMMARY_ROW_NAME.fullmatch(last_name) and (tracks.codes == tracks.codes[-1]).sum() == 1:
        raise InputError(f"The last row of {path}, {last_name!r}, is a summary and not a track. Delete that row.")


def write_analysis_csv(path: Path, tables: list[PoseTable]) -> None:
    """Write one table to a new file."""
    (table,) = tables
    instances = Instances.from_table(table)
    columns = {
        "track": np.array([escape_formula(name) for name in table.animals], object)[instances.animal_indices],
        "frame_idx": table.frame_indices[instances.rows],
        "instance.score": instances.compute_scores().astype(np.float32),
    }
    for keypoint_index, keypoint in enumerate(table.skeleton.keypoints):
        prefix = escape_formula(keypoint)
        columns[f"{prefix}.x"] = instances.points[:, keypoint_index, 0]
        columns[f"{prefix}.y"] = instances.points[:, keypoint_index, 1]
        columns[f"{prefix}.score"] = instances.confidence[:, keypoint_index]
    append_dataframe(path, pd.DataFrame(columns), [list(columns)])
