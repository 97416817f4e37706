"""Converting pose files from one format to another, without a project."""

from dataclasses import dataclass, field, replace
from pathlib import Path

import numpy as np

from posessl.errors import InputError
from posessl.filesystem import PathLike
from posessl.io.deeplabcut.writing import is_label_table
from posessl.io.label_extraction import get_animal_indices, infer_animal_names
from posessl.io.registry import FileFormat
from posessl.io.sources import read_contents
from posessl.media.images import read_image_size
from posessl.media.video import Video
from posessl.structures.labels import Label
from posessl.structures.pose_table import PoseTable
from posessl.workflows.table_writing import write_tables


@dataclass(frozen=True)
class ConversionResult:
    """The result of `posessl.convert`.

    Attributes:
        files: The files, or the directory, that were written.
        lost: A description of each feature of the poses that the format can't hold.
        left_out: A description of each input that could not be read, with the reason.
    """

    files: list[Path] = field(default_factory=list)
    lost: list[str] = field(default_factory=list)
    left_out: list[str] = field(default_factory=list)


def convert_poses(
    source: PathLike, output_path: Path, file_format: FileFormat, *, labels_only: bool, overwrite: bool
) -> ConversionResult:
    """Read `source` and write its poses to `output_path`. With `labels_only`, predictions are dropped."""
    contents = read_contents(source)
    warnings = list(contents.warnings)
    tables = contents.tables
    if labels_only:
        animal_names = infer_animal_names(tables)
        tables = [_drop_predictions(table, animal_names) for table in tables if table.is_labelled.any()]
        if not tables:
            raise InputError(f"{source} contains no labels, only a model's predictions.")
    tables = [_add_media_metadata(table, file_format, warnings) for table in tables]
    written = write_tables(tables, output_path, file_format, overwrite)
    return ConversionResult(written.paths, written.losses, warnings)


def _drop_predictions(table: PoseTable, animal_names: tuple[str, ...]) -> PoseTable:
    """Return a table of the labelled rows and points alone, with the animals `animal_names`."""
    rows = np.flatnonzero(table.is_labelled.any(axis=(1, 2))).tolist()
    keypoint_indices = range(len(table.skeleton.keypoints))
    animal_indices = get_animal_indices(table, animal_names)
    empty_label = Label.create_empty(len(animal_names), len(keypoint_indices))
    labels = [table.get_label(row).overlay_on(empty_label, animal_indices, keypoint_indices) for row in rows]
    load_image = table.load_image
    return replace(
        PoseTable.from_labels(labels, table.skeleton, animal_names),
        files=_select_rows(table.files, rows),
        paths=_select_rows(table.paths, rows),
        image_sizes=_select_rows(table.image_sizes, rows),
        origin=table.origin,
        video=table.video,
        sparse_frame_indices=table.frame_indices[rows] if table.files is None else None,
        load_image=(lambda index: load_image(rows[index])) if load_image else None,
        animal_types=table.animal_types,
        is_training_set=True,
    )


def _select_rows[T](values: list[T] | None, rows: list[int]) -> list[T] | None:
    return [values[row] for row in rows] if values else values


def _add_media_metadata(table: PoseTable, file_format: FileFormat, warnings: list[str]) -> PoseTable:
    """Add what the table's media tell, if they are available. Append to `warnings` if they can't be used."""
    try:
        if table.paths and not table.image_sizes and file_format.references_images:
            return replace(table, image_sizes=[read_image_size(path) if path else (0, 0) for path in table.paths])
        if not table.video or table.load_image:
            return table
        video = Video(table.video)
    except InputError as error:
        warnings.append(f"the media's sizes and times: {error}")
        return replace(table, video=None)
    if not _matches_video(table, video):
        warnings.append(f"the times of {table.video}: its {len(video)} frames are not those of the poses")
        return replace(table, video=None)
    return _add_video_metadata(table, video, file_format)


def _matches_video(table: PoseTable, video: Video) -> bool:
    if table.frame_indices[-1] >= len(video):
        return False
    covers_every_frame = table.sparse_frame_indices is None and table.has_measured_timestamps
    return not covers_every_frame or len(table) == len(video)


def _add_video_metadata(table: PoseTable, video: Video, file_format: FileFormat) -> PoseTable:
    """Add the frame size, the timestamps and, if the format has a row for every frame, the missing rows."""
    stays_sparse = file_format.holds_multiple_media or (file_format.write_project and is_label_table(table))
    if not stays_sparse:
        table = table.to_dense(len(video))
    if not table.has_measured_timestamps:
        table = replace(table, timestamps=video.times[table.frame_indices], timestamps_assumed=video.times_assumed)
    return replace(table, image_sizes=[video.size] * len(table))
