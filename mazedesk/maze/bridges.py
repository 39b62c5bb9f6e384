"""Lets paths cross over and under each other, on squares.

Some cells are lifted out of the grid, and the two pairs of cells that face each other across each
gap become neighbors. Any carver can carve that, and keeps its character. Where it goes across a
gap both ways there is a bridge; elsewhere the cell goes back as a corridor or a dead end.
"""

from collections.abc import Collection, Iterator
from functools import lru_cache

from mazedesk.errors import MazeError
from mazedesk.language import tr
from mazedesk.maze.carvers import Passage, first_cell
from mazedesk.maze.carving import Bridge, Carving, carve
from mazedesk.maze.grid import Grid
from mazedesk.maze.lattice import OUTSIDE, Anchor
from mazedesk.maze.rng import Stream, derive, mulberry32, shuffle
from mazedesk.progress import Progress, stage

_MOST_ATTEMPTS = 200
_MOST_NEIGHBORS = 6  # the most among which a roll is fair


class _GridWithGaps(Grid):
    """Has only what carvers use."""

    def __init__(self, whole: Grid, gaps: Collection[int]) -> None:
        self._whole, self._gaps = whole, gaps
        self.lattice = whole.lattice
        self.cells = [cell for cell in range(whole.count) if cell not in gaps]
        self.count = len(self.cells)
        self.sites = tuple(map(whole.sites.__getitem__, self.cells))
        self.number_of = number_of = [OUTSIDE] * (whole.count + 1)
        for number, cell in enumerate(self.cells):
            number_of[cell] = number
        neighbors = []
        for cell in self.cells:
            beside, across = [], []
            for other in whole.neighbors[cell]:
                if other in gaps:
                    across.append(number_of[_facing(whole, cell, other)])
                else:
                    beside.append(number_of[other])
            # Listed twice, a way across is taken more often, and more gaps become bridges.
            # All are doubled or none: favoring some would make a random walk drift.
            fits = len(beside) + 2 * len(across) <= _MOST_NEIGHBORS
            neighbors.append(tuple(beside + across * (1 + fits)))
        # Short branches would put a neighbor that is listed twice on its first frontier twice.
        first = number_of[first_cell(whole)]
        neighbors[first] = tuple(dict.fromkeys(neighbors[first]))
        self.neighbors = tuple(neighbors)

    def nearest(self, anchor: Anchor, besides: int = OUTSIDE) -> int:
        return self.number_of[self._whole.nearest(anchor)]

    def ahead(self, before: int, previous: int, cell: int) -> int:
        whole, here = self._whole, self.cells[cell]
        onward = whole.ahead(OUTSIDE, whole.toward(here, self.cells[previous]), here)
        return self.number_of[_facing(whole, here, onward) if onward in self._gaps else onward]


def _facing(grid: Grid, cell: int, gap: int) -> int:
    # A gap has all four neighbors, in rising order: above, left, right, below.
    beside = grid.neighbors[gap]
    return beside[3 - beside.index(cell)]


@lru_cache(maxsize=8)
def _crossroads(grid: Grid) -> dict[int, tuple[int, ...]]:
    """The cells with four neighbors, each with the cells at its corners."""
    neighbors, found = grid.neighbors, {}
    for cell, beside in enumerate(neighbors):
        if len(beside) == 4:
            upright = {*neighbors[beside[0]], *neighbors[beside[3]]}
            level = (*neighbors[beside[1]], *neighbors[beside[2]])
            found[cell] = tuple(other for other in level if other in upright and other != cell)
    return found


def _chances(grid: Grid, spared: Collection[int], draws: Iterator[int]) -> list[int]:
    """As many gaps as fit, in a random order. Any first few of them leave the grid in one piece."""
    corners_of = _crossroads(grid)
    cells = [cell for cell in corners_of if cell not in spared]
    shuffle(cells, draws)
    gaps: dict[int, None] = {}
    beside_a_gap: set[int] = set()
    for cell in cells:
        # A cell at the corner keeps the two ways across joined to each other.
        if cell not in beside_a_gap and any(other not in gaps for other in corners_of[cell]):
            gaps[cell] = None
            beside_a_gap.update(grid.neighbors[cell])
    return list(gaps)


def carve_with_bridges(
    grid: Grid, style: str, percent: int, seed: int, ends: tuple[int, ...], progress: Progress
) -> Carving:
    """Has at least one bridge."""
    spared = {*ends, first_cell(grid), grid.nearest(Anchor.CENTER)}
    for attempt in range(_MOST_ATTEMPTS):
        draws = mulberry32(derive(seed, Stream.BRIDGES, attempt))
        chances = _chances(grid, spared, draws)
        if not chances:
            break
        gaps = set(chances[: -(-len(chances) * percent // 100)])
        rest = _GridWithGaps(grid, gaps)
        numbers = tuple(rest.number_of[end] for end in ends)
        carved = carve(rest, style, next(draws), numbers, stage(progress, min(attempt, 1), 1))
        carving = _put_back(grid, gaps, [(rest.cells[a], rest.cells[b]) for a, b in carved], draws)
        if carving.bridges:
            return carving
    raise MazeError(tr("This maze is too small or too thin for bridges. Make it larger."))


def _put_back(grid: Grid, gaps: set[int], carved: list[Passage], draws: Iterator[int]) -> Carving:
    """The first way across a gap goes through its cell, and the second goes under."""
    passages: list[Passage] = []
    bridges: list[Bridge] = []
    empty = set(gaps)
    for one, other in carved:
        if other not in grid.neighbors[one]:
            gap = grid.toward(one, other)
            if gap in empty:
                empty.remove(gap)
                passages += (one, gap), (gap, other)
                continue
            bridges.append((one, gap, other))
        passages.append((one, other))
    passages += [(grid.neighbors[gap][next(draws) % 4], gap) for gap in sorted(empty)]
    return Carving(passages, tuple(bridges))
