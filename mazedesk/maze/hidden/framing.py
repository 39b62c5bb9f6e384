"""Sets a picture in the rectangle that will hide it."""

from functools import lru_cache

from mazedesk import limits
from mazedesk.maze.cutting.masks import pieces_under
from mazedesk.maze.cutting.silhouette import Silhouette
from mazedesk.maze.shapes import Size

MARGIN = 2
"""Cells on every side, for wrong turns to go around the picture."""
_LARGEST_SPECK = 3


def inside(size: Size) -> Size:
    return tuple(max(side - 2 * MARGIN, limits.SHORTEST_SIDE) for side in size)


@lru_cache(maxsize=32)
def framed(silhouette: Silhouette, size: Size) -> bytes:
    """A byte a cell, 1 in the picture. Its parts stay apart."""
    (across, down), (wide, tall) = size, inside(size)
    left, top = (across - wide) // 2, (down - tall) // 2
    mask = bytearray(across * down)
    for piece in pieces_under(silhouette, "square", (wide, tall)):
        for site in piece:
            mask[(top + site // wide) * across + left + site % wide] = len(piece) > _LARGEST_SPECK
    return bytes(mask)
