"""Works out which rows of a class list are pupils, and which columns hold what."""

from collections.abc import Callable, Sequence
from itertools import takewhile
from typing import NamedTuple

from mazedesk.errors import MazeError, quoted
from mazedesk.language import tr
from mazedesk.read.table import Row, Table
from mazedesk.sheets.class_list.words import (
    Role,
    heading_score,
    is_a_total,
    is_like_a_title,
    level_in,
    role_of,
)

_ROWS_SEARCHED = 30
_ROWS_SAMPLED = 200
_MOST_LEVEL_COLUMNS = 4


class Columns(NamedTuple):
    rows: list[Row]
    """The pupils' rows only."""
    given: int
    """The first name, or the whole name."""
    family: int | None
    levels: list[int]
    notes: list[str]


def find_columns(table: Table) -> Columns:
    rows = [row for row in table.rows if not is_a_total(row.filled[0])]
    header = max(rows[:_ROWS_SEARCHED], key=lambda row: heading_score(row.filled), default=None)
    if header and heading_score(header.filled):
        return _headed(header, rows, table.split_at_commas)
    if table.split_at_commas:
        rows = [_rejoined(row) for row in rows]
    rows, notes = _without_titles(rows)
    levels = [c for c in _columns_of(rows)[1:] if _holds_only_levels(rows, c)]
    return _guessed(rows, levels[:_MOST_LEVEL_COLUMNS], notes)


def _headed(header: Row, rows: list[Row], split_at_commas: bool) -> Columns:
    # Long lists repeat their headings on every page.
    rows = [row for row in rows if row.number > header.number and row.filled != header.filled]
    roles = list(map(role_of, header.cells))
    levels = [column for column, role in enumerate(roles) if role is Role.LEVEL]
    del levels[_MOST_LEVEL_COLUMNS:]

    def headed(role: Role) -> int | None:
        columns = [column for column, found in enumerate(roles) if found is role]
        # A column headed "Student" may hold numbers, beside one headed "Name".
        return max(columns, key=lambda column: _share(rows, column, _is_like_a_name), default=None)

    whole, first, last = headed(Role.NAME), headed(Role.FIRST), headed(Role.LAST)
    if first is not None and last is None and _share(rows, whole, _is_like_a_name) > 0.5:
        last = whole
    named = [column for column in (first, whole, last) if column is not None]
    if not named:
        guess = _guessed(rows, levels, [])
        if guess.given < len(roles) and roles[guess.given]:
            raise MazeError(tr("No column in row {row} is headed “Name”.", row=header.number))
        return guess
    given = named[0]
    if split_at_commas:
        rows = [_within(row, given, len(header.cells)) for row in rows]
    return Columns(rows, given, None if last == given else last, levels, [])


def _within(row: Row, column: int, width: int) -> Row:
    """Mends a row that is wider than its headings because of a comma in the name."""
    cells = list(row.cells)
    while len(cells) > width and cells[column + 1].strip():
        if width > 1 and not cells[column + 1].startswith(" "):
            break
        cells[column : column + 2] = [f"{cells[column]},{cells[column + 1]}"]
    return row._replace(cells=cells)


def _rejoined(row: Row) -> Row:
    """A comma with a space after it was typed as part of a name; programs write none."""
    cells = [row.cells[0]]
    for cell in row.cells[1:]:
        is_a_part = cell.startswith(" ") and _is_like_a_name(cell) and not level_in(cell)
        if is_a_part and _is_like_a_name(cells[-1].lstrip("0123456789")):
            cells[-1] += "," + cell
        else:
            cells.append(cell)
    return row._replace(cells=cells)


def _without_titles(rows: list[Row]) -> tuple[list[Row], list[str]]:
    def is_worded_as_one(row: Row) -> bool:
        return is_like_a_title(row.filled[0])

    worded = sum(map(is_worded_as_one, rows))
    wide = sum(len(row.filled) > 1 for row in rows)
    numbers = {row.number for row in rows}
    gaps = sum(row.number + 1 not in numbers for row in rows[:-1])

    def is_title(row: Row) -> bool:
        stands_out = len(row.filled[0].split()) > 2 or row.number + 1 not in numbers
        is_narrow = len(row.filled) == 1 and 2 * wide > len(rows)
        return (is_worded_as_one(row) and worded < len(rows)) or (is_narrow and stands_out)

    titles = list(takewhile(is_title, rows[:_ROWS_SEARCHED]))
    left_out = tr("Row {row}, {text}, looks like a title and was left out.")
    notes = [left_out.format(row=row.number, text=quoted(row.filled[0])) for row in titles]
    if not titles and gaps == 1 and len(rows) > 2 and rows[0].number + 1 not in numbers:
        kept = tr("Row {row}, {text}, was read as a name. Remove it if it is a title.")
        notes.append(kept.format(row=rows[0].number, text=quoted(rows[0].filled[0])))
    return rows[len(titles) :], notes


def _guessed(rows: list[Row], levels: list[int], notes: list[str]) -> Columns:
    others = [column for column in _columns_of(rows) if column not in levels]
    wordy = [column for column in others if _share(rows, column, _is_like_a_name) > 0.5]
    given = max(wordy, key=lambda c: _is_varied(rows, c), default=others[0] if others else 0)
    family = given + 1
    is_whole = _share(rows, given, lambda cell: " " in cell) > 0.5
    if family in wordy and not is_whole and _is_varied(rows, family):
        example = next(row for row in rows if row.cell(given) and row.cell(family))
        note = tr(
            "The columns have no headings, so row {row} was read as {name}, first name first. "
            "If that is wrong, head them “Last name” and “First name”.",
            row=example.number,
            name=quoted(f"{example.cell(given)} {example.cell(family)}"),
        )
        return Columns(rows, given, family, levels, [*notes, note])
    if family not in levels and _share(rows, family, bool) <= 0.5:
        partly = tr("Row {row} has more than one entry. Only {name} was read.")
        strays = [row for row in rows if row.cell(given) and row.cell(family)]
        notes = notes + [partly.format(row=r.number, name=quoted(r.cell(given))) for r in strays]
    return Columns(rows, given, None, levels, notes)


def _columns_of(rows: Sequence[Row]) -> list[int]:
    return sorted({c for row in rows for c, cell in enumerate(row.cells) if cell.strip()})


def _share(rows: Sequence[Row], column: int | None, test: Callable[[str], object]) -> float:
    sample = rows[:_ROWS_SAMPLED]
    return sum(bool(test(row.cell(column))) for row in sample) / max(len(sample), 1)


def _holds_only_levels(rows: Sequence[Row], column: int) -> bool:
    filled = [row for row in rows if row.cell(column)]
    return _share(filled, column, level_in) > 0.5


def _is_like_a_name(cell: str) -> bool:
    return any(map(str.isalpha, cell)) and not any(c.isdigit() or c == "@" for c in cell)


def _is_varied(rows: Sequence[Row], column: int) -> bool:
    """Names differ from row to row, unlike a teacher, a house or an F and an M."""
    cells = [row.cell(column) for row in rows]
    is_initials = all(len(cell) <= 1 and cell.isascii() for cell in cells)
    return not is_initials and 2 * len(set(cells)) > len(cells)
