"""A frame of replay, repaint included."""

from collections.abc import Callable

from PySide6.QtWidgets import QApplication

from mazedesk.maze.board import Board
from mazedesk.maze.maze import build
from mazedesk.maze.spec import Spec
from mazedesk.ui.app.context import AppContext
from mazedesk.ui.screens.watch.screen import WatchScreen
from mazedesk.ui.view.replay.playhead import FRAME_SECONDS


def replay_frame(context: AppContext, side: int, style: str = "uniform") -> Callable[[], None]:
    """Opens a replay a quarter of the way in, and gives a function that plays one frame.

    The speed is the one that the replay opens with, and frames in which no wall falls are left
    out. Emit `context.closing` when done.
    """
    screen = WatchScreen(context)
    screen.resize(1280, 650)
    screen.show()
    screen.receive(build(Spec(Board("square", (side, side)), style, seed=1)))
    playhead = screen.player.playhead

    def settle() -> None:
        # The first pass lays out and asks for a repaint; the second does it.
        QApplication.processEvents()
        QApplication.processEvents()
        while not (screen.player.animations and screen.view.is_up_to_date):
            QApplication.processEvents()

    def frame() -> None:
        if playhead.position > 0.9 * playhead.length:
            playhead.seek(playhead.length // 4)
        playhead.advance(max(FRAME_SECONDS, 1 / playhead.speed))
        settle()

    settle()
    playhead.seek(playhead.length // 4)
    settle()
    return frame
