"""A table's rows, whatever kind of file they came from, and the limits on them."""

import re
from collections.abc import Container, Iterable, Sequence
from typing import NamedTuple

from mazedesk import limits
from mazedesk.errors import MazeError
from mazedesk.language import tr

MOST_COLUMNS = 200
MOST_FILLED_CELLS = 200_000
ROWS_MARKED = 12
_RULE = re.compile(r"[-=_*~`|:]{2,}|```\w*|\|?")
"""A row that is blank, or only a line between others."""


class Row(NamedTuple):
    number: int
    """As a spreadsheet counts them, blank rows included."""
    cells: Sequence[str]
    hidden: bool = False
    """By a workbook's filter, or by hand."""
    is_marked: bool = False
    """As headings are: in bold, where the rows below are not."""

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


def with_heading_marked(rows: list[Row], bold: Container[int]) -> list[Row]:
    """A bold row with plain ones below it, and nothing but titles above."""
    for at, row in enumerate(rows[:ROWS_MARKED]):
        below = rows[at + 1 : at + 3]
        is_full = all(len(row.filled) > 1 or len(other.filled) == 1 for other in below)
        if row.number in bold and below and is_full and not any(r.number in bold for r in below):
            return [*rows[:at], row._replace(is_marked=True), *rows[at + 1 :]]
        if row.number not in bold and len(row.filled) >= len(rows[len(rows) // 2].filled):
            break
    return rows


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
