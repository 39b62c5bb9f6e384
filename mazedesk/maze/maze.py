"""A finished maze, and the one way of building it: carve, open loops, place the ends, check."""

from collections.abc import Mapping
from dataclasses import dataclass, field
from functools import cached_property
from itertools import islice
from types import MappingProxyType

from mazedesk.maze.carvers import STYLES, Passage
from mazedesk.maze.check import check
from mazedesk.maze.code import encode
from mazedesk.maze.ends import PLACEMENTS, End
from mazedesk.maze.grid import Grid
from mazedesk.maze.lattice import Anchor
from mazedesk.maze.loops import open_loops
from mazedesk.maze.measure import Figures, measure
from mazedesk.maze.paths import distances_from, link_up, route_from
from mazedesk.maze.seal import LINK_PREFIX
from mazedesk.maze.spec import Spec
from mazedesk.progress import Watch, stage, unwatched

_PASSAGES_BETWEEN_REPORTS = 2000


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

    @cached_property
    def letters(self) -> Mapping[int, str]:
        """What is written in cells, when the route spells a message."""
        return MappingProxyType({})

    @cached_property
    def code(self) -> str:
        return encode(self.spec)

    @property
    def link(self) -> str:
        return LINK_PREFIX + self.code

    def __repr__(self) -> str:
        return f"<Maze {self.code}>"


def build(spec: Spec, watch: Watch = unwatched) -> Maze:
    watch(0)
    grid = spec.board.grid()
    passages = _carve(grid, spec, stage(watch, 0.1, 0.7))
    links = link_up(grid.count, passages)
    loops = open_loops(grid, links, spec.loops, spec.seed) if spec.loops else []
    if loops:
        passages += loops
        links = link_up(grid.count, passages)
    ends = PLACEMENTS[spec.ends].place(grid, links, stage(watch, 0.75, 0.9))
    watch(0.9)
    distances = distances_from(links, ends[1].cell)
    check(grid, passages, links, distances, len(loops))
    solution = route_from(links, distances, ends[0].cell)
    figures = measure(links, solution, inward=ends[1].anchor is Anchor.CENTER)
    return Maze(spec, grid, tuple(passages), links, ends, solution, figures)


def _carve(grid: Grid, spec: Spec, watch: Watch) -> list[Passage]:
    passages: list[Passage] = []

    def report() -> None:
        watch(len(passages) / grid.count)

    carving = STYLES[spec.style].carve(grid, spec.seed, report)
    while batch := list(islice(carving, _PASSAGES_BETWEEN_REPORTS)):
        passages += batch
        report()
    return passages
