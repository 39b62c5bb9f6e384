"""The score and the few buttons that a game needs when it fills the screen."""

from collections.abc import Callable

from PySide6.QtWidgets import QWidget

from mazedesk.language import tr
from mazedesk.play.game import Game
from mazedesk.ui.screens.play.words import clock_text
from mazedesk.ui.view.game.board import PlayBoard
from mazedesk.ui.widgets.controls import button, label
from mazedesk.ui.widgets.layouts import STRETCH, row


class StageBar(QWidget):
    def __init__(self, board: PlayBoard, start_again: Callable[[], object]) -> None:
        super().__init__()
        self.undo = button(tr("Back one step (U)"), board.undo)
        self.hint = button(tr("Hint (H)"), board.hint)
        self.time = label(role="heading")
        self.start_again = button(tr("Start again"), start_again)
        self.setLayout(row(self.undo, self.hint, STRETCH, self.time, STRETCH, self.start_again))
        self.hide()

    def show_progress(self, game: Game) -> None:
        self.time.setText(clock_text(game.run.seconds) if game.is_timed else "")
