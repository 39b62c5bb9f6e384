"""The table of play modes. Their names are stored with runs and records, and never change."""

from math import isqrt
from typing import NamedTuple

from mazedesk.language import phrase
from mazedesk.maze.board import Board
from mazedesk.maze.candidate import Candidate
from mazedesk.maze.choosy import build_choosily, flaws_of
from mazedesk.maze.maze import Maze
from mazedesk.maze.paths import distances_from
from mazedesk.maze.shapes import SHAPES
from mazedesk.maze.spec import Spec
from mazedesk.maze.walkers import real_choices
from mazedesk.progress import Progress, ignore_progress

OWN = "own"
"""The mode of a maze that came from the Make screen, a code or a file."""
_REAL_DEPTH = 3
"""A shallower wrong turn is seen through at a glance."""


class Mode(NamedTuple):
    label: str
    summary: str = ""
    cells: int = 0
    """About how large its mazes are, for a mode that makes its own from any number."""
    loops: int = 0
    daily: str | None = None
    """The daily that it plays instead."""
    dashes: bool = False
    has_fog: bool = False
    starts_relaxed: bool = False
    is_secret: bool = False
    """No other part of the app may show the way through while it is being played."""

    def maze(self, shape: str, seed: int, progress: Progress = ignore_progress) -> Maze:
        """The first from this number on with real choices, whose ends are not side by side."""
        return build_choosily(self.spec(shape, seed), progress, _flaws)

    def spec(self, shape: str, seed: int) -> Spec:
        board = Board(shape, SHAPES[shape].size_for(self.cells, "standard"))
        return Spec(board, "winding", "anywhere", self.loops, seed)


def _flaws(tried: Candidate) -> int:
    route, side = tried.solution, isqrt(tried.grid.count)
    steps_apart = distances_from(tried.grid.neighbors, route[0])[route[-1]]
    choices = real_choices(tried.links, route, _REAL_DEPTH)
    return (
        flaws_of(tried) + (2 * steps_apart < side) + (2 * choices < side) + (len(route) < 2 * side)
    )


MODES = {
    "quick": Mode(phrase("Quick"), phrase("Small, with a few shortcuts"), 64, loops=30),
    "large": Mode(phrase("Large"), phrase("One press per stretch"), 625, loops=25, dashes=True),
    "perfect": Mode(phrase("Perfect"), phrase("No loops at all"), 144),
    "fog": Mode(
        phrase("Fog"), phrase("See only what is near you"), 144, 30, has_fog=True, is_secret=True
    ),
    "daily-small": Mode(phrase("Daily Small"), daily="small", starts_relaxed=True),
    "daily-medium": Mode(phrase("Daily Medium"), daily="medium", starts_relaxed=True),
    "daily-large": Mode(phrase("Daily Large"), daily="large", starts_relaxed=True),
    "daily-challenge": Mode(phrase("Daily challenge"), daily="challenge", is_secret=True),
    OWN: Mode(phrase("Your maze")),
}
