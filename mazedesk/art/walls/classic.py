"""Straight walls with sharp corners."""

from collections.abc import Iterable

from mazedesk.art.curves import separate_strokes
from mazedesk.art.walls.portion import Portion
from mazedesk.drawing import Item, Lines, Path, Step
from mazedesk.maze.geometry import Arc, Edge


def classic_walls(portion: Portion) -> list[Item]:
    mesh, color = portion.mesh, portion.color
    inner, border = portion.walls(merged=mesh.is_lattice)
    if mesh.is_lattice:
        return [
            *_strokes(inner, portion.width, color),
            *_strokes(border, portion.border_width, color),
        ]
    curve = Path(smooth_border(portion, border), portion.border_width, color)
    return [*_strokes(map(mesh.moved, inner), portion.width, color), curve]


def smooth_border(portion: Portion, sides: Iterable[Edge]) -> list[Step]:
    return [step for side in sides for step in portion.mesh.border_curve(side)]


def _strokes(edges: Iterable[Edge], width: float, color: str) -> list[Item]:
    lines, arcs = [], []
    for edge in edges:
        if isinstance(edge, Arc):
            arcs.append(edge)
        else:
            lines.append(edge)
    items: list[Item] = [Lines(lines, width, color)] if lines else []
    return [*items, Path(separate_strokes(arcs), width, color)] if arcs else items
