"""Fills what the route leaves with wrong turns that wind just as it does.

The route has no dead ends, so many around it would show the picture. The wrong turns are therefore
long loops, each cut open beside its door.
"""

from collections.abc import Iterator
from itertools import pairwise

from mazedesk.maze.carvers import Passage
from mazedesk.maze.grid import Grid
from mazedesk.maze.hidden.corridors import CorridorFill

_LONGEST_LOOP = 28
_SHORTEST_REAL_LOOP = 8
_LONGEST_WALL_SEEN = 5


def wrong_turns(grid: Grid, across: int, route: list[int], draws: Iterator[int]) -> list[Passage]:
    is_free = [1] * grid.count
    for cell in route:
        is_free[cell] = 0
    doors = _doors(grid, route, is_free, draws)
    corridors = CorridorFill(across, grid.count, draws)
    blocks = corridors.blocks(is_free, 4)
    corridors.stir(blocks, is_free, 12, rejoin=True)
    corridors.join(blocks, _LONGEST_LOOP)
    loop_of = {cell: loop for loop in corridors.corridors() for cell in loop}
    passages: list[Passage] = []

    def enter(origin: int, cell: int) -> int:
        """Gives the dead end."""
        loop = loop_of.get(cell, [cell])
        at = loop.index(cell)
        rest = loop[at + 1 :] + loop[:at]
        walk = [origin, cell, *(rest if next(draws) & 1 else reversed(rest))]
        passages.extend(pairwise(walk))
        for each in loop:
            is_free[each] = 0
        return walk[-1]

    def go_on(tip: int) -> None:
        while ways := [other for other in grid.neighbors[tip] if is_free[other]]:
            tip = enter(tip, max(ways, key=lambda other: len(loop_of.get(other, ()))))

    tips = [
        enter(origin, cell)
        for origin, cell in doors
        if is_free[cell] and len(loop_of.get(cell, ())) >= _SHORTEST_REAL_LOOP
    ]
    for tip in tips:
        go_on(tip)
    for origin, cell in doors:
        if is_free[cell]:
            go_on(enter(origin, cell))
    # The list grows as it is read, so every cell that is entered gets its turn.
    passages.insert(0, (route[-2], route[-1]))
    for _, origin in passages:
        for cell in grid.neighbors[origin]:
            if is_free[cell]:
                go_on(enter(origin, cell))
    return passages[1:]


def _doors(grid: Grid, route: list[int], is_free: list[int], draws: Iterator[int]) -> list[Passage]:
    """Every wall between the route and the rest. Those in a long straight stretch come first,
    since that is where the picture's outline would show."""
    walls = {
        (cell, other) for cell in route[:-1] for other in grid.neighbors[cell] if is_free[other]
    }
    across = grid.neighbors[0][-1]

    def stretch(cell: int, other: int, way: int) -> int:
        step = way * (across if abs(cell - other) == 1 else 1)
        seen = range(1, _LONGEST_WALL_SEEN)
        return next(
            (n for n in seen if (cell + n * step, other + n * step) not in walls), seen.stop
        )

    ranked = [
        (next(draws) % 4 + min(stretch(*wall, 1), stretch(*wall, -1)), next(draws), wall)
        for wall in sorted(walls)
    ]
    return [wall for _, _, wall in sorted(ranked, reverse=True)]
