"""Turns a class list's bytes or text into rows of cells."""

import codecs
import csv
import io
import re
import warnings
import zipfile
from collections.abc import Iterable, Iterator, Sequence
from itertools import islice
from typing import NamedTuple

from mazedesk import limits
from mazedesk.errors import MazeError
from mazedesk.language import tr
from mazedesk.sheets.class_list.words import heading_score

_ZIP = b"PK\x03\x04"
_OLD_OFFICE = b"\xd0\xcf\x11\xe0"
_OTHER_FILES = (b"%PDF", b"{\\rtf", b"\x89PNG", b"\xff\xd8\xff", b"GIF8")
_MOST_COLUMNS = 200
_ROWS_IN_A_WORKSHEET = 2**20
_MOST_LINES = 100_000
"""Spreadsheets may save thousands of blank rows below a list."""
_MOST_FILLED_CELLS = 200_000
_LINES_SAMPLED = 200
_DELIMITERS = "\t;,|"
_DECLARED_DELIMITER = re.compile(r'"?sep=(.)"?[\r\n]', re.IGNORECASE)
_RULE = re.compile(r"[-=_*~`|]*|```\w*")
"""A row that is blank, or only a line between others."""
_UNUSUAL_LINE_END = re.compile("[\x0b\x0c\x85\u2028\u2029]")


class Row(NamedTuple):
    number: int
    """As a spreadsheet counts them, blank rows included."""
    cells: Sequence[str]

    def cell(self, column: int | None) -> str:
        return "" if column is None or column >= len(self.cells) else self.cells[column].strip()

    @property
    def filled(self) -> list[str]:
        return [cell.strip() for cell in self.cells if cell.strip()]


class Table(NamedTuple):
    rows: list[Row]
    split_at_commas: bool = False
    """If so, an unquoted "Last, First" has become two cells, the second starting with a space."""


def _too_large() -> MazeError:
    return MazeError(
        tr(
            "That is too large to be a class list, which has at most {most} rows.",
            most=limits.MOST_LIST_ROWS,
        )
    )


def table_in_bytes(content: bytes) -> Table:
    if len(content) > limits.LARGEST_LIST_BYTES:
        raise _too_large()
    if content.startswith(_ZIP):
        return Table(_workbook_rows(content))
    if content.startswith(_OLD_OFFICE):
        raise MazeError(
            tr("That is an old or password-protected Office file. Save it as .xlsx or CSV.")
        )
    if content.startswith(_OTHER_FILES):
        raise _not_a_list()
    return table_in_text(_decoded(content))


def table_in_text(text: str) -> Table:
    if len(text) > limits.LARGEST_LIST_BYTES:
        raise _too_large()
    text = _UNUSUAL_LINE_END.sub("\n", text.lstrip("\ufeff").rstrip("\0\x1a"))
    if max(text.count("\n"), text.count("\r")) > _MOST_LINES:
        raise _too_large()
    if "\0" in text:
        raise _not_a_list()
    try:
        declared = _DECLARED_DELIMITER.match(text)
        delimiter = declared[1] if declared and declared[1] in _DELIMITERS else _delimiter(text)
        rows = _kept(_records(text, delimiter))
    except csv.Error:
        raise _not_a_list() from None
    return Table(rows[1:] if declared else rows, delimiter == ",")


def _not_a_list() -> MazeError:
    return MazeError(tr("That is not a class list. Use a text, CSV, TSV or .xlsx file."))


def _decoded(content: bytes) -> str:
    encodings = ["utf-8", "cp1252"]
    if content.startswith((codecs.BOM_UTF32_LE, codecs.BOM_UTF32_BE)):
        encodings = ["utf-32"]
    elif content.startswith((codecs.BOM_UTF16_LE, codecs.BOM_UTF16_BE)):
        encodings = ["utf-16"]
    elif 8 * content.rstrip(b"\0").count(0) > len(content):
        is_little = content[1::2].count(0) > content[::2].count(0)
        encodings = ["utf-16-le" if is_little else "utf-16-be"]
    for encoding in encodings:
        try:
            return content.decode(encoding)
        except UnicodeError:
            continue
    raise _not_a_list()


def _records(text: str, delimiter: str) -> Iterator[list[str]]:
    return csv.reader(io.StringIO(text, newline=None), delimiter=delimiter)


def _delimiter(text: str) -> str:
    """The one that gives headings; failing that, a comma only if nothing else splits the rows.

    csv.Sniffer will not do: it splits a column of plain names at some letter.
    """
    samples = {
        delimiter: _kept(islice(_records(text, delimiter), _LINES_SAMPLED))
        for delimiter in _DELIMITERS
    }
    for delimiter, rows in samples.items():
        if any(len(row.filled) > 1 and heading_score(row.filled) for row in rows):
            return delimiter
    splits = {key: sum(len(row.filled) > 1 for row in rows) for key, rows in samples.items()}
    for delimiter in "\t;":
        if splits[delimiter] and splits[delimiter] >= min(splits[","], len(samples[","]) / 2):
            return delimiter
    return ","


def _kept(records: Iterable[Sequence[object]]) -> list[Row]:
    rows = []
    filled = 0
    blank = None
    for number, record in enumerate(records, 1):
        # openpyxl repeats one object for each row in a gap, and there may be a million.
        if record is blank or not any(record):
            blank = record
            continue
        row = Row(number, ["" if cell is None else str(cell) for cell in record[:_MOST_COLUMNS]])
        if not _RULE.fullmatch("".join(row.filled)):
            rows.append(row)
            filled += len(row.filled)
        if filled > _MOST_FILLED_CELLS:
            raise _too_large()
        if len(rows) > limits.MOST_LIST_ROWS:
            raise MazeError(
                tr("A class list can have at most {most} rows.", most=limits.MOST_LIST_ROWS)
            )
    return rows


def _workbook_rows(content: bytes) -> list[Row]:
    try:
        with zipfile.ZipFile(io.BytesIO(content)) as archive:
            parts = archive.infolist()
        # zipfile never unpacks more than a part declares, so this stops a zip bomb unopened.
        if sum(part.file_size for part in parts) > limits.LARGEST_UNPACKED_LIST_BYTES:
            raise _too_large()
        if any(part.compress_type > zipfile.ZIP_DEFLATED for part in parts):
            raise _not_a_list()
        with warnings.catch_warnings(action="ignore"):
            return _rows_of_best_worksheet(content)
    except MazeError:
        raise
    except Exception:  # a damaged workbook can raise nearly anything from openpyxl
        raise _not_a_list() from None


def _rows_of_best_worksheet(content: bytes) -> list[Row]:
    """The tab that was showing when the file was saved, unless only another has headings."""
    from openpyxl import load_workbook

    workbook = load_workbook(io.BytesIO(content), read_only=True, data_only=True, keep_links=False)
    visible = [sheet for sheet in workbook.worksheets if sheet.sheet_state == "visible"]
    first_filled: list[Row] = []
    for sheet in sorted(visible, key=lambda sheet: sheet is not workbook.active)[:8]:
        # Some programs write a wrong size into the file, which would hide rows.
        sheet.reset_dimensions()
        records = sheet.iter_rows(max_col=_MOST_COLUMNS, values_only=True)
        rows = _kept(islice(records, _ROWS_IN_A_WORKSHEET))
        if any(heading_score(row.filled) for row in rows[:_LINES_SAMPLED]):
            return rows
        first_filled = first_filled or rows
    return first_filled
