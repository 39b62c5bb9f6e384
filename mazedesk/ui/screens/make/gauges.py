"""The two small charts in the figures panel."""

from PySide6.QtCore import QPointF, QRectF, QSize, Qt
from PySide6.QtGui import QColor, QFont, QFontMetricsF, QPainter, QPaintEvent, QPen
from PySide6.QtWidgets import QSizePolicy, QWidget

from mazedesk.language import tr
from mazedesk.maze.averages import DEAD_END_SHARES
from mazedesk.maze.carvers import STYLES
from mazedesk.maze.classify import GRADE_NAMES
from mazedesk.ui.app.context import AppContext
from mazedesk.ui.app.guard import guarded

_SCALE_END = 0.5


@guarded
class _Gauge(QWidget):
    def __init__(self, context: AppContext) -> None:
        super().__init__()
        self._context = context
        self.setSizePolicy(QSizePolicy.Policy.Preferred, QSizePolicy.Policy.Fixed)

    def paintEvent(self, event: QPaintEvent) -> None:
        painter = QPainter(self)
        painter.setRenderHint(QPainter.RenderHint.Antialiasing)
        self._draw(painter)
        painter.end()

    def _draw(self, painter: QPainter) -> None:
        raise NotImplementedError


@guarded
class GradeBars(_Gauge):
    """Repeats what the heading above it says."""

    _filled = 0

    def show_grade(self, grade: str) -> None:
        self._filled = GRADE_NAMES.index(grade) + 1
        self.update()

    def sizeHint(self) -> QSize:
        return QSize(100, 10)

    def _draw(self, painter: QPainter) -> None:
        theme, gap = self._context.theme, 6
        pitch = (self.width() + gap - 2) / len(GRADE_NAMES)
        for bar in range(len(GRADE_NAMES)):
            is_filled = bar < self._filled
            painter.setPen(QColor(theme.accent if is_filled else theme.border))
            painter.setBrush(QColor(theme.accent if is_filled else theme.stage))
            painter.drawRoundedRect(QRectF(1.5 + bar * pitch, 1.5, pitch - gap - 1, 7), 3.5, 3.5)


@guarded
class DeadEndScale(_Gauge):
    """A bar for this maze's share of dead ends, above one for each style's average."""

    def __init__(self, context: AppContext) -> None:
        super().__init__(context)
        self.setAccessibleName(tr("Dead ends, compared by style"))
        self._rows: list[tuple[str, float]] = []

    def show_share(self, share: float, shape: str) -> None:
        averages = sorted(DEAD_END_SHARES[shape].items(), key=lambda style: style[1])
        self._rows = [(tr("This maze"), share)]
        self._rows += [(tr(STYLES[style].label), average) for style, average in averages]
        self.setAccessibleDescription(", ".join(f"{name} {part:.0%}" for name, part in self._rows))
        self.update()

    def sizeHint(self) -> QSize:
        return QSize(100, round((len(STYLES) + 1) * self._pitch()))

    def _pitch(self) -> float:
        return self.fontMetrics().height() * 1.35

    def _draw(self, painter: QPainter) -> None:
        if not self._rows:
            return
        theme, pitch = self._context.theme, self._pitch()
        plain, bold = self.font(), self.font()
        bold.setWeight(QFont.Weight.DemiBold)
        widths = QFontMetricsF(bold)
        left = max(widths.horizontalAdvance(name) for name, _ in self._rows) + 8
        length = self.width() - left - widths.horizontalAdvance("50%") - 10
        longest = max(_SCALE_END, *(share for _, share in self._rows))
        mine = left + length * self._rows[0][1] / longest
        for index, (name, share) in enumerate(self._rows):
            line = QRectF(0, index * pitch, self.width(), pitch)
            color = QColor(theme.muted if index else theme.accent)
            painter.setFont(plain if index else bold)
            painter.setPen(color)
            painter.drawText(line, Qt.AlignmentFlag.AlignVCenter, name)
            at_right = Qt.AlignmentFlag.AlignVCenter | Qt.AlignmentFlag.AlignRight
            painter.drawText(line, at_right, f"{share:.0%}")
            painter.setPen(Qt.PenStyle.NoPen)
            painter.setBrush(QColor(theme.border) if index else color)
            bar = QRectF(left, line.center().y() - 4, max(2, length * share / longest), 8)
            painter.drawRoundedRect(bar, 2, 2)
        painter.setPen(QPen(QColor(theme.accent), 1, Qt.PenStyle.DashLine))
        painter.drawLine(QPointF(mine, pitch / 2), QPointF(mine, self.height() - 2))
