"""Opens dead ends into loops."""

from collections.abc import Container

from mazedesk.maze.carvers import Passage
from mazedesk.maze.grid import Grid
from mazedesk.maze.paths import Links
from mazedesk.maze.rng import Stream, derive, mulberry32, shuffle


def open_loops(
    grid: Grid, links: Links, percent: int, seed: int, shut: Container[int] = ()
) -> list[Passage]:
    """The extra passages that do away with `percent` of the dead ends, rounded up.

    A cell with only one neighbor, such as the tip of a star, has nowhere to open to and stays.
    Nothing opens into the cells that are `shut`, such as bridges.
    """
    draws = mulberry32(derive(seed, Stream.LOOPS))
    dead_ends = [cell for cell, ways in enumerate(links) if len(ways) == 1]
    to_keep = len(dead_ends) * (100 - percent) // 100
    remaining = set(dead_ends)
    shuffle(dead_ends, draws)
    opened = []
    for cell in dead_ends:
        if len(remaining) <= to_keep:
            break
        walled = [
            other for other in grid.neighbors[cell] if other != links[cell][0] and other not in shut
        ]
        if cell in remaining and walled:
            other = walled[next(draws) % len(walled)]
            remaining -= {cell, other}
            opened.append((cell, other))
    return opened
