"""What a user asks for, which may leave things open, and how that becomes a maze."""

import re
from dataclasses import dataclass, field, replace
from typing import Any

from mazedesk import limits
from mazedesk.errors import MazeError, one_of, quoted, whole_number
from mazedesk.language import tr
from mazedesk.maze.board import Board
from mazedesk.maze.carvers import STYLES
from mazedesk.maze.ends import PLACEMENTS
from mazedesk.maze.grade import GRADES, build_passing_over_duds, search
from mazedesk.maze.maze import Maze, build
from mazedesk.maze.rng import fresh_seed
from mazedesk.maze.shapes import SHAPES, Size
from mazedesk.maze.shapes.circle import RING_CELLS
from mazedesk.maze.spec import Spec
from mazedesk.progress import Watch, unwatched

CELL_PRESETS = {"tiny": 36, "small": 100, "medium": 256, "large": 576, "huge": 1024, "giant": 1600}
_MAY_BE_OPEN = ("size", "cells", "style", "ends", "loops", "grade", "outline")


@dataclass(frozen=True)
class Options:
    """None leaves a choice to the grade or, without one, to the default."""

    shape: str = "square"
    size: Size | None = None
    cells: int | None = None
    ring_cells: str = "standard"
    style: str | None = None
    ends: str | None = None
    loops: int | None = None
    grade: str | None = None
    outline: str | None = None
    mask: bytes | None = None
    """Exact cells, for this shape and size."""
    message: str = ""
    count_by: int = 0
    seed: int = field(default_factory=fresh_seed)

    @classmethod
    def of(cls, spec: Spec) -> "Options":
        """The options that give exactly this maze."""
        board = spec.board
        return cls(
            shape=board.shape,
            size=board.size,
            ring_cells=board.ring_cells,
            style=spec.style,
            ends=spec.ends,
            loops=spec.loops,
            outline=board.outline,
            mask=board.mask,
            message=spec.message,
            count_by=spec.count_by,
            seed=spec.seed,
        )

    def changed(self, **given: object) -> "Options":
        """These options with some overridden, as a user would type them. Checks each value.

        A new shape keeps the number of cells. A new grade takes over size, style and loops,
        unless they are given with it.
        """
        if given.get("size") is not None and given.get("cells") is not None:
            raise MazeError(tr("Give either a size or a number of cells, not both."))
        changes: dict[str, Any] = {name: _read(name, value) for name, value in given.items()}
        if changes.get("grade"):
            changes = {"size": None, "cells": None, "style": None, "loops": None, **changes}
        if changes.get("size"):
            changes["cells"] = None
        elif changes.get("cells"):
            changes["size"] = None
        elif self.size and "size" not in changes and changes.get("shape", self.shape) != self.shape:
            changes |= {"size": None, "cells": self.board().grid().count}
        return replace(self, **changes)

    def board(self) -> Board:
        usual = GRADES[self.grade].cells if self.grade else CELL_PRESETS["medium"]
        size = self.size or SHAPES[self.shape].size_for(self.cells or usual, self.ring_cells)
        return Board(self.shape, size, self.ring_cells, self.outline, self.mask)

    def spec(self) -> Spec:
        """With a grade, the spec's seed names the search and is not yet a maze's number."""
        style, loops = "uniform", 0
        if self.grade:
            style, loops = GRADES[self.grade].style, GRADES[self.grade].loops
        return Spec(
            board=self.board(),
            style=self.style or style,
            ends=self.ends or "corners",
            loops=loops if self.loops is None else self.loops,
            seed=self.seed,
            message=self.message,
            count_by=self.count_by,
        )


def make_maze(options: Options, watch: Watch = unwatched, *, pass_duds: bool = False) -> Maze:
    spec = options.spec()
    if options.grade:
        return search(spec, options.grade, watch)
    return build_passing_over_duds(spec, watch) if pass_duds else build(spec, watch)


def _read(name: str, value: object) -> object:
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
