"""Reads one option's value as a user types it or a script gives it."""

import re

from mazedesk import limits
from mazedesk.errors import MazeError, one_of, quoted, whole_number
from mazedesk.language import tr
from mazedesk.maze.carvers import STYLES
from mazedesk.maze.cutting.outlines import OUTLINES
from mazedesk.maze.cutting.silhouette import Silhouette
from mazedesk.maze.ends import PLACEMENTS
from mazedesk.maze.grade import GRADES
from mazedesk.maze.shapes import SHAPES, Size
from mazedesk.maze.shapes.circle import RING_CELLS

CELL_PRESETS = {"tiny": 36, "small": 100, "medium": 256, "large": 576, "huge": 1024, "giant": 1600}
CUTS = ("outline", "silhouette", "mask")
_MAY_BE_OPEN = ("size", "cells", "style", "ends", "loops", "grade", *CUTS)


def read_option(name: str, value: object) -> object:
    if value is None and name in _MAY_BE_OPEN:
        return None
    match name:
        case "shape":
            return one_of(tr("shape"), value, SHAPES)
        case "size":
            return _read_size(value)
        case "cells":
            return _read_cells(value)
        case "ring_cells":
            return one_of(tr("kind of ring cells"), value, RING_CELLS)
        case "style":
            return one_of(tr("style"), value, STYLES)
        case "ends":
            return one_of(tr("placement of the ends"), value, PLACEMENTS)
        case "loops":
            return whole_number(tr("percentage of loops"), value, 0, 100)
        case "grade":
            return one_of(tr("grade"), value, GRADES)
        case "outline":
            return one_of(tr("outline"), value, OUTLINES)
        case "silhouette" if isinstance(value, Silhouette):
            return value
        case "mask" if isinstance(value, bytes):
            return value
        case "message":
            if not isinstance(value, str):
                raise MazeError(tr("The message must be text."))
            return value
        case "count_by":
            return whole_number(tr("counting step"), value, 0, limits.LARGEST_COUNTING_STEP)
        case "seed":
            return whole_number(tr("maze number"), value, 0, limits.LARGEST_SEED)
    raise MazeError(tr("There is no option called {name}.", name=quoted(name)))


def _read_size(value: object) -> Size:
    if isinstance(value, str):
        match = re.fullmatch(r"\s*(\d{1,9})\s*(?:[xX×]\s*(\d{1,9})\s*)?", value)
        if match:
            return tuple(int(number) for number in match.groups() if number)
    numbers = tuple(value) if isinstance(value, tuple | list) else (value,)
    if len(numbers) in (1, 2) and all(type(number) is int for number in numbers):
        return numbers
    raise MazeError(tr("{value} is not a size. Write it like 16 or 12x18.", value=quoted(value)))


def _read_cells(value: object) -> int:
    if isinstance(value, str) and value.strip().isalpha():
        return CELL_PRESETS[one_of(tr("number of cells"), value, CELL_PRESETS)]
    return whole_number(tr("number of cells"), value, limits.FEWEST_CELLS, limits.MOST_CELLS)
