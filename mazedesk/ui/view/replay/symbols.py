"""The symbols on the playback buttons, drawn in the theme's colors at any scale."""

from PySide6.QtCore import QPointF, Qt
from PySide6.QtGui import QColor, QIcon, QPainter, QPen, QPixmap

Stroke = tuple[tuple[float, float], ...]
Symbol = tuple[Stroke, ...]
"""Lines in a box 16 units square. One that ends where it began is filled."""

_BOX = 16
_PIXELS = 96


def _mirrored(symbol: Symbol) -> Symbol:
    return tuple(tuple((_BOX - x, y) for x, y in stroke) for stroke in symbol)


def _bar(x: float, width: float) -> Stroke:
    return (x, 3), (x + width, 3), (x + width, 13), (x, 13), (x, 3)


PLAY: Symbol = (((4.5, 2.5), (13, 8), (4.5, 13.5), (4.5, 2.5)),)
PAUSE: Symbol = (_bar(4, 1.6), _bar(10.4, 1.6))
FORWARD: Symbol = (((6, 3), (11, 8), (6, 13)),)
TO_END: Symbol = (((3.5, 3), (8.5, 8), (3.5, 13)), _bar(12.5, 0))
BACK = _mirrored(FORWARD)
TO_BEGINNING = _mirrored(TO_END)


def icon_of(symbol: Symbol, color: str) -> QIcon:
    pixmap = QPixmap(_PIXELS, _PIXELS)
    pixmap.fill(Qt.GlobalColor.transparent)
    painter = QPainter(pixmap)
    painter.setRenderHint(QPainter.RenderHint.Antialiasing)
    painter.scale(_PIXELS / _BOX, _PIXELS / _BOX)
    painter.setBrush(QColor(color))
    painter.setPen(QPen(QColor(color), 1.8, c=Qt.PenCapStyle.RoundCap, j=Qt.PenJoinStyle.RoundJoin))
    for stroke in symbol:
        draw = painter.drawPolygon if stroke[0] == stroke[-1] else painter.drawPolyline
        draw([QPointF(x, y) for x, y in stroke])
    painter.end()
    return QIcon(pixmap)
