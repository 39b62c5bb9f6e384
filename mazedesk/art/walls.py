"""Which walls stand, and the strokes that draw them."""

from array import array
from collections.abc import Iterable
from functools import lru_cache
from itertools import compress

from mazedesk.art.curves import separate_strokes
from mazedesk.drawing import Box, Item, Lines, Path
from mazedesk.maze.carvers import Passage
from mazedesk.maze.geometry import Arc, Edge, point_along
from mazedesk.maze.grid import Grid
from mazedesk.maze.lattice import OUTSIDE


class _WallIndex:
    """Where a grid's walls lie among its lattice's slots."""

    def __init__(self, grid: Grid) -> None:
        sites, lattice = grid.sites, grid.lattice
        self.every_wall = walls = bytearray(lattice.wall_slots)
        self.width = max(map(len, grid.neighbors))
        self.between = array("i", [0]) * (self.width * grid.count)
        """A row of `width` for each cell: the slot between it and each higher neighbor."""
        for cell, beside in enumerate(grid.neighbors):
            for place, other in enumerate(beside, self.width * cell):
                if other > cell:
                    slot = self.between[place] = lattice.slot_between(sites[cell], sites[other])
                    walls[slot] = 1
        self.border = [
            lattice.wall_slot(sites[cell], side)
            for cell in grid.exposed
            for side, beyond in enumerate(grid.around(cell))
            if beyond == OUTSIDE
        ]
        for slot in self.border:
            walls[slot] = 1


_slots_of = lru_cache(maxsize=8)(_WallIndex)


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
        walls, neighbors = self._standing, self._grid.neighbors
        between, width = self._slots.between, self._slots.width
        for low, high in passages:
            if low > high:
                low, high = high, low
            walls[between[width * low + neighbors[low].index(high)]] = standing

    def open_door(self, cell: int, side: int) -> None:
        self._standing[self._grid.lattice.wall_slot(self._grid.sites[cell], side)] = 0

    def edges(self) -> list[Edge]:
        """Every standing wall, once, with those that continue one another merged."""
        count = len(self._standing)
        # As one huge integer, a shift compares every slot with the next at once.
        standing = int.from_bytes(self._standing, "little")
        firsts, lasts = (
            compress(range(count), (standing & ~beside).to_bytes(count, "little"))
            for beside in (standing << 8, standing >> 8)
        )
        return list(map(self._grid.lattice.wall_run, firsts, lasts))

    def border_edges(self) -> list[Edge]:
        """The standing walls that have a cell on one side only."""
        return self._merged({slot for slot in self._slots.border if self._standing[slot]})

    def open_border(self) -> None:
        for slot in self._slots.border:
            self._standing[slot] = 0

    def edges_around(self, cells: Iterable[int]) -> list[Edge]:
        """The standing walls of some cells, each once, and merged likewise."""
        lattice, sites = self._grid.lattice, self._grid.sites
        slots = {
            lattice.wall_slot(sites[cell], side)
            for cell in cells
            for side in range(len(lattice.around(sites[cell])))
        }
        return self._merged({slot for slot in slots if self._standing[slot]})

    def _merged(self, standing: set[int]) -> list[Edge]:
        firsts = sorted(slot for slot in standing if slot - 1 not in standing)
        lasts = sorted(slot for slot in standing if slot + 1 not in standing)
        return list(map(self._grid.lattice.wall_run, firsts, lasts))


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
