"""Lays a silhouette over a board and finds the sites that it covers.

Frozen, since it decides the cells of the built-in outlines. Everything is in whole numbers.
"""

from math import isqrt

from mazedesk.maze.cutting.silhouette import SQUARE_PIXELS, Silhouette
from mazedesk.maze.shapes.tiling import Tiling

_PRECISION = 10_000


def spot_lengths(tiling: Tiling) -> tuple[int, int]:
    """The distances between spots, across and down, in a common unit."""
    return isqrt(tiling.weights[0] * _PRECISION**2), isqrt(tiling.weights[1] * _PRECISION**2)


class Overlay:
    """A silhouette as large as fits on a board, in the middle and in its own proportions."""

    def __init__(self, silhouette: Silhouette, tiling: Tiling) -> None:
        self._silhouette = silhouette
        self._tiling = tiling
        wide, tall = spot_lengths(tiling)
        board_width, board_height = tiling.extent[0] * wide, tiling.extent[1] * tall
        width = silhouette.width * silhouette.pixel_width
        height = silhouette.height * SQUARE_PIXELS
        is_wider = width * board_height >= height * board_width
        drawn, board = (width, board_width) if is_wider else (height, board_height)
        # Pixels to a spot, as fractions.
        self._across = wide * drawn, board * silhouette.pixel_width
        self._down = tall * drawn, board * SQUARE_PIXELS

    def rough_count(self) -> int:
        """The shape's area in cells. It costs next to nothing, and is off by a few percent."""
        pitch = self._tiling.pitch
        area = self._silhouette.area * self._across[1] * self._down[1]
        return area // (pitch[0] * pitch[1] * self._across[0] * self._down[0])

    def rows(self) -> int:
        """How many rows of cells high the shape is."""
        return self._silhouette.height * self._down[1] // (self._tiling.pitch[1] * self._down[0])

    def mask(self) -> bytearray:
        """1 for each site with ink on at least half of three lines drawn across it."""
        silhouette, tiling = self._silhouette, self._tiling
        width, count = silhouette.width, silhouette.ink.count
        spans = [self._span(x) for x in range(tiling.extent[0] + 1)]
        lines = [self._lines(y) for y in range(tiling.extent[1] + 1)]
        mask = bytearray(tiling.count)
        for site in range(tiling.count):
            x, y = tiling.spot(site)
            begin, end = spans[x]
            left, right = max(begin, 0), min(end, width)
            if left < right:
                inked = 0
                for start in lines[y]:
                    inked += count(1, start + left, start + right)
                mask[site] = 2 * inked >= 3 * (end - begin)
        return mask

    def pixel_under(self, site: int) -> int:
        """The pixel nearest a site's center."""
        x, y = self._tiling.spot(site)
        width, height = self._silhouette.width, self._silhouette.height
        row, column = self._row(6 * y), self._column(6 * x)
        return min(max(row, 0), height - 1) * width + min(max(column, 0), width - 1)

    def _span(self, x: int) -> tuple[int, int]:
        """The pixels touched by a line one column wide. Both ends round alike, for symmetry."""
        reach = 3 * self._tiling.pitch[0]
        mirror = 6 * (self._tiling.extent[0] - x)
        return self._column(6 * x - reach), self._silhouette.width - self._column(mirror - reach)

    def _lines(self, y: int) -> list[int]:
        """Where the pixel rows begin that lie at a spot, and a third of a row above and below."""
        apart = 2 * self._tiling.pitch[1]
        rows = (self._row(6 * y + offset) for offset in (-apart, 0, apart))
        height = self._silhouette.height
        return [row * self._silhouette.width for row in rows if 0 <= row < height]

    def _column(self, sixths: int) -> int:
        return _pixel(sixths, self._tiling.extent[0], self._across, self._silhouette.width)

    def _row(self, sixths: int) -> int:
        return _pixel(sixths, self._tiling.extent[1], self._down, self._silhouette.height)


def _pixel(sixths: int, extent: int, scale: tuple[int, int], pixels: int) -> int:
    """The pixel at a position in sixths of a spot, when the two middles coincide."""
    return ((sixths - 3 * extent) * scale[0] + 3 * pixels * scale[1]) // (6 * scale[1])
