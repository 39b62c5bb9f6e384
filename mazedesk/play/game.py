"""A run, together with the mode that it is played in and what is kept of it."""

import time
from dataclasses import dataclass, replace
from datetime import date, datetime
from typing import NamedTuple

from mazedesk.maze.code import decode
from mazedesk.maze.maze import Maze, build
from mazedesk.play.daily import daily_maze, day_of
from mazedesk.play.modes import MODES, Mode
from mazedesk.play.run import Clock, Run
from mazedesk.progress import Progress, ignore_progress


class Record(NamedTuple):
    """A finished run."""

    code: str
    mode: str
    steps: int
    shortest: int
    wrong_turns: int
    hints: int
    seconds: float
    relaxed: bool
    finished: datetime
    day: date | None
    number: int


class SavedGame(NamedTuple):
    """An unfinished run."""

    code: str
    mode: str
    moves: str
    steps: int
    seconds: float
    relaxed: bool
    played: datetime
    day: date | None
    number: int
    joined: frozenset[int] = frozenset()
    has_seen_answer: bool = False


@dataclass
class Game:
    mode: str
    run: Run
    relaxed: bool
    day: date | None = None
    """For a daily, the date that it belongs to."""
    number: int = 0
    """For a daily, 0 is the maze of the day and the rest follow it."""
    has_seen_answer: bool = False
    """Another part of the app has shown the way through, so a time would mean nothing."""

    @classmethod
    def of(cls, mode: str, maze: Maze, clock: Clock = time.monotonic) -> "Game":
        return cls(mode, Run(maze, clock), MODES[mode].starts_relaxed)

    @classmethod
    def daily(cls, mode: str, day: date, number: int, clock: Clock = time.monotonic) -> "Game":
        maze = daily_maze(MODES[mode].daily or "", day, number)
        return replace(cls.of(mode, maze, clock), day=day, number=number)

    @classmethod
    def resumed(
        cls, saved: SavedGame, clock: Clock = time.monotonic, progress: Progress = ignore_progress
    ) -> "Game":
        maze = build(decode(saved.code), progress)
        run = Run.replayed(maze, saved.moves, saved.seconds, clock, saved.joined)
        return cls(saved.mode, run, saved.relaxed, saved.day, saved.number, saved.has_seen_answer)

    @classmethod
    def reopened(cls, record: Record, progress: Progress = ignore_progress) -> "Game":
        maze = build(decode(record.code), progress)
        run = Run.solved(maze, record.steps, record.wrong_turns, record.hints, record.seconds)
        return cls(record.mode, run, record.relaxed, record.day, record.number)

    @property
    def maze(self) -> Maze:
        return self.run.maze

    @property
    def rules(self) -> Mode:
        return MODES[self.mode]

    @property
    def is_timed(self) -> bool:
        return not (self.relaxed or self.has_seen_answer)

    @property
    def is_under_way(self) -> bool:
        return bool(self.run.steps) and not self.run.is_finished

    def is_outdated(self, now: datetime) -> bool:
        """Whether this is a daily of another day than today."""
        return self.rules.daily is not None and self.day != day_of(self.rules.daily, now)

    def record(self, now: datetime) -> Record:
        run = self.run
        counts = (run.steps, run.shortest, run.wrong_turns, run.hints, round(run.seconds, 2))
        relaxed = not self.is_timed
        return Record(self.maze.code, self.mode, *counts, relaxed, now, self.day, self.number)
