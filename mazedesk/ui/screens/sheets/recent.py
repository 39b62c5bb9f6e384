"""The sets that were last printed or saved. They hold no pupil's name."""

from collections.abc import Callable
from functools import partial
from typing import Any, NamedTuple

from PySide6.QtCore import Qt
from PySide6.QtGui import QResizeEvent
from PySide6.QtWidgets import QSizePolicy, QWidget

from mazedesk.language import phrase, tr
from mazedesk.ui.app.context import AppContext
from mazedesk.ui.app.guard import guarded
from mazedesk.ui.screens.sheets.settings import CARDS
from mazedesk.ui.widgets.controls import button
from mazedesk.ui.widgets.layouts import captioned, column

MOST_RECENT_SETS = 40
"""Those that are not shown are still found by their numbers."""
_MOST_SHOWN = 3
_PREFERENCE = "recent_sets"
_PADDING = 24


class RecentSet(NamedTuple):
    number: int
    code: str
    title: str
    settings: dict[str, Any]
    class_name: str
    """If its class is a remembered one."""


@guarded
class RecentSets(QWidget):
    def __init__(self, context: AppContext, reopen: Callable[[RecentSet], object]) -> None:
        super().__init__()
        self._context, self._reopen = context, reopen
        self.sets = [
            RecentSet(*stored)
            for stored in context.preferences.get(_PREFERENCE, list[Any]())
            if isinstance(stored, list) and list(map(type, stored)) == [int, str, str, dict, str]
        ]
        self.buttons = [button("", partial(self._choose, at)) for at in range(_MOST_SHOWN)]
        for widget in self.buttons:
            widget.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Fixed)
            widget.setStyleSheet("QPushButton { text-align: left }")
        self._section = captioned(tr("Recent sets"), column(*self.buttons, gap=3))
        self.setLayout(column(self._section))
        self._show()

    def add(self, latest: RecentSet) -> None:
        others = [each for each in self.sets if each.code != latest.code]
        self._store([latest, *others][:MOST_RECENT_SETS])

    def numbered(self, number: int) -> RecentSet | None:
        return next((each for each in self.sets if each.number == number), None)

    def forget_class(self, name: str) -> None:
        self._store([s._replace(class_name="") if s.class_name == name else s for s in self.sets])

    def resizeEvent(self, event: QResizeEvent) -> None:
        self._show()

    def _choose(self, at: int) -> None:
        self._reopen(self.sets[at])

    def _store(self, sets: list[RecentSet]) -> None:
        self.sets = sets
        self._context.remember(_PREFERENCE, [list(each) for each in sets])
        self._show()

    def _show(self) -> None:
        self._section.setVisible(bool(self.sets))
        for at, widget in enumerate(self.buttons):
            widget.setVisible(at < len(self.sets))
        for widget, each in zip(self.buttons, self.sets, strict=False):
            kind = CARDS.get(str(each.settings.get("card")), phrase("Worksheets"))
            math = each.settings.get("math")
            if kind == CARDS["math"] and isinstance(math, dict) and math.get("questions"):
                kind = phrase("Questions")
            text = " · ".join(
                filter(None, [each.title or tr(kind), each.class_name, str(each.number)])
            )
            room = self.width() - _PADDING
            shown = widget.fontMetrics().elidedText(text, Qt.TextElideMode.ElideMiddle, room)
            widget.setText(shown.replace("&", "&&"))
            widget.setAccessibleName(text)
