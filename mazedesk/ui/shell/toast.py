"""A passing message near the foot of the window."""

from PySide6.QtCore import Qt, QTimer
from PySide6.QtGui import QMouseEvent
from PySide6.QtWidgets import QLabel, QWidget

from mazedesk.ui.app.guard import guarded
from mazedesk.ui.widgets.controls import announce

_SHORTEST_MS = 2500
_MS_PER_CHARACTER = 60
_WIDEST = 620


@guarded
class Toast(QLabel):
    def __init__(self, over: QWidget) -> None:
        super().__init__(over)
        self._over = over
        self.setProperty("role", "toast")
        self.setTextFormat(Qt.TextFormat.PlainText)
        self.setAlignment(Qt.AlignmentFlag.AlignCenter)
        self.hide()
        self._timer = QTimer(self, singleShot=True)
        self._timer.timeout.connect(self.hide)

    def say(self, text: str) -> None:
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

    def mousePressEvent(self, event: QMouseEvent) -> None:
        self.hide()
