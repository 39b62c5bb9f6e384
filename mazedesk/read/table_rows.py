"""A table's rows, whatever kind of file they came from, and the limits on them."""

import re
from collections.abc import Iterable, Sequence
from typing import NamedTuple

from mazedesk import limits
from mazedesk.errors import MazeError
from mazedesk.language import tr

MOST_COLUMNS = 200
MOST_FILLED_CELLS = 200_000
_RULE = re.compile(r"[-=_*~`|:]{2,}|```\w*|\|?")
"""A row that is blank, or only a line between others."""


class Row(NamedTuple):
    number: int
    """As a spreadsheet counts them, blank rows included."""
    cells: Sequence[str]
    hidden: bool = False
    """By a workbook's filter, or by hand."""

    def cell(self, column: int | None) -> str:
        return "" if column is None or column >= len(self.cells) else self.cells[column].strip()

    @property
    def filled(self) -> list[str]:
        return [cell.strip() for cell in self.cells if cell.strip()]

    @property
    def width(self) -> int:
        """Up to its last filled cell."""
        return max((at for at, cell in enumerate(self.cells, 1) if cell.strip()), default=0)


def too_large() -> MazeError:
    return MazeError(tr("That list is too large. Copy the part that you need into a new file."))


def too_many_rows() -> MazeError:
    return MazeError(tr("A list can have at most {most} rows.", most=limits.MOST_LIST_ROWS))


def not_a_table() -> MazeError:
    return MazeError(tr("That is not a list. Use a text, CSV, TSV or .xlsx file."))


def filled_rows(records: Iterable[Sequence[object]]) -> list[Row]:
    rows = []
    filled = 0
    blank = None
    for number, record in enumerate(records, 1):
        # openpyxl repeats one object for each row in a gap, and there may be a million.
        if record is blank or all(cell in (None, "") for cell in record):
            blank = record
            continue
        row = Row(number, ["" if cell is None else str(cell) for cell in record[:MOST_COLUMNS]])
        if not _RULE.fullmatch("".join(row.filled)):
            rows.append(row)
            filled += len(row.filled)
        if filled > MOST_FILLED_CELLS:
            raise too_large()
        if len(rows) > limits.MOST_LIST_ROWS:
            raise too_many_rows()
    return rows
