"""The Tricky style: lays the route first, then grows wrong turns that look like the way.

A *lure* sets off nearer the finish than the route does. If every wrong turn were one, always
heading away from the finish would solve the maze, so some of the growth goes to *honest*
wrong turns. Of either kind, those that also fool someone who starts from the finish grow fastest.
"""

from collections import deque
from collections.abc import Callable, Iterator, Sequence
from itertools import compress, pairwise
from math import isqrt
from operator import add
from typing import NamedTuple

from mazedesk.maze.grid import Grid
from mazedesk.maze.paths import distances_from
from mazedesk.maze.rng import half_draws

_MOST_WAYPOINTS = 3
_ROUTES_COMPARED = 3
_HONEST_PERCENT = 22
_HEAD_START = 5
"""How many times faster a wrong turn grows if it fools from the finish too."""

Draw = Callable[[], int]
Distances = Sequence[int]
Passages = list[tuple[int, int]]


class _Opening(NamedTuple):
    """Where a wrong turn could leave the route."""

    rank: int
    place: int
    cell: int
    is_lure: bool
    lures_back: bool


def tricky(
    grid: Grid, seed: int, poll: Callable[[], None], ends: tuple[int, ...]
) -> Iterator[tuple[int, int]]:
    draw = half_draws(seed).__next__
    to_start, to_finish = (distances_from(grid.neighbors, end) for end in ends)
    route = _route(grid, to_start, to_finish, draw)
    yield from pairwise(route)
    is_free = [True] * grid.count
    for cell in route:
        is_free[cell] = False
    openings = sorted(_openings(grid, route, is_free, draw))

    # Each pair is for honest wrong turns, then lures.
    side = isqrt(grid.count)
    wanted, grown, pulls = [max(side // 4, 1), side // 2], [0, 0], (to_start, to_finish)
    queues: list[deque[tuple[list[int], int]]] = [deque(), deque()]
    crowded: set[int] = set()
    for _, place, cell, is_lure, lures_back in openings:
        if wanted[is_lure] and is_free[cell] and place not in crowded:
            wanted[is_lure] -= 1
            crowded.update((place - 1, place, place + 1))
            is_free[cell] = False
            queues[is_lure].append(([cell], max(side // 8, 1) * (_HEAD_START if lures_back else 1)))
            yield route[place], cell
    while any(queues):
        is_lure = 100 * grown[0] >= _HONEST_PERCENT * sum(grown)
        kind = is_lure if queues[is_lure] else not is_lure
        trail, stride = queues[kind].popleft()
        passages = _grown(grid, trail, stride, is_free, pulls[kind], draw)
        grown[kind] += len(passages)
        yield from passages
        if trail:
            queues[kind].append((trail, stride))

    # What the route has walled off from all of those is entered by a lure, if it can be.
    openings.sort(key=lambda opening: not opening.is_lure)
    doors = [(route[opening.place], opening.cell) for opening in openings]
    for origin, cell in doors + [(route[-1], cell) for cell in grid.neighbors[route[-1]]]:
        if is_free[cell]:
            is_free[cell] = False
            yield origin, cell
            yield from _grown(grid, [cell], grid.count, is_free, to_finish, draw)


def _route(grid: Grid, to_start: Distances, to_finish: Distances, draw: Draw) -> list[int]:
    """Long enough to wander, and short enough to leave most of the board for wrong turns."""
    start = to_start.index(0)
    direct = to_finish[start]
    length = max(min(grid.count // 7, 7 * isqrt(grid.count)), direct * 5 // 4)
    legs: list[Distances] = []
    here, steps_left = to_start, 3 * length // 4
    for _ in range(_MOST_WAYPOINTS):
        in_reach = compress(range(grid.count), map(steps_left.__ge__, map(add, here, to_finish)))
        cells = [cell for cell in in_reach if 3 * here[cell] > direct < 3 * to_finish[cell]]
        if not cells:
            break
        waypoint = cells[(draw() << 16 | draw()) % len(cells)]
        steps_left -= here[waypoint]
        here = distances_from(grid.neighbors, waypoint)
        legs.append(here)
    legs.append(to_finish)
    routes = [_wander(grid, start, legs, length, draw) for _ in range(_ROUTES_COMPARED)]
    return min(routes, key=lambda route: abs(len(route) - length))


def _wander(grid: Grid, start: int, legs: list[Distances], length: int, draw: Draw) -> list[int]:
    """Strolls while it is ahead of time, and makes for the end of its leg while it is late."""
    beyond = [0]
    for leg, following in reversed(list(pairwise(legs))):
        beyond.insert(0, beyond[0] + following[leg.index(0)])
    whole = legs[0][start] + beyond[0]
    route, seen, at = [start], {start}, 0
    while legs[-1][cell := route[-1]]:
        # A waypoint that the walk has shut itself off from is given up when its time has passed.
        if beyond[at] and (
            legs[at][cell] <= 2 or beyond[at] * length > (length - len(seen)) * whole
        ):
            at += 1
        ways = [other for other in grid.neighbors[cell] if other not in seen]
        if not ways:
            route.pop()
            continue
        number = draw()
        first = number // 4 % len(ways)
        onward = ways[first]
        if number % 4 and (legs[at][cell] + beyond[at]) * length > (length - len(route)) * whole:
            onward = min(ways[first:] + ways[:first], key=legs[at].__getitem__)
        seen.add(onward)
        route.append(onward)
    return route


def _openings(grid: Grid, route: list[int], is_free: list[bool], draw: Draw) -> Iterator[_Opening]:
    def is_nearer(cell: int, other: int, end: int) -> bool:
        return (grid.apart(cell, end), cell) < (grid.apart(other, end), other)

    for place, (origin, onward) in enumerate(pairwise(route)):
        for cell in grid.neighbors[origin]:
            if is_free[cell]:
                lures_back = place > 0 and is_nearer(cell, route[place - 1], route[0])
                rank = draw() - (lures_back << 15)
                yield _Opening(rank, place, cell, is_nearer(cell, onward, route[-1]), lures_back)


def _grown(
    grid: Grid, trail: list[int], most: int, is_free: list[bool], pull: Distances, draw: Draw
) -> Passages:
    """Winds on from the end of a trail, backing up when it is stuck. One step in four is pulled."""
    neighbors = grid.neighbors
    passages: Passages = []
    while trail and most:
        cell = trail[-1]
        ways = []
        for other in neighbors[cell]:
            if is_free[other]:
                ways.append(other)
        if not ways:
            trail.pop()
            continue
        onward = ways[0]
        if len(ways) > 1:
            number = draw()
            onward = (
                ways[number // 4 % len(ways)] if number % 4 else min(ways, key=pull.__getitem__)
            )
        is_free[onward] = False
        trail.append(onward)
        passages.append((cell, onward))
        most -= 1
    return passages
