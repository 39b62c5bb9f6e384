"""Equal-width controls in rows, with fewer to a row when larger text would be clipped."""

from PySide6.QtCore import QRect, QSize, Qt
from PySide6.QtWidgets import QLayout, QLayoutItem, QWidget

from mazedesk.ui.app.guard import guarded
from mazedesk.ui.widgets.layouts import GAP

_BOLD_ALLOWANCE = 4


@guarded
class Flow(QLayout):
    def __init__(self, *widgets: QWidget, most_across: int = 0, widest: int = 0) -> None:
        """Given `widest`, controls stop growing at that width and are centered."""
        super().__init__()
        self._items: list[QLayoutItem] = []
        self._most_across = most_across or len(widgets)
        self._widest = widest
        self.setContentsMargins(0, 0, 0, 0)
        for widget in widgets:
            self.addWidget(widget)

    def addItem(self, item: QLayoutItem) -> None:
        self._items.append(item)

    def count(self) -> int:
        return len(self._items)

    def itemAt(self, index: int) -> QLayoutItem | None:
        return self._items[index] if 0 <= index < len(self._items) else None

    def takeAt(self, index: int) -> QLayoutItem | None:
        return self._items.pop(index) if 0 <= index < len(self._items) else None

    def expandingDirections(self) -> Qt.Orientation:
        return Qt.Orientation(0)

    def hasHeightForWidth(self) -> bool:
        return True

    def heightForWidth(self, width: int) -> int:
        shown, cell = self._shown()
        rows = -(-len(shown) // self._across(width, len(shown), cell))
        return max(0, rows * (cell.height() + GAP) - GAP)

    def minimumSize(self) -> QSize:
        return self._shown()[1]

    def sizeHint(self) -> QSize:
        shown, cell = self._shown()
        width = min(self._most_across, len(shown)) * (cell.width() + GAP)
        return QSize(width, self.heightForWidth(width))

    def setGeometry(self, area: QRect) -> None:
        super().setGeometry(area)
        shown, cell = self._shown()
        across = self._across(area.width(), len(shown), cell)
        pitch = (area.width() + GAP) / across
        if self._widest:
            pitch = min(pitch, max(self._widest, cell.width()) + GAP)
        for index, item in enumerate(shown):
            line, place = divmod(index, across)
            in_line = min(across, len(shown) - line * across) if self._widest else across
            left = area.x() + (area.width() + GAP - pitch * in_line) / 2
            x, next_x = round(left + place * pitch), round(left + (place + 1) * pitch)
            y = area.y() + line * (cell.height() + GAP)
            item.setGeometry(QRect(x, y, next_x - x - GAP, cell.height()))

    def _shown(self) -> tuple[list[QLayoutItem], QSize]:
        shown = [item for item in self._items if not item.isEmpty()]
        cell = QSize(0, 0)
        for item in shown:
            cell = cell.expandedTo(item.sizeHint())
        return shown, cell + QSize(_BOLD_ALLOWANCE, 0)

    def _across(self, width: int, count: int, cell: QSize) -> int:
        fitting = max(1, min(self._most_across, count, (width + GAP) // (cell.width() + GAP)))
        rows = max(1, -(-count // fitting))
        return max(1, -(-count // rows))  # four never split as three and one
