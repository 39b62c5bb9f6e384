"""What a walker makes of a maze: how often the route turns, and how far a hunch leads astray."""

from collections.abc import Sequence
from itertools import pairwise

from mazedesk.maze.grid import Grid
from mazedesk.maze.lattice import OUTSIDE
from mazedesk.maze.paths import Links


def turns_on(grid: Grid, route: Sequence[int]) -> int:
    """Following a ring, a strip of triangles or a stair is no turn, nor is passing under."""
    turns = 0
    before = previous = OUTSIDE
    for cell, onward in pairwise(route):
        toward = grid.toward(cell, onward)
        is_known = previous != OUTSIDE and (before != OUTSIDE or len(grid.around(cell)) > 3)
        if is_known and toward != OUTSIDE:
            # Looking backward too finds the second way outward where a circle's ring doubles.
            turns += (
                grid.ahead(before, previous, cell) != toward
                and grid.ahead(OUTSIDE, toward, cell) != previous
            )
        before, previous = (OUTSIDE if toward == OUTSIDE else previous), grid.toward(onward, cell)
    return turns


def real_choices(links: Links, route: Sequence[int], depth: int) -> int:
    """The cells on the route from which a wrong turn goes on for at least this many cells."""
    on_route, found = set(route), 0
    for cell in route[:-1]:
        seen, front = {cell}, {cell}
        for _ in range(depth):
            front = {other for each in front for other in links[each]} - on_route - seen
            seen |= front
        found += bool(front)
    return found


def cells_wasted(grid: Grid, links: Links, route: Sequence[int]) -> int:
    """The cells off the route entered by one who always tries the way nearest the finish."""
    finish = route[-1]
    goal_x, goal_y = grid.center(finish)

    def remoteness(cell: int) -> tuple[float, int]:
        x, y = grid.center(cell)
        return round((x - goal_x) ** 2 + (y - goal_y) ** 2, 4), cell

    walk, entered = [route[0]], {route[0]}
    while walk[-1] != finish:
        if ways := [other for other in links[walk[-1]] if other not in entered]:
            walk.append(min(ways, key=remoteness) if len(ways) > 1 else ways[0])
            entered.add(walk[-1])
        else:
            walk.pop()
    return len(entered.difference(route))
