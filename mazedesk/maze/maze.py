"""A finished maze, and the one way of building it."""

from collections.abc import Mapping
from dataclasses import dataclass, field
from functools import cached_property
from itertools import compress
from types import MappingProxyType

from mazedesk.maze.candidate import Candidate
from mazedesk.maze.carvers import Passage
from mazedesk.maze.carving import Bridge
from mazedesk.maze.check import check
from mazedesk.maze.checksum import LINK_PREFIX
from mazedesk.maze.code import encode
from mazedesk.maze.ends import End
from mazedesk.maze.grid import Grid
from mazedesk.maze.lattice import Anchor
from mazedesk.maze.measure import Figures
from mazedesk.maze.messages.lettering import letter_cells
from mazedesk.maze.messages.room import has_room, no_room
from mazedesk.maze.spec import Spec
from mazedesk.progress import Progress, ignore_progress, stage


@dataclass(frozen=True, repr=False)
class Maze:
    """Checked and immutable. Two mazes are equal when their specs are."""

    spec: Spec
    grid: Grid = field(compare=False)
    passages: tuple[Passage, ...] = field(compare=False)
    """In the order they were opened, so a replay is a prefix."""
    links: tuple[tuple[int, ...], ...] = field(compare=False)
    ends: tuple[End, End] = field(compare=False)
    solution: tuple[int, ...] = field(compare=False)
    figures: Figures = field(compare=False)
    _letters: Mapping[int, str] = field(compare=False, default_factory=dict)
    bridges: tuple[Bridge, ...] = field(compare=False, default=())
    """Each (a, over, b): the passage from a to b runs under the straight corridor `over`."""
    stairs: tuple[Passage, ...] = field(compare=False, default=())
    """The passages between floors, each (lower, upper), in the order they are lettered."""

    def __post_init__(self) -> None:
        self.figures.attach(self.grid, self.links, self.solution)

    @property
    def start(self) -> int:
        return self.ends[0].cell

    @property
    def finish(self) -> int:
        return self.ends[1].cell

    @property
    def seed(self) -> int:
        return self.spec.seed

    @property
    def is_inward(self) -> bool:
        return self.ends[1].anchor is Anchor.CENTER

    @property
    def has_loops(self) -> bool:
        return len(self.passages) >= self.grid.count

    @property
    def letters(self) -> Mapping[int, str]:
        """What is written in cells, when the route spells a message."""
        return MappingProxyType(self._letters)

    @cached_property
    def levels(self) -> tuple[int, ...]:
        """Each cell's floor, from 0. Empty if there is only one."""
        board = self.spec.board
        each = board.floor().count
        return tuple(cell // each for cell in range(self.grid.count) if board.levels > 1)

    @cached_property
    def hidden(self) -> tuple[int, ...]:
        """The cells of the picture that the route draws, if it draws one."""
        return tuple(compress(range(self.grid.count), self.spec.board.picture()))

    @cached_property
    def code(self) -> str:
        return encode(self.spec)

    @property
    def link(self) -> str:
        return LINK_PREFIX + self.code

    def __repr__(self) -> str:
        return f"<Maze {self.code}>"


def build(spec: Spec, progress: Progress = ignore_progress) -> Maze:
    return finished(Candidate(spec, stage(progress, 0, 0.9)), stage(progress, 0.9, 1))


def finished(candidate: Candidate, progress: Progress = ignore_progress) -> Maze:
    """Checks a candidate and writes its message in, or refuses a message that does not fit."""
    spec, grid, links, solution = (
        candidate.spec,
        candidate.grid,
        candidate.links,
        candidate.solution,
    )
    bridges, stairs, reached = candidate.bridges, candidate.stairs, candidate.spread.reached
    check(grid, candidate.passages, links, reached, len(candidate.loops), bridges, stairs)
    if not has_room(candidate):
        raise no_room(candidate, progress)
    letters = letter_cells(spec, grid, links, solution, progress)
    passages = tuple(candidate.passages)
    ends, figures = candidate.ends, candidate.figures
    return Maze(spec, grid, passages, links, ends, solution, figures, letters, bridges, stairs)
