"""The cover and the pages as they will print, with a short way to each part."""

from functools import partial

from PySide6.QtGui import QResizeEvent
from PySide6.QtWidgets import QWidget

from mazedesk.language import phrase, tr
from mazedesk.ui.app.context import AppContext
from mazedesk.ui.app.guard import guarded
from mazedesk.ui.output.page_preview import PagePreview
from mazedesk.ui.screens.book.model import BookModel
from mazedesk.ui.widgets.controls import Choice, button
from mazedesk.ui.widgets.flow_layout import Flow
from mazedesk.ui.widgets.layouts import SECTION_GAP, column

_PARTS = {
    "cover": phrase("Cover"),
    "front": phrase("Front pages"),
    "puzzles": phrase("Puzzles"),
    "answers": phrase("Answers"),
}


@guarded
class BookPreview(QWidget):
    def __init__(self, context: AppContext, model: BookModel) -> None:
        super().__init__()
        self._model = model
        self._is_on_cover = True
        self.pages = PagePreview(context)
        self.part_buttons = {
            name: button(tr(text), partial(self.show_part, name), checkable=True)
            for name, text in _PARTS.items()
        }
        labels = {name: tr(text) for name, text in _PARTS.items()}
        self.part_choice = Choice(tr("Part of the book"), labels, self.show_part)
        parts = Flow(*self.part_buttons.values(), widest=130)
        layout = column(column(parts, self.part_choice, gap=0), self.pages, gap=SECTION_GAP)
        layout.setStretchFactor(self.pages, 1)
        self.setLayout(layout)
        self.pages.page_turned.connect(self._mark_part)
        model.changed.connect(self._refresh)

    def show_part(self, name: str) -> None:
        self._model.resume()
        self._is_on_cover = name == "cover"
        self._refresh()
        pagination = self._model.book.pagination
        first = {"puzzles": pagination.puzzle_page(1), "answers": pagination.answer_page(1)}
        self.pages.show_page(first.get(name, 1) - 1)

    def _refresh(self) -> None:
        book = self._model.book
        self.pages.set_pages(book.cover if self._is_on_cover else book.interior)
        self._mark_part()

    def resizeEvent(self, event: QResizeEvent) -> None:
        """Buttons that would wrap, and crowd out the page, give way to a list."""
        widest = max(widget.sizeHint().width() for widget in self.part_buttons.values())
        is_roomy = self.width() >= len(_PARTS) * (widest + SECTION_GAP)
        self.part_choice.setVisible(not is_roomy)
        for widget in self.part_buttons.values():
            widget.setVisible(is_roomy)

    def _mark_part(self) -> None:
        pagination, number = self._model.book.pagination, self.pages.index + 1
        if self._is_on_cover:
            current = "cover"
        elif number < pagination.parts[0].page:
            current = "front"
        else:
            current = "puzzles" if number < pagination.answers_opener else "answers"
        self.part_choice.show_key(current)
        for name, widget in self.part_buttons.items():
            widget.setChecked(name == current)
