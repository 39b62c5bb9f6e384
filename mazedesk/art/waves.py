"""Gently bends the whole plane, so that lines look drawn by hand and still meet where they met."""

import math
from collections.abc import Iterable

from mazedesk.drawing import Step
from mazedesk.maze.geometry import CORRIDOR, Point

FARTHEST_WAVE = 1.8


def waved(x: float, y: float) -> Point:
    """Each shift depends mostly on the other coordinate, so corridors keep their width."""
    return (
        x + 0.8 * math.sin(0.13 * y + 0.05 * x + 1) + 0.42 * math.sin(0.29 * y - 0.07 * x + 4),
        y + 0.8 * math.sin(0.12 * x - 0.05 * y + 2) + 0.42 * math.sin(0.31 * x + 0.08 * y + 5),
    )


def waved_steps(steps: Iterable[Step]) -> list[Step]:
    """Each stretch becomes the curve through its ends and its thirds."""
    bent: list[Step] = []
    x = y = 0.0
    for kind, at in steps:
        if kind == "M":
            bent.append((kind, waved(*at)))
        elif kind == "L":
            dx, dy = at[0] - x, at[1] - y
            thirds = 3 * math.ceil(math.hypot(dx, dy) / (1.1 * CORRIDOR))
            points = [waved(x + dx * n / thirds, y + dy * n / thirds) for n in range(1, thirds + 1)]
            for first in range(0, thirds, 3):
                bent.append(_through(bent[-1], *points[first : first + 3]))
        elif kind == "C":
            ax, ay, bx, by, cx, cy = at
            one = waved((8 * x + 12 * ax + 6 * bx + cx) / 27, (8 * y + 12 * ay + 6 * by + cy) / 27)
            two = waved((x + 6 * ax + 12 * bx + 8 * cx) / 27, (y + 6 * ay + 12 * by + 8 * cy) / 27)
            bent.append(_through(bent[-1], one, two, waved(cx, cy)))
        else:
            bent.append((kind, at))
            continue
        x, y = at[-2:]
    return bent


def _through(previous: Step, one: Point, two: Point, end: Point) -> Step:
    (x0, y0), (x1, y1), (x2, y2), (x3, y3) = previous[1][-2:], one, two, end
    return "C", (
        (18 * x1 - 5 * x0 - 9 * x2 + 2 * x3) / 6,
        (18 * y1 - 5 * y0 - 9 * y2 + 2 * y3) / 6,
        (18 * x2 - 5 * x3 - 9 * x1 + 2 * x0) / 6,
        (18 * y2 - 5 * y3 - 9 * y1 + 2 * y0) / 6,
        x3,
        y3,
    )
