"""Chooses the board for a word in block letters, and gives its cells."""

from bisect import bisect_left
from functools import lru_cache
from math import isqrt

from mazedesk import limits
from mazedesk.maze.cutting.block.layout import (
    SPACINGS,
    columns_for,
    rows_beside_letters,
    set_word,
    spacing_for,
    tallest_letter,
)
from mazedesk.maze.cutting.block.letters import Line
from mazedesk.maze.cutting.block.lines import PAGE, broken, page_columns
from mazedesk.maze.cutting.silhouette import SQUARE_PIXELS, Silhouette
from mazedesk.maze.shapes import SHAPES, RowsAndColumns, Size

_LEAST_SPACINGS = SPACINGS[5:0:-1]
"""A word takes the first of these that a page has room for."""
_FEWEST_ROWS = 8


def block_silhouette(word: str, letters: Line) -> Silhouette:
    """Its pixels are the cells of its coarsest maze on squares."""
    lines = broken(letters)
    size = least_box(lines, "square")
    ink = block_mask(lines, "square", size) or b""
    return Silhouette(
        size[0], ink, word=word, least_rows=size[1], ends="rightward", block_lines=lines
    ).cropped()


def block_mask(lines: tuple[Line, ...], shape: str, size: Size) -> bytes | None:
    """The letters and the corridors between them, or None if the board is too small for them."""
    word = set_word(lines, size, _narrow(shape))
    if word is None:
        return None
    mask = bytearray(size[0] * size[1])
    for x, y in word.corridors.union(*(part for letter in word.letters for part in letter)):
        mask[y * size[0] + x] = 1
    return bytes(mask)


@lru_cache(maxsize=64)
def least_box(lines: tuple[Line, ...], shape: str) -> Size:
    """The coarsest board on which the word looks its best."""
    columns = _page_columns(lines)
    narrow = _narrow(shape)
    for spacing in _LEAST_SPACINGS:
        box = across, down = box_across(lines, shape, columns_for(lines, spacing, narrow))
        # In thousandths of a corridor. A row of triangles is half as high again as one.
        width = (3 * across + (shape == "hex")) * _column_width(shape) * (narrow + 1) // 6
        if width <= columns * SQUARE_PIXELS and down * PAGE[0] <= columns * PAGE[1]:
            break
    return box


def box_across(lines: tuple[Line, ...], shape: str, across: int) -> Size:
    """With the rows that give it the proportions of a page, as far as letters stretch."""
    narrow = _narrow(shape)
    spacing = spacing_for(lines, across, narrow) or SPACINGS[0]
    beside = rows_beside_letters(lines, spacing, narrow)
    page = across * _column_width(shape) * PAGE[1] // (PAGE[0] * SQUARE_PIXELS)
    # Squat letters may take the rows that are left on the page at the promised corridor width.
    spare = 2 * _page_columns(lines) * PAGE[1] // (PAGE[0] * (narrow + 1)) - beside
    height = max((page - beside) // len(lines), min(spare // len(lines), 5 * spacing.stem + 2))
    height = min(height, tallest_letter(spacing))
    down = beside + len(lines) * max(height, 3 * spacing.stem + 2, _FEWEST_ROWS)
    return min(across, limits.LONGEST_SIDE), min(down, limits.LONGEST_SIDE)


def box_with_cells(lines: tuple[Line, ...], shape: str, cells: int) -> Size:
    """It may be smaller than `least_box`."""

    def count(across: int) -> int:
        return (block_mask(lines, shape, box_across(lines, shape, across)) or b"").count(1)

    least = least_box(lines, shape)[0]
    if cells < count(least):
        across = least * isqrt(10_000 * cells // count(least)) // 100
        return box_across(lines, shape, max(across, limits.SHORTEST_SIDE))
    most = least
    while most < limits.LONGEST_SIDE and count(most) < cells:
        least, most = most, min(most * 3 // 2, limits.LONGEST_SIDE)
    first = least + bisect_left(range(least, most), cells, key=count)
    across = min((max(first - 1, least), first), key=lambda each: abs(count(each) - cells))
    return box_across(lines, shape, across)


def reads_on(lines: tuple[Line, ...], shape: str, size: Size) -> bool:
    word = set_word(lines, size, _narrow(shape))
    return word is not None and word.spacing.stem > 1


def _page_columns(lines: tuple[Line, ...]) -> int:
    return page_columns(tuple(letter for line in lines for letter in (*line, " ")))


def _column_width(shape: str) -> int:
    row = SHAPES[shape]
    return row.column_width if isinstance(row, RowsAndColumns) else SQUARE_PIXELS


def _narrow(shape: str) -> int:
    return (SQUARE_PIXELS + _column_width(shape) // 2) // _column_width(shape)
