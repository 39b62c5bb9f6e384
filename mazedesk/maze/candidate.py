"""A maze that is carved, solved and measured, but not yet checked. Searches compare these."""

from functools import cached_property
from itertools import islice

from mazedesk.maze.carvers import STYLES, Passage
from mazedesk.maze.ends import PLACEMENTS
from mazedesk.maze.grid import Grid
from mazedesk.maze.lattice import Anchor
from mazedesk.maze.loops import open_loops
from mazedesk.maze.measure import Figures, measure
from mazedesk.maze.paths import link_up, only_route, shortest_route, spread_from
from mazedesk.maze.spec import Spec
from mazedesk.progress import Progress, stage

_PASSAGES_BETWEEN_REPORTS = 2000


class Candidate:
    """The order never changes: carve, open loops, then place the ends."""

    def __init__(self, spec: Spec, progress: Progress) -> None:
        progress(0)
        self.spec = spec
        self.grid = grid = spec.board.grid()
        self.passages = _carve(grid, spec, stage(progress, 0.1, 0.75))
        self.links = link_up(grid.count, self.passages)
        self.loops = open_loops(grid, self.links, spec.loops, spec.seed) if spec.loops else []
        if self.loops:
            self.passages += self.loops
            self.links = link_up(grid.count, self.passages)
        self.ends = PLACEMENTS[spec.ends].place(grid, self.links, stage(progress, 0.8, 0.95))
        progress(0.95)
        start, finish = self.ends[0].cell, self.ends[1].cell
        direct = None if self.loops else only_route(grid.count, self.passages, start, finish)
        self.solution = direct or shortest_route(self.links, start, finish)
        self.spread = spread_from(self.links, self.solution)

    @property
    def is_inward(self) -> bool:
        return self.ends[1].anchor is Anchor.CENTER

    @cached_property
    def figures(self) -> Figures:
        return measure(self.links, self.solution, self.spread.depth, self.is_inward)


def _carve(grid: Grid, spec: Spec, progress: Progress) -> list[Passage]:
    passages: list[Passage] = []

    def report() -> None:
        progress(len(passages) / grid.count)

    carving = STYLES[spec.style].carve(grid, spec.seed, report)
    while batch := list(islice(carving, _PASSAGES_BETWEEN_REPORTS)):
        passages += batch
        report()
    return passages
