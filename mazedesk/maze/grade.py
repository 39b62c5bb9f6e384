"""The five grades that can be asked for, and the search for a maze that deserves one."""

from dataclasses import replace
from math import isqrt
from typing import NamedTuple

from mazedesk.maze.classify import DEPTH_LADDER, GRADE_NAMES
from mazedesk.maze.maze import Maze, build
from mazedesk.maze.rng import Stream, derive
from mazedesk.maze.spec import Spec
from mazedesk.progress import Watch, stage, unwatched

_FIRST_TRIES = 6
_MOST_TRIES = 120
_DUD_TRIES = 30


class Grade(NamedTuple):
    cells: int
    style: str
    loops: int
    least_depth: int


GRADES = {
    "easy": Grade(100, "straight", 60, 3),
    "medium": Grade(256, "branches", 0, DEPTH_LADDER[0]),
    "hard": Grade(576, "uniform", 0, DEPTH_LADDER[1]),
    "extreme": Grade(1024, "winding", 0, DEPTH_LADDER[2]),
    "evil": Grade(1600, "winding", 0, DEPTH_LADDER[3]),
}


def clears_band(maze: Maze, grade: str) -> bool:
    return maze.figures.wrong_turn_depth >= GRADES[grade].least_depth


def candidate(spec: Spec, attempt: int) -> Spec:
    """The spec that a search named by `spec.seed` tries at that attempt."""
    return replace(spec, seed=derive(spec.seed, Stream.SEARCH, attempt))


def search(spec: Spec, grade: str, watch: Watch = unwatched) -> Maze:
    """The best maze for a grade. `spec.seed` names the search; the result has its own seed."""

    def shortfall(maze: Maze) -> tuple[int, bool]:
        apart = abs(GRADE_NAMES.index(maze.figures.grade) - GRADE_NAMES.index(grade))
        return apart, not clears_band(maze, grade)

    best = build(candidate(spec, 0), stage(watch, 0, 1 / _FIRST_TRIES))
    for attempt in range(1, _MOST_TRIES):
        if attempt >= _FIRST_TRIES and not any(shortfall(best)):
            break
        done = min(attempt / _FIRST_TRIES, 1)
        best = min(best, build(candidate(spec, attempt), stage(watch, done, done)), key=shortfall)
    return best


def is_dud(maze: Maze) -> bool:
    """Whether the route has hardly a decision on it, for a maze of this size."""
    return maze.figures.decisions < min((isqrt(maze.grid.count) + 1) // 3, 6)


def build_passing_over_duds(spec: Spec, watch: Watch = unwatched) -> Maze:
    """The maze for `spec.seed` or, if that is a dud, the first after it that is not."""
    best = build(spec, watch)
    for step in range(1, _DUD_TRIES):
        if not is_dud(best):
            break
        following = build(replace(spec, seed=(spec.seed + step) % 2**32), watch)
        best = max(best, following, key=lambda maze: maze.figures.decisions)
    return best
