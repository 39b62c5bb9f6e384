"""The CSV list of puzzles that comes with a set of worksheets or a book."""

import csv
import io
from collections.abc import Iterable

from mazedesk.maze.measure import Figures
from mazedesk.read.files import FORMULA_STARTS

_COLUMNS = ("page", "name", "code", "grade", "solution_length")


def listing_csv(rows: Iterable[tuple[int, str, str, Figures]]) -> bytes:
    """Each row is a puzzle's page, name, code and figures."""
    text = io.StringIO()
    table = csv.writer(text)
    table.writerow(_COLUMNS)
    for page, name, code, figures in rows:
        # The apostrophe stops a spreadsheet from running a name as a formula.
        shown = f"'{name}" if name.startswith(FORMULA_STARTS) else name
        table.writerow([page, shown, code, figures.grade, figures.solution_length])
    # Excel misreads accents without a byte order mark; plain ASCII is better off without one.
    return text.getvalue().encode("ascii" if text.getvalue().isascii() else "utf-8-sig")
