"""Reads a square maze back from a picture of the screen."""

import re
from collections.abc import Iterator
from math import isqrt
from typing import Any

from PIL import Image, ImageChops

from mazedesk.ui.app.theme import LIGHT

_COLOR_TOLERANCE = 24
_LONG_RUN = re.compile(rb"\xff{150,}")


def shows_maze(screen: Image.Image, maze: dict[str, Any]) -> bool:
    """Whether the light theme's walls stand exactly where the maze has no passage."""
    ink = _ink(screen)
    across = isqrt(len(maze["cells"]))
    passages = {tuple(sorted(pair)) for pair in maze["passages"]}
    # The doors are at the top and bottom, so the left wall is one unbroken upright line.
    return any(_passages(ink, across, *line) == passages for line in _upright_lines(ink))


def _ink(screen: Image.Image) -> Image.Image:
    plain = Image.new("RGB", screen.size, LIGHT.wall)
    red, green, blue = ImageChops.difference(screen.convert("RGB"), plain).split()
    distance = ImageChops.lighter(red, ImageChops.lighter(green, blue))
    return distance.point(lambda value: 255 * (value <= _COLOR_TOLERANCE))


def _upright_lines(ink: Image.Image) -> Iterator[tuple[int, int, int]]:
    columns = ink.transpose(Image.Transpose.TRANSPOSE).tobytes()
    for x in range(ink.width):
        for run in _LONG_RUN.finditer(columns[x * ink.height : (x + 1) * ink.height]):
            yield x, run.start(), run.end() - run.start()


def _passages(
    ink: Image.Image, across: int, left: int, top: int, side: int
) -> set[tuple[int, int]]:
    step = side / across
    reach = round(step / 5)

    def is_clear(column: float, row: float) -> bool:
        x, y = round(left + column * step), round(top + row * step)
        return ink.crop((x - reach, y - reach, x + reach, y + reach)).getbbox() is None

    found = set()
    for cell in range(across * across):
        row, column = divmod(cell, across)
        if column + 1 < across and is_clear(column + 1, row + 0.5):
            found.add((cell, cell + 1))
        if row + 1 < across and is_clear(column + 0.5, row + 1):
            found.add((cell, cell + across))
    return found
