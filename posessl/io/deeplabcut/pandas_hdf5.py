"""A reader for pandas' two HDF5 layouts of a numeric table, since `pandas.read_hdf` would run the file's pickles."""

import io
import pickle
import pickletools
from typing import Any, NamedTuple, NoReturn

import h5py
import numpy as np

from posessl.errors import InputError
from posessl.io.hdf5_input import decode_string, read_array, read_strings

type AxisLabel = tuple[str, ...]
"""The label of a row or column, with one string for each level of the index."""
type RowIndex = list[str] | np.ndarray
"""The image path of each row, or an array with the frame index of each row."""

_PICKLED_OBJECTS_MESSAGE = (
    "The file holds pickled objects, which posessl does not load because they can run code. Save it as CSV."
)


class NumericTable(NamedTuple):
    """The contents of a stored DataFrame. `values` has shape (rows, columns), with NaN for non-numeric columns."""

    column_labels: list[AxisLabel]
    row_index: RowIndex
    values: np.ndarray


class _Block(NamedTuple):
    """The columns of one dtype, which pandas stores together."""

    column_labels: list[AxisLabel]
    values: np.ndarray


class _StoredTable(NamedTuple):
    column_labels: list[AxisLabel]
    row_index: RowIndex
    blocks: list[_Block]


def find_dataframe_groups(file: h5py.File) -> list[h5py.Group]:
    """Return the top-level groups that pandas wrote."""
    return [group for group in file.values() if group is not None and "pandas_type" in group.attrs]


def read_dataframe(file: h5py.File) -> NumericTable:
    """Read the only DataFrame in `file`."""
    groups = find_dataframe_groups(file)
    if len(groups) != 1:
        raise InputError(f"The file holds {len(groups)} tables; expected exactly one.")
    (group,) = groups
    column_labels, row_index, blocks = _read_table_layout(group) if "table" in group else _read_fixed_layout(group)

    column_indices = {label: index for index, label in enumerate(column_labels)}
    stored_labels = [label for block in blocks for label in block.column_labels]
    if len(column_indices) < len(column_labels) or sorted(stored_labels) != sorted(column_labels):
        raise InputError("Two columns have the same name, or a column has no values.")

    shape = (len(row_index), len(column_labels))
    blocks = [block for block in blocks if block.values.dtype.kind in "fiu"]
    if len(blocks) == 1 and blocks[0].column_labels == column_labels and blocks[0].values.dtype == float:
        return NumericTable(column_labels, row_index, blocks[0].values.reshape(shape))  # This avoids a copy.
    values = np.full(shape, np.nan, np.result_type(np.float32, *(block.values for block in blocks)))
    for block in blocks:
        columns = [column_indices[label] for label in block.column_labels]
        values[:, columns] = block.values.reshape(len(row_index), len(columns))
    return NumericTable(column_labels, row_index, values)


def _read_table_layout(group: h5py.Group) -> _StoredTable:
    """Read the layout of `to_hdf(format="table")`, which keeps the column labels in pickled attributes."""
    records = read_array(group["table"])
    blocks = []
    for field_name in _unpickle_literals(group.attrs["values_cols"]):
        block_labels = _unpickle_literals(group["table"].attrs[f"{_parse_name(field_name)}_kind"])
        blocks.append(_Block(_parse_labels(block_labels), records[field_name]))
    stored_index = records["index"]
    row_index = stored_index if stored_index.dtype.kind in "iu" else [name.decode() for name in stored_index]
    column_labels = _unpickle_literals(group.attrs["non_index_axes"])[0][1]
    return _StoredTable(_parse_labels(column_labels), row_index, blocks)


def _read_fixed_layout(group: h5py.Group) -> _StoredTable:
    """Read the layout of `to_hdf(format="fixed")`, in which `axis0` is the columns and `axis1` the rows."""
    blocks = []
    for block_index in range(group.attrs["nblocks"]):
        block_labels = _read_axis_labels(group, f"block{block_index}_items")
        blocks.append(_Block(block_labels, read_array(_get_plain_dataset(group, f"block{block_index}_values"))))
    column_labels = _read_axis_labels(group, "axis0")
    if "axis1" in group and group["axis1"].dtype.kind in "iu":
        return _StoredTable(column_labels, read_array(group["axis1"]), blocks)
    return _StoredTable(column_labels, ["/".join(label) for label in _read_axis_labels(group, "axis1")], blocks)


def _read_axis_labels(group: h5py.Group, axis: str) -> list[AxisLabel]:
    if decode_string(group.attrs[f"{axis}_variety"]) != "multi":
        return [(name,) for name in read_strings(_get_plain_dataset(group, axis))]
    levels = []
    for level in range(group.attrs[f"{axis}_nlevels"]):
        names = read_strings(_get_plain_dataset(group, f"{axis}_level{level}"))
        names.append("")  # A code of −1 means no value.
        codes = read_array(_get_plain_dataset(group, f"{axis}_label{level}"))
        levels.append([names[code] for code in codes.tolist()])
    return list(zip(*levels, strict=True))


def _get_plain_dataset(group: h5py.Group, name: str) -> h5py.Dataset:
    """Return a dataset, unless it holds pickled objects."""
    if group[name].dtype.kind == "O":
        raise InputError(_PICKLED_OBJECTS_MESSAGE)
    return group[name]


def _parse_labels(labels: Any) -> list[AxisLabel]:
    return [tuple(_parse_name(name) for name in label) for label in labels]


def _parse_name(value: Any) -> str:
    if not isinstance(value, str | int):
        raise ValueError("a column's name is not text")
    return str(value)


class _LiteralUnpickler(pickle.Unpickler):
    def find_class(self, module: str, name: str) -> NoReturn:
        raise InputError(_PICKLED_OBJECTS_MESSAGE)


def _unpickle_literals(pickled: bytes) -> Any:
    """Unpickle lists, tuples, strings and numbers. Refuse anything that would be imported or called."""
    pickled = bytes(pickled)
    for opcode, memo_index, _ in pickletools.genops(pickled):
        if "PUT" in opcode.name and (memo_index or 0) > len(pickled):
            raise ValueError("an attribute requests too much memory")
    try:
        return _LiteralUnpickler(io.BytesIO(pickled), encoding="utf-8").load()
    except (pickle.UnpicklingError, EOFError) as error:
        raise ValueError(error) from error
