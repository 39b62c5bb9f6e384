"""Reads the options' values that take more than a line, as users and scripts give them."""

import re

from mazedesk import limits
from mazedesk.errors import MazeError, one_of, quoted, whole_number
from mazedesk.language import tr
from mazedesk.maze.shapes import Size
from mazedesk.maze.shapes.floors import MOST_FLOORS

CELL_PRESETS = {"tiny": 36, "small": 100, "medium": 256, "large": 576, "huge": 1024, "giant": 1600}


def read_message(value: object) -> str:
    if not isinstance(value, str):
        raise MazeError(tr("The message must be text."))
    return value


def read_levels(value: object) -> int:
    return whole_number(tr("number of floors"), value, 1, MOST_FLOORS)


def read_hidden(value: object) -> bool:
    if not isinstance(value, bool):
        raise MazeError(tr("Whether to hide the picture must be true or false."))
    return value


def read_size(value: object) -> Size:
    if isinstance(value, str):
        match = re.fullmatch(r"\s*(\d{1,9})\s*(?:[xX×]\s*(\d{1,9})\s*)?", value)
        if match:
            return tuple(int(number) for number in match.groups() if number)
    numbers = tuple(value) if isinstance(value, tuple | list) else (value,)
    if len(numbers) in (1, 2) and all(type(number) is int for number in numbers):
        return numbers
    raise MazeError(tr("{value} is not a size. Write it like 16 or 12x18.", value=quoted(value)))


def read_cells(value: object) -> int:
    if isinstance(value, str) and value.strip().isalpha():
        return CELL_PRESETS[one_of(tr("number of cells"), value, CELL_PRESETS)]
    return whole_number(tr("number of cells"), value, limits.FEWEST_CELLS, limits.MOST_CELLS)
