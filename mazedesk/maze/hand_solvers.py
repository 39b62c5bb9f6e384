"""Two ways in which people solve mazes, step by step. Loops can defeat either."""

from typing import NamedTuple

from mazedesk.maze.lattice import OUTSIDE
from mazedesk.maze.maze import Maze
from mazedesk.progress import Progress, ignore_progress

STAIR = -1
"""A hand on the wall meets a stair between a cell's last side and its first."""
_STEPS_BETWEEN_REPORTS = 2000


class Crossing(NamedTuple):
    """One pass through a cell. Sides are numbered as in `Grid.around`, or are STAIR."""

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
    cell = maze.start
    exits = _exits(maze, cell)
    walled = (side for side in range(len(maze.grid.around(cell))) if side not in exits.values())
    side_in = next(walled, 0) if door_side is None else door_side
    crossings: list[Crossing] = []
    while cell != maze.finish:
        if len(crossings) % _STEPS_BETWEEN_REPORTS == 0:
            progress(len(crossings) / (2 * len(maze.passages)))
        # Sides run clockwise, so the one on the right of the way in comes just before it.
        onward = max(exits, key=lambda other: (exits[other] < side_in, exits[other]))
        side_out = exits[onward]
        if crossings and cell == maze.start and side_out == crossings[0].side_out:
            break
        crossings.append(Crossing(cell, side_in, side_out))
        exits = _exits(maze, onward)
        cell, side_in = onward, exits[cell]
    return WallWalk(crossings, cell)


def _exits(maze: Maze, cell: int) -> dict[int, int]:
    """The side by which each passage leaves a cell."""
    around = maze.grid.around(cell)
    ways = {other: maze.grid.toward(cell, other) for other in maze.links[cell]}
    return {other: STAIR if way == OUTSIDE else around.index(way) for other, way in ways.items()}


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
