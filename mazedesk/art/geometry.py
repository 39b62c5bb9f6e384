"""Where everything in a maze lies, in drawing units, whatever it is then drawn with."""

from collections.abc import Sequence
from functools import cached_property, lru_cache
from typing import Any

from mazedesk.art.curves import smooth_line
from mazedesk.art.doors import door_of
from mazedesk.art.standing import StandingWalls, Walls
from mazedesk.drawing import Box, Step
from mazedesk.maze.geometry import point_along
from mazedesk.maze.grid import Grid
from mazedesk.maze.maze import Maze
from mazedesk.maze.messages.route import words_along
from mazedesk.play.trail import Trail

MARGIN = 6
"""Six tenths of a corridor on every side."""
ROUTE_OVERSHOOT = 1.0
_ROUTE_ROUNDING = 4
_WIDEST_OVERHANG = 2.5


class MazeGeometry:
    """Each part is worked out when first wanted. Pickled, it keeps its walls and its route."""

    def __init__(self, maze: Maze) -> None:
        self.board, self.grid, self.ends = maze.spec.board, maze.grid, maze.ends
        self.passages, self.solution = maze.passages, maze.solution
        self.doors = [door_of(maze.grid, end) for end in maze.ends]
        self.letters = dict(maze.letters)
        self.answer = words_along(maze.spec, len(maze.solution))
        self.extent = extent_of(maze.grid)

    def __getstate__(self) -> dict[str, Any]:
        return {
            name: value for name, value in vars(self).items() if name not in ("grid", "standing")
        }

    @cached_property
    def grid(self) -> Grid:
        return self.board.grid()

    @property
    def frame(self) -> Box:
        return self.extent.grown(MARGIN)

    @cached_property
    def standing(self) -> StandingWalls:
        return StandingWalls(self.grid, self.passages, filter(None, self.doors), self.board.is_cut)

    @cached_property
    def walls(self) -> Walls:
        return self.standing.everywhere()

    @cached_property
    def route(self) -> list[Step]:
        return self.line_along(self.solution)

    @cached_property
    def solution_trail(self) -> Trail:
        return Trail(self.solution)

    def line_along(self, cells: Sequence[int]) -> list[Step]:
        """A stretch of the solution. At either end of the maze, it goes on through the door."""
        edges = self.grid.trace(cells)
        entrance, way_out = self.doors
        if entrance and entrance.cell == cells[0]:
            edges.insert(0, (*entrance.beyond(ROUTE_OVERSHOOT), *self.grid.center(cells[0])))
        if way_out and way_out.cell == cells[-1]:
            edges.append((*self.grid.center(cells[-1]), *way_out.beyond(ROUTE_OVERSHOOT)))
        return smooth_line(edges, _ROUTE_ROUNDING)

    def near(self, box: Box) -> list[int]:
        """Every cell whose walls or marks may reach into the box."""
        reach = box.grown(_WIDEST_OVERHANG)
        return self.grid.cells_near(reach.x, reach.y, reach.right, reach.bottom)


def ready_to_paint(maze: Maze) -> MazeGeometry:
    """For a view that paints a patch at a time. Slow for a large maze: call it on a worker."""
    geometry = MazeGeometry(maze)
    _ = geometry.standing, geometry.solution_trail
    return geometry


@lru_cache(maxsize=8)
def extent_of(grid: Grid) -> Box:
    """The box around a grid's cells, which an outline may leave smaller than its lattice."""
    if grid.count == grid.lattice.count:
        return Box(0, 0, grid.lattice.width, grid.lattice.height)
    xs, ys = zip(*(point_along(s, 0) for cell in grid.rim for s in grid.sides(cell)), strict=True)
    return Box(min(xs), min(ys), max(xs) - min(xs), max(ys) - min(ys))
