"""A dialog that fits any screen, and is thrown away when closed."""

from PySide6.QtCore import QSize, Qt
from PySide6.QtWidgets import QDialog, QScrollArea, QWidget

from mazedesk.language import tr
from mazedesk.ui.controls import SECTION_GAP, STRETCH, Part, button, column, row
from mazedesk.ui.tab_order import follow_layouts

_SCREEN_MARGIN = QSize(24, 56)


class PlainDialog(QDialog):
    """Contents above a Close button."""

    def __init__(self, parent: QWidget, title: str) -> None:
        super().__init__(parent)
        self.setWindowTitle(title)
        self.setAttribute(Qt.WidgetAttribute.WA_DeleteOnClose)

    def fill(self, body: Part, width: int, height: int) -> None:
        """The size is for ordinary text; it grows with larger text, as far as the screen allows."""
        close = button(tr("Close"), self.accept, "primary")
        close.setMinimumWidth(96)
        layout = column(body, row(STRETCH, close), gap=SECTION_GAP)
        layout.setContentsMargins(16, 16, 16, 12)
        self.setLayout(layout)
        follow_layouts(self)
        scale = max(1, self.fontMetrics().height() / 16)
        room = self.screen().availableSize() - _SCREEN_MARGIN
        self.resize((QSize(width, height) * scale).boundedTo(room))


def scrolling(*parts: Part) -> QScrollArea:
    page = QWidget()
    layout = column(*parts, STRETCH, gap=SECTION_GAP)
    layout.setContentsMargins(0, 0, 6, 0)
    page.setLayout(layout)
    area = QScrollArea(widgetResizable=True)
    area.setFocusPolicy(Qt.FocusPolicy.NoFocus)
    area.setWidget(page)
    return area
