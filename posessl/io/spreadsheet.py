"""CSV files that are safe to open in a spreadsheet program."""

import csv
import re
from collections.abc import Iterable
from pathlib import Path
from typing import TYPE_CHECKING, Any

from posessl.filesystem import atomic_write

if TYPE_CHECKING:
    from pandas import DataFrame

# A spreadsheet that splits at semicolons or tabs would also find a formula after one of those.
_CELL_START = r"(^|[;\t])"
_FORMULA_AHEAD = r"(?='*[ \"]*[=+\-@])"
_UNESCAPED_FORMULA = re.compile(_CELL_START + _FORMULA_AHEAD)
_ESCAPED_FORMULA = re.compile(_CELL_START + "'" + _FORMULA_AHEAD)
_MAX_FIRST_ROW_CHARACTERS = 1000


def escape_formula(cell: Any) -> Any:
    """Prefix an apostrophe to text that a spreadsheet would run as a formula. Other values pass through."""
    return _UNESCAPED_FORMULA.sub(r"\1'", cell) if isinstance(cell, str) else cell


def unescape_formula(cell: str) -> str:
    """Invert `escape_formula`."""
    return _ESCAPED_FORMULA.sub(r"\1", cell)


def write_csv_rows(path: Path, rows: Iterable[Iterable[object]]) -> None:
    """Write `rows` to a CSV file atomically, with text quoted and formulas escaped."""
    with (
        atomic_write(path) as partial_path,
        partial_path.open("w", encoding="utf-8", errors="replace", newline="") as file,
    ):
        csv.writer(file, quoting=csv.QUOTE_NONNUMERIC).writerows(map(escape_formula, row) for row in rows)


def append_dataframe(path: Path, dataframe: DataFrame, header_rows: list[list[str]]) -> None:
    """Append `header_rows` and then the values of `dataframe`. The caller must have escaped formulas in both."""
    with path.open("a", encoding="utf-8", errors="replace", newline="") as file:
        csv.writer(file, lineterminator="\n").writerows(header_rows)
        dataframe.to_csv(file, header=False, index=False, lineterminator="\n")


def read_first_csv_row(path: Path) -> list[str]:
    """Return the cells of a CSV file's first line, or an empty list if that line is empty."""
    with path.open(encoding="utf-8-sig", errors="replace", newline="") as file:
        first_line = file.readline(_MAX_FIRST_ROW_CHARACTERS).strip()
    return next(csv.reader([first_line]), [])
