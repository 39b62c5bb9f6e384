"""Scrolls whatever is too tall for its place, and keeps the keyboard's control in sight."""

from PySide6.QtCore import Qt, QTimer
from PySide6.QtWidgets import QApplication, QLayout, QScrollArea, QWidget

_LAYOUT_DELAY_MS = 30
_MARGIN = 8


class Scrolling(QScrollArea):
    def __init__(self, contents: QLayout) -> None:
        super().__init__(widgetResizable=True)
        self.setFocusPolicy(Qt.FocusPolicy.NoFocus)
        page = QWidget()
        page.setLayout(contents)
        self.setWidget(page)
        application = QApplication.instance()
        assert isinstance(application, QApplication)
        # By itself, Qt follows Tab only from one control in here to another.
        application.focusChanged.connect(self._follow_focus)

    def _follow_focus(self, old: QWidget | None, new: QWidget | None) -> None:
        is_by_keyboard = QApplication.mouseButtons() == Qt.MouseButton.NoButton
        if old and new and is_by_keyboard and self.isAncestorOf(old) != self.isAncestorOf(new):
            self.ensureWidgetVisible(new, 0, _MARGIN)


def scroll_into_view(widget: QWidget) -> None:
    """Scrolls the panel that holds a widget, once the panel has made room for it."""
    holder = widget.parentWidget()
    while holder and not isinstance(holder, QScrollArea):
        holder = holder.parentWidget()
    if area := holder:
        QTimer.singleShot(
            _LAYOUT_DELAY_MS, widget, lambda: area.ensureWidgetVisible(widget, 0, _MARGIN)
        )
