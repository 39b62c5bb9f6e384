"""Lays a route that covers a picture, from a door on the left to one on the right."""

from collections.abc import Callable, Collection, Iterator, Sequence
from heapq import heappop, heappush
from itertools import pairwise

from mazedesk.maze.cutting.joining import pieces_of
from mazedesk.maze.grid import Grid
from mazedesk.maze.hidden.corridors import CorridorFill

LEAST_COVERED_PERCENT = 92
"""Of each separate part, such as a letter."""
MOST_ASTRAY_PERCENT = 12
_WELL_COVERED_PERCENT = 94
_WORTH_INSIDE, _WORTH_DEEP, _WORTH_NEEDED, _WORTH_OUTSIDE = 2, 3, 5, -4

Box = tuple[int, int, int, int]


def route_over(grid: Grid, across: int, picture: bytes, draws: Iterator[int]) -> list[int]:
    """Empty if this attempt misses too much of the picture, or strays too far from it."""
    parts = pieces_of(grid.lattice, picture)
    spine = _spine(grid, across, picture, parts, draws)
    if not spine:
        return []
    corridors = CorridorFill(across, grid.count, draws)
    corridors.lay(spine)
    blocks = corridors.blocks(picture, 1)
    worth = [_WORTH_INSIDE if inside else _WORTH_OUTSIDE for inside in picture]
    corridors.stir(blocks, worth, 14, rejoin=True)
    # Gaps that have not met and filled each other now drift to the edge, where they are no blot.
    for part in parts:
        for cell in part:
            if all(picture[other] for other in grid.neighbors[cell]):
                worth[cell] = _WORTH_DEEP
    corridors.stir(blocks, worth, 14, rejoin=True)
    for _ in range(2):
        corridors.join(blocks, grid.count)
        corridors.stir(blocks, worth, 1, rejoin=False)
    corridors.join(blocks, grid.count)
    for loop in corridors.corridors()[1:]:
        corridors.clear(loop)

    def covers(part: list[int], percent: int) -> bool:
        return 100 * sum(corridors.ways[cell] > 0 for cell in part) >= percent * len(part)

    # A part that is still short may take in a cell outside for each of its own.
    for _ in range(6):
        short = [cell for part in parts if not covers(part, _WELL_COVERED_PERCENT) for cell in part]
        if not short:
            break
        for cell in short:
            worth[cell] = _WORTH_NEEDED
        corridors.stir(blocks, worth, 1, rejoin=False)
    route = corridors.corridors()[0]
    astray = sum(not picture[cell] for cell in route)
    is_good = all(covers(part, LEAST_COVERED_PERCENT) for part in parts)
    return route if is_good and 100 * astray <= MOST_ASTRAY_PERCENT * len(route) else []


def _spine(
    grid: Grid, across: int, picture: bytes, parts: list[list[int]], draws: Iterator[int]
) -> list[int]:
    """A path through the heart of every part. Empty if it shuts itself in."""
    # It crosses between parts low down, since a stroke between two letters' middles is misread.
    slope = 28 if len(parts) > 1 else 0
    costs = [
        1 + next(draws) % 3 + (0 if inside else 36 - slope * cell // grid.count)
        for cell, inside in enumerate(picture)
    ]
    hearts = [_heart(grid, picture, part, draws) for part in _in_order(parts, across)]
    origins: Collection[int] = range(0, grid.count, across)
    spine: list[int] = []
    for goals in (*({heart} for heart in hearts), range(across - 1, grid.count, across)):
        if not any(cell in goals for cell in spine):
            leg = _cheapest(grid, costs, origins, goals.__contains__, spine[:-1])
            if not leg:
                return []
            spine[-1:] = leg
            origins = leg[-1:]
    return spine if (spine[-1] + 1) % across == 0 else []


def _heart(grid: Grid, picture: bytes, part: list[int], draws: Iterator[int]) -> int:
    """One of the cells with the most of the picture around them."""
    around = [sum(picture[other] for other in grid.neighbors[cell]) for cell in part]
    most = max(around)
    cells = [cell for cell, count in zip(part, around, strict=True) if count == most]
    return cells[next(draws) % len(cells)]


def _in_order(parts: list[list[int]], across: int) -> list[list[int]]:
    """From left to right, each put where it adds least to the gaps that must be crossed."""

    def box_of(part: list[int]) -> Box:
        columns = [cell % across for cell in part]
        return min(columns), max(columns), min(part) // across, max(part) // across

    def gap(one: Box, other: Box) -> int:
        return sum(max(one[at] - other[at + 1], other[at] - one[at + 1], 0) for at in (0, 2))

    endless = max(map(max, parts))
    tour: list[tuple[Box, list[int]]] = [((x, x, 0, endless), []) for x in (0, across)]
    for part in sorted(parts, key=len, reverse=True):
        box = box_of(part)
        added = [gap(a, box) + gap(box, b) - gap(a, b) for (a, _), (b, _) in pairwise(tour)]
        tour.insert(added.index(min(added)) + 1, (box, part))
    return [part for _, part in tour[1:-1]]


def _cheapest(
    grid: Grid,
    costs: Sequence[int],
    origins: Collection[int],
    is_goal: Callable[[int], bool],
    taken: Sequence[int],
) -> list[int]:
    came_from = {cell: cell for cell in (*taken, *origins)}
    waiting = sorted((costs[cell], cell) for cell in origins)
    while waiting:
        cost, cell = heappop(waiting)
        if is_goal(cell):
            path = [cell]
            while came_from[path[-1]] != path[-1]:
                path.append(came_from[path[-1]])
            return path[::-1]
        for other in grid.neighbors[cell]:
            if other not in came_from:
                came_from[other] = cell
                heappush(waiting, (cost + costs[other], other))
    return []
