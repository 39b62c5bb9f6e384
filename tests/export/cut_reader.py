"""Reads a cut file as a machine would, with exact arithmetic and no geometry library."""

import math
import re
from collections import defaultdict
from itertools import combinations, pairwise, product
from xml.etree import ElementTree

SVG = "{http://www.w3.org/2000/svg}"
BIN = 200


class Cut:
    """`lines` and `loops` are in hundredths of the file's units; arguments are in whole units."""

    def __init__(self, svg):
        root = ElementTree.fromstring(svg)
        assert [each.tag for each in root.iter()] == [SVG + tag for tag in ("svg", "g", "path")]
        left, top, self.width, self.height = map(float, root.get("viewBox").split())
        assert (left, top, root[0].get("id"), root[0][0].get("fill")) == (0, 0, "walls", "none")
        self.width_mm = float(root.get("width").removesuffix("mm"))
        self.mm = self.width_mm / self.width
        assert math.isclose(float(root.get("height")[:-2]) / self.height, self.mm, rel_tol=1e-3)
        self.lines, self.loops = [], []
        self._read(root[0][0].get("d"))
        whole = [*self.lines, *([*loop, loop[0]] for loop in self.loops)]
        self.edges = [edge for line in whole for edge in pairwise(line)]
        self._bins = defaultdict(list)
        for number, edge in enumerate(self.edges):
            for place in _bins_of(edge):
                self._bins[place].append(number)

    def _read(self, data):
        x = y = 0
        for command, text in re.findall(r"([A-Za-z])([^A-Za-z]*)", data):
            assert command in "Mmlhvz", "a cut file has straight steps only"
            numbers = [round(float(n) * 100) for n in re.findall(r"-?(?:\d*\.\d+|\d+)", text)]
            if command == "z":
                self.loops.append(self.lines.pop())
                x, y = self.loops[-1][0]
            elif command in "Mm":
                self.lines.append([])
            if command in "hv":
                moves = [(n, 0) if command == "h" else (0, n) for n in numbers]
            else:
                moves = zip(numbers[::2], numbers[1::2], strict=True)
            for dx, dy in moves:
                x, y = x + dx, y + dy
                self.lines[-1].append((x, y))

    @property
    def bounds(self):
        xs, ys = zip(*(point for edge in self.edges for point in edge), strict=True)
        return min(xs) / 100, min(ys) / 100, max(xs) / 100, max(ys) / 100

    def faults(self):
        """Edges that cross, touch or go over each other, other than by meeting end to end."""
        found = [edge for edge in self.edges if edge[0] == edge[1]]
        if not self.lines:
            corners = [corner for loop in self.loops for corner in loop]
            found += ["a corner is used twice"] * (len(corners) - len(set(corners)))
        for numbers in self._bins.values():
            for one, other in combinations([self.edges[n] for n in numbers], 2):
                if shared := set(one) & set(other):
                    if len(shared) == 2 or _doubles_back(*shared, one, other):
                        found.append((one, other))
                elif _meet(one, other):
                    found.append((one, other))
        return found

    def crossings(self, begin, end):
        """How far from `begin` the straight way to `end` meets a line, nearest first."""
        # Off the file's grid, so that it passes through no corner.
        a, b = probe = [(100 * x + 0.137, 100 * y + 0.291) for x, y in (begin, end)]
        near = {number for place in _bins_of(probe) for number in self._bins.get(place, ())}
        met = (self.edges[n] for n in near if _meet(probe, self.edges[n]))
        shares = (_turn(c, d, a) / (_turn(c, d, a) - _turn(c, d, b)) for c, d in met)
        return sorted(share * math.dist(begin, end) for share in shares)

    def is_clear(self, *points):
        return not any(self.crossings(*pair) for pair in pairwise(points))

    def holds(self, point):
        return len(self.crossings(point, (-1, point[1]))) % 2 == 1

    def areas(self):
        """Of each loop. A hole is wound the other way, and comes out negative."""
        return [
            sum(x * y2 - x2 * y for (x, y), (x2, y2) in pairwise([*loop, loop[0]])) / 2e4
            for loop in self.loops
        ]


def _bins_of(edge):
    xs, ys = zip(*edge, strict=True)
    return product(*(range(int(min(ns) // BIN), int(max(ns) // BIN) + 1) for ns in (xs, ys)))


def _turn(a, b, c):
    return (b[0] - a[0]) * (c[1] - a[1]) - (b[1] - a[1]) * (c[0] - a[0])


def _meet(one, other):
    (a, b), (c, d) = one, other
    if _turn(a, b, c) * _turn(a, b, d) > 0 or _turn(c, d, a) * _turn(c, d, b) > 0:
        return False
    return all(
        min(a[n], b[n]) <= max(c[n], d[n]) and min(c[n], d[n]) <= max(a[n], b[n]) for n in (0, 1)
    )


def _doubles_back(corner, one, other):
    a, b = (edge[edge[0] == corner] for edge in (one, other))
    along = sum((a[n] - corner[n]) * (b[n] - corner[n]) for n in (0, 1))
    return _turn(corner, a, b) == 0 and along > 0
