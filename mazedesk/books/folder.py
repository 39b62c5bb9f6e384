"""Exports a book's mazes as separate pictures, for people who lay out their pages elsewhere."""

from concurrent.futures import ThreadPoolExecutor
from contextlib import suppress
from pathlib import Path

from mazedesk.atomic import cannot_write, write_files
from mazedesk.books.book import Book
from mazedesk.books.layout.styles import answer_style
from mazedesk.books.pool import cores
from mazedesk.errors import OutputError
from mazedesk.export.formats import maze_bytes
from mazedesk.maze.maze import build
from mazedesk.progress import Progress, ignore_progress

_MOST_THREADS = 8


def _pictures(book: Book, folder: Path, ending: str, progress: Progress) -> dict[Path, bytes]:
    puzzles = book.found

    def pair(number: int) -> dict[Path, bytes]:
        maze, style = build(puzzles[number - 1].spec), book.pagination.style_of(number)
        return {
            folder / f"maze-{number:03}.{ending}": maze_bytes(maze, ending, False, style),
            folder / f"answer-{number:03}.{ending}": maze_bytes(
                maze, ending, True, answer_style(style.without_pictures(), maze.spec)
            ),
        }

    count = len(puzzles)
    # The first is made here, since Qt must not be started on a thread that then ends.
    contents = pair(1)
    # Most of a PNG's time is compression, during which Qt lets other threads run.
    threads = ThreadPoolExecutor(min(cores(), _MOST_THREADS))
    try:
        for done, files in enumerate(threads.map(pair, range(2, count + 1)), 2):
            contents |= files
            progress(done / count)
    finally:
        threads.shutdown(cancel_futures=True)
    return contents


def write_pictures(
    book: Book, folder: Path, ending: str, progress: Progress = ignore_progress
) -> int:
    """Gives the number of files. The folder is made if need be, but not its parent."""
    contents = _pictures(book, folder, ending, progress)
    is_new = not folder.is_dir()
    try:
        folder.mkdir(exist_ok=True)
    except (OSError, ValueError) as error:
        raise cannot_write(folder, error) from error
    try:
        write_files(contents)
    except OutputError:
        if is_new:
            with suppress(OSError):
                folder.rmdir()
        raise
    return len(contents)
