"""Several floors of one shape, laid out apart on one page."""

from collections.abc import Iterable, Sequence
from itertools import groupby

from mazedesk.maze.geometry import CORRIDOR, Arc, Edge, Point
from mazedesk.maze.lattice import OUTSIDE, Anchor, Lattice

MOST_FLOORS = 4
_BETWEEN_FLOORS = 3 * CORRIDOR
"""Room for a caption, a door and its label."""


class FloorsLattice(Lattice):
    """Each floor's sites follow those of the floor below. No site touches another floor's."""

    def __init__(self, floor: Lattice, levels: int) -> None:
        self.floor = floor
        columns = 2 if levels > 2 or floor.height > floor.width else 1
        wide, tall = floor.width + _BETWEEN_FLOORS, floor.height + _BETWEEN_FLOORS
        self.origins = [(at % columns * wide, at // columns * tall) for at in range(levels)]
        """The top left corner of each floor."""
        self.count = levels * floor.count
        self.width = max(x for x, _ in self.origins) + floor.width
        self.height = self.origins[-1][1] + floor.height
        # A spare slot keeps one floor's last wall from running on into the next one's first.
        self._floor_slots = floor.wall_slots + 1
        self.wall_slots = levels * self._floor_slots

    def _on(self, level: int, site: int) -> int:
        return level * self.floor.count + site if 0 <= site < self.floor.count else OUTSIDE

    def _moved(self, level: int, edge: Edge) -> Edge:
        x, y = self.origins[level]
        if isinstance(edge, Arc):
            return edge._replace(x=edge.x + x, y=edge.y + y)
        return edge[0] + x, edge[1] + y, edge[2] + x, edge[3] + y

    def around(self, site: int) -> tuple[int, ...]:
        level, site = divmod(site, self.floor.count)
        return tuple(self._on(level, other) for other in self.floor.around(site))

    def ahead(self, before: int, previous: int, site: int) -> int:
        count = self.floor.count
        level = site // count
        if previous // count != level:
            return OUTSIDE
        before = before % count if before // count == level else OUTSIDE
        return self._on(level, self.floor.ahead(before, previous % count, site % count))

    def remoteness(self, site: int, anchor: Anchor) -> int:
        return self.floor.remoteness(site % self.floor.count, anchor)

    def apart(self, site: int, other: int) -> int:
        return self.floor.apart(site % self.floor.count, other % self.floor.count)

    def center(self, site: int) -> Point:
        level, site = divmod(site, self.floor.count)
        (x, y), (left, top) = self.floor.center(site), self.origins[level]
        return x + left, y + top

    def sides(self, site: int) -> list[Edge]:
        level, site = divmod(site, self.floor.count)
        return [self._moved(level, side) for side in self.floor.sides(site)]

    def site_at(self, x: float, y: float) -> int:
        return max(
            self._on(level, self.floor.site_at(x - left, y - top))
            for level, (left, top) in enumerate(self.origins)
        )

    def sites_near(self, left: float, top: float, right: float, bottom: float) -> Iterable[int]:
        return [
            self._on(level, site)
            for level, (x, y) in enumerate(self.origins)
            for site in self.floor.sites_near(left - x, top - y, right - x, bottom - y)
        ]

    def trace(self, sites: Sequence[int]) -> list[Edge]:
        """The line breaks off at each stair, and begins again at its other end."""
        count = self.floor.count
        return [
            self._moved(level, edge)
            for level, stretch in groupby(sites, lambda site: site // count)
            for edge in self.floor.trace([site % count for site in stretch])
        ]

    def wall_slot(self, site: int, side: int) -> int:
        level, site = divmod(site, self.floor.count)
        return level * self._floor_slots + self.floor.wall_slot(site, side)

    def wall_run(self, first: int, last: int) -> Edge:
        level, first = divmod(first, self._floor_slots)
        return self._moved(level, self.floor.wall_run(first, last % self._floor_slots))
