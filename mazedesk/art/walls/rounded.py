"""Walls that curve around their corners. Where three meet, they still touch."""

from collections.abc import Callable, Container, Sequence
from itertools import pairwise

from mazedesk.art.chains import chains
from mazedesk.art.curves import smooth_line
from mazedesk.art.smoothing import Corner, corner_at
from mazedesk.art.walls.classic import smooth_border
from mazedesk.art.walls.portion import Portion
from mazedesk.drawing import Item, Path, Step
from mazedesk.maze.geometry import Arc, Edge, part_of, point_along

_ROUNDING = 4.4

_Sides = dict[tuple[Corner, Corner], Edge]


def rounded_walls(portion: Portion) -> list[Item]:
    mesh, walls = portion.mesh, portion.walls(merged=False)
    inner, border = map(_by_corners, walls)
    where_they_meet = {corner for pair in inner for corner in pair} if border else set()
    where_they_meet &= {corner for pair in border for corner in pair}
    if mesh.smoothed:
        outer = smooth_border(portion, walls.border)
    else:
        outer = _rounded(border, where_they_meet, mesh.moved)
    strokes = (
        (_rounded(inner, where_they_meet, mesh.moved), portion.width),
        (outer, portion.border_width),
    )
    return [Path(mesh.bent(steps), width, portion.color) for steps, width in strokes if steps]


def _by_corners(sides: Sequence[Edge]) -> _Sides:
    return {
        (corner_at(*point_along(side, 0)), corner_at(*point_along(side, 1)))
        if isinstance(side, Arc)
        else (corner_at(side[0], side[1]), corner_at(side[2], side[3])): side
        for side in sides
    }


def _rounded(sides: _Sides, stops: Container[Corner], moved: Callable[[Edge], Edge]) -> list[Step]:
    steps: list[Step] = []
    for chain in chains(sides, stops):
        edges = [
            moved(sides.get((one, other)) or part_of(sides[other, one], 1, 0))
            for one, other in pairwise(chain)
        ]
        steps += smooth_line(edges, _ROUNDING)
    return steps
