"""Reads the rows of an xlsx workbook."""

import io
import re
import warnings
import zipfile
from collections.abc import Callable, Sequence
from itertools import islice
from typing import Any

from mazedesk import limits
from mazedesk.errors import MazeError
from mazedesk.language import tr
from mazedesk.read.table_rows import (
    MOST_COLUMNS,
    ROWS_MARKED,
    Row,
    filled_rows,
    not_a_table,
    with_heading_marked,
)

_ROWS_IN_A_WORKSHEET = 2**20
_MOST_TABS = 8
_ROWS_SAMPLED = 200
_ROW_TAG = re.compile(rb"<(?:\w+:)?row\s[^<>]*")
_HIDDEN = re.compile(rb"""\shidden=["'](1|true)""")
_NUMBER = re.compile(rb"""\sr=["'](\d{1,7})""")


def workbook_rows(content: bytes, is_heading: Callable[[Sequence[str]], object]) -> list[Row]:
    """Of the tab that was showing when the file was saved, unless only another has headings."""
    try:
        with zipfile.ZipFile(io.BytesIO(content)) as archive:
            parts = archive.infolist()
            # zipfile never unpacks more than a part declares, so this stops a zip bomb unopened.
            if sum(part.file_size for part in parts) > limits.LARGEST_UNPACKED_LIST_BYTES:
                raise MazeError(
                    tr("That workbook is too large. Copy the list into a new one, or save as CSV.")
                )
            if any(part.compress_type > zipfile.ZIP_DEFLATED for part in parts):
                raise not_a_table()
            with warnings.catch_warnings(action="ignore"):
                rows, part_name = _best_tab(content, is_heading)
            hidden = _hidden_rows(archive.read(part_name)) if rows else set()
        return [row._replace(hidden=row.number in hidden) for row in rows]
    except MazeError:
        raise
    except Exception:  # a damaged workbook can raise nearly anything from openpyxl
        raise not_a_table() from None


def _best_tab(
    content: bytes, is_heading: Callable[[Sequence[str]], object]
) -> tuple[list[Row], str]:
    from openpyxl import load_workbook

    workbook = load_workbook(io.BytesIO(content), read_only=True, data_only=True, keep_links=False)
    visible = [sheet for sheet in workbook.worksheets if sheet.sheet_state == "visible"]
    first_filled: tuple[list[Row], str] = ([], "")
    for sheet in sorted(visible, key=lambda sheet: sheet is not workbook.active)[:_MOST_TABS]:
        # Some programs write a wrong size into the file, which would hide rows.
        sheet.reset_dimensions()
        records = sheet.iter_rows(max_col=MOST_COLUMNS, values_only=True)
        rows = filled_rows(islice(records, _ROWS_IN_A_WORKSHEET))
        rows = with_heading_marked(rows, _bold_rows(sheet, rows))
        found = rows, sheet._worksheet_path  # type: ignore[attr-defined]
        if any(is_heading(row.filled) for row in rows[:_ROWS_SAMPLED]):
            return found
        if not first_filled[0]:
            first_filled = found
    return first_filled


def _bold_rows(sheet: Any, rows: Sequence[Row]) -> set[int]:
    last = min(rows[: ROWS_MARKED + 2][-1].number, _ROWS_SAMPLED) if rows else 1
    return {
        number
        for number, cells in enumerate(sheet.iter_rows(max_row=last, max_col=MOST_COLUMNS), 1)
        if all(cell.font.b for cell in cells if cell.value is not None)
    }


def _hidden_rows(tab: bytes) -> set[int]:
    """openpyxl tells which rows are hidden only if it holds every cell in memory."""
    tags = (tag for tag in _ROW_TAG.findall(tab) if _HIDDEN.search(tag))
    return {int(number[1]) for tag in tags if (number := _NUMBER.search(tag))}
