"""Parsing of CSV tables, both as programs write them and as spreadsheet programs save them again."""

import csv
import io
import re
import warnings
from collections.abc import Collection
from dataclasses import dataclass
from itertools import islice
from pathlib import Path
from typing import NamedTuple, TextIO

import numpy as np
import pandas as pd

from posessl.errors import InputError
from posessl.filesystem import open_text
from posessl.io.limits import MAX_FRAME_INDEX
from posessl.io.spreadsheet import unescape_formula
from posessl.structures.pose_table import MAX_COORDINATE

MAX_FILE_BYTES = 16 << 30
MAX_CELLS = 1_000_000_000

# pandas pads every row to the widest, so one long line could multiply the memory that a file needs.
_MAX_PADDING_FACTOR = 20
_ALWAYS_ALLOWED_CELLS = 1_000_000

_PREVIEW_CHARACTERS = 2_000_000
_PREVIEW_LINES = 500
_PREVIEW_ROWS = 40
_SCAN_BLOCK_CHARACTERS = 1 << 18
_MISSING_VALUE_STRINGS = ["", "nan", "na", "n/a", "#n/a", "null", "none"]


class CsvRow(NamedTuple):
    """A row's cells, and the 1-based number of the line on which it ends."""

    line_number: int
    cells: list[str]


class CategoricalColumn(NamedTuple):
    """A text column in which row `i` has the value `categories[codes[i]]`."""

    codes: np.ndarray
    categories: list[str]
    """The distinct values, in order of first appearance."""

    def get_value(self, row: int) -> str:
        """Return the text of one row."""
        return self.categories[self.codes[row]]

    @property
    def is_empty(self) -> np.ndarray:
        """A boolean array that marks the rows whose cell is empty."""
        return np.array([not category for category in self.categories], bool)[self.codes]


@dataclass(frozen=True)
class CsvTable:
    """The position and dialect of a table within a CSV file, with a preview of its first rows."""

    path: Path
    delimiter: str
    column_offset: int
    """The number of empty columns to the left of the table."""
    first_rows: list[CsvRow]
    """The first non-empty rows, starting with the header."""

    @property
    def header(self) -> list[str]:
        """The cells of the table's first row."""
        return self.first_rows[0].cells

    def get_column_indices(self) -> dict[str, int]:
        """Map each name in a one-row header, in lower case, to its column index."""
        column_indices: dict[str, int] = {}
        for index, cell in enumerate(self.header):
            name = cell.lower()
            if name in column_indices:
                raise InputError(f"{self.path} has two columns named {name!r}. Keep one.")
            if name:
                column_indices[name] = index
        return column_indices

    def read_body(self, header_row_count: int, text_columns: Collection[int]) -> CsvBody:
        """Read the rows below the header. `text_columns` are parsed as text even if they look like numbers."""
        header_rows = self.first_rows[:header_row_count]
        header_line_count = header_rows[-1].line_number
        header_width = max(index for row in header_rows for index, cell in enumerate(row.cells) if cell) + 1
        if self.path.stat().st_size > MAX_FILE_BYTES:
            raise InputError(f"{self.path} is over the limit of {MAX_FILE_BYTES >> 30} GB.")

        with open_text(self.path) as file:
            cell_counts = _count_cells_per_line(file, self.delimiter)[header_line_count:]
            column_count = max(header_width + self.column_offset, int(cell_counts.max(initial=0)))
            max_cell_count = min(MAX_CELLS, _ALWAYS_ALLOWED_CELLS + _MAX_PADDING_FACTOR * cell_counts.sum())
            if len(cell_counts) * column_count > max_cell_count:
                raise InputError(
                    f"{self.path} has {len(cell_counts):,} lines of up to {column_count:,} cells, which is too many."
                )
            file.seek(0)
            for _ in range(header_line_count):
                file.readline()
            cells = self._parse_cells(file, column_count, text_columns)

        cells.index += header_line_count + 1
        cells.columns = range(-self.column_offset, column_count - self.column_offset)
        cells = cells.dropna(how="all")
        has_extra_values = cells.loc[:, header_width:].notna().any(axis=1)
        if has_extra_values.any():
            line_number = has_extra_values.idxmax()
            raise InputError(f"{self.path}, line {line_number}: the row has more values than the header has columns.")
        return CsvBody(self.path, cells)

    def _parse_cells(self, file: TextIO, column_count: int, text_columns: Collection[int]) -> pd.DataFrame:
        try:
            with warnings.catch_warnings(action="ignore"):  # pandas warns of columns that mix numbers and text.
                cells = pd.read_csv(
                    file,
                    sep=self.delimiter,
                    names=range(column_count),
                    dtype={column + self.column_offset: "category" for column in text_columns},
                    keep_default_na=False,
                    na_values=[""],
                    skip_blank_lines=False,
                    skipinitialspace=True,
                )
        except pd.errors.ParserError as error:
            raise InputError(f"{self.path} is not a valid table: {error}") from error
        if not isinstance(cells.index, pd.RangeIndex):  # pandas treats cells beyond the last column as an index.
            raise InputError(f"{self.path} is not a valid table: a stray quotation mark joins several lines.")
        return cells


def find_csv_table(path: Path, header_cell: str) -> CsvTable | None:
    """Find the table whose header is the first row that has `header_cell`, in any case. A title may precede it."""
    if path.suffix.lower() not in (".csv", ".tsv") or not path.is_file():
        return None
    with open_text(path) as file:
        preview = "".join(islice(io.StringIO(file.read(_PREVIEW_CHARACTERS)), _PREVIEW_LINES))
    cell_pattern = rf'(?:^|[,;\t]) *"?{re.escape(header_cell)}"? *(?:[,;\t]|$)'
    match = re.search(cell_pattern, preview, re.MULTILINE | re.IGNORECASE)
    if match is None:
        return None
    adjacent_delimiters = re.findall("[,;\t]", match[0])
    if not adjacent_delimiters:
        return None
    delimiter = adjacent_delimiters[-1]

    header_start = preview.rfind("\n", 0, match.start() + 1) + 1
    title_line_count = preview.count("\n", 0, header_start)
    reader = csv.reader(io.StringIO(preview[header_start:]), delimiter=delimiter, skipinitialspace=True)
    rows = []
    try:
        for raw_cells in reader:
            cells = [unescape_formula(cell.strip()) for cell in raw_cells]
            if any(cells):
                rows.append(CsvRow(title_line_count + reader.line_num, cells))
            if len(rows) == _PREVIEW_ROWS:
                break
    except csv.Error as error:
        raise InputError(f"{path}, line {title_line_count + reader.line_num}: {error}.") from error
    column_offset = next(index for index, cell in enumerate(rows[0].cells) if cell)
    first_rows = [CsvRow(row.line_number, row.cells[column_offset:]) for row in rows]
    return CsvTable(path, delimiter, column_offset, first_rows)


def _count_cells_per_line(file: TextIO, delimiter: str) -> np.ndarray:
    """Count each line's delimiters plus one, without regard to quoting."""
    cell_counts = [np.empty(0, int)]
    while block := file.read(_SCAN_BLOCK_CHARACTERS) + file.readline():
        block_bytes = np.frombuffer(block.encode(), np.uint8)
        line_ends = np.append(np.flatnonzero(block_bytes[:-1] == ord("\n")), len(block_bytes))
        delimiter_offsets = np.flatnonzero(block_bytes == ord(delimiter))
        cell_counts.append(np.diff(np.searchsorted(delimiter_offsets, line_ends), prepend=0) + 1)
    return np.concatenate(cell_counts)


@dataclass(frozen=True)
class CsvBody:
    """The data rows of a table, with parsers whose errors name the line and the column."""

    path: Path
    cells: pd.DataFrame
    """The cells, indexed by line number and column index."""

    def __len__(self) -> int:
        """Return the number of rows."""
        return len(self.cells)

    def select_rows(self, mask: np.ndarray) -> CsvBody:
        """Return the rows for which `mask` is true."""
        return CsvBody(self.path, self.cells[mask])

    def reject_rows(self, is_invalid: np.ndarray, column_name: str, reason: str) -> None:
        """Raise `InputError` for the first row that `is_invalid` marks, if there is one."""
        if is_invalid.any():
            raise InputError(f"{self.path}, line {self.cells.index[is_invalid.argmax()]}, {column_name}: {reason}")

    def parse_categories(self, column: int | None) -> CategoricalColumn:
        """Parse a text column. For None, every cell is empty."""
        if column is None:
            return CategoricalColumn(np.zeros(len(self), int), [""])
        raw_codes, raw_values = pd.factorize(self.cells[column], use_na_sentinel=False)
        cleaned_values = ["" if pd.isna(value) else unescape_formula(str(value).strip()) for value in raw_values]
        cleaned_codes, categories = pd.factorize(np.array(cleaned_values, object))
        return CategoricalColumn(cleaned_codes[raw_codes], list(categories))

    def parse_numbers(self, column: int, column_name: str, limit: float = MAX_COORDINATE) -> np.ndarray:
        """Parse a column of numbers whose magnitude is below `limit`. An empty cell gives NaN."""
        cells = self.cells[column]
        if cells.dtype.kind in "fiu":
            values = cells.to_numpy(float)
        else:
            strings = cells.fillna("").astype(str).str.strip()
            normalized = strings.str.replace(",", ".").str.replace("−", "-")
            values = pd.to_numeric(normalized, errors="coerce").to_numpy(float)
            is_unparsable = np.isnan(values) & ~strings.str.lower().isin(_MISSING_VALUE_STRINGS)
            values = np.where(is_unparsable, np.inf, values)
        is_invalid = np.abs(values) >= limit
        if is_invalid.any():
            invalid_text = str(cells.iloc[is_invalid.argmax()])
            self.reject_rows(is_invalid, column_name, f"{invalid_text!r} is not a number below {limit:,.0f}.")
        return values

    def parse_points(self, x_column: int, y_column: int, column_name: str) -> np.ndarray:
        """Parse two coordinate columns into an array of shape (rows, 2)."""
        x = self.parse_numbers(x_column, column_name)
        y = self.parse_numbers(y_column, column_name)
        is_partial = np.isnan(x) != np.isnan(y)
        self.reject_rows(is_partial, column_name, "only one of x and y is given. Fill in both, or neither.")
        return np.stack([x, y], axis=-1)

    def parse_frame_indices(self, column: int) -> np.ndarray:
        """Parse a column of non-negative integers."""
        values = self.parse_numbers(column, "frame", MAX_FRAME_INDEX)
        is_valid = (values >= 0) & (values == values.round())
        self.reject_rows(~is_valid, "frame", "it must be a whole number, from 0 up.")
        return values.astype(int)
