"""Turns lines and arcs into path steps."""

import math
from collections.abc import Iterable, Sequence
from typing import cast

from mazedesk.drawing import Step
from mazedesk.maze.geometry import Arc, Edge, Line, Point, length_of, part_of, point_along

# A cubic this short strays from its circle by about a millionth of the radius.
_WIDEST_CURVE = math.pi / 6
_TINY = 1e-6


def _continuing(edge: Edge) -> list[Step]:
    """The steps that draw an edge when the pen is already at its beginning."""
    if not isinstance(edge, Arc):
        return [("L", edge[2:])]
    x, y, radius, start, sweep = edge
    pieces = max(1, math.ceil(abs(sweep) / _WIDEST_CURVE))
    turn = sweep / pieces
    handle = 4 / 3 * math.tan(turn / 4)
    steps: list[Step] = []
    right, up = radius * math.sin(start), radius * math.cos(start)
    for piece in range(1, pieces + 1):
        leaving = (x + right + handle * up, y - up + handle * right)
        right, up = radius * math.sin(start + piece * turn), radius * math.cos(start + piece * turn)
        arriving = (x + right - handle * up, y - up - handle * right)
        steps.append(("C", (*leaving, *arriving, x + right, y - up)))
    return steps


def separate_strokes(edges: Iterable[Edge]) -> list[Step]:
    steps: list[Step] = []
    for edge in edges:
        steps.append(("M", point_along(edge, 0)))
        steps += _continuing(edge)
    return steps


def closed_outline(edges: Sequence[Edge]) -> list[Step]:
    """For edges that run end to end and back to the beginning, as a cell's sides do."""
    steps: list[Step] = [("M", point_along(edges[0], 0))]
    for edge in edges:
        steps += _continuing(edge)
    return [*steps, ("Z", ())]


def smooth_line(edges: Sequence[Edge], rounding: float) -> list[Step]:
    """One stroke along edges that run end to end, each corner eased over `rounding` units."""
    if Arc in map(type, edges):
        return _smooth_arcs(straightened(edges), rounding)
    return _smooth_lines(cast(Sequence[Line], edges), rounding) if edges else []


def _smooth_lines(lines: Sequence[Line], rounding: float) -> list[Step]:
    """Worked out in place, which is five times as quick as cutting edges up."""
    x, y, to_x, to_y = lines[0]
    steps: list[Step] = [("M", (x, y))]
    dx, dy = to_x - x, to_y - y
    for x, y, to_x, to_y in lines[1:]:
        ex, ey = to_x - x, to_y - y
        if not -_TINY < dx * ey - dy * ex < _TINY or dx * ex + dy * ey < 0:
            before, after = rounding / math.hypot(dx, dy), rounding / math.hypot(ex, ey)
            before, after = before if before < 0.5 else 0.5, after if after < 0.5 else 0.5
            dx, dy, fx, fy = dx * before, dy * before, ex * after, ey * after
            pen = steps[-1][1]
            if abs(x - dx - pen[-2]) > _TINY or abs(y - dy - pen[-1]) > _TINY:
                steps.append(("L", (x - dx, y - dy)))
            steps.append(("C", (x - dx / 3, y - dy / 3, x + fx / 3, y + fy / 3, x + fx, y + fy)))
        dx, dy = ex, ey
    steps.append(("L", (to_x, to_y)))
    return steps


def _smooth_arcs(edges: Sequence[Edge], rounding: float) -> list[Step]:
    steps: list[Step] = []
    for index, edge in enumerate(edges):
        trim = min(0.5, rounding / length_of(edge))
        is_last = index == len(edges) - 1
        middle = part_of(edge, trim if steps else 0, 1 if is_last else 1 - trim)
        begin = point_along(middle, 0)
        if steps:
            x, y = steps[-1][1][-2:]
            steps.append(_bend((x, y), point_along(edge, 0), begin))
        else:
            steps.append(("M", begin))
        steps += _continuing(middle)
    return steps


def _bend(begin: Point, corner: Point, end: Point) -> Step:
    def handle(point: Point) -> Point:
        return (point[0] + 2 * corner[0]) / 3, (point[1] + 2 * corner[1]) / 3

    return "C", (*handle(begin), *handle(end), *end)


def straightened(edges: Sequence[Edge]) -> list[Edge]:
    """The same line, with edges that carry straight on from one another made one."""
    joined: list[Edge] = []
    for edge in edges:
        if joined and (both := _as_one(joined[-1], edge)):
            joined[-1] = both
        else:
            joined.append(edge)
    return joined


def _as_one(first: Edge, second: Edge) -> Edge | None:
    if isinstance(first, Arc) and isinstance(second, Arc):
        if first.radius == second.radius and first.sweep * second.sweep > 0:
            return first._replace(sweep=first.sweep + second.sweep)
    elif not isinstance(first, Arc) and not isinstance(second, Arc):
        dx, dy = first[2] - first[0], first[3] - first[1]
        ex, ey = second[2] - second[0], second[3] - second[1]
        if abs(dx * ey - dy * ex) < _TINY and dx * ex + dy * ey > 0:
            return first[0], first[1], second[2], second[3]
    return None
