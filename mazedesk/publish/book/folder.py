"""Exports a book's mazes as separate pictures, for people who lay out their pages elsewhere."""

from contextlib import suppress
from pathlib import Path

from mazedesk.atomic import cannot_write, write_files
from mazedesk.draw.book.front import ANSWER_LOOK
from mazedesk.errors import OutputError
from mazedesk.maze.maze import build
from mazedesk.progress import Watch, unwatched
from mazedesk.publish.book.book import Book
from mazedesk.publish.single import maze_bytes


def picture_paths(folder: Path, count: int, ending: str) -> list[tuple[Path, Path]]:
    """For each maze, its puzzle's file and its answer's. They sort in the book's order."""
    return [
        (folder / f"maze-{number:03}.{ending}", folder / f"answer-{number:03}.{ending}")
        for number in range(1, count + 1)
    ]


def write_pictures(book: Book, folder: Path, ending: str, watch: Watch = unwatched) -> int:
    """Gives the number of files. The folder is made if need be, but not its parent."""
    contents = {}
    for number, (puzzle, answer) in enumerate(picture_paths(folder, len(book.puzzles), ending), 1):
        watch((number - 1) / len(book.puzzles))
        maze = build(book.puzzles[number - 1].spec)
        contents[puzzle] = maze_bytes(maze, ending)
        contents[answer] = maze_bytes(maze, ending, solution=True, look=ANSWER_LOOK)
    watch(1)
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
