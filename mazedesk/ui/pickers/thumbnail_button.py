"""A button that shows a small drawing above its name."""

import math
from collections.abc import Callable

from PySide6.QtCore import QRectF, QSize, Qt
from PySide6.QtGui import QColor, QImage, QPainter, QPaintEvent
from PySide6.QtWidgets import QSizePolicy

from mazedesk.drawing import Drawing
from mazedesk.export.painter import paint
from mazedesk.ui.app.context import AppContext
from mazedesk.ui.app.guard import guarded
from mazedesk.ui.widgets.controls import Button

_PICTURE_HEIGHT = 50
_PADDING = 6


@guarded
class ThumbnailButton(Button):
    def __init__(
        self,
        context: AppContext,
        name: str,
        on_click: Callable[[], object],
        checkable: bool = False,
    ) -> None:
        super().__init__("", on_click)
        self._context, self._caption = context, name
        self._draw: Callable[[], Drawing] | None = None
        self.setCheckable(checkable)
        self.setAccessibleName(name)
        self.setSizePolicy(QSizePolicy.Policy.Preferred, QSizePolicy.Policy.Fixed)

    def set_caption(self, text: str) -> None:
        self._caption = text
        self.setAccessibleDescription(text)
        self.update()

    def show_drawing(self, draw: Callable[[], Drawing]) -> None:
        """It is called only once the button is in sight."""
        self._draw = draw
        self.update()

    def sizeHint(self) -> QSize:
        metrics = self.fontMetrics()
        width = max(metrics.horizontalAdvance(self.accessibleName()), _PICTURE_HEIGHT)
        return QSize(width + 4 * _PADDING, _PICTURE_HEIGHT + metrics.height() + 3 * _PADDING)

    def minimumSizeHint(self) -> QSize:
        return self.sizeHint()

    def paintEvent(self, event: QPaintEvent) -> None:
        super().paintEvent(event)
        theme, drawing = self._context.theme, self._draw and self._draw()
        inside = QRectF(self.rect()).adjusted(_PADDING, _PADDING, -_PADDING, -_PADDING)
        place = Qt.AlignmentFlag.AlignCenter
        with QPainter(self) as painter:
            if drawing and drawing.items:
                place = Qt.AlignmentFlag.AlignHCenter | Qt.AlignmentFlag.AlignBottom
                image = self._rendered(drawing, inside.width())
                left = (self.width() - image.deviceIndependentSize().width()) / 2
                painter.drawImage(round(left), _PADDING, image)
            painter.setPen(QColor(theme.accent if self.isChecked() else theme.text))
            elide = Qt.TextElideMode.ElideRight
            painter.drawText(
                inside,
                place,
                self.fontMetrics().elidedText(self._caption, elide, int(inside.width())),
            )

    def _rendered(self, drawing: Drawing, most_width: float) -> QImage:
        """On an image of its own, so that what a road rubs out shows the button."""
        sharpness = self.devicePixelRatioF()
        scale = min(most_width / drawing.width, _PICTURE_HEIGHT / drawing.height)
        size = (math.ceil(side * scale * sharpness) for side in (drawing.width, drawing.height))
        image = QImage(QSize(*size), QImage.Format.Format_ARGB32_Premultiplied)
        image.setDevicePixelRatio(sharpness)
        image.fill(Qt.GlobalColor.transparent)
        with QPainter(image) as painter:
            painter.scale(scale, scale)
            paint(painter, drawing.items)
        return image
