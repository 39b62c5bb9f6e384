"""Which walls stand, and the strokes that draw them."""

import re
from collections.abc import Iterable
from functools import lru_cache

from mazedesk.draw.curves import separate_strokes
from mazedesk.draw.drawing import Box, Item, Lines, Path
from mazedesk.maze.carvers import Passage
from mazedesk.maze.geometry import Arc, Edge, point_along
from mazedesk.maze.grid import Grid

_RUN = re.compile(b"\x01+")


class Walls:
    """Starts with every wall of a grid standing."""

    def __init__(self, grid: Grid) -> None:
        self._grid = grid
        self._standing = bytearray(_every_wall(grid))

    def open(self, passages: Iterable[Passage]) -> None:
        self._set(passages, 0)

    def close(self, passages: Iterable[Passage]) -> None:
        self._set(passages, 1)

    def _set(self, passages: Iterable[Passage], standing: int) -> None:
        sites, slot_between = self._grid.sites, self._grid.lattice.slot_between
        walls = self._standing
        for one, other in passages:
            walls[slot_between(sites[one], sites[other])] = standing

    def open_door(self, cell: int, side: int) -> None:
        self._standing[self._grid.lattice.wall_slot(self._grid.sites[cell], side)] = 0

    def edges(self) -> list[Edge]:
        """Every standing wall, once, with those that continue one another merged."""
        wall_run = self._grid.lattice.wall_run
        return [wall_run(run.start(), run.end() - 1) for run in _RUN.finditer(self._standing)]

    def edges_around(self, cells: Iterable[int]) -> list[Edge]:
        """The standing walls of some cells, each once, and merged likewise."""
        lattice, sites = self._grid.lattice, self._grid.sites
        slots = {
            lattice.wall_slot(sites[cell], side)
            for cell in cells
            for side in range(len(lattice.around(sites[cell])))
        }
        standing = {slot for slot in slots if self._standing[slot]}
        firsts = sorted(slot for slot in standing if slot - 1 not in standing)
        lasts = sorted(slot for slot in standing if slot + 1 not in standing)
        return list(map(lattice.wall_run, firsts, lasts))


def wall_items(edges: Iterable[Edge], width: float, color: str) -> list[Item]:
    lines, arcs = [], []
    for edge in edges:
        if isinstance(edge, Arc):
            arcs.append(edge)
        else:
            lines.append(edge)
    items: list[Item] = [Lines(lines, width, color)] if lines else []
    return [*items, Path(separate_strokes(arcs), width, color)] if arcs else items


@lru_cache(maxsize=8)
def _every_wall(grid: Grid) -> bytes:
    lattice = grid.lattice
    walls = bytearray(lattice.wall_slots)
    for site in grid.sites:
        for side in range(len(lattice.around(site))):
            walls[lattice.wall_slot(site, side)] = 1
    return bytes(walls)


@lru_cache(maxsize=8)
def extent_of(grid: Grid) -> Box:
    """The box around a grid's cells, which an outline may leave smaller than its lattice."""
    if grid.count == grid.lattice.count:
        return Box(0, 0, grid.lattice.width, grid.lattice.height)
    xs, ys = zip(*(point_along(s, 0) for cell in grid.rim for s in grid.sides(cell)), strict=True)
    return Box(min(xs), min(ys), max(xs) - min(xs), max(ys) - min(ys))
