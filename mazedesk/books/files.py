"""Writes a book's interior, cover and list: all of them, or none."""

from pathlib import Path
from typing import NamedTuple

from mazedesk.atomic import check_distinct, write_files
from mazedesk.books.book import Book
from mazedesk.books.layout.wording import puzzle_name
from mazedesk.books.preflight import check_cover, check_interior
from mazedesk.books.report import Report
from mazedesk.errors import MazeError, OutputError, quoted
from mazedesk.export.listing import listing_csv
from mazedesk.export.pdf import pdf_bytes
from mazedesk.language import tr
from mazedesk.maze.code import encode
from mazedesk.progress import Progress, ignore_progress, stage


class BookFiles(NamedTuple):
    interior: Path
    cover: Path | None = None
    listing: Path | None = None

    def check(self) -> None:
        for path, ending in zip(self, (".pdf", ".pdf", ".csv"), strict=True):
            if path and path.suffix.lower() != ending:
                raise MazeError(
                    tr("End the name {name} with {ending}.", name=quoted(path.name), ending=ending)
                )
        check_distinct([path for path in self if path])


def write_book(book: Book, files: BookFiles, progress: Progress = ignore_progress) -> Report:
    """Nothing is written unless the preflight passes."""
    files.check()
    binding = book.pagination.binding
    contents = {files.interior: pdf_bytes(book.interior, stage(progress, 0, 0.7))}
    report = Report(
        check_interior(contents[files.interior], binding.trim, stage(progress, 0.7, 0.95)), []
    )
    if files.cover:
        contents[files.cover] = pdf_bytes(book.cover)
        report = report._replace(cover=check_cover(contents[files.cover], binding))
    if report.failures:
        problems = " ".join(finding.message for finding in report.failures)
        raise OutputError(
            tr(
                "The book failed its preflight, so nothing was written. {problems}",
                problems=problems,
            )
        )
    if files.listing:
        contents[files.listing] = _listing(book)
    progress(1)
    write_files(contents)
    return report


def _listing(book: Book) -> bytes:
    return listing_csv(
        (
            book.pagination.puzzle_page(number),
            puzzle_name(number),
            encode(puzzle.spec),
            puzzle.figures,
        )
        for number, puzzle in enumerate(book.puzzles, 1)
    )
