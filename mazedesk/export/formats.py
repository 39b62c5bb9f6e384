"""Saves mazes, in the format that the file's ending names."""

from collections.abc import Callable, Iterable
from itertools import chain
from pathlib import Path
from typing import NamedTuple

from mazedesk.art.maze_art import MazeArt
from mazedesk.art.style import Style
from mazedesk.atomic import write_files
from mazedesk.errors import MazeError, quoted
from mazedesk.export.json import maze_json
from mazedesk.export.svg import svg_bytes
from mazedesk.fonts.application import ensure_application
from mazedesk.language import phrase, tr
from mazedesk.maze.maze import Maze
from mazedesk.page.document import Document
from mazedesk.page.paper import LETTER, Paper
from mazedesk.page.worksheet import maze_document
from mazedesk.stamp import Stamp


class Format(NamedTuple):
    label: str
    encode: Callable[[Maze, bool, Style, Paper], bytes]


def _pdf(maze: Maze, solution: bool, style: Style, paper: Paper) -> bytes:
    from mazedesk.export.pdf import pdf_bytes

    return pdf_bytes(maze_document(maze, solution, style, paper))


def _png(maze: Maze, solution: bool, style: Style, _: Paper) -> bytes:
    ensure_application()
    from mazedesk.export.png import png_bytes

    return png_bytes(MazeArt.of(maze, style).drawing(solution), Stamp(maze.code, style.to_store()))


def _svg(maze: Maze, solution: bool, style: Style, _: Paper) -> bytes:
    return svg_bytes(MazeArt.of(maze, style).drawing(solution), Stamp(maze.code, style.to_store()))


def _json(maze: Maze, solution: bool, style: Style, _: Paper) -> bytes:
    return f"{maze_json(maze, style)}\n".encode()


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
    maze: Maze, ending: str, solution: bool = False, style: Style = Style(), paper: Paper = LETTER
) -> bytes:
    return format_for(ending).encode(maze, solution, style, paper)


def save_mazes(
    mazes: Iterable[Maze],
    path: Path,
    solution: bool = False,
    style: Style = Style(),
    paper: Paper = LETTER,
) -> None:
    """JSON holds a maze a line and PDF a maze a page. Several pictures go to numbered files."""
    ending = path.suffix.lower()
    format_for(ending)  # refuses a wrong ending before any work is done
    if ending == ".pdf":
        from mazedesk.export.pdf import pdf_bytes

        each = [maze_document(maze, solution, style, paper) for maze in mazes]
        puzzles_first = list(chain(*zip(*(document.layouts for document in each), strict=True)))
        contents = [pdf_bytes(Document(puzzles_first, paper) if len(each) > 1 else each[0])]
    else:
        contents = [maze_bytes(maze, ending, solution, style, paper) for maze in mazes]
    if len(contents) == 1 or ending == ".json":
        write_files({path: b"".join(contents)})
    else:
        digits = len(str(len(contents)))
        numbered = enumerate(contents, 1)
        write_files({path.with_stem(f"{path.stem}-{n:0{digits}}"): data for n, data in numbered})
