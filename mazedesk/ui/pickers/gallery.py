"""The built-in outlines as thumbnails. One click, or Enter, takes one."""

from PySide6.QtCore import QSize, Qt, Signal
from PySide6.QtGui import QColor, QIcon, QImage, QPixmap
from PySide6.QtWidgets import QListView, QListWidget, QListWidgetItem, QWidget

from mazedesk.language import tr
from mazedesk.maze.cutting.outlines import OUTLINES, silhouette_of
from mazedesk.ui.app.context import AppContext
from mazedesk.ui.widgets.controls import button
from mazedesk.ui.widgets.dialog import PlainDialog
from mazedesk.ui.widgets.layouts import STRETCH

_THUMBNAIL = 68
_COLUMNS = 6
_SURROUND = QSize(60, 96)


class Gallery(PlainDialog):
    picked = Signal(str)

    def __init__(self, context: AppContext, parent: QWidget, current: str | None) -> None:
        super().__init__(parent, tr("Choose an outline"))
        self.outlines = view = QListWidget()
        view.setAccessibleName(tr("Outlines"))
        view.setViewMode(QListView.ViewMode.IconMode)
        view.setMovement(QListView.Movement.Static)
        view.setResizeMode(QListView.ResizeMode.Adjust)
        view.setIconSize(QSize(_THUMBNAIL, _THUMBNAIL))
        metrics = parent.fontMetrics()
        widest = max(metrics.horizontalAdvance(tr(each.label)) for each in OUTLINES.values())
        tile = QSize(max(widest, _THUMBNAIL) + 28, _THUMBNAIL + metrics.height() + 24)
        view.setGridSize(tile)
        for name, outline in OUTLINES.items():
            icon = _thumbnail(name, QColor(context.theme.accent), self.devicePixelRatioF())
            QListWidgetItem(icon, tr(outline.label), view).setSizeHint(tile - QSize(4, 4))
        view.setCurrentRow(list(OUTLINES).index(current) if current else 0)
        view.itemClicked.connect(self._pick)
        use = button(tr("Use this outline"), self._pick, "primary")
        rows = -(-len(OUTLINES) // _COLUMNS)
        size = QSize(_COLUMNS * tile.width(), rows * tile.height()) / self.text_scale + _SURROUND
        cancel = button(tr("Cancel"), self.reject)
        self.fill(view, size.width(), size.height(), STRETCH, cancel, use)
        view.setFocus()

    def _pick(self) -> None:
        self.picked.emit(list(OUTLINES)[self.outlines.currentRow()])
        self.accept()


def _thumbnail(name: str, color: QColor, sharpness: float) -> QIcon:
    shape = silhouette_of(name)
    image = QImage(shape.ink, shape.width, shape.height, shape.width, QImage.Format.Format_Indexed8)
    image.setColorTable([0, color.rgba()])
    side = max(shape.width, shape.height)
    square = image.convertToFormat(QImage.Format.Format_ARGB32_Premultiplied).copy(
        (shape.width - side) // 2, (shape.height - side) // 2, side, side
    )
    pixels = round(_THUMBNAIL * sharpness)
    smooth = Qt.TransformationMode.SmoothTransformation
    pixmap = QPixmap.fromImage(square.scaledToWidth(pixels, smooth))
    pixmap.setDevicePixelRatio(sharpness)
    icon = QIcon(pixmap)
    icon.addPixmap(pixmap, QIcon.Mode.Selected)
    return icon
