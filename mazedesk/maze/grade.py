"""The five grades that can be asked for, and the search for a maze that deserves one.

Sheets and books are remade from their numbers through this search, so its table and its bounds
never change within an edition. docs/difficulty.md gives the reasons for them.
"""

from collections.abc import Callable
from dataclasses import replace
from math import isqrt
from typing import NamedTuple

from mazedesk import limits
from mazedesk.maze.candidate import Candidate
from mazedesk.maze.classify import GRADE_NAMES, scaled_route
from mazedesk.maze.maze import Maze, finished
from mazedesk.maze.messages.room import has_room
from mazedesk.maze.rng import Stream, derive
from mazedesk.maze.spec import Spec
from mazedesk.progress import Progress, ignore_progress, stage

_FEWEST_TRIES = 6
_MOST_TRIES = 400
_MOST_CELLS_CARVED = 200_000
# If none of this many has even the right grade, the size or the style is wrong for it.
_PATIENCE = 80
_MOST_DUDS = 30


class Grade(NamedTuple):
    cells: int
    style: str
    loops: int
    least_route_percent: int
    depths: range
    aim: tuple[int, int]
    """The route length and wrong-turn depth that the best candidate is nearest."""


def _at_least(depth: int) -> range:
    return range(depth, limits.MOST_CELLS)


GRADES = {
    "easy": Grade(64, "straight", 60, 27, range(4, 15), (27, 8)),
    "medium": Grade(169, "uniform", 0, 20, _at_least(13), (40, 15)),
    "hard": Grade(576, "uniform", 0, 12, _at_least(22), (106, 23)),
    "extreme": Grade(625, "winding", 0, 28, _at_least(45), (290, 59)),
    "evil": Grade(1600, "winding", 0, 27, _at_least(70), (737, 97)),
}


def clears_band(maze: Maze | Candidate, grade: str) -> bool:
    """The gate against dud seeds. It does not ask the classifier."""
    row, figures = GRADES[grade], maze.figures
    # Routes grow more slowly than boards, so a larger board than the grade's own owes no more.
    least_route = min(maze.grid.count, row.cells) * row.least_route_percent // 100
    return (
        figures.solution_length >= scaled_route(least_route, maze.is_inward)
        and figures.wrong_turn_depth in row.depths
        and not is_dud(maze)
    )


class _Shortfall(NamedTuple):
    """What is wrong with a candidate, the worst first. The least wins."""

    lacks_room: bool
    flaws: int
    grades_apart: int
    misses_band: bool
    off_aim: int

    @property
    def tries_called_for(self) -> int:
        """How long a search goes on while this is its best."""
        if self.flaws and not self.lacks_room:
            return _MOST_TRIES
        if self.lacks_room or self.grades_apart:
            return _PATIENCE
        return _MOST_TRIES if self.misses_band else _FEWEST_TRIES


def _shortfall(candidate: Candidate, grade: str, flaws: int) -> _Shortfall:
    row, figures = GRADES[grade], candidate.figures
    route, depth = (aim * max(candidate.grid.count, row.cells) // row.cells for aim in row.aim)
    return _Shortfall(
        not has_room(candidate),
        flaws,
        abs(GRADE_NAMES.index(figures.grade) - GRADE_NAMES.index(grade)),
        not clears_band(candidate, grade),
        _ratio(figures.solution_length, scaled_route(route, candidate.is_inward))
        + _ratio(figures.wrong_turn_depth, depth),
    )


def _ratio(one: int, other: int) -> int:
    """The larger over the smaller, in thousandths."""
    return 1000 * max(one, other) // max(min(one, other), 1)


def affordable(spec: Spec, most: int) -> int:
    return min(max(_MOST_CELLS_CARVED // spec.board.grid().count, _FEWEST_TRIES), most)


def spec_at_attempt(spec: Spec, attempt: int) -> Spec:
    """The spec that a search named by `spec.seed` tries at that attempt."""
    return replace(spec, seed=derive(spec.seed, Stream.SEARCH, attempt))


def search(
    spec: Spec,
    grade: str,
    progress: Progress = ignore_progress,
    flaws: Callable[[Candidate], int] = lambda _: 0,
) -> Maze:
    """The best maze for a grade. `spec.seed` names the search; the result has its own seed.

    Having no `flaws` counts for more than having the grade.
    """

    def tried(attempt: int) -> tuple[_Shortfall, Candidate]:
        candidate = Candidate(spec_at_attempt(spec, attempt), _while_trying(progress, attempt))
        return _shortfall(candidate, grade, flaws(candidate)), candidate

    least, best = _, first = tried(0)
    for attempt in range(1, affordable(spec, _MOST_TRIES)):
        if attempt >= least.tries_called_for:
            break
        shortfall, candidate = tried(attempt)
        if shortfall < least:
            least, best = shortfall, candidate
    # A refusal names a size for the first candidate, which a search at that size is sure to try.
    return finished(first if least.lacks_room else best, stage(progress, 0.95, 1))


def _while_trying(progress: Progress, attempt: int) -> Progress:
    """Nobody knows how many tries it will take, so each fills a share of what is left."""
    return stage(progress, *(0.95 * done / (done + 2) for done in (attempt, attempt + 1)))


def is_dud(maze: Maze | Candidate) -> bool:
    """Whether the route has hardly a decision on it, for a maze of this size."""
    return maze.figures.decisions < min((isqrt(maze.grid.count) + 1) // 3, 6)


def build_passing_over_duds(spec: Spec, progress: Progress = ignore_progress) -> Maze:
    """The maze for `spec.seed` or the first after it that is no dud and holds its message."""
    best = first = Candidate(spec, stage(progress, 0, 0.9))
    for step in range(1, affordable(spec, _MOST_DUDS)):
        if has_room(best) and not is_dud(best):
            break
        seed = (spec.seed + step) & limits.LARGEST_SEED
        following = Candidate(replace(spec, seed=seed), stage(progress, 0.9, 0.9))
        best = max(
            best,
            following,
            key=lambda candidate: (has_room(candidate), candidate.figures.decisions),
        )
    return finished(best if has_room(best) else first, stage(progress, 0.9, 1))
