"""Sets lines of block letters on a board, joined into one chain in reading order."""

from collections.abc import Iterable
from functools import lru_cache
from itertools import pairwise
from typing import NamedTuple

from mazedesk.maze.cutting.block.accents import ABOVE, BELOW
from mazedesk.maze.cutting.block.letters import (
    Line,
    Spacing,
    accent_cells,
    body_cells,
    line_width,
    mark_rows,
    width_of,
)
from mazedesk.maze.cutting.block.pen import Cell, Weight
from mazedesk.maze.shapes import Size

SPACINGS = (
    Spacing(1, 2, 1),
    Spacing(2, 2, 1),
    Spacing(2, 2, 2),
    Spacing(2, 3, 2),
    Spacing(3, 2, 2),
    *(Spacing(stem, max(3, stem * 3 // 4), (stem + 1) // 2) for stem in range(3, 60)),
)
"""From the coarsest to the finest."""
_FEWEST_ROWS = 5
_FAT_STEM = 4
"""Thinner letters are joined at the foot if they can be: higher up, a corridor is misread."""


class SetLetter(NamedTuple):
    body: set[Cell]
    accents: set[Cell]


class SetWord(NamedTuple):
    letters: list[SetLetter]
    corridors: set[Cell]
    spacing: Spacing


def columns_for(lines: tuple[Line, ...], spacing: Spacing, narrow: int) -> int:
    wide = _in_columns(spacing, narrow)
    return max(
        line_width(line, wide) + sum(_indents(index, len(lines), narrow))
        for index, line in enumerate(lines)
    )


@lru_cache(maxsize=64)
def spacing_for(lines: tuple[Line, ...], across: int, narrow: int) -> Spacing | None:
    """The fattest that fits."""
    fitting = (each for each in reversed(SPACINGS) if columns_for(lines, each, narrow) <= across)
    return next(fitting, None)


def rows_beside_letters(lines: tuple[Line, ...], spacing: Spacing, narrow: int) -> int:
    """The rows that accents and the spaces between lines take."""
    weight = Weight(spacing.stem * narrow, spacing.stem, narrow)
    marks = sum(mark_rows(line, marks, weight) for line in lines for marks in (ABOVE, BELOW))
    return marks + (len(lines) - 1) * (2 * spacing.gap + 1)


def tallest_letter(spacing: Spacing) -> int:
    """Stretched any further, letters are hard to read."""
    return (2 * spacing.stem + spacing.counter) * 8 // 3


@lru_cache(maxsize=8)
def set_word(lines: tuple[Line, ...], size: Size, narrow: int) -> SetWord | None:
    """None if the board is too small to draw every letter."""
    across, down = size
    widest = spacing_for(lines, across, narrow)
    for spacing in reversed(SPACINGS[: SPACINGS.index(widest) + 1] if widest else ()):
        height = (down - rows_beside_letters(lines, spacing, narrow)) // len(lines)
        if height >= max(3 * spacing.stem + 1, _FEWEST_ROWS):
            return _set(lines, across, min(height, tallest_letter(spacing)), spacing, narrow)
    return None


def _set(
    lines: tuple[Line, ...], across: int, height: int, spacing: Spacing, narrow: int
) -> SetWord:
    bar = min(spacing.stem, 2 * (height + 1) // 9)
    weight = Weight(spacing.stem * narrow, bar, narrow)
    wide = _in_columns(spacing, narrow)
    word = SetWord([], set(), spacing)
    top = 0
    for index, line in enumerate(lines):
        return_row = top - spacing.gap - 1
        top += mark_rows(line, ABOVE, weight)
        before, after = _indents(index, len(lines), narrow)
        widths = _stretched(line, wide, across - before - after)
        spare = across - before - after - sum(widths) - wide.gap * (len(line) - 1)
        left = before + spare * index // max(len(lines) - 1, 1)
        letters = []
        for letter, width in zip(line, widths, strict=True):
            if letter != " ":
                body = body_cells(letter[0], width, height, weight)
                accents = accent_cells(letter, width, height, weight)
                letters.append(SetLetter(_moved(body, left, top), _moved(accents, left, top)))
            left += width + wide.gap
        if word.letters:
            word.corridors.update(
                _return(word.letters[-1].body, letters[0].body, return_row, narrow)
            )
        entry = middle = top + (height - 3) // 2
        for one, other in pairwise(letters):
            entry, link = _link(
                one.body, other.body, entry if spacing.stem >= _FAT_STEM else middle
            )
            word.corridors.update(link)
        word.letters.extend(letters)
        top += height + mark_rows(line, BELOW, weight) + 2 * spacing.gap + 1
    return word


def _in_columns(spacing: Spacing, narrow: int) -> Spacing:
    return Spacing(*(length * narrow for length in spacing))


def _indents(index: int, count: int, narrow: int) -> tuple[int, int]:
    """The doors go in the outermost columns, so only the first and last letters may reach them."""
    return narrow * (index > 0), narrow * (index < count - 1)


def _stretched(line: Line, spacing: Spacing, room: int) -> list[int]:
    """The letters' widths. All widen alike, so that two of a kind stay the same."""
    widths = [width_of(letter, spacing) for letter in line]
    for counter in range(spacing.counter + 1, spacing.counter + (spacing.stem + 3) // 2):
        wider = spacing._replace(counter=counter)
        if line_width(line, wider) <= room:
            widths = [width_of(letter, wider) for letter in line]
    return widths


def _moved(cells: Iterable[Cell], left: int, top: int) -> set[Cell]:
    return {(left + x, top + y) for x, y in cells}


def _link(one: set[Cell], other: set[Cell], entry: int) -> tuple[int, set[Cell]]:
    """A short level corridor and its row, far from `entry` so that the route crosses the letter."""
    ends = {y: x for x, y in sorted(one)}
    starts = {y: x for x, y in sorted(other, reverse=True)}
    # Beside an apostrophe, a period has no row in common with it.
    rows = ends.keys() & starts.keys()
    if not rows:
        return entry, set()
    row = min(rows, key=lambda y: (starts[y] - ends[y], -abs(y - entry), -y))
    return row, {(x, row) for x in range(ends[row] + 1, starts[row])}


def _return(last: set[Cell], first: set[Cell], row: int, narrow: int) -> set[Cell]:
    """From under the end of one line, back between the lines, to the top of the next."""
    bottom, right = max((y, x) for x, y in last)
    top, left = min((y, x) for x, y in first)
    right -= narrow - 1
    cells = {(x, row) for x in range(min(left, right), max(left, right) + narrow)}
    for step in range(narrow):
        cells |= {(right + step, y) for y in range(bottom + 1, row)}
        cells |= {(left + step, y) for y in range(row, top)}
    return cells
