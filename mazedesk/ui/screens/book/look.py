"""How the book's mazes and text look."""

from PySide6.QtWidgets import QWidget

from mazedesk.language import tr
from mazedesk.ui.app.context import AppContext
from mazedesk.ui.screens.book.fields import file_field, switch_field
from mazedesk.ui.screens.book.model import BookModel
from mazedesk.ui.widgets.layouts import SECTION_GAP, captioned, column


class BookLookPanel(QWidget):
    def __init__(self, context: AppContext, model: BookModel) -> None:
        super().__init__()
        self.large_print = switch_field(model, "large_print", tr("Large print"))
        fonts = tr("TrueType fonts") + " (*.ttf *.TTF)"
        self.font_file = file_field(context, model, "font", tr("Own font"), fonts)
        self.setLayout(
            column(self.large_print, captioned(tr("Own font"), self.font_file), gap=SECTION_GAP)
        )
