"""Which cells a maze has: a shape, a size, and perhaps an outline or a mask that cuts it."""

from dataclasses import dataclass
from functools import lru_cache

from mazedesk import limits
from mazedesk.errors import MazeError, one_of
from mazedesk.language import tr
from mazedesk.maze.grid import Grid
from mazedesk.maze.lattice import Lattice
from mazedesk.maze.paths import UNREACHED, distances_from
from mazedesk.maze.shapes import SHAPES, Size
from mazedesk.maze.shapes.circle import RING_CELLS


@dataclass(frozen=True)
class Board:
    shape: str
    size: Size
    ring_cells: str = "standard"
    outline: str | None = None
    """The name of a built-in outline that cuts the board."""
    mask: bytes | None = None
    """A byte a site, 1 where there is a cell. This is all that remains of a picture or a word."""

    def __post_init__(self) -> None:
        shape = SHAPES[one_of(tr("shape"), self.shape, SHAPES)]
        one_of(tr("kind of ring cells"), self.ring_cells, RING_CELLS)
        object.__setattr__(self, "size", shape.checked(self.size))
        if not shape.has_rings:
            object.__setattr__(self, "ring_cells", "standard")
        elif self.is_cut:
            raise MazeError(
                tr("Outlines, pictures and words need square, hexagon or triangle cells.")
            )
        if self.outline is not None and self.mask is not None:
            raise MazeError(tr("Choose only one of an outline, a picture and a word."))

    @property
    def is_cut(self) -> bool:
        return self.outline is not None or self.mask is not None

    def lattice(self) -> Lattice:
        return SHAPES[self.shape].lattice(self.size, self.ring_cells)

    def grid(self) -> Grid:
        return _grid_of(self)


@lru_cache(maxsize=8)
def _grid_of(board: Board) -> Grid:
    lattice = board.lattice()
    if not board.is_cut:
        return Grid(lattice)
    grid = Grid(lattice, board.mask)
    if grid.count < limits.FEWEST_CELLS:
        raise MazeError(tr("At this size the shape has too few cells for a maze. Make it larger."))
    if UNREACHED in distances_from(grid.neighbors, 0):
        raise MazeError(tr("The cells of this shape do not all touch."))
    return grid
