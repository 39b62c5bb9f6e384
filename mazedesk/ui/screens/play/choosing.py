"""Decides which game a click means. An unfinished one is always taken up before a new one."""

from collections.abc import Callable
from dataclasses import replace
from typing import NamedTuple

from mazedesk.errors import MazeError
from mazedesk.maze.board import Board
from mazedesk.maze.code import decode
from mazedesk.maze.maze import Maze
from mazedesk.maze.options import Options, make_maze
from mazedesk.maze.rng import fresh_seed
from mazedesk.play.daily import Now, day_of
from mazedesk.play.game import Game, SavedGame
from mazedesk.play.modes import MODES, OWN
from mazedesk.play.run import Clock, Run
from mazedesk.progress import Progress
from mazedesk.store.games import GameStore


class GameChoice(NamedTuple):
    make: Callable[[Progress], Game]
    """Safe to call on a worker."""
    cells: int = 0
    """How large the maze is, if it may be large enough to need one."""
    resumes: SavedGame | None = None


class Chooser:
    def __init__(self, store: GameStore, clock: Clock, now: Now) -> None:
        self._store = store
        self._clock = clock
        self._now = now

    def first(self) -> GameChoice:
        for saved in self._store.unfinished():
            if board_of(saved.code):
                return self.saved(saved)
        return self.mode("daily-small")

    def saved(self, saved: SavedGame) -> GameChoice:
        board = board_of(saved.code)
        cells = board.lattice().count if board else 0
        return GameChoice(
            lambda progress: Game.resumed(saved, self._clock, progress),
            cells,
            saved if board else None,
        )

    def maze(self, maze: Maze) -> GameChoice:
        for saved in self._store.unfinished():
            if saved.code == maze.code:
                return self.saved(saved)
        return GameChoice(lambda _: Game.of(OWN, maze, self._clock), maze.grid.count)

    def mode(self, mode: str, shape: str = "square") -> GameChoice:
        daily = MODES[mode].daily
        today = day_of(daily, self._now()) if daily else None
        for saved in self._store.unfinished():
            board = board_of(saved.code) if (saved.mode, saved.day) == (mode, today) else None
            if board and (today or board.shape == shape):
                return self.saved(saved)
        if today:
            return GameChoice(lambda _: Game.daily(mode, today, 0, self._clock))
        return self.fresh(mode, shape)

    def again(self, game: Game) -> GameChoice:
        return GameChoice(
            lambda _: replace(game, run=Run(game.maze, self._clock)), game.maze.grid.count
        )

    def after(self, game: Game) -> GameChoice:
        """Another like it, played in the same way."""
        pick = self._following(game)
        return pick._replace(
            make=lambda progress: replace(pick.make(progress), relaxed=game.relaxed)
        )

    def _following(self, game: Game) -> GameChoice:
        mode, day = game.mode, game.day
        if game.is_outdated(self._now()):
            return self.mode(mode)
        if day:
            begun = [s.number for s in self._store.unfinished() if (s.mode, s.day) == (mode, day)]
            finished = [record.number for record in self._store.records_of_day(mode, day)]
            number = 1 + max([game.number, *begun, *finished])
            return GameChoice(lambda _: Game.daily(mode, day, number, self._clock))
        if mode != OWN:
            return self.fresh(mode, game.maze.spec.board.shape)
        options = replace(Options.of(game.maze.spec), seed=fresh_seed())
        return GameChoice(
            lambda progress: Game.of(OWN, make_maze(options, progress, choosy=True), self._clock),
            game.maze.grid.count,
        )

    def fresh(self, mode: str, shape: str) -> GameChoice:
        seed = fresh_seed()
        return GameChoice(
            lambda progress: Game.of(mode, MODES[mode].maze(shape, seed, progress), self._clock)
        )


def board_of(code: str) -> Board | None:
    """None for a stored code that this release cannot read."""
    try:
        return decode(code).board
    except MazeError:
        return None
