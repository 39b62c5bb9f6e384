"""Triangles that point down and up in turn. The first points down, so the top is level."""

import math
from collections.abc import Sequence

from mazedesk.maze.geometry import CORRIDOR, Edge
from mazedesk.maze.lattice import OUTSIDE
from mazedesk.maze.shapes.tiling import Spot, Tiling

# Side 0 is the level one, side 1 rises to the right and side 2 falls to the right.
_POINTING_DOWN = ((-1, -1), (1, -1), (0, 2))
_POINTING_UP = ((1, 1), (-1, 1), (0, -2))


class TriangleLattice(Tiling):
    unit = (CORRIDOR * math.sqrt(3) / 2, CORRIDOR // 2)
    weights = (3, 1)
    pitch = (1, 3)

    def __init__(self, across: int, down: int) -> None:
        super().__init__(across, down, (across + 1, 3 * down))
        # Three families of straight lines, each line with a spare slot at its end.
        self._line_slots = max(across // 2, down) + 2
        self._family_slots = (across // 2 + down + 2) * self._line_slots
        self.wall_slots = 3 * self._family_slots

    def _points_up(self, site: int) -> int:
        return sum(divmod(site, self.across)) % 2

    def spot(self, site: int) -> Spot:
        row, column = divmod(site, self.across)
        return column + 1, 3 * row + 1 + (row + column) % 2

    def corner_offsets(self, site: int) -> Sequence[Spot]:
        return _POINTING_UP if self._points_up(site) else _POINTING_DOWN

    def around(self, site: int) -> tuple[int, ...]:
        row, column = divmod(site, self.across)
        turn = 1 if (row + column) % 2 else -1
        if 0 < row < self.down - 1 and 0 < column < self.across - 1:  # most sites, and far quicker
            return site + turn * self.across, site - turn, site + turn
        at = self.site
        return at(column, row + turn), at(column - turn, row), at(column + turn, row)

    def ahead(self, before: int, previous: int, site: int) -> int:
        # A straight strip of triangles is a zigzag: each step repeats the one before last.
        return OUTSIDE if before == OUTSIDE else site + previous - before

    def wall_slot(self, site: int, side: int) -> int:
        row, column = divmod(site, self.across)
        up = (row + column) % 2
        if side == 0:
            line, place = row + up, column // 2
        elif side == 1:
            line, place = (column + row) // 2 + 1, row
        else:
            line, place = (column + up - row) // 2 + self.down // 2, row
        return side * self._family_slots + line * self._line_slots + place

    def wall_run(self, first: int, last: int) -> Edge:
        family, slot = divmod(first, self._family_slots)
        line, begin = divmod(slot, self._line_slots)
        end = begin + last - first + 1
        if family == 0:
            x1, y1, x2, y2 = 2 * begin + line % 2, line, 2 * end + line % 2, line
        elif family == 1:
            x1, y1, x2, y2 = 2 * line - begin, begin, 2 * line - end, end
        else:
            top = 2 * (line - self.down // 2)
            x1, y1, x2, y2 = top + begin, begin, top + end, end
        wide, tall = self.unit[0], 3 * self.unit[1]
        return x1 * wide, y1 * tall, x2 * wide, y2 * tall
