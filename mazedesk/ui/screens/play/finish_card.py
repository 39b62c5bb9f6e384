"""What a finished game shows under its maze: the result, and where to go from here."""

from collections.abc import Callable
from functools import partial

from PySide6.QtGui import QGuiApplication

from mazedesk.language import tr
from mazedesk.play.game import Game, Record
from mazedesk.ui.app.context import AppContext
from mazedesk.ui.screens.play.banner import Banner
from mazedesk.ui.screens.play.result import result_heading, result_text, result_to_copy
from mazedesk.ui.screens.play.words import streak_text
from mazedesk.ui.widgets.controls import button


class FinishCard(Banner):
    def __init__(self, context: AppContext) -> None:
        copy = button(tr("Copy result"), lambda: self._copy())
        super().__init__(tr("Next puzzle"), lambda: self.go_on(), "primary", copy)
        self.copy_button = copy
        self.go_on: Callable[[], object] = lambda: None
        self._context = context
        self._to_copy: Callable[[], str] = str

    def offer(self, text: str, action: Callable[[], object]) -> None:
        self.button.setText(text)
        self.go_on = action

    def show_result(
        self, game: Game, record: Record, bests: tuple[Record | None, Record | None], streak: int
    ) -> None:
        """`bests` are the maze's and the mode's from before this run."""
        lines = [result_text(record, *bests), *([streak_text(streak)] if streak > 1 else [])]
        self._to_copy = partial(result_to_copy, game, record, streak)
        self.tell("\n".join(lines), result_heading(record, game.maze))

    def _copy(self) -> None:
        QGuiApplication.clipboard().setText(self._to_copy())
        self._context.notify(tr("Result copied, with a link to this game."))
