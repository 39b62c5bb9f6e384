"""Gently bends the whole plane, so that lines look drawn by hand and still meet where they met."""

import math
from collections.abc import Iterable, Iterator
from functools import lru_cache

from mazedesk.drawing import Step
from mazedesk.maze.geometry import CORRIDOR, Point

_LONGEST_CURVE = 1.15 * CORRIDOR
_LONGEST_LINE = 0.15 * CORRIDOR


def waved(x: float, y: float) -> Point:
    return _wave_at(x, y)[:2]


@lru_cache(maxsize=16384)
def _wave_at(x: float, y: float) -> tuple[float, float, float, float, float, float]:
    """Where a point goes, then where a step across and a step down from it go.

    Each shift depends mostly on the other coordinate, so corridors keep their width.
    """
    a, b = 0.13 * y + 0.05 * x + 1, 0.29 * y - 0.07 * x + 4
    c, d = 0.12 * x - 0.05 * y + 2, 0.31 * x + 0.08 * y + 5
    da, db, dc, dd = 0.8 * math.cos(a), 0.42 * math.cos(b), 0.8 * math.cos(c), 0.42 * math.cos(d)
    return (
        x + 0.8 * math.sin(a) + 0.42 * math.sin(b),
        y + 0.8 * math.sin(c) + 0.42 * math.sin(d),
        1 + 0.05 * da - 0.07 * db,
        0.12 * dc + 0.31 * dd,
        0.13 * da + 0.29 * db,
        1 - 0.05 * dc + 0.08 * dd,
    )


def waved_steps(steps: Iterable[Step]) -> list[Step]:
    """Each stretch becomes a curve that leaves and arrives as the bent stretch would."""
    bent: list[Step] = []
    x = y = 0.0
    wave = _wave_at(x, y)
    for kind, at in steps:
        if kind == "Z":
            bent.append((kind, at))
        elif kind == "M" or (kind == "L" and abs(at[0] - x) + abs(at[1] - y) < _LONGEST_LINE):
            x, y = at
            wave = _wave_at(x, y)
            bent.append((kind, wave[:2]))
        else:
            curves = _shortened(x, y, at) if kind == "C" else _curves(x, y, *at)
            for ax, ay, bx, by, to_x, to_y in curves:
                px, py, pa, pb, pc, pd = wave
                qx, qy, qa, qb, qc, qd = wave = _wave_at(to_x, to_y)
                ax, ay, bx, by, x, y = ax - x, ay - y, bx - to_x, by - to_y, to_x, to_y
                px, py = px + pa * ax + pc * ay, py + pb * ax + pd * ay
                bent.append(("C", (px, py, qx + qa * bx + qc * by, qy + qb * bx + qd * by, qx, qy)))
    return bent


def _shortened(x: float, y: float, curve: tuple[float, ...]) -> list[tuple[float, ...]]:
    """A curve, halved until each piece is short enough to follow the waves."""
    if math.hypot(curve[4] - x, curve[5] - y) <= _LONGEST_CURVE:
        return [curve]
    a, b, c, d = complex(x, y), complex(*curve[:2]), complex(*curve[2:4]), complex(*curve[4:])
    middle = (a + 3 * b + 3 * c + d) / 8
    halves = ((a + b) / 2, (a + 2 * b + c) / 4, middle), ((b + 2 * c + d) / 4, (c + d) / 2, d)
    first, second = (tuple(n for at in half for n in (at.real, at.imag)) for half in halves)
    return _shortened(x, y, first) + _shortened(middle.real, middle.imag, second)


def _curves(x: float, y: float, to_x: float, to_y: float) -> Iterator[tuple[float, ...]]:
    """A line as short curves. It is cut at the same places however much of it is drawn."""
    dx, dy = to_x - x, to_y - y
    begin, length = (x, dx) if abs(dx) > abs(dy) else (y, dy)
    ends = [(to_x, to_y)]
    if abs(length) > _LONGEST_CURVE:
        way = CORRIDOR if length > 0 else -CORRIDOR
        cuts = range(math.floor(begin / way + 1.1), math.ceil((begin + length) / way - 0.1))
        shares = [(cut * way - begin) / length for cut in cuts]
        ends[:0] = [(x + dx * share, y + dy * share) for share in shares]
    for to_x, to_y in ends:
        dx, dy = (to_x - x) / 3, (to_y - y) / 3
        yield x + dx, y + dy, to_x - dx, to_y - dy, to_x, to_y
        x, y = to_x, to_y
