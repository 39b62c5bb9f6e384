"""Which walls stand, and the strokes that draw them."""

import re
from collections.abc import Callable, Iterable
from functools import cache, lru_cache
from itertools import starmap

from mazedesk.draw.curves import separate_strokes
from mazedesk.draw.drawing import Box, Item, Lines, Path
from mazedesk.maze.carvers import Passage
from mazedesk.maze.geometry import Arc, Edge, point_along
from mazedesk.maze.grid import Grid

_RUN = re.compile(b"\x01+")
_MOST_CELLS_REMEMBERED = 2500


class _Slots:
    """Where a grid's walls lie among its lattice's slots."""

    def __init__(self, grid: Grid) -> None:
        sites, lattice = grid.sites, grid.lattice
        slot_between, wall_run = lattice.slot_between, lattice.wall_run
        self.of_passage: Callable[[int, int], int] = slot_between
        if grid.count < lattice.count:
            self.of_passage = lambda one, other: slot_between(sites[one], sites[other])
        self.stroke_of: Callable[[tuple[int, int]], Edge] = lambda run: wall_run(run[0], run[1] - 1)
        # Sheets and books draw many mazes on the same small grid.
        if grid.count <= _MOST_CELLS_REMEMBERED:
            self.of_passage, self.stroke_of = cache(self.of_passage), cache(self.stroke_of)
        self.every_wall = walls = bytearray(lattice.wall_slots)
        for cell, beside in enumerate(grid.neighbors):
            for other in beside:
                if other > cell:
                    walls[slot_between(sites[cell], sites[other])] = 1
        for cell in grid.exposed:
            for side in range(len(grid.around(cell))):
                walls[lattice.wall_slot(sites[cell], side)] = 1


_slots_of = lru_cache(maxsize=8)(_Slots)


class Walls:
    """Starts with every wall of a grid standing."""

    def __init__(self, grid: Grid) -> None:
        self._grid = grid
        self._slots = _slots_of(grid)
        self._standing = self._slots.every_wall.copy()

    def open(self, passages: Iterable[Passage]) -> None:
        self._set(passages, 0)

    def close(self, passages: Iterable[Passage]) -> None:
        self._set(passages, 1)

    def _set(self, passages: Iterable[Passage], standing: int) -> None:
        walls = self._standing
        for slot in starmap(self._slots.of_passage, passages):
            walls[slot] = standing

    def open_door(self, cell: int, side: int) -> None:
        self._standing[self._grid.lattice.wall_slot(self._grid.sites[cell], side)] = 0

    def edges(self) -> list[Edge]:
        """Every standing wall, once, with those that continue one another merged."""
        stroke_of = self._slots.stroke_of
        return [stroke_of(run.span()) for run in _RUN.finditer(self._standing)]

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
def extent_of(grid: Grid) -> Box:
    """The box around a grid's cells, which an outline may leave smaller than its lattice."""
    if grid.count == grid.lattice.count:
        return Box(0, 0, grid.lattice.width, grid.lattice.height)
    xs, ys = zip(*(point_along(s, 0) for cell in grid.rim for s in grid.sides(cell)), strict=True)
    return Box(min(xs), min(ys), max(xs) - min(xs), max(ys) - min(ys))
