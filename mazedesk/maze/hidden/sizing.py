"""Finds the rectangle that hides a picture: the one asked for, or the next larger that works."""

from bisect import bisect_left
from collections.abc import Iterator
from functools import lru_cache
from math import prod
from operator import gt

from mazedesk import limits
from mazedesk.maze.board import Board
from mazedesk.maze.cutting.fitting import box_around, readable_box
from mazedesk.maze.cutting.outlines import least_cells
from mazedesk.maze.cutting.silhouette import Silhouette
from mazedesk.maze.hidden.framing import MARGIN, framed, inside
from mazedesk.maze.hidden.hiding import can_hide, too_fine
from mazedesk.maze.shapes import Size

USUAL_CELLS = 576
_FEWEST_OUTLINE_CELLS = 120
"""The route frays a picture's edge, so it takes more cells to recognize than when it is cut."""
_LONGEST_INSIDE = limits.LONGEST_SIDE - 2 * MARGIN
_SIDES = range(limits.SHORTEST_SIDE, _LONGEST_INSIDE + 1)


def rectangle_around(figure: Silhouette, side: int) -> Size:
    """For a picture whose longer side has this many cells."""
    return _with_margin(box_around(figure, "square", (max(side, _SIDES[0]),)))


def rectangle_of(figure: Silhouette, cells: int) -> Size:
    """One in the picture's proportions, of about this many cells."""
    at = bisect_left(_SIDES, cells, key=lambda side: prod(rectangle_around(figure, side)))
    return rectangle_around(figure, _SIDES[min(at, len(_SIDES) - 1)])


@lru_cache(maxsize=32)
def hiding_board(figure: Silhouette, outline: str | None, asked: Size) -> Board:
    # A code's own size must always stand, so an outline's row in its table only guides growth.
    fewest = _FEWEST_OUTLINE_CELLS if outline else 0
    recognizable = max(least_cells(outline) * 5 // 4, fewest) if outline else 0
    for size in _sizes_from(figure, asked):
        picture = framed(figure, size)
        mask = None if outline else picture
        board = Board("square", size, outline=outline, mask=mask, hidden=True)
        if picture.count(1) >= (fewest if size == asked else recognizable) and can_hide(board):
            return board
    raise too_fine()


def _sizes_from(figure: Silhouette, asked: Size) -> Iterator[Size]:
    def at_least_asked(size: Size) -> Size:
        return tuple(map(max, size, asked))

    size = at_least_asked(_with_margin(readable_box(figure, "square", inside(asked))))
    yield size
    side = _SIDES[0]
    while side < _LONGEST_INSIDE:
        side = min(side + 1 + side // 16, _LONGEST_INSIDE)
        larger = rectangle_around(figure, side)
        if any(map(gt, larger, size)):
            size = at_least_asked(larger)
            yield size


def _with_margin(box: Size) -> Size:
    return tuple(min(side + 2 * MARGIN, limits.LONGEST_SIDE) for side in box)
