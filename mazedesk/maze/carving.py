"""What carving gives, for every kind of maze."""

from itertools import islice
from typing import NamedTuple

from mazedesk.maze.carvers import STYLES, Passage
from mazedesk.maze.ends import End
from mazedesk.maze.grid import Grid
from mazedesk.progress import Progress

_PASSAGES_BETWEEN_REPORTS = 2000

Bridge = tuple[int, int, int]
"""(a, over, b): the passage from a to b runs under the cell `over`."""


class Carving(NamedTuple):
    """A maze with one way between any two cells."""

    passages: list[Passage]
    bridges: tuple[Bridge, ...] = ()
    stairs: tuple[Passage, ...] = ()
    ends: tuple[End, End] | None = None
    """None if they are yet to be placed."""


def carve(
    grid: Grid, style: str, seed: int, ends: tuple[int, ...], progress: Progress
) -> list[Passage]:
    """`ends` is the start and the finish, or empty if the walls will decide them."""
    passages: list[Passage] = []

    def report() -> None:
        progress(len(passages) / grid.count)

    carving = STYLES[style].carve(grid, seed, report, ends)
    while batch := list(islice(carving, _PASSAGES_BETWEEN_REPORTS)):
        passages += batch
        report()
    return passages
