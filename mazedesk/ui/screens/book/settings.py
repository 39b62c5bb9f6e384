"""The book as an object: its size, paper and cover, and what they come to."""

from PySide6.QtWidgets import QLayout, QWidget

from mazedesk import limits
from mazedesk.books import kdp
from mazedesk.books.recipe import ANSWERS_PER_PAGE, COVER_COLORS, YEARS
from mazedesk.language import tr
from mazedesk.ui.screens.book.fields import digits_field
from mazedesk.ui.screens.book.model import BookModel
from mazedesk.ui.widgets.controls import Choice, button, check_box, label
from mazedesk.ui.widgets.layouts import SECTION_GAP, captioned, column, row


class BookSettingsPanel(QWidget):
    def __init__(self, model: BookModel) -> None:
        super().__init__()
        self._model = model
        self.pages = label(role="figure")
        self.facts = label(role="muted", wrap=True)
        trims = {name: tr("{size} in", size=name.replace("x", " × ")) for name in kdp.TRIMS}
        stocks = {name: tr(stock.label) for name, stock in kdp.STOCKS.items()}
        counts = {str(count): str(count) for count in ANSWERS_PER_PAGE}
        colors = {name: tr(text) for name, text in COVER_COLORS.items()}
        self.trim = Choice(tr("Trim size"), trims, lambda key: model.change(trim=key))
        self.paper = Choice(tr("Paper"), stocks, lambda key: model.change(paper=key))
        self.answers = Choice(
            tr("Answers per page"), counts, lambda key: model.change(answers_per_page=int(key))
        )
        self.cover = Choice(tr("Cover color"), colors, lambda key: model.change(cover=key))
        self.year = digits_field(model, "year", tr("Copyright year"), YEARS, optional=True)
        self.seed = digits_field(model, "seed", tr("Book number"), (0, limits.LARGEST_SEED))
        self.spine_text = check_box(
            tr("Title on the spine"), True, lambda on: model.change(spine_text=on)
        )
        self.new_button = button(tr("New mazes"), model.new_mazes, "accent")
        self.setLayout(
            column(
                column(self.pages, self.facts, gap=2),
                _side_by_side(self.trim),
                _side_by_side(self.paper, self.answers),
                _side_by_side(self.cover, self.year),
                self.spine_text,
                captioned(tr("Book number"), row(self.seed, self.new_button)),
                gap=SECTION_GAP,
            )
        )
        model.changed.connect(self._refresh)

    def _refresh(self) -> None:
        book, recipe = self._model.book, self._model.recipe
        binding = book.pagination.binding
        self.trim.show_key(recipe.trim)
        self.paper.show_key(recipe.paper)
        self.answers.show_key(str(recipe.answers_per_page))
        self.cover.show_key(recipe.cover)
        has_room = binding.pages >= kdp.SPINE_TEXT_FROM
        self.spine_text.setEnabled(has_room)
        self.spine_text.setChecked(recipe.spine_text and has_room)
        self.spine_text.setToolTip(
            tr("The spine can have text from {pages} pages.", pages=kdp.SPINE_TEXT_FROM)
        )
        self.pages.setText(tr("{count} pages", count=binding.pages))
        spine, gutter = f"{binding.spine / kdp.INCH:.3f}", f"{binding.gutter / kdp.INCH:g}"
        corridors = ""
        if book.corridors:
            corridors = tr("Corridors from {width} mm", width=f"{book.corridors.in_puzzles:.1f}")
        binding_facts = tr("Spine {spine} in, gutter {gutter} in", spine=spine, gutter=gutter)
        # The second line is there even when empty, so that the controls below stay put.
        self.facts.setText(f"{binding_facts}\n{corridors} ")


def _side_by_side(*controls: QWidget) -> QLayout:
    """Under their names, and equally wide."""
    layout = row()
    for control in controls:
        layout.addWidget(captioned(control.accessibleName(), control), 1)
    return layout
