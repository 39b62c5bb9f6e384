"""Saves one maze, in the format that the file's ending names."""

from collections.abc import Callable, Sequence
from os import PathLike
from pathlib import Path
from typing import NamedTuple

from mazedesk.art.maze_art import MazeArt
from mazedesk.art.style import Style
from mazedesk.atomic import write_file
from mazedesk.drawing import Drawing
from mazedesk.errors import MazeError, quoted
from mazedesk.fonts.application import ensure_application
from mazedesk.fonts.metrics import measure
from mazedesk.language import phrase, tr
from mazedesk.maze.maze import Maze
from mazedesk.page.paper import PAPERS, Paper


class Format(NamedTuple):
    label: str
    encode: Callable[[Maze, bool, Style, Paper], bytes]


def pages_of(maze: Maze, solution: bool, look: Style, paper: Paper) -> Sequence[Drawing]:
    """What is printed and what a PDF holds: the puzzle, then the solution if it is wanted."""
    from mazedesk.page.worksheet import maze_pages

    return maze_pages(maze, paper, measure, with_answer=solution, look=look)


def _pdf(maze: Maze, solution: bool, look: Style, paper: Paper) -> bytes:
    from mazedesk.export.pdf import pdf_bytes

    title = tr("Maze {number}", number=maze.seed)
    return pdf_bytes(pages_of(maze, solution, look, paper), code=maze.code, title=title)


def _png(maze: Maze, solution: bool, look: Style, _: Paper) -> bytes:
    ensure_application()
    from mazedesk.export.png import png_bytes

    return png_bytes(MazeArt(maze, look).drawing(solution), maze.code)


def _svg(maze: Maze, solution: bool, look: Style, _: Paper) -> bytes:
    from mazedesk.export.svg import svg_bytes

    return svg_bytes(MazeArt(maze, look).drawing(solution), maze.code)


def _json(maze: Maze, *_: object) -> bytes:
    from mazedesk.export.json import maze_json

    return f"{maze_json(maze)}\n".encode()


FORMATS = {
    ".pdf": Format(phrase("PDF page"), _pdf),
    ".png": Format(phrase("PNG picture"), _png),
    ".svg": Format(phrase("SVG drawing"), _svg),
    ".json": Format(phrase("JSON data"), _json),
}


def format_for(ending: str) -> Format:
    """`ending` may come with or without its dot, in any case."""
    found = FORMATS.get("." + ending.lower().removeprefix("."))
    if found:
        return found
    advice = tr("End the file’s name with one of these: {endings}.", endings=", ".join(FORMATS))
    if ending:
        advice = tr("MazeDesk cannot save {ending} files.", ending=quoted(ending)) + " " + advice
    raise MazeError(advice)


def maze_bytes(
    maze: Maze,
    ending: str,
    solution: bool = False,
    look: Style | None = None,
    paper: Paper | None = None,
) -> bytes:
    return format_for(ending).encode(maze, solution, look or Style(), paper or PAPERS["letter"])


def save_maze(
    maze: Maze,
    path: str | PathLike[str],
    solution: bool = False,
    look: Style | None = None,
    paper: Paper | None = None,
) -> None:
    file = Path(path)
    write_file(file, maze_bytes(maze, file.suffix, solution, look, paper))
