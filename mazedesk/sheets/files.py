"""Makes a set of worksheets, and turns it into pages and files."""

from collections.abc import Sequence
from itertools import islice
from pathlib import Path
from typing import NamedTuple

from mazedesk import limits
from mazedesk.art.style import Style
from mazedesk.atomic import check_distinct, write_files
from mazedesk.drawing import Drawing
from mazedesk.errors import MazeError
from mazedesk.export.listing import listing_csv
from mazedesk.fonts.application import ensure_application
from mazedesk.fonts.metrics import measure
from mazedesk.fonts.unprintable import unprintable_warnings
from mazedesk.language import tr
from mazedesk.maze.ages import PENCIL_MM
from mazedesk.maze.mismatch import explain_mismatch
from mazedesk.page.paper import Paper
from mazedesk.page.worksheet import Page, draw_pages, narrowest_corridor_mm
from mazedesk.progress import Progress, ignore_progress, stage
from mazedesk.read.text import clean_text
from mazedesk.read.word import word_silhouette
from mazedesk.sheets.mazes import pick_puzzles
from mazedesk.sheets.pages import Worksheets
from mazedesk.sheets.sheet import Sheet


class Printing(NamedTuple):
    """How a set goes onto paper. None of this changes its mazes."""

    paper: Paper
    answers_per_page: int = 1
    look: Style | None = None


class Corridor(NamedTuple):
    """The narrowest on any puzzle page."""

    mm: float
    page: int
    varies: bool


class SheetFiles(NamedTuple):
    """Where to write. Any may be left out."""

    worksheets: Path | None = None
    with_answers: bool = False
    answers: Path | None = None
    listing: Path | None = None

    @property
    def paths(self) -> list[Path]:
        return [path for path in (self.worksheets, self.answers, self.listing) if path]


def make_worksheets(
    sheet: Sheet,
    title: str = "",
    progress: Progress = ignore_progress,
    *,
    first_page_only: bool = False,
) -> Worksheets:
    title = _tidied(title)
    puzzles = pick_puzzles(sheet, word_silhouette, progress)
    wanted = sheet.per_page if first_page_only else None
    return Worksheets(sheet, list(islice(puzzles, wanted)), title)


def retitled(worksheets: Worksheets, title: str) -> Worksheets:
    return worksheets._replace(title=_tidied(title))


def pages_of(
    worksheets: Worksheets, printing: Printing, *, puzzles: bool = True, answers: bool = False
) -> Sequence[Drawing]:
    pages = worksheets.puzzle_pages() if puzzles else []
    if answers:
        pages += worksheets.answer_pages(printing.answers_per_page)
    return draw_pages(pages, printing.paper, measure, printing.look)


def corridor_of(
    worksheets: Worksheets, paper: Paper, progress: Progress = ignore_progress
) -> Corridor:
    # The ends move a maze's labels, but so little that one page of each board will do.
    samples: dict[object, tuple[int, Page]] = {}
    for number, page in enumerate(worksheets.puzzle_pages(), 1):
        samples.setdefault(page.tiles[0].maze.spec.board, (number, page))
    found: list[Corridor] = []
    for number, page in samples.values():
        progress(len(found) / len(samples))
        found.append(
            Corridor(narrowest_corridor_mm(page, paper, measure), number, len(samples) > 1)
        )
    return min(found)


def warnings_for(worksheets: Worksheets, corridor: Corridor) -> list[str]:
    sheet = worksheets.sheet
    warnings = []
    if corridor.mm < PENCIL_MM:
        problem = tr(
            "Corridors on page {page} are {width:.1f} mm wide, too narrow for a pencil.",
            page=corridor.page,
            width=corridor.mm,
        )
        advice = (
            tr("A short form of a long name gives wider ones.")
            if sheet.name_shaped
            else tr("Choose a smaller maze, or fewer on a page.")
        )
        warnings.append(f"{problem} {advice}")
    warnings += unprintable_warnings([worksheets.title, sheet.options.message, *sheet.names])
    warnings += _missed_grade(worksheets)
    distinct = len({puzzle.label for puzzle in worksheets.puzzles})
    if not sheet.same_maze and distinct < len(worksheets.puzzles):
        warnings.append(tr("This size has too few different mazes, so some appear more than once."))
    return warnings


def _missed_grade(worksheets: Worksheets) -> list[str]:
    """Only the first: the reason is usually the same for them all."""
    sheet = worksheets.sheet
    for index, (maze, label, _) in enumerate(worksheets.puzzles):
        if reason := explain_mismatch(maze, sheet.grade_at(index) or sheet.basis.grade):
            return [f"{tr('Maze {number}', number=label)}: {reason}"]
    return []


def save_worksheets(
    worksheets: Worksheets,
    printing: Printing,
    files: SheetFiles,
    progress: Progress = ignore_progress,
) -> None:
    """Writes every file or none."""
    from mazedesk.export.pdf import pdf_bytes

    check_distinct(files.paths)
    documents = {}
    if files.worksheets:
        documents[files.worksheets] = pages_of(worksheets, printing, answers=files.with_answers)
    if files.answers:
        documents[files.answers] = pages_of(worksheets, printing, puzzles=False, answers=True)
    contents = {}
    for index, (path, pages) in enumerate(documents.items()):
        part = stage(progress, index / len(documents), (index + 1) / len(documents))
        contents[path] = pdf_bytes(
            pages, code=worksheets.code, title=worksheets.name, progress=part
        )
    if files.listing:
        contents[files.listing] = _listing(worksheets)
    write_files(contents)


def print_worksheets(
    worksheets: Worksheets, printing: Printing, queue: str, with_answers: bool
) -> None:
    ensure_application()
    from mazedesk.export.printer import print_to_queue

    def lay_out(paper: Paper) -> Sequence[Drawing]:
        return pages_of(worksheets, printing._replace(paper=paper), answers=with_answers)

    print_to_queue(queue, printing.paper, lay_out, worksheets.name)


def _listing(worksheets: Worksheets) -> bytes:
    return listing_csv(
        (index // worksheets.sheet.per_page + 1, name, maze.code, maze.figures)
        for index, (maze, _, name) in enumerate(worksheets.puzzles)
    )


def _tidied(title: str) -> str:
    most = limits.LONGEST_TITLE
    if len(title) > most:
        raise MazeError(tr("A title can have at most {most} characters.", most=most))
    return clean_text(title)
