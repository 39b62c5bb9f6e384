"""The right panel's pad, buttons and switches."""

from collections.abc import Callable

from PySide6.QtWidgets import QWidget

from mazedesk.language import tr
from mazedesk.play.run import Run
from mazedesk.ui.app.context import AppContext
from mazedesk.ui.view.game.board import PlayBoard
from mazedesk.ui.view.game.pad import Pad
from mazedesk.ui.widgets.controls import button, check_box
from mazedesk.ui.widgets.flow_layout import Flow
from mazedesk.ui.widgets.layouts import SECTION_GAP, STRETCH, column


class ControlsPanel(QWidget):
    def __init__(
        self,
        context: AppContext,
        board: PlayBoard,
        start_again: Callable[[], object],
        next_puzzle: Callable[[], object],
        relax: Callable[[bool], object],
    ) -> None:
        super().__init__()
        self.pad = Pad(board.steer)
        self.undo = button(tr("Back one step (U)"), board.undo)
        self.undo.setAutoRepeat(True)
        self.redo = button(tr("Redo (R)"), board.redo)
        self.hint = button(tr("Hint (H)"), board.hint)
        self.start_again = button(tr("Start again"), start_again)
        self.next_puzzle = button(tr("Next puzzle"), next_puzzle)
        self._board = board

        def show_trail(wanted: bool) -> None:
            context.remember("play_trail", wanted)
            board.show_trail(wanted)

        def follow_bends(wanted: bool) -> None:
            context.remember("play_bends", wanted)
            board.follows_bends = wanted

        board.follows_bends = context.preferences.get("play_bends", False)
        self.bends = check_box(tr("Follow bends"), board.follows_bends, follow_bends)
        self.bends.setToolTip(tr("One press runs around the bends to the next junction."))
        self.relaxed = check_box(tr("Relaxed play"), False, relax)
        self.trail = check_box(tr("Trail"), context.preferences.get("play_trail", True), show_trail)
        self.sounds = check_box(
            tr("Sounds"),
            context.preferences.get("play_sounds", True),
            lambda wanted: context.remember("play_sounds", wanted),
        )
        board.show_trail(self.trail.isChecked())
        buttons = column(self.undo, Flow(self.redo, self.hint))
        switches = column(self.relaxed, self.bends, self.trail, self.sounds, gap=0)
        # What ends a run lies well away from what is pressed again and again during it.
        endings = Flow(self.start_again, self.next_puzzle)
        self.setLayout(column(self.pad, buttons, switches, STRETCH, endings, gap=SECTION_GAP))

    def show_run(self, run: Run) -> None:
        for widget, is_useful in (
            (self.undo, run.can_undo),
            (self.redo, run.can_redo),
            (self.hint, not run.is_finished),
            (self.pad, not run.is_finished),
        ):
            # Qt would pass the keyboard to the next button, which may be Start again.
            if not is_useful and self.window().focusWidget() in (widget, *widget.children()):
                self._board.setFocus()
            widget.setEnabled(is_useful)
