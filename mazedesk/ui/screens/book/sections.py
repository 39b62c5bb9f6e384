"""Chooses a book's mazes: by age in one step, or section by section."""

from PySide6.QtCore import QSize, Qt
from PySide6.QtWidgets import QListWidget, QWidget

from mazedesk import limits
from mazedesk.books.layout.wording import section_title
from mazedesk.books.presets import AGE_LABELS, sections_for
from mazedesk.books.recipe import Section
from mazedesk.language import tr, tr_count
from mazedesk.ui.app.guard import guarded
from mazedesk.ui.screens.book.model import BookModel
from mazedesk.ui.screens.book.section_dialog import SectionDialog, shape_list
from mazedesk.ui.widgets.controls import Choice, NumberField, button, label
from mazedesk.ui.widgets.flow_layout import Flow
from mazedesk.ui.widgets.layouts import GAP, SECTION_GAP, captioned, column, row

_CUSTOM = "custom"


@guarded
class _ShortList(QListWidget):
    """Asks for little height and takes what is left, so that the buttons under it stay in view."""

    def sizeHint(self) -> QSize:
        return QSize(0, 6 * self.fontMetrics().height())


class SectionsPanel(QWidget):
    def __init__(self, model: BookModel) -> None:
        super().__init__()
        self._model = model
        self._listed: list[Section] = []
        self._custom: tuple[Section, ...] = ()
        """Kept, so that trying an age band does not lose them."""
        ages = {name: tr(text) for name, text in AGE_LABELS.items()} | {_CUSTOM: tr("Custom")}
        self.ages = Choice(tr("Made for"), ages, lambda _: self._fill_in())
        self.count = NumberField(
            tr("Number of mazes"), 1, limits.MOST_MAZES, lambda _: self._fill_in()
        )
        self.list = _ShortList()
        self.list.setAccessibleName(tr("Sections"))
        self.list.setHorizontalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
        self.list.setSpacing(2)
        self.list.itemActivated.connect(lambda: self._edit())
        self.add_button = button(tr("Add…"), self._add)
        self.edit_button = button(tr("Edit…"), self._edit)
        self.remove_button = button(tr("Remove"), self._remove)
        buttons = Flow(self.add_button, self.edit_button, self.remove_button)
        quick = row(captioned(tr("Made for"), self.ages), captioned(tr("Mazes"), self.count))
        quick.setStretch(0, 1)
        layout = column(quick, label(tr("Sections"), "caption"), self.list, buttons)
        layout.insertSpacing(1, SECTION_GAP - GAP)
        layout.setStretchFactor(self.list, 1)
        self.setLayout(layout)
        model.changed.connect(self._refresh)

    def _fill_in(self) -> None:
        if self.ages.key != _CUSTOM:
            self._model.change(sections=sections_for(self.ages.key, self.count.value()))
        elif self._custom:
            self._model.change(sections=self._custom)
        else:
            self._edit()
        self._refresh()

    def _add(self) -> None:
        self._ask(
            self._listed[self.list.currentRow()]._replace(title=""), self._listed, len(self._listed)
        )

    def _edit(self) -> None:
        at = self.list.currentRow()
        self._ask(self._listed[at], self._without(at), at)

    def _ask(self, section: Section, others: list[Section], at: int) -> None:
        dialog = SectionDialog(section, self)

        def place() -> None:
            self._model.change(sections=(*others[:at], dialog.section, *others[at:]))
            self.list.setCurrentRow(self._listed.index(dialog.section))

        dialog.accepted.connect(place)
        dialog.open()

    def _remove(self) -> None:
        self._model.change(sections=tuple(self._without(self.list.currentRow())))

    def _without(self, at: int) -> list[Section]:
        return self._listed[:at] + self._listed[at + 1 :]

    def _refresh(self) -> None:
        recipe = self._model.recipe
        count = recipe.maze_count
        bands = (band for band in (self.ages.key, *AGE_LABELS) if band != _CUSTOM)
        band = next((b for b in bands if sections_for(b, count) == recipe.sections), _CUSTOM)
        if band == _CUSTOM:
            self._custom = recipe.sections
        self.ages.show_key(band)
        self.count.show_value(count)
        self.count.setEnabled(band != _CUSTOM)
        self.add_button.setEnabled(len(recipe.sections) < limits.MOST_BOOK_SECTIONS)
        self.remove_button.setEnabled(len(recipe.sections) > 1)
        if self._listed != recipe.rising_sections:
            self._listed = recipe.rising_sections
            current = min(max(self.list.currentRow(), 0), len(self._listed) - 1)
            self.list.clear()
            self.list.addItems([_described(section) for section in self._listed])
            self.list.setCurrentRow(current)


def _described(section: Section) -> str:
    heading = tr_count(
        "{title}: {count} maze",
        "{title}: {count} mazes",
        section.count_of_mazes,
        title=section_title(section),
    )
    return f"{heading}\n{shape_list(section)}"
