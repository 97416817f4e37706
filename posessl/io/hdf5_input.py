"""Reading of untrusted HDF5 files, with bounded memory and no access to other files."""

import math
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import Any

import h5py
import numpy as np

from posessl.errors import InputError
from posessl.io.hdf5_stream import HeapCheckingStream
from posessl.io.read_errors import translate_read_errors

HDF5_SUFFIXES = (".h5", ".hdf5")
MAX_DATASET_BYTES = 8 << 30
_MAX_COMPRESSION_RATIO = 2000
_SMALL_DATASET_BYTES = 64 << 20
"""A dataset up to this size is read whatever its compression ratio."""
_WORDS_PER_VLEN_DESCRIPTOR = 4
"""A variable-length value is stored as four 32-bit words, of which the first is its length."""


@contextmanager
def open_hdf5(path: Path, format_description: str = "an HDF5 file") -> Iterator[h5py.File]:
    """Open an HDF5 file for reading, and report errors in the block as `translate_read_errors` does.

    The file is opened from a stream, through which libhdf5 cannot follow a link to another file.
    """
    with (
        translate_read_errors(path, format_description),
        HeapCheckingStream(path) as stream,
        h5py.File(stream, "r") as file,
    ):
        yield file


def check_variable_length_data(path: Path) -> None:
    """Raise `InputError` for an HDF5 file whose variable-length data would crash libhdf5. Ignore other files.

    libhdf5 crashes on a variable-length type that is marked as neither a string nor a sequence, and it clears as much
    memory as a variable-length value claims to need.
    """
    if path.suffix.lower() not in (*HDF5_SUFFIXES, ".slp", ".nwb") or not path.is_file():
        return

    def check_member(_name: str, member: Any) -> None:
        for attribute_name in member.attrs:
            _check_data_type(member.attrs.get_id(attribute_name).get_type())
        if isinstance(member, h5py.Dataset):
            _check_data_type(member.id.get_type())
            _check_value_lengths(path, member)

    with open_hdf5(path) as file:
        check_member("/", file)
        file.visititems(check_member)


def _check_data_type(data_type: h5py.h5t.TypeID) -> None:
    encoded = data_type.encode()
    type_class = encoded[2] & 0x0F
    vlen_kind = encoded[3] & 0x0F  # 0 is a sequence, and 1 is a string.
    if type_class == h5py.h5t.VLEN and vlen_kind > 1:
        raise ValueError("a data type is broken")


def _check_value_lengths(path: Path, dataset: h5py.Dataset) -> None:
    if dataset.dtype != object:
        return
    offset = dataset.id.get_offset()
    if not offset:
        return
    file_size = path.stat().st_size
    words = np.fromfile(path, "<u4", _WORDS_PER_VLEN_DESCRIPTOR * min(dataset.size, file_size), offset=offset)
    if words[::_WORDS_PER_VLEN_DESCRIPTOR].max(initial=0) > file_size:
        raise ValueError("the length of a string is broken")


def has_hdf5_member(path: Path, member_name: str) -> bool:
    """Return whether `path` has an HDF5 suffix and a top-level member named `member_name`."""
    if path.suffix.lower() not in HDF5_SUFFIXES:
        return False
    with open_hdf5(path) as file:
        return member_name in file


def check_internal_storage(dataset: h5py.Dataset) -> None:
    """Raise `InputError` if the dataset's values are stored in other files."""
    if dataset.external or dataset.is_virtual:
        raise InputError(f"The dataset {dataset.name} is stored in other files, which posessl does not open.")


def read_array(dataset: h5py.Dataset, rows: slice = slice(None)) -> np.ndarray:
    """Read `rows` of a dataset, after checking that its declared size is plausible."""
    check_internal_storage(dataset)
    declared_bytes = math.prod(dataset.shape) * dataset.dtype.itemsize
    plausible_bytes = max(_SMALL_DATASET_BYTES, _MAX_COMPRESSION_RATIO * dataset.id.get_storage_size())
    if declared_bytes > min(MAX_DATASET_BYTES, plausible_bytes):
        raise InputError(
            f"The dataset {dataset.name} claims {declared_bytes:,} bytes, which is more than it stores "
            f"or over the limit of {MAX_DATASET_BYTES >> 30} GB."
        )
    return np.asarray(dataset[rows] if dataset.shape else dataset[()])


def read_strings(dataset: h5py.Dataset, rows: slice = slice(None)) -> list[str]:
    """Read `rows` of a dataset as a flat list of strings."""
    return [decode_string(value) for value in read_array(dataset, rows).ravel().tolist()]


def decode_string(value: Any) -> str:
    """Convert an HDF5 value, which h5py may return as UTF-8 bytes, to a string."""
    return value.decode() if isinstance(value, bytes) else str(value)
