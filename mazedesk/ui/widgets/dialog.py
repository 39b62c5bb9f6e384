"""A dialog that fits any screen, and is thrown away when closed."""

from PySide6.QtCore import QSize, Qt
from PySide6.QtWidgets import QDialog, QPushButton, QScrollArea, QWidget

from mazedesk.language import tr
from mazedesk.ui.widgets.controls import button
from mazedesk.ui.widgets.layouts import SECTION_GAP, STRETCH, Part, column, row
from mazedesk.ui.widgets.scrolling import Scrolling
from mazedesk.ui.widgets.tab_order import follow_layouts

_SCREEN_MARGIN = QSize(24, 56)


class PlainDialog(QDialog):
    """Contents above a row of buttons."""

    def __init__(self, parent: QWidget, title: str) -> None:
        super().__init__(parent)
        self.setWindowTitle(title)
        self.setAttribute(Qt.WidgetAttribute.WA_DeleteOnClose)

    def fill(self, body: Part, width: int, height: int, *buttons: Part) -> None:
        """The size is for ordinary text; it grows with larger text, as far as the screen allows.

        Enter presses the last of `buttons`. Without any, there is one that closes the dialog.
        """
        buttons = buttons or (STRETCH, self.close_button())
        if isinstance(buttons[-1], QPushButton):
            buttons[-1].setDefault(True)
        layout = column(body, row(*buttons), gap=SECTION_GAP)
        layout.setContentsMargins(16, 16, 16, 12)
        self.setLayout(layout)
        follow_layouts(self)
        room = self.screen().availableSize() - _SCREEN_MARGIN
        self.resize((QSize(width, height) * self.text_scale).boundedTo(room))

    @property
    def text_scale(self) -> float:
        return max(1, self.fontMetrics().height() / 16)

    def close_button(self) -> QPushButton:
        return button(tr("Close"), self.accept, "primary")


def scrolling(*parts: Part) -> QScrollArea:
    layout = column(*parts, STRETCH, gap=SECTION_GAP)
    layout.setContentsMargins(0, 0, 6, 0)
    return Scrolling(layout)
