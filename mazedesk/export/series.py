"""Saves several mazes under one name."""

from collections.abc import Iterator
from pathlib import Path

from mazedesk.art.style import Style
from mazedesk.atomic import write_files
from mazedesk.export.formats import format_for, maze_bytes, pages_of
from mazedesk.maze.maze import Maze
from mazedesk.page.paper import PAPERS


def save_series(mazes: Iterator[Maze], count: int, path: Path, solution: bool) -> None:
    """JSON holds a maze a line and PDF a maze a page. Pictures go to numbered files."""
    ending = path.suffix.lower()
    format_for(ending)  # refuses a wrong ending before any work is done
    if count > 1 and ending == ".pdf":
        from mazedesk.export.pdf import pdf_bytes

        each = [pages_of(maze, solution, Style(), PAPERS["letter"]) for maze in mazes]
        puzzles_first = [page for kind in zip(*each, strict=True) for page in kind]
        write_files({path: pdf_bytes(puzzles_first)})
        return
    contents = [maze_bytes(maze, ending, solution) for maze in mazes]
    if count == 1 or ending == ".json":
        write_files({path: b"".join(contents)})
    else:
        names = (f"{path.stem}-{number:0{len(str(count))}}" for number in range(1, count + 1))
        write_files(dict(zip(map(path.with_stem, names), contents, strict=True)))
