"""A move and a frame of play, on the real Play screen with its store. Each gives what to time.

They need a QApplication, and MAZEDESK_HOME set to a scratch folder.
"""

from itertools import cycle

from PySide6.QtWidgets import QApplication

from mazedesk.maze.board import Board
from mazedesk.maze.maze import build
from mazedesk.maze.spec import Spec
from mazedesk.play.game import Game
from mazedesk.play.steering import direction_to
from mazedesk.ui.screens.play.choosing import GameChoice
from mazedesk.ui.screens.play.screen import PlayScreen

_FRAME_SECONDS = 1 / 60


class _Walker:
    """Walks the solution to just short of the finish, back to the start, and so on."""

    def __init__(self, context, side, mode):
        context.remember("play_sounds", False)
        maze = build(Spec(Board("square", (side, side)), "winding", seed=1))
        self.screen = PlayScreen(context)
        self.screen.resize(1280, 640)
        self.screen.session.load(GameChoice(lambda _: Game.of(mode, maze)))
        self.screen.show()
        self.board = self.screen.board
        self._cells = cycle([*maze.solution[1:-1], *maze.solution[-3::-1]])
        self.paint()

    def step(self):
        run = self.board.run
        self.board.steer(direction_to(run.maze.grid, run.position, next(self._cells)))

    def paint(self):
        # The scene passes its changes on in one round of events, and the next paints them.
        QApplication.processEvents()
        QApplication.processEvents()
        while not self.board.tiles.is_settled:
            QApplication.processEvents()


def move(context, side):
    """One step, saved, with the dot, the trail and the counters repainted."""
    walker = _Walker(context, side, "own")

    def one_move():
        walker.step()
        walker.board.glide.arrive()
        walker.paint()

    return one_move


def frame(context, side, fog=False):
    """One 60 Hz frame of a player who never stops walking."""
    walker = _Walker(context, side, "fog" if fog else "own")

    def one_frame():
        if not walker.board.glide.is_moving:
            walker.step()
        walker.board.glide.advance(_FRAME_SECONDS)
        walker.paint()

    return one_frame
