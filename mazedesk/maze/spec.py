"""Everything that decides a puzzle, and nothing about its looks."""

from dataclasses import dataclass

from mazedesk import limits
from mazedesk.errors import one_of, whole_number
from mazedesk.language import tr
from mazedesk.maze.board import Board
from mazedesk.maze.carvers import STYLES
from mazedesk.maze.conflicts import refuse_clashes
from mazedesk.maze.ends import PLACEMENTS
from mazedesk.maze.messages.text import tidy_message


@dataclass(frozen=True)
class Spec:
    board: Board
    style: str = "uniform"
    ends: str = "corners"
    loops: int = 0
    seed: int = 0
    message: str = ""
    """Text that letters along the solution spell."""
    count_by: int = 0
    """If not 0, numbers along the solution count up by this step instead."""
    bridges: int = 0
    """The percentage of the chances to cross that are taken."""

    def __post_init__(self) -> None:
        one_of(tr("style"), self.style, STYLES)
        one_of(tr("placement of the ends"), self.ends, PLACEMENTS)
        whole_number(tr("percentage of loops"), self.loops, 0, 100)
        whole_number(tr("percentage of bridges"), self.bridges, 0, 100)
        whole_number(tr("maze number"), self.seed, 0, limits.LARGEST_SEED)
        whole_number(tr("counting step"), self.count_by, 0, limits.LARGEST_COUNTING_STEP)
        if self.message:
            object.__setattr__(self, "message", tidy_message(self.message))
        refuse_clashes(vars(self) | vars(self.board))
