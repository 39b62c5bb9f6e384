"""Makes a set of worksheets, and turns it into pages and files."""

import csv
import io
from collections.abc import Sequence
from itertools import islice
from pathlib import Path
from typing import NamedTuple

from mazedesk import limits
from mazedesk.atomic import write_files
from mazedesk.draw.drawing import Drawing
from mazedesk.draw.look import Look
from mazedesk.draw.page import Page, narrowest_corridor_mm
from mazedesk.draw.paper import Paper
from mazedesk.draw.sheet import Worksheets, drawings_of
from mazedesk.errors import MazeError
from mazedesk.fonts.metrics import measure, missing_characters
from mazedesk.language import tr
from mazedesk.maze.cutting.silhouette import Silhouette
from mazedesk.plan.ages import PENCIL_MM
from mazedesk.plan.sheet import Sheet
from mazedesk.plan.sheet_mazes import pick_puzzles
from mazedesk.progress import Watch, stage, unwatched

_LIST_COLUMNS = ("page", "name", "code", "grade", "solution_length")
_FORMULA_STARTS = ("=", "+", "-", "@")


class Printing(NamedTuple):
    """How a set goes onto paper. None of this changes its mazes."""

    paper: Paper
    answers_per_page: int = 1
    two_sided: bool = False
    look: Look | None = None


class Files(NamedTuple):
    """Where to write. Any may be left out."""

    worksheets: Path | None = None
    with_answers: bool = False
    answers: Path | None = None
    listing: Path | None = None


def make_worksheets(
    sheet: Sheet, title: str = "", watch: Watch = unwatched, *, first_page_only: bool = False
) -> Worksheets:
    title = " ".join(title.split())
    if len(title) > limits.LONGEST_TITLE:
        raise MazeError(
            tr("A title can have at most {most} characters.", most=limits.LONGEST_TITLE)
        )
    puzzles = pick_puzzles(sheet, _shape_of_name, watch)
    return Worksheets(
        sheet, list(islice(puzzles, sheet.per_page if first_page_only else None)), title
    )


def pages_of(
    worksheets: Worksheets, printing: Printing, *, puzzles: bool = True, answers: bool = False
) -> Sequence[Drawing]:
    parts = [
        worksheets.puzzle_pages() if puzzles else [],
        worksheets.answer_pages(printing.answers_per_page) if answers else [],
    ]
    return drawings_of(parts, printing.paper, measure, printing.look, printing.two_sided)


def corridor_of(worksheets: Worksheets, paper: Paper, watch: Watch = unwatched) -> float:
    """The narrowest corridor on a puzzle page, in millimeters."""
    pages = worksheets.puzzle_pages()
    # The ends move a maze's labels, but so little that one page of each board will do.
    samples: dict[object, Page] = {}
    for page in pages:
        samples.setdefault(page.tiles[0].maze.spec.board, page)
    widths = []
    for page in samples.values():
        watch(len(widths) / len(samples))
        widths.append(narrowest_corridor_mm(page, paper, measure))
    return min(widths)


def warnings_for(worksheets: Worksheets, corridor_mm: float) -> list[str]:
    warnings = []
    if corridor_mm < PENCIL_MM:
        warnings.append(
            tr(
                "Corridors are {width:.1f} mm wide, too narrow for a pencil. "
                "Choose a smaller maze, or fewer on a page.",
                width=corridor_mm,
            )
        )
    sheet = worksheets.sheet
    if missing := missing_characters(
        " ".join([worksheets.title, sheet.options.message, *sheet.names])
    ):
        named = ", ".join(
            f"{c} (U+{ord(c):04X})" if c.isprintable() else f"U+{ord(c):04X}" for c in missing
        )
        warnings.append(
            tr("No installed font can print these characters: {characters}", characters=named)
        )
    distinct = len({puzzle.label for puzzle in worksheets.puzzles})
    if not sheet.same_maze and distinct < len(worksheets.puzzles):
        warnings.append(tr("This size has too few different mazes, so some appear more than once."))
    return warnings


def save_worksheets(
    worksheets: Worksheets, printing: Printing, files: Files, watch: Watch = unwatched
) -> None:
    """Writes every file or none."""
    from mazedesk.export.pdf import pdf_bytes

    documents = {}
    if files.worksheets:
        documents[files.worksheets] = pages_of(worksheets, printing, answers=files.with_answers)
    if files.answers:
        documents[files.answers] = pages_of(worksheets, printing, puzzles=False, answers=True)
    title = worksheets.title or tr("Sheet {number}", number=worksheets.sheet.number)
    contents = {}
    for index, (path, pages) in enumerate(documents.items()):
        part = stage(watch, index / len(documents), (index + 1) / len(documents))
        contents[path] = pdf_bytes(pages, code=worksheets.code, title=title, watch=part)
    if files.listing:
        contents[files.listing] = listing_bytes(worksheets)
    write_files(contents)


def listing_bytes(worksheets: Worksheets) -> bytes:
    text = io.StringIO()
    table = csv.writer(text)
    table.writerow(_LIST_COLUMNS)
    for index, (maze, _, name) in enumerate(worksheets.puzzles):
        # The apostrophe stops a spreadsheet from running a name as a formula.
        shown = f"'{name}" if name.startswith(_FORMULA_STARTS) else name
        page = index // worksheets.sheet.per_page + 1
        table.writerow([page, shown, maze.code, maze.figures.grade, maze.figures.solution_length])
    # Excel misreads accents without a byte order mark; plain ASCII is better off without one.
    return text.getvalue().encode("ascii" if text.getvalue().isascii() else "utf-8-sig")


def _shape_of_name(name: str) -> Silhouette:
    from mazedesk.fonts.application import ensure_application

    ensure_application()
    from mazedesk.read.word import word_silhouette

    return word_silhouette(name)
