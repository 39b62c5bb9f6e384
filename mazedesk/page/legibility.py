"""Warns of a maze's own words that would be hard to read on paper, or missing from it."""

from mazedesk.art.style import Style
from mazedesk.fonts.text_layout import SMALLEST_TEXT
from mazedesk.fonts.unprintable import unprintable_warnings
from mazedesk.language import tr
from mazedesk.maze.maze import Maze
from mazedesk.page.document import Page
from mazedesk.page.paper import LETTER, Paper
from mazedesk.page.worksheet import puzzle_sheet


def small_text_warnings(page: Page) -> list[str]:
    """One sentence, or none."""
    sizes = [
        page.zoom * slot.arranged().fit.scale * boxes.smallest_text
        for slot in page.slots
        if (boxes := slot.art.geometry.boxes)
    ]
    if not sizes or round(min(sizes), 1) >= SMALLEST_TEXT:
        return []
    warning = tr(
        "Some questions or answers print at {size:.1f} points, which is hard to read. "
        "Use shorter texts, fewer boxes, or fewer mazes on a page."
    )
    return [warning.format(size=min(sizes))]


def text_warnings(maze: Maze, style: Style = Style(), paper: Paper = LETTER) -> list[str]:
    """For a maze on a page of its own."""
    small = small_text_warnings(puzzle_sheet(maze, style).lay_out(paper)) if maze.questions else []
    return [*unprintable_warnings(maze.texts), *small]
