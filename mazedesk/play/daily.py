"""The mazes of the day, frozen as docs/contributing/sets-and-books.md gives them."""

from collections.abc import Callable
from datetime import UTC, date, datetime
from itertools import count
from typing import NamedTuple

from mazedesk.maze.board import Board
from mazedesk.maze.checksum import EDITION
from mazedesk.maze.maze import Maze, build
from mazedesk.maze.rng import Stream, derive
from mazedesk.maze.spec import Spec

Now = Callable[[], datetime]
"""The present moment, in the user's time zone."""


class Daily(NamedTuple):
    key: int
    side: int
    style: str
    loops: int
    least_length: int
    least_decisions: int
    is_worldwide: bool = False


DAILIES = {
    "small": Daily(1, 8, "uniform", 0, 21, 8),
    "medium": Daily(2, 12, "uniform", 0, 33, 14),
    "large": Daily(3, 16, "uniform", 0, 49, 20),
    "challenge": Daily(4, 20, "winding", 20, 90, 14, is_worldwide=True),
}


def local_now() -> datetime:
    return datetime.now().astimezone()


def day_of(name: str, now: datetime) -> date:
    """The date whose maze a daily is showing at this moment."""
    return (now.astimezone(UTC) if DAILIES[name].is_worldwide else now).date()


def daily_maze(name: str, day: date, number: int = 0) -> Maze:
    """Number 0 is the maze of the day. The rest are for those who want more."""
    daily = DAILIES[name]
    board = Board("square", (daily.side, daily.side))
    stamp = day.year * 10_000 + day.month * 100 + day.day
    seeds = (derive(stamp, Stream.DAILY, EDITION, daily.key, number, tried) for tried in count())
    # About one candidate in four passes.
    return next(
        maze
        for maze in (build(Spec(board, daily.style, "corners", daily.loops, s)) for s in seeds)
        if maze.figures.solution_length >= daily.least_length
        and maze.figures.decisions >= daily.least_decisions
    )
