"""Compact SVG path data."""

import re
from collections import defaultdict
from collections.abc import Iterable, Iterator

from mazedesk.drawing import Segment, Step, Transform
from mazedesk.export.numbers import Decimals

_NEEDLESS = re.compile(r"(?<![0-9.])0(?=\.)| (?=-)")

_ROUNDING_SLACK = 4

_Hundredths = tuple[int, int]


def path_data(steps: Iterable[Step], placement: Transform) -> str:
    """Relative steps between rounded points, so that rounding never adds up."""
    left, top, scale = placement
    numbers = Decimals()
    parts = []
    pen = opened = (0, 0)
    previous = ""
    for kind, at in steps:
        if kind == "Z":
            parts.append(previous := "z")
            pen = opened
            continue
        points: list[_Hundredths] = [
            (round((left + x * scale) * 100), round((top + y * scale) * 100))
            for x, y in zip(at[::2], at[1::2], strict=True)
        ]
        moves = [move for x, y in points for move in (x - pen[0], y - pen[1])]
        command = kind.lower() if parts else kind
        if kind == "L" and 0 in moves:
            command, moves = ("v", moves[1:]) if moves[0] == 0 else ("h", moves[:1])
        elif kind == "C" and (handle := _single_handle(moves)):
            command, moves = "q", [*handle, *moves[4:]]
        parts.append(" " if command == previous != "m" else command)
        parts.append(" ".join([numbers[move / 100] for move in moves]))
        pen, previous = points[-1], command
        if kind == "M":
            opened = pen
    return _NEEDLESS.sub("", "".join(parts))


def _single_handle(moves: list[int]) -> list[int] | None:
    """If a cubic is really a quadratic, as a route's bends and most letters are, its handle."""
    handle = []
    for leaving, arriving, end in (moves[0::2], moves[1::2]):
        if abs(3 * (arriving - leaving) - end) > _ROUNDING_SLACK:
            return None
        # The nearest that is level with an end is the shortest to write.
        middle = round((3 * (leaving + arriving) - end) / 4)
        handle.append(next((at for at in (0, end) if abs(middle - at) <= 2), middle))
    return handle


def chained(segments: Iterable[Segment]) -> Iterator[Step]:
    """Each segment once, with the pen kept down wherever one begins at another's end."""
    ends: dict[tuple[float, float], list[tuple[float, float]]] = defaultdict(list)
    for x1, y1, x2, y2 in segments:
        one, other = (round(x1, 4), round(y1, 4)), (round(x2, 4), round(y2, 4))
        ends[one].append(other)
        ends[other].append(one)
    # Strokes that begin at loose ends come out longest, and so fewest.
    for loose_only in (True, False):
        for point, onward in ends.items():
            while len(onward) % 2 if loose_only else onward:
                yield "M", point
                pen = point
                while ends[pen]:
                    following = ends[pen].pop()
                    ends[following].remove(pen)
                    pen = following
                    yield "L", pen
