"""Drawings as PNG pictures."""

from PySide6.QtCore import QBuffer, Qt
from PySide6.QtGui import QImage, QImageWriter, QPainter

from mazedesk.drawing import Drawing
from mazedesk.errors import OutputError
from mazedesk.export.painter import paint_drawing
from mazedesk.fonts.application import ensure_application
from mazedesk.stamp import KEYS, Stamp

LONG_SIDE = 2400
_DOTS_PER_METER = 11811  # 300 to the inch


def image_of(drawing: Drawing, long_side: int = LONG_SIDE) -> QImage:
    """On white, antialiased."""
    ensure_application()
    scale = long_side / max(drawing.width, drawing.height)
    width, height = (max(1, round(side * scale)) for side in (drawing.width, drawing.height))
    image = QImage(width, height, QImage.Format.Format_RGB32)
    image.setDotsPerMeterX(_DOTS_PER_METER)
    image.setDotsPerMeterY(_DOTS_PER_METER)
    image.fill(Qt.GlobalColor.white)
    with QPainter(image) as painter:
        painter.scale(scale, scale)
        paint_drawing(painter, drawing)
    return image


def png_bytes(drawing: Drawing, stamp: Stamp) -> bytes:
    image = image_of(drawing)
    for key, value in stamp.entries(KEYS).items():
        image.setText(key, value)
    buffer = QBuffer()
    writer = QImageWriter(buffer, b"png")
    if not writer.write(image):
        raise OutputError(writer.errorString())
    return bytes(buffer.data().data())
