"""A passing message near the foot of the window."""

from PySide6.QtCore import Qt, QTimer
from PySide6.QtGui import QAction, QMouseEvent
from PySide6.QtWidgets import QLabel, QWidget

from mazedesk.ui.app.guard import guarded
from mazedesk.ui.widgets.controls import announce, button

_SHORTEST_MS = 2500
_MS_PER_CHARACTER = 60
_WIDEST = 620
_GAP = 10


@guarded
class Toast(QLabel):
    def __init__(self, over: QWidget) -> None:
        super().__init__(over)
        self._over = over
        self.setProperty("role", "toast")
        self.setTextFormat(Qt.TextFormat.PlainText)
        self._offered: QAction | None = None
        self.button = button("", self._accept_offer, "primary")
        self.button.setParent(self)
        self.button.setFocusPolicy(Qt.FocusPolicy.NoFocus)  # keys find the same in the menu
        self.hide()
        self._timer = QTimer(self, singleShot=True)
        self._timer.timeout.connect(self.hide)

    def say(self, text: str) -> None:
        self.button.hide()
        self.setAlignment(Qt.AlignmentFlag.AlignCenter)
        self.setWordWrap(False)
        self.setText(text)
        width = min(self.sizeHint().width() + 4, _WIDEST, self._over.width() - 24)
        self.setWordWrap(True)
        height = self.heightForWidth(width)
        top = max(0, self._over.height() - height - 64)
        self.setGeometry((self._over.width() - width) // 2, top, width, height)
        self.show()
        self.raise_()
        self._timer.start(_SHORTEST_MS + _MS_PER_CHARACTER * len(text))
        announce(self, text)

    def offer(self, action: QAction) -> None:
        """Adds a button under the message that is showing."""
        self._offered = action
        self.button.setText(action.text().replace("&", ""))
        size = self.button.sizeHint()
        self.setAlignment(Qt.AlignmentFlag.AlignHCenter | Qt.AlignmentFlag.AlignTop)
        self.setGeometry(self.geometry().adjusted(0, -size.height() - _GAP, 0, 0))
        left, top = (self.width() - size.width()) // 2, self.height() - size.height() - _GAP
        self.button.setGeometry(left, top, size.width(), size.height())
        self.button.show()

    def _accept_offer(self) -> None:
        self.hide()
        if self._offered:
            self._offered.trigger()

    def mousePressEvent(self, event: QMouseEvent) -> None:
        self.hide()
