import os
import pickle
from dataclasses import replace

import h5py
import numpy as np
import pytest

from posessl import InputError, convert
from posessl.io.hdf5 import read_result, write_result
from posessl.io.sources import read_contents
from posessl.structures.pose_table import Origin
from posessl.structures.units import Units

VARIABLE_LENGTH_STRING_TYPE = b"\x19\x01\x01\x00\x10\x00\x00\x00"


def test_origin_and_units_are_stored_under_their_released_keys(make_prediction_table, tmp_path):
    origin = Origin("a.mp4", "f00d", "run-1", "1d", "student", "left", "ed1")
    units = Units(0.5, "mm", 25.0, True)
    path = tmp_path / "a.h5"
    write_result(path, [replace(make_prediction_table(0), origin=origin, units=units)])

    with h5py.File(path) as file:
        attributes = dict(file.attrs)
    del attributes["software_version"]
    assert attributes == {
        "media": "a.mp4",
        "media_fingerprint": "f00d",
        "run": "run-1",
        "run_id": "1d",
        "model": "student",
        "region": "left",
        "edition": "ed1",
        "pixel_size": 0.5,
        "unit": "mm",
        "frame_rate": 25.0,
        "rate_corrected": True,
        "format_version": 1,
    }
    table = read_result(path)
    assert table.origin == origin
    assert table.units == units


def test_error_scale_is_stored_in_chunks_and_omitted_from_exports(make_prediction_table, write_table, tmp_path):
    table = make_prediction_table(0)
    error_scale = np.arange(table.source.size, dtype=np.float32).reshape(table.source.shape)
    chunks = [replace(table, error_scale=error_scale), replace(table, error_scale=2 * error_scale)]
    write_result(tmp_path / "stored.h5", chunks)

    second_chunk = read_result(tmp_path / "stored.h5", slice(len(table), None))
    np.testing.assert_array_equal(second_chunk.error_scale, 2 * error_scale)
    assert read_result(write_table(chunks[0], "exported.h5")).error_scale is None


def test_pickle_in_a_pandas_file_is_not_executed(make_dlc_dataframe, tmp_path):
    marker_path = tmp_path / "executed"

    class MarkerCreator:
        def __reduce__(self):
            return os.mkdir, (str(marker_path),)

    path = tmp_path / "table.h5"
    make_dlc_dataframe().to_hdf(path, key="df_with_missing", format="table")
    with h5py.File(path, "r+") as file:
        file["df_with_missing"].attrs["non_index_axes"] = np.bytes_(pickle.dumps(MarkerCreator(), 0))
    with pytest.raises(InputError, match="pickled"):
        read_contents(path)
    assert not marker_path.exists()


@pytest.mark.parametrize("defect", ["external link", "external storage", "implausible size"])
def test_dataset_in_another_file_or_of_implausible_size_is_rejected(make_prediction_table, write_table, defect):
    path = write_table(make_prediction_table(0), "a.h5")
    other_path = write_table(make_prediction_table(0), "other.h5")
    with h5py.File(path, "r+") as file:
        shape = file.pop("keypoints").shape
        if defect == "external link":
            file["keypoints"] = h5py.ExternalLink(str(other_path), "keypoints")
        elif defect == "external storage":
            file.create_dataset("keypoints", shape, "f4", external=str(other_path))
        else:
            file.create_dataset("keypoints", (10**8, 1, 5, 2), "f4", chunks=True)
    with pytest.raises(InputError, match=r"a\.h5"):
        read_contents(path)


def corrupt_global_heap(content):
    """Turn the first object into free space of size 0."""
    offset = content.index(b"GCOL") + 16
    content[offset : offset + 16] = bytes(16)


def corrupt_free_list(content):
    """Make the first free block its own successor."""
    free_offset, heap_address = np.frombuffer(content, "<u8", 2, content.index(b"HEAP") + 16).tolist()
    offset = heap_address + free_offset
    content[offset : offset + 8] = free_offset.to_bytes(8, "little")


def corrupt_string_type(content):
    """Mark a variable-length type as neither a string nor a sequence."""
    content[content.index(VARIABLE_LENGTH_STRING_TYPE) + 1] = 5


@pytest.mark.parametrize(
    ("corrupt", "message"),
    [
        (corrupt_global_heap, "heap of strings is broken"),
        (corrupt_free_list, "heap of names is broken"),
        (corrupt_string_type, "data type is broken"),
    ],
)
def test_damage_that_would_hang_or_crash_libhdf5_is_rejected(make_dlc_dataframe, tmp_path, corrupt, message):
    path = tmp_path / "result.h5"
    make_dlc_dataframe().to_csv(tmp_path / "CollectedData_me.csv")
    convert(tmp_path / "CollectedData_me.csv", path, format="hdf5")
    content = bytearray(path.read_bytes())
    corrupt(content)
    path.write_bytes(content)
    with pytest.raises(InputError, match=message):
        read_contents(path)
