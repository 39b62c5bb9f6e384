"""Reads pupils from a class list, as schools save them. docs/worksheets.md has the rules."""

import re
import unicodedata
from pathlib import Path
from typing import NamedTuple

from mazedesk import limits
from mazedesk.errors import MazeError, quoted
from mazedesk.language import tr
from mazedesk.read.files import FORMULA_STARTS, read_file
from mazedesk.read.table import Row, Table, table_in_bytes, table_in_text
from mazedesk.sheets.class_list.columns import Columns, find_columns
from mazedesk.sheets.class_list.words import (
    heading_score,
    is_near_a_level,
    is_school_year,
    level_in,
)
from mazedesk.sheets.sheet import Pupil

_BULLET = re.compile(r"^(\d{1,4}[.)]|[•·◦▪*–-]) +(?=\w)")
_SUFFIX = re.compile(r"(jr|sr|ii|iii|iv)\.?", re.IGNORECASE)
_JOINERS = "\u200c\u200d"


class ClassList(NamedTuple):
    pupils: tuple[Pupil, ...] = ()
    notes: tuple[str, ...] = ()
    """What had to be guessed or was left out, each naming its row."""


def read_class_list(path: Path) -> ClassList:
    content = read_file(path, limits.LARGEST_LIST_BYTES)
    return _class_list(table_in_bytes(content, None, heading_score))


def class_list_in_text(text: str) -> ClassList:
    return _class_list(table_in_text(text, heading_score))


def _class_list(table: Table) -> ClassList:
    notes: list[str] = []
    if table.split_at_commas and len(table.rows) == 1 and _is_a_run_of_names(table.rows[0]):
        (row,) = table.rows
        table = Table([Row(row.number, [name]) for name in row.filled])
        notes.append(tr("Row {row} was read as names with commas between them.", row=row.number))
    columns = find_columns(table)
    notes += columns.notes
    levels = _levels(columns, notes)
    pupils = []
    for row in columns.rows:
        if name := _name_in(row, columns, notes):
            pupils.append(Pupil(name, levels.get(row.number)))
        else:
            notes.append(tr("Row {row} has no name and was left out.", row=row.number))
    if not pupils:
        raise MazeError(tr("There are no names in that class list."))
    return ClassList(tuple(pupils), tuple(notes))


def _is_a_run_of_names(row: Row) -> bool:
    def is_a_name(cell: str) -> bool:
        return not (level_in(cell) or _SUFFIX.fullmatch(cell) or any(map(str.isdigit, cell)))

    return len(row.filled) > 2 and all(map(is_a_name, row.filled))


def _name_in(row: Row, columns: Columns, notes: list[str]) -> str:
    raw = row.cell(columns.given), row.cell(columns.family)
    if any(cell.count("\n") > 1 for cell in raw):
        raise MazeError(
            tr("Row {row} runs over several lines. Is a quotation mark missing?", row=row.number)
        )
    if sum(map(len, raw)) > limits.LONGEST_NAME:
        raise MazeError(
            tr(
                "The name in row {row} is longer than {most} characters.",
                row=row.number,
                most=limits.LONGEST_NAME,
            )
        )
    given, family = map(_tidied, raw)
    if given and family:
        # One of the two columns may hold the whole name already.
        for part, whole in ((given, family), (family, given)):
            if not set(part.split()) < set(whole.replace(",", " ").split()):
                continue
            return _first_name_first(whole, row, notes)
        return f"{given} {family}"
    return _first_name_first(given or family, row, notes)


def _first_name_first(name: str, row: Row, notes: list[str]) -> str:
    if name.startswith(FORMULA_STARTS):
        return name
    parts = [part.strip() for part in name.split(",") if part.strip()]
    suffixes = [part for part in parts[1:] if _SUFFIX.fullmatch(part)]
    names = [part for part in parts if part not in suffixes]
    if len(names) == 2:
        return " ".join([names[1], names[0], *suffixes])
    if len(names) > 2:
        note = tr("Row {row} has several commas, so {name} is printed as it stands.")
        notes.append(note.format(row=row.number, name=quoted(name)))
    return name


def _tidied(cell: str) -> str:
    spaced = " ".join(unicodedata.normalize("NFC", cell).split())
    visible = (
        c for c in spaced if c in _JOINERS or unicodedata.category(c) not in ("Cc", "Cf", "Cs")
    )
    return _BULLET.sub("", "".join(visible)).strip(" ,;")


def _levels(columns: Columns, notes: list[str]) -> dict[int, str]:
    """Each row's difficulty, if it has one."""
    levels: dict[int, str] = {}
    for column in columns.levels:
        unknown = []
        found = {}
        for row in columns.rows:
            if level := level_in(row.cell(column)):
                found[row.number] = level
                if levels.get(row.number, level) != level:
                    raise MazeError(tr("Row {row} has two different difficulties.", row=row.number))
            elif not is_school_year(row.cell(column)):
                unknown.append(row)
        for row in unknown:
            if found or is_near_a_level(row.cell(column)):
                raise MazeError(_unknown_level(row, column))
        notes += [_unknown_level(row, column) for row in unknown[:1]]
        levels |= found
    return levels


def _unknown_level(row: Row, column: int) -> str:
    return tr(
        "Row {row}: {value} is not a difficulty. Write easy, medium, hard, extreme or evil, "
        "or leave it blank.",
        row=row.number,
        value=quoted(row.cell(column)),
    )
