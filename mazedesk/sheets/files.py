"""Saves and prints a set of worksheets."""

from pathlib import Path
from typing import NamedTuple

from mazedesk.atomic import check_distinct, write_files
from mazedesk.export.listing import listing_csv
from mazedesk.fonts.application import ensure_application
from mazedesk.progress import Progress, ignore_progress, stage
from mazedesk.sheets.pages import Printing, Worksheets


class SheetFiles(NamedTuple):
    """Where to write. Any may be left out."""

    worksheets: Path | None = None
    with_answers: bool = False
    answers: Path | None = None
    listing: Path | None = None

    @property
    def paths(self) -> list[Path]:
        return [path for path in (self.worksheets, self.answers, self.listing) if path]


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
        documents[files.worksheets] = worksheets.document(printing, answers=files.with_answers)
    if files.answers:
        documents[files.answers] = worksheets.document(printing, puzzles=False, answers=True)
    contents = {}
    for index, (path, document) in enumerate(documents.items()):
        part = stage(progress, index / len(documents), (index + 1) / len(documents))
        contents[path] = pdf_bytes(document, part)
    if files.listing:
        contents[files.listing] = _listing(worksheets)
    write_files(contents)


def print_worksheets(
    worksheets: Worksheets, printing: Printing, queue: str, with_answers: bool
) -> None:
    ensure_application()
    from mazedesk.export.printer import print_to_queue

    print_to_queue(queue, worksheets.document(printing, answers=with_answers))


def _listing(worksheets: Worksheets) -> bytes:
    return listing_csv(
        (number, name, maze.code, maze.figures)
        for number, page in enumerate(worksheets.pages, 1)
        for maze, _, name in page
    )
