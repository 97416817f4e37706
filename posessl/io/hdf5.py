"""posessl's result file: HDF5 with one row for each frame of one video or image set. `docs/files.md` describes it."""

import math
from collections.abc import Iterable, Iterator
from contextlib import contextmanager
from dataclasses import replace
from pathlib import Path

import h5py
import numpy as np

from posessl.filesystem import atomic_write, check_format_version
from posessl.io.hdf5_input import has_hdf5_member, open_hdf5, read_array, read_strings
from posessl.io.hdf5_output import create_hdf5
from posessl.io.paths import locate_files
from posessl.media.fingerprints import compute_fingerprint
from posessl.structures.labels import Source
from posessl.structures.pose_table import FileContents, Origin, PoseTable
from posessl.structures.predictions import Predictions
from posessl.structures.skeleton import Skeleton
from posessl.structures.units import Units
from posessl.version import __version__

FORMAT_VERSION = 1
POINTS_PER_CHUNK = 200_000
"""The number of points (frames × animals × keypoints) in memory at once while a long result is streamed."""
_STORAGE_CHUNKS_PER_CHUNK = 10
"""How many of HDF5's own storage chunks make up one streamed chunk."""


def is_result_file(path: Path) -> bool:
    """Return whether `path` is a posessl result file."""
    return has_hdf5_member(path, "keypoint_names")


def read_result_contents(path: Path) -> FileContents:
    """Read a result file, and locate its images or its video. A video's fingerprint must match."""
    table = read_result(path)
    origin = table.origin
    if table.files is not None:
        names = [f"{origin.media}/{name}" if origin.media else name for name in table.files]
        return FileContents([replace(table, paths=locate_files(names, [path.parent]))])
    (video,) = locate_files([origin.media], [path.parent])
    if video and origin.media_fingerprint not in ("", compute_fingerprint(video)):
        video = None
    return FileContents([replace(table, video=video)])


def read_result(path: Path, rows: slice = slice(None)) -> PoseTable:
    """Read `rows` of a result file."""
    with _open_result(path) as file:

        def read_optional(name: str) -> np.ndarray | None:
            return read_array(file[name], rows) if name in file else None

        is_video = "time" in file
        skipped = read_optional("skipped")
        table = PoseTable(
            predictions=Predictions(
                points=read_array(file["keypoints"], rows),
                confidence=read_array(file["confidence"], rows),
                disagreement=read_array(file["disagreement"], rows),
                radius=read_array(file["radius"], rows),
            ),
            source=read_array(file["source"], rows),
            skeleton=_read_skeleton(file),
            animals=tuple(read_strings(file["animal_names"])),
            origin=_read_origin_attributes(file),
            timestamps=read_optional("time"),
            timestamps_assumed=is_video and bool(file["time"].attrs["assumed"]),
            files=None if is_video else read_strings(file["files"], rows),
            sparse_frame_indices=read_optional("frames"),
            smoothed=read_optional("smoothed"),
            identity_uncertainty=read_optional("identity_doubt"),
            skipped=None if skipped is None else skipped.astype(bool),
            units=_read_unit_attributes(file),
            error_scale=read_optional("error_scale"),
        )
        _check_consistency(table)
        return table


def read_origin(path: Path) -> Origin:
    """Read which media and run a result file was made from."""
    with _open_result(path) as file:
        return _read_origin_attributes(file)


def read_dataset_rows(path: Path, dataset_name: str, rows: slice) -> np.ndarray:
    """Read `rows` of one dataset of a result file."""
    with _open_result(path) as file:
        return file[dataset_name][rows]


def read_chunk_slices(path: Path) -> list[slice]:
    """Return the row slices in which to stream a result file."""
    with _open_result(path) as file:
        return make_chunk_slices(len(file["source"]), math.prod(file["source"].shape[1:]))


def make_chunk_slices(row_count: int, points_per_row: int) -> list[slice]:
    """Divide `row_count` rows into consecutive slices of about `POINTS_PER_CHUNK` points."""
    rows_per_chunk = max(1, POINTS_PER_CHUNK // points_per_row)
    return [slice(start, min(start + rows_per_chunk, row_count)) for start in range(0, row_count, rows_per_chunk)]


def write_result(path: Path, chunks: Iterable[PoseTable]) -> None:
    """Write consecutive chunks of one table atomically, one at a time, so that a long video need not fit in memory."""
    with atomic_write(path) as partial_path:
        _write_chunks(partial_path, chunks)


def export_result(path: Path, tables: list[PoseTable]) -> None:
    """Write one table with a row for every frame. `error_scale` is internal to a project, and is omitted."""
    _write_chunks(path, [replace(tables[0], error_scale=None).to_dense()])


@contextmanager
def _open_result(path: Path) -> Iterator[h5py.File]:
    with open_hdf5(path, "a posessl result") as file:
        version = file.attrs.get("format_version")
        check_format_version(path, int(version) if isinstance(version, np.integer) else None, FORMAT_VERSION)
        yield file


def _read_skeleton(file: h5py.File) -> Skeleton:
    names = tuple(read_strings(file["keypoint_names"]))
    edges = tuple((names[start], names[end]) for start, end in read_array(file["edges"]))
    unique = tuple(names[index] for index in read_array(file["unique"])) if "unique" in file else ()
    return Skeleton(names, edges, unique=unique)


def _read_origin_attributes(file: h5py.File) -> Origin:
    def read_attribute(key: str) -> str:
        return str(file.attrs.get(key, ""))

    return Origin(
        media=read_attribute("media"),
        media_fingerprint=read_attribute("media_fingerprint"),
        run=read_attribute("run"),
        run_id=read_attribute("run_id"),
        model=read_attribute("model"),
        region=read_attribute("region"),
        edition=read_attribute("edition"),
    )


def _read_unit_attributes(file: h5py.File) -> Units:
    return Units(
        pixel_size=float(file.attrs.get("pixel_size", 0.0)),
        unit=str(file.attrs.get("unit", "")),
        frame_rate=float(file.attrs.get("frame_rate", 0.0)),
        rate_corrected=bool(file.attrs.get("rate_corrected", False)),
    )


def _check_consistency(table: PoseTable) -> None:
    row_count = len(table.times if table.files is None else table.files)
    shape = (row_count, len(table.animals), len(table.skeleton.keypoints))
    predictions = table.predictions
    per_point_arrays = [predictions.confidence, predictions.disagreement, predictions.radius, table.source]
    if table.error_scale is not None:
        per_point_arrays.append(table.error_scale)
    if predictions.points.shape != (*shape, 2) or any(values.shape != shape for values in per_point_arrays):
        raise ValueError("its arrays differ in shape")
    if table.frame_indices.shape != (row_count,) or table.source.max(initial=0) > max(Source):
        raise ValueError("its frames or sources are out of range")


def _write_chunks(path: Path, chunks: Iterable[PoseTable]) -> None:
    with create_hdf5(path) as file:
        for chunk in chunks:
            for name, values in _get_row_datasets(chunk).items():
                _append_rows(file, name, values)
        _write_metadata(file, chunk)  # The last chunk's metadata stands for all.


def _get_row_datasets(table: PoseTable) -> dict[str, np.ndarray]:
    """Return the arrays that have one entry for each row, by dataset name and in their stored dtypes."""
    predictions = table.predictions
    float_arrays = {
        "keypoints": predictions.points,
        "smoothed": table.smoothed,
        "radius": np.where(table.is_labelled, 0, predictions.radius),
        "identity_doubt": table.identity_uncertainty,
        "confidence": np.nan_to_num(predictions.confidence).clip(0, 1),
        "disagreement": predictions.disagreement,
        "error_scale": table.error_scale,
    }
    datasets: dict[str, np.ndarray] = {
        name: np.ascontiguousarray(values, np.float32) for name, values in float_arrays.items() if values is not None
    }
    if table.files is None:
        datasets["time"] = table.times
    else:
        datasets["files"] = np.array([_sanitize_string(name) for name in table.files], object)
    if table.sparse_frame_indices is not None:
        datasets["frames"] = table.sparse_frame_indices
    if table.skipped is not None:
        datasets["skipped"] = table.skipped
    datasets["source"] = table.source.astype(np.uint8, copy=False)
    return datasets


def _append_rows(file: h5py.File, name: str, values: np.ndarray) -> None:
    if name in file:
        file[name].resize(len(file[name]) + len(values), axis=0)
        file[name][-len(values) :] = values
        return
    row_shape = values.shape[1:]
    dtype = h5py.string_dtype() if values.dtype == object else values.dtype
    max_storage_rows = max(1, POINTS_PER_CHUNK // _STORAGE_CHUNKS_PER_CHUNK // values[:1].size)
    storage_chunk_shape = (min(len(values), max_storage_rows), *row_shape)
    file.create_dataset(name, data=values, dtype=dtype, maxshape=(None, *row_shape), chunks=storage_chunk_shape)


def _write_metadata(file: h5py.File, table: PoseTable) -> None:
    skeleton = table.skeleton
    animal_names = [_sanitize_string(name) for name in table.animals]
    file.create_dataset("keypoint_names", data=list(skeleton.keypoints), dtype=h5py.string_dtype())
    file.create_dataset("animal_names", data=animal_names, dtype=h5py.string_dtype())
    file["edges"] = np.array(skeleton.get_edge_indices(), np.int32).reshape(-1, 2)
    if skeleton.unique:
        file["unique"] = np.array(skeleton.unique_indices, np.int32)
    if table.files is None:
        file["time"].attrs["assumed"] = not table.has_measured_timestamps

    origin = table.origin
    origin_attributes = {
        "media": origin.media,
        "media_fingerprint": origin.media_fingerprint,
        "run": origin.run,
        "run_id": origin.run_id,
        "model": origin.model,
        "region": origin.region,
        "edition": origin.edition,
    }
    unit_attributes = {
        "pixel_size": table.units.pixel_size,
        "unit": table.units.unit,
        "frame_rate": table.units.frame_rate,
        "rate_corrected": table.units.rate_corrected,
    }
    file.attrs.update({key: _sanitize_string(value) for key, value in origin_attributes.items()})
    file.attrs.update({key: value for key, value in unit_attributes.items() if value})
    file.attrs["format_version"] = FORMAT_VERSION
    file.attrs["software_version"] = __version__


def _sanitize_string(text: str) -> str:
    """Replace the characters that an HDF5 string cannot store: NUL and lone surrogates."""
    return text.replace("\0", "?").encode(errors="replace").decode()
