"""The last seven days and the streak, on the button that opens the calendar."""

from collections.abc import Callable
from datetime import date, timedelta

from PySide6.QtCore import QLocale, QPointF, QRectF, QSize, Qt
from PySide6.QtGui import QColor, QPainter, QPaintEvent, QPen

from mazedesk.language import current_language, tr
from mazedesk.play.daily_history import DailyHistory
from mazedesk.ui.app.context import AppContext
from mazedesk.ui.app.guard import guarded
from mazedesk.ui.screens.play.words import streak_text
from mazedesk.ui.widgets.controls import Button

_PADDING = 9
_DAYS = 7
_DISC_IN_LINES = 1.6
_TICK = ((-0.42, 0.02), (-0.12, 0.32), (0.42, -0.3))


@guarded
class WeekButton(Button):
    def __init__(self, context: AppContext, on_click: Callable[[], object]) -> None:
        super().__init__("", on_click)
        self._context = context
        self._history: DailyHistory | None = None
        self.setAccessibleName(tr("Calendar…"))

    def show_history(self, history: DailyHistory) -> None:
        self._history = history
        self.setAccessibleDescription(streak_text(history.streak) if history.streak else "")
        self.update()

    def sizeHint(self) -> QSize:
        line = self.fontMetrics().height()
        return QSize(0, round((1 + _DISC_IN_LINES) * line) + 3 * _PADDING - 3)

    def minimumSizeHint(self) -> QSize:
        return self.sizeHint()

    def paintEvent(self, event: QPaintEvent) -> None:
        super().paintEvent(event)
        theme, history = self._context.theme, self._history
        inside = QRectF(self.rect()).adjusted(_PADDING, _PADDING, -_PADDING, 2 - _PADDING)
        radius, pitch = _DISC_IN_LINES * self.fontMetrics().height() / 2, inside.width() / _DAYS
        with QPainter(self) as painter:
            painter.setRenderHint(QPainter.RenderHint.Antialiasing)
            for at in range(_DAYS) if history else ():
                assert history
                center = inside.topLeft() + QPointF((at + 0.5) * pitch, radius)
                day = history.today - timedelta(_DAYS - 1 - at)
                self._paint_day(painter, history, day, center, radius)
            words, sides = inside.adjusted(3, 0, -3, 0), Qt.AlignmentFlag
            painter.setPen(QColor(theme.text))
            painter.drawText(words, sides.AlignBottom | sides.AlignRight, self.accessibleName())
            font = painter.font()
            font.setBold(True)
            painter.setFont(font)
            painter.drawText(words, sides.AlignBottom, self.accessibleDescription())

    def _paint_day(
        self, painter: QPainter, history: DailyHistory, day: date, center: QPointF, radius: float
    ) -> None:
        """A day that counts for the streak is filled. One solved later has only the tick."""
        theme, is_kept = self._context.theme, day in history.days_kept
        is_solved = is_kept or history.has_any_solved(day)
        ring = theme.start if is_solved else theme.accent if day == history.today else theme.border
        painter.setPen(QPen(QColor(ring), 2 if day == history.today else 1))
        painter.setBrush(QColor(theme.start if is_kept else theme.card))
        painter.drawEllipse(center, radius - 1, radius - 1)
        if is_solved:
            color = QColor(theme.card if is_kept else theme.start)
            painter.setPen(QPen(color, 2.2, c=Qt.PenCapStyle.RoundCap))
            painter.drawPolyline([center + QPointF(x, y) * radius for x, y in _TICK])
        else:
            narrow = QLocale.FormatType.NarrowFormat
            initial = QLocale(current_language()).standaloneDayName(day.isoweekday(), narrow)
            painter.setPen(QColor(theme.muted))
            box = QRectF(center.x() - radius, center.y() - radius, 2 * radius, 2 * radius)
            painter.drawText(box, Qt.AlignmentFlag.AlignCenter, initial)
