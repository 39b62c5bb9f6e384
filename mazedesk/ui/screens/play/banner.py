"""A card beside the maze with news and one thing to do about it."""

from collections.abc import Callable

from PySide6.QtGui import QResizeEvent
from PySide6.QtWidgets import QBoxLayout, QFrame

from mazedesk.ui.app.guard import guarded
from mazedesk.ui.widgets.controls import announce, button, label
from mazedesk.ui.widgets.layouts import SECTION_GAP, column, row
from mazedesk.ui.widgets.scrolling import ScrollingWords

_NARROWEST_IN_BUTTONS = 3


@guarded
class Banner(QFrame):
    def __init__(self, action: str, on_action: Callable[[], object], role: str = "") -> None:
        super().__init__()
        self.setProperty("role", "card")
        self.heading = label(role="heading", wrap=True)
        self.text = label(wrap=True)
        self.button = button(action, on_action, role)
        self._row = row(gap=SECTION_GAP)
        self._words = ScrollingWords(column(self.heading, self.text, gap=2))
        self._row.addWidget(self._words, 1)
        self._row.addWidget(self.button)
        self._row.setContentsMargins(16, 8, SECTION_GAP, 8)
        self.setLayout(self._row)
        self.hide()

    def tell(self, text: str, heading: str = "") -> None:
        self.heading.setText(heading)
        self.heading.setVisible(bool(heading))
        self.text.setText(text)
        self._words.updateGeometry()
        self.show()
        announce(self, f"{heading} {text}".strip())

    def resizeEvent(self, event: QResizeEvent) -> None:
        is_wide = self.width() >= _NARROWEST_IN_BUTTONS * self.button.sizeHint().width()
        ways = QBoxLayout.Direction
        self._row.setDirection(ways.LeftToRight if is_wide else ways.TopToBottom)
