"""Two ways in which people solve mazes, step by step. Loops can defeat either."""

from typing import NamedTuple

from mazedesk.maze.maze import Maze
from mazedesk.progress import Progress, ignore_progress

_STEPS_BETWEEN_REPORTS = 2000


class Crossing(NamedTuple):
    """One pass through a cell. Sides are numbered as in `Grid.around`."""

    cell: int
    side_in: int
    side_out: int


class WallWalk(NamedTuple):
    crossings: list[Crossing]
    last_cell: int
    """The finish, or the start if the walk came all the way around."""


class Filling(NamedTuple):
    filled: list[int]
    """In order."""
    leaves_one_route: bool


def follow_wall(
    maze: Maze, door_side: int | None, progress: Progress = ignore_progress
) -> WallWalk:
    """Keeps the right hand on a wall, until the finish or until the walk would repeat itself.

    Coming in by a door, the hand is on the outer wall. Otherwise it takes any wall of the start.
    """
    grid, links = maze.grid, maze.links
    cell = maze.start
    walled = (side for side, other in enumerate(grid.around(cell)) if other not in links[cell])
    side_in = next(walled, 0) if door_side is None else door_side
    crossings: list[Crossing] = []
    while cell != maze.finish:
        if len(crossings) % _STEPS_BETWEEN_REPORTS == 0:
            progress(len(crossings) / (2 * len(maze.passages)))
        around = grid.around(cell)
        # Sides run clockwise, so the one on the right of the way in comes just before it.
        side_out = (side_in - 1) % len(around)
        while around[side_out] not in links[cell]:
            side_out = (side_out - 1) % len(around)
        if crossings and cell == maze.start and side_out == crossings[0].side_out:
            break
        crossings.append(Crossing(cell, side_in, side_out))
        onward = around[side_out]
        cell, side_in = onward, grid.around(onward).index(cell)
    return WallWalk(crossings, cell)


def fill_dead_ends(maze: Maze, progress: Progress = ignore_progress) -> Filling:
    """Takes the dead ends in turn, and fills each back to the first cell with another way on."""
    links = maze.links
    ways = list(map(len, links))
    ends = (maze.start, maze.finish)
    filled: list[int] = []
    for tip in range(len(links)):
        if tip % _STEPS_BETWEEN_REPORTS == 0:
            progress(tip / len(links))
        cell = tip
        while len(links[tip]) == 1 and ways[cell] == 1 and cell not in ends:
            filled.append(cell)
            ways[cell] = 0
            cell = next(other for other in links[cell] if ways[other])
            ways[cell] -= 1
    return Filling(filled, len(links) - len(filled) == len(maze.solution))
