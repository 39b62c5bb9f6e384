"""One page, as large as it fits, drawn off the UI thread."""

from collections.abc import Callable

from PySide6.QtCore import QRectF, QSize, QSizeF, Qt, Signal
from PySide6.QtGui import QColor, QImage, QPainter, QPaintEvent, QPen, QResizeEvent
from PySide6.QtWidgets import QSizePolicy, QWidget

from mazedesk.drawing import Drawing
from mazedesk.export.png import image_of
from mazedesk.ui.app.context import AppContext
from mazedesk.ui.app.guard import guarded
from mazedesk.ui.app.worker import Worker

_INSET = 5


@guarded
class PageView(QWidget):
    drawn = Signal()

    def __init__(self, context: AppContext) -> None:
        super().__init__()
        self._context = context
        self.worker = Worker(context)
        self.page: Drawing | None = None
        """The page on show, which stays until the next is ready."""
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

        def work(_: object) -> tuple[Drawing, QImage]:
            page = lay_out()
            size = QSizeF(page.width, page.height).scaled(room, Qt.AspectRatioMode.KeepAspectRatio)
            return page, image_of(page, round(max(size.width(), size.height())))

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
            painter.drawImage(on_pixels, self._image)
            painter.setPen(QColor(theme.border))
            painter.drawRect(on_pixels.adjusted(-1, -1, 0, 0))
            if self.hasFocus():  # clear of the paper, against which it might not show
                painter.setPen(QPen(QColor(theme.accent), 2))
                painter.drawRect(on_pixels.adjusted(-3, -3, 3, 3))
