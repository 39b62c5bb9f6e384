"""A short burst of color at the finish."""

import math

from PySide6.QtCore import QRectF, Qt, QVariantAnimation
from PySide6.QtGui import QColor, QPainter
from PySide6.QtWidgets import QGraphicsItem, QGraphicsObject, QStyleOptionGraphicsItem, QWidget

from mazedesk.maze.geometry import Point
from mazedesk.ui.app.guard import guarded
from mazedesk.ui.app.theme import Theme

_BITS = 44
_REACH = 150
_FALL = 60
_MS = 1100
# Turning by this much each time spreads the bits evenly without looking regular.
_GOLDEN_ANGLE = 2.39996


@guarded
class Confetti(QGraphicsObject):
    """Measured in screen pixels, so that it looks the same at any zoom."""

    def __init__(self) -> None:
        super().__init__()
        self.setFlag(QGraphicsItem.GraphicsItemFlag.ItemIgnoresTransformations)
        self.setZValue(1)
        self.hide()
        self._colors: list[QColor] = []
        self._flight = QVariantAnimation(self)
        self._flight.setStartValue(0.0)
        self._flight.setEndValue(1.0)
        self._flight.setDuration(_MS)
        self._flight.valueChanged.connect(self._on_frame)

    def burst(self, at: Point, theme: Theme) -> None:
        self._colors = [QColor(c) for c in (theme.accent, theme.finish, theme.start, theme.hint)]
        self.setPos(*at)
        self._flight.stop()
        self._flight.start()

    def clear(self) -> None:
        self._flight.stop()
        self.hide()

    def boundingRect(self) -> QRectF:
        reach = _REACH + 10
        return QRectF(-reach, -reach, 2 * reach, 2 * reach + _FALL)

    def paint(
        self, painter: QPainter, option: QStyleOptionGraphicsItem, widget: QWidget | None = None
    ) -> None:
        done = self._flight.currentTime() / _MS
        painter.setPen(Qt.PenStyle.NoPen)
        painter.setOpacity(min(1, 3 * (1 - done)))
        for bit in range(_BITS):
            far = _REACH * math.sqrt((bit + 1) / _BITS) * (1 - (1 - done) ** 3)
            angle = bit * _GOLDEN_ANGLE
            painter.save()
            painter.translate(far * math.cos(angle), far * math.sin(angle) + _FALL * done**2)
            painter.rotate(47 * bit + 400 * done)
            painter.fillRect(QRectF(-5, -2.5, 10, 5), self._colors[bit % len(self._colors)])
            painter.restore()

    def _on_frame(self, done: float) -> None:
        self.setVisible(done < 1)
        self.update()
