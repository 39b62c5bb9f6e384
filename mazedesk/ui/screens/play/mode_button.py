"""A game's button: a picture over its name, for those who do not read yet."""

from collections.abc import Callable

from PySide6.QtCore import QSize, Qt
from PySide6.QtGui import QColor, QPainter, QPaintEvent

from mazedesk.fonts.emoji import emoji_path
from mazedesk.language import tr
from mazedesk.play.modes import Mode
from mazedesk.ui.app.context import AppContext
from mazedesk.ui.app.guard import guarded
from mazedesk.ui.widgets.controls import Button

_ICON = 38
_PADDING = 8


@guarded
class ModeButton(Button):
    def __init__(self, context: AppContext, mode: Mode, on_click: Callable[[], object]) -> None:
        super().__init__("", on_click)
        self._context, self._icon = context, emoji_path(mode.icon)
        self.setCheckable(True)
        self.setAccessibleName(tr(mode.label))
        self.setAccessibleDescription(tr(mode.summary))
        self.setToolTip(tr(mode.summary))

    def sizeHint(self) -> QSize:
        metrics = self.fontMetrics()
        width = max(_ICON, metrics.horizontalAdvance(self.accessibleName()))
        return QSize(width + 2 * _PADDING, _ICON + metrics.height() + 2 * _PADDING + 3)

    def minimumSizeHint(self) -> QSize:
        return self.sizeHint()

    def paintEvent(self, event: QPaintEvent) -> None:
        super().paintEvent(event)
        theme = self._context.theme
        color = QColor(theme.accent if self.isChecked() else theme.text)
        with QPainter(self) as painter:
            painter.setRenderHint(QPainter.RenderHint.Antialiasing)
            font = painter.font()
            font.setBold(self.isChecked())
            painter.setFont(font)
            painter.setPen(color)
            place = Qt.AlignmentFlag.AlignHCenter | Qt.AlignmentFlag.AlignBottom
            painter.drawText(
                self.rect().adjusted(0, 0, 0, 2 - _PADDING), place, self.accessibleName()
            )
            painter.translate(self.width() / 2, _PADDING + _ICON / 2)
            painter.scale(_ICON, _ICON)
            painter.fillPath(self._icon, color)
