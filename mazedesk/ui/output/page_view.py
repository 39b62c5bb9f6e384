"""One page, as large as it fits, drawn off the UI thread."""

from collections.abc import Callable

from PySide6.QtCore import QRectF, QSize, QSizeF, Qt, Signal
from PySide6.QtGui import QBrush, QColor, QImage, QPainter, QPaintEvent, QPen, QResizeEvent
from PySide6.QtWidgets import QSizePolicy, QWidget

from mazedesk.drawing import Drawing
from mazedesk.export.png import image_of
from mazedesk.ui.app.context import AppContext
from mazedesk.ui.app.guard import guarded
from mazedesk.ui.app.worker import Worker

_INSET = 5
_CHECKS, _CHECK_SIDE = ("#e4e4e4", "#c4c4c4"), 10


@guarded
class PageView(QWidget):
    drawn = Signal()

    def __init__(self, context: AppContext) -> None:
        super().__init__()
        self._context = context
        self.worker = Worker(context)
        self.page: Drawing | None = None
        """The page on show, which stays until the next is ready."""
        self.is_transparent = False
        """Whether the next page is drawn over a checkerboard instead of on paper."""
        self._wanted: Callable[[], Drawing] | None = None
        self._image = QImage()
        self.setFocusPolicy(Qt.FocusPolicy.StrongFocus)
        self.setSizePolicy(QSizePolicy.Policy.Expanding, QSizePolicy.Policy.Expanding)
        self.setMinimumSize(80, 80)

    def sizeHint(self) -> QSize:
        return QSize(420, 540)

    def show_page(self, lay_out: Callable[[], Drawing] | None) -> None:
        self._wanted = lay_out
        if lay_out:
            self._draw(lay_out)
        else:
            self.worker.cancel()
            self.page, self._image = None, QImage()
            self.update()

    def retire(self) -> None:
        """For a view that goes before the window does."""
        self._wanted = None
        self.worker.retire_when_idle()

    def _draw(self, lay_out: Callable[[], Drawing]) -> None:
        room = self._room().size() * self.devicePixelRatioF()
        is_transparent = self.is_transparent

        def work(_: object) -> tuple[Drawing, QImage]:
            page = lay_out()
            size = QSizeF(page.width, page.height).scaled(room, Qt.AspectRatioMode.KeepAspectRatio)
            return page, image_of(page, round(max(size.width(), size.height())), is_transparent)

        self.worker.start(work, self._receive)

    def _receive(self, result: tuple[Drawing, QImage]) -> None:
        page, self._image = result
        self.page, self._wanted = page, lambda: page
        self.update()
        self.drawn.emit()

    def _room(self) -> QRectF:
        return QRectF(self.rect()).adjusted(_INSET, _INSET, -_INSET, -_INSET)

    def resizeEvent(self, event: QResizeEvent) -> None:
        if self._wanted:
            self._draw(self._wanted)

    def paintEvent(self, event: QPaintEvent) -> None:
        if self._image.isNull():
            return
        room, theme = self._room(), self._context.theme
        size = QSizeF(self._image.size()).scaled(room.size(), Qt.AspectRatioMode.KeepAspectRatio)
        sheet = QRectF(room.topLeft(), size)
        sheet.moveCenter(room.center())
        on_pixels = sheet.toRect()
        with QPainter(self) as painter:
            painter.setRenderHint(QPainter.RenderHint.SmoothPixmapTransform)
            if self._image.hasAlphaChannel():
                painter.fillRect(on_pixels, _checkerboard())
            painter.drawImage(on_pixels, self._image)
            painter.setPen(QColor(theme.border))
            painter.drawRect(on_pixels.adjusted(-1, -1, 0, 0))
            if self.hasFocus():  # clear of the paper, against which it might not show
                painter.setPen(QPen(QColor(theme.accent), 2))
                painter.drawRect(on_pixels.adjusted(-3, -3, 3, 3))


def _checkerboard() -> QBrush:
    squares = QImage(2, 2, QImage.Format.Format_RGB32)
    for x in range(2):
        for y in range(2):
            squares.setPixelColor(x, y, QColor(_CHECKS[x ^ y]))
    return QBrush(squares.scaled(2 * _CHECK_SIDE, 2 * _CHECK_SIDE))
