"""Finds the separate patches of ink, or of background, in a picture of 0s and 1s."""

import re
from typing import NamedTuple

from mazedesk.maze.cutting.joining import Groups

Run = tuple[int, int]
"""Where a stretch of pixels within one row begins, and where it has ended."""


class Blob(NamedTuple):
    runs: list[Run]
    area: int
    touches_edge: bool

    def paint(self, pixels: bytearray, value: int) -> None:
        for begin, end in self.runs:
            pixels[begin:end] = bytes([value]) * (end - begin)


def blobs_in(pixels: bytes | bytearray, width: int, value: int = 1) -> list[Blob]:
    """Ink that touches only at a corner is one patch; background is not."""
    stretches = re.compile(bytes([value]) + b"+").finditer
    rows = [
        [found.span() for found in stretches(pixels, start, start + width)]
        for start in range(0, len(pixels), width)
    ]
    runs = [run for row in rows for run in row]
    groups = Groups(len(runs))
    first_above = first = 0
    for row in rows:
        above = first_above
        for index, (begin, end) in enumerate(row, first):
            while above < first and runs[above][1] + width + value <= begin:
                above += 1
            other = above
            while other < first and runs[other][0] + width - value < end:
                groups.unite(other, index)
                other += 1
        first_above, first = first, first + len(row)
    members: dict[int, list[Run]] = {}
    for index, run in enumerate(runs):
        members.setdefault(groups.leader(index), []).append(run)
    return [_blob(found, width, len(pixels)) for found in members.values()]


def holes_in(pixels: bytes | bytearray, width: int) -> list[Blob]:
    return [blob for blob in blobs_in(pixels, width, 0) if not blob.touches_edge]


def _blob(runs: list[Run], width: int, total: int) -> Blob:
    at_side = any(begin % width == 0 or end % width == 0 for begin, end in runs)
    at_edge = at_side or runs[0][0] < width or runs[-1][0] >= total - width
    return Blob(runs, sum(end - begin for begin, end in runs), at_edge)
