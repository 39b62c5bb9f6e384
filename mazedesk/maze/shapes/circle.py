"""Rings around a hub. The hub is site 0; each ring is numbered clockwise from the top."""

import math
from bisect import bisect_right
from collections.abc import Iterable, Sequence
from itertools import accumulate, pairwise

from mazedesk.maze.geometry import CORRIDOR, Arc, Edge, Point
from mazedesk.maze.lattice import OUTSIDE, Anchor, Lattice

RING_CELLS = {"standard": 3, "roomy": 4}
"""How wide cells may grow before a ring doubles them, in halves of a ring's depth."""

_ONE = 4096
_QUARTER_TURNS = {Anchor.TOP: 0, Anchor.RIGHT: 1, Anchor.BOTTOM: 2, Anchor.LEFT: 3}


def ring_counts(rings: int, ring_cells: str) -> list[int]:
    counts = [1, 6]
    for ring in range(2, rings + 1):
        # 355/113 stands for pi, to keep floats out of the decision.
        crowded = 4 * 355 * ring > RING_CELLS[ring_cells] * 113 * counts[-1]
        counts.append(counts[-1] * (2 if crowded else 1))
    return counts


class CircleLattice(Lattice):
    corner_anchors = (Anchor.TOP, Anchor.CENTER)

    def __init__(self, rings: int, ring_cells: str) -> None:
        self.rings = rings
        self._counts = ring_counts(rings, ring_cells)
        self._firsts = [0, *accumulate(self._counts)]
        self.count = self._firsts[-1]
        self._middle = (rings + 1) * CORRIDOR
        self.width = self.height = 2 * self._middle
        # Circles from the hub's to the rim, then spokes; a spare slot ends each.
        self._finest = self._counts[-1]
        self._first_spoke = (rings + 1) * (self._finest + 1)
        self.wall_slots = self._first_spoke + self._finest * (rings + 1)

    def _place(self, site: int) -> tuple[int, int]:
        ring = bisect_right(self._firsts, site) - 1
        return ring, site - self._firsts[ring]

    def _pieces(self, ring: int) -> int:
        """How many walls make up the circle just outside a ring."""
        return self._counts[min(ring + 1, self.rings)]

    def _angle(self, site: int) -> float:
        ring, index = self._place(site)
        return math.tau * (index + 0.5) / self._counts[ring]

    def _point(self, radius: float, angle: float) -> Point:
        return self._middle + radius * math.sin(angle), self._middle - radius * math.cos(angle)

    def _arc(self, radius: float, start: float, sweep: float) -> Arc:
        return Arc(self._middle, self._middle, radius, start, sweep)

    def _spoke(self, inner: float, outer: float, angle: float) -> Edge:
        return (*self._point(inner, angle), *self._point(outer, angle))

    def around(self, site: int) -> tuple[int, ...]:
        if site == 0:
            return (1, 2, 3, 4, 5, 6)
        ring, index = self._place(site)
        count, first = self._counts[ring], self._firsts[ring]
        split = self._pieces(ring) // count
        child = self._firsts[ring + 1] + index * split
        return (
            *(range(child, child + split) if ring < self.rings else (OUTSIDE,)),
            first + (index + 1) % count,
            self._firsts[ring - 1] + index * self._counts[ring - 1] // count,
            first + (index - 1) % count,
        )

    def ahead(self, before: int, previous: int, site: int) -> int:
        around = self.around(site)
        if site == 0:
            return around[around.index(previous) - 3]
        *outward, clockwise, inward, counterclockwise = around
        opposite = {clockwise: counterclockwise, counterclockwise: clockwise, inward: outward[0]}
        return opposite.get(previous, inward)

    def remoteness(self, site: int, anchor: Anchor) -> int:
        ring, index = self._place(site)
        if anchor is Anchor.CENTER:
            return ring
        turn = 4 * self._counts[ring]
        apart = (4 * index + 2 - _QUARTER_TURNS[anchor] * self._counts[ring]) % turn
        return min(apart, turn - apart)

    def apart(self, site: int, other: int) -> int:
        """The law of cosines, with Bhaskara's fraction for the sine of half the angle."""
        (ring, index), (other_ring, other_index) = self._place(site), self._place(other)
        count, other_count = self._counts[ring], self._counts[other_ring]
        turn = 2 * count * other_count
        angle = ((2 * index + 1) * other_count - (2 * other_index + 1) * count) % turn
        product = angle * (turn - angle)
        sine = 16 * product * _ONE // (5 * turn * turn - 4 * product)
        radius, other_radius = (2 * each + 1 if each else 0 for each in (ring, other_ring))
        return ((radius - other_radius) * _ONE) ** 2 + 4 * radius * other_radius * sine * sine

    def center(self, site: int) -> Point:
        return self._point(_walking_radius(self._place(site)[0]), self._angle(site))

    def sides(self, site: int) -> list[Edge]:
        ring, index = self._place(site)
        inner, outer = ring * CORRIDOR, (ring + 1) * CORRIDOR
        sweep = math.tau / self._counts[ring]
        start, end = index * sweep, (index + 1) * sweep
        split = self._pieces(ring) // self._counts[ring]
        sides: list[Edge] = [
            self._arc(outer, start + piece * sweep / split, sweep / split) for piece in range(split)
        ]
        if ring:
            sides.append(self._spoke(outer, inner, end))
            sides.append(self._arc(inner, end, -sweep))
            sides.append(self._spoke(inner, outer, start))
        return sides

    def site_at(self, x: float, y: float) -> int:
        dx, dy = x - self._middle, y - self._middle
        ring = int(math.hypot(dx, dy) / CORRIDOR)
        if ring > self.rings:
            return OUTSIDE
        count = self._counts[ring]
        return self._firsts[ring] + math.floor(math.atan2(dx, -dy) / math.tau * count) % count

    def sites_near(self, left: float, top: float, right: float, bottom: float) -> Iterable[int]:
        xs = (left - self._middle, right - self._middle)
        ys = (top - self._middle, bottom - self._middle)
        nearest = math.hypot(max(xs[0], -xs[1], 0), max(ys[0], -ys[1], 0))
        farthest = max(math.hypot(x, y) for x in xs for y in ys)
        toward = math.atan2(sum(xs), -sum(ys))
        turns = [math.remainder(math.atan2(x, -y) - toward, math.tau) for x in xs for y in ys]
        low, high = (min(turns), max(turns)) if nearest else (-math.pi, math.pi)
        for ring in range(int(nearest / CORRIDOR), min(self.rings, int(farthest / CORRIDOR)) + 1):
            count = self._counts[ring]
            first = math.floor((toward + low) / math.tau * count)
            last = min(math.floor((toward + high) / math.tau * count), first + count - 1)
            yield from (self._firsts[ring] + index % count for index in range(first, last + 1))

    def trace(self, sites: Sequence[int]) -> list[Edge]:
        edges: list[Edge] = []
        angle = self._angle(sites[0])

        def swing(ring: int, to: float) -> float:
            sweep = math.remainder(to - angle, math.tau)
            if ring and abs(sweep) > 1e-9:
                edges.append(self._arc(_walking_radius(ring), angle, sweep))
            return to

        for site, following in pairwise(sites):
            ring, next_ring = self._place(site)[0], self._place(following)[0]
            if ring == next_ring:
                # Stop in the doorway: the next turn may come before the cell's center.
                half = math.remainder(self._angle(following) - self._angle(site), math.tau) / 2
                angle = swing(ring, self._angle(site) + half)
            else:
                angle = swing(ring, self._angle(max(site, following)))
                edges.append(self._spoke(_walking_radius(ring), _walking_radius(next_ring), angle))
        swing(self._place(sites[-1])[0], self._angle(sites[-1]))
        return edges

    def wall_slot(self, site: int, side: int) -> int:
        ring, index = self._place(site)
        count = self._counts[ring]
        split = self._pieces(ring) // count
        if side < split:
            return ring * (self._finest + 1) + index * split + side
        if side == split + 1:
            return (ring - 1) * (self._finest + 1) + index
        spoke = (index + (side == split)) % count * (self._finest // count)
        return self._first_spoke + spoke * (self.rings + 1) + ring

    def wall_run(self, first: int, last: int) -> Edge:
        walls = last - first + 1
        if first < self._first_spoke:
            ring, index = divmod(first, self._finest + 1)
            sweep = math.tau / self._pieces(ring)
            return self._arc((ring + 1) * CORRIDOR, index * sweep, walls * sweep)
        spoke, ring = divmod(first - self._first_spoke, self.rings + 1)
        angle = math.tau * spoke / self._finest
        return self._spoke(ring * CORRIDOR, (ring + walls) * CORRIDOR, angle)


def _walking_radius(ring: int) -> float:
    return (ring + 0.5) * CORRIDOR if ring else 0
