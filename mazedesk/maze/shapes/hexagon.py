"""Flat-topped hexagons. Odd columns sit half a cell lower."""

import math
from collections.abc import Sequence

from mazedesk.maze.geometry import CORRIDOR, Edge
from mazedesk.maze.lattice import OUTSIDE
from mazedesk.maze.shapes.tiling import Spot, Tiling

_CORNERS = ((-1, -1), (1, -1), (2, 0), (1, 1), (-1, 1), (-2, 0))


class HexLattice(Tiling):
    unit = (CORRIDOR / math.sqrt(12), CORRIDOR // 2)
    weights = (1, 3)
    pitch = (3, 2)

    def __init__(self, across: int, down: int) -> None:
        super().__init__(across, down, (3 * across + 1, 2 * down + 1))
        # No two walls are in line, so every other slot stays empty.
        self.wall_slots = 12 * self.count

    def spot(self, site: int) -> Spot:
        row, column = divmod(site, self.across)
        return 3 * column + 2, 2 * row + 1 + column % 2

    def corner_offsets(self, site: int) -> Sequence[Spot]:
        return _CORNERS

    def around(self, site: int) -> tuple[int, ...]:
        across = self.across
        row, column = divmod(site, across)
        lower = row + column % 2
        if 0 < row < self.down - 1 and 0 < column < across - 1:  # most sites, and far quicker
            low = lower * across + column
            high = low - across
            return site - across, high + 1, low + 1, site + across, low - 1, high - 1
        at = self.site
        return (
            at(column, row - 1),
            at(column + 1, lower - 1),
            at(column + 1, lower),
            at(column, row + 1),
            at(column - 1, lower),
            at(column - 1, lower - 1),
        )

    def ahead(self, before: int, previous: int, site: int) -> int:
        around = self.around(site)
        return around[around.index(previous) - 3]

    def wall_slot(self, site: int, side: int) -> int:
        if side >= 3 and (beyond := self.around(site)[side]) != OUTSIDE:
            site, side = beyond, side - 3
        return 2 * (6 * site + side)

    def slot_between(self, site: int, other: int) -> int:
        side = self.around(site).index(other)
        return 2 * (6 * site + side if side < 3 else 6 * other + side - 3)

    def wall_run(self, first: int, last: int) -> Edge:
        site, side = divmod(first // 2, 6)
        x, y = self.spot(site)
        (x1, y1), (x2, y2) = _CORNERS[side], _CORNERS[side - 5]
        wide, tall = self.unit
        return (x + x1) * wide, (y + y1) * tall, (x + x2) * wide, (y + y2) * tall
