"""The one wall painter. The screen, Play, the replay, paper and every file come through here."""

from collections.abc import Iterable

from mazedesk.art.curves import separate_strokes
from mazedesk.art.standing import Walls
from mazedesk.art.style import Style
from mazedesk.drawing import Item, Lines, Path
from mazedesk.maze.geometry import Arc, Edge

_BORDER_EXTRA = 1.0


def wall_items(walls: Walls, style: Style, width: float) -> list[Item]:
    # A heavier border is what lets the eye tell a letter or an animal from the maze in it.
    heavier = width + min(width, _BORDER_EXTRA)
    color = style.wall_color
    return [*_strokes(walls.inner, width, color), *_strokes(walls.border, heavier, color)]


def _strokes(edges: Iterable[Edge], width: float, color: str) -> list[Item]:
    lines, arcs = [], []
    for edge in edges:
        if isinstance(edge, Arc):
            arcs.append(edge)
        else:
            lines.append(edge)
    items: list[Item] = [Lines(lines, width, color)] if lines else []
    return [*items, Path(separate_strokes(arcs), width, color)] if arcs else items
