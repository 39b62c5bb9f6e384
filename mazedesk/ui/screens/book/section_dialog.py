"""Edits one section of a book."""

from functools import partial

from PySide6.QtWidgets import QWidget

from mazedesk import limits
from mazedesk.books.layout.wording import section_title
from mazedesk.books.recipe import Section, shape_labels
from mazedesk.language import tr
from mazedesk.maze.classify import GRADE_LABELS
from mazedesk.maze.grade import GRADES
from mazedesk.maze.shapes import SHAPES
from mazedesk.read.text import clean_text
from mazedesk.ui.widgets.controls import Choice, NumberField, button, check_box, label, text_field
from mazedesk.ui.widgets.dialog import PlainDialog, scrolling
from mazedesk.ui.widgets.flow_layout import Flow
from mazedesk.ui.widgets.layouts import SECTION_GAP, STRETCH, captioned, row

_CELLS_FOR_DETAIL = 150


class SectionDialog(PlainDialog):
    def __init__(self, section: Section, parent: QWidget) -> None:
        super().__init__(parent, tr("Section"))
        self._shapes = list(section.shapes)
        grades = {name: tr(text) for name, text in GRADE_LABELS.items()}
        self.grade = Choice(tr("Difficulty"), grades, lambda _: self._refresh())
        self.grade.show_key(section.grade)
        self.count = NumberField(tr("Number of mazes"), 1, limits.MOST_MAZES, lambda _: None)
        self.count.show_value(section.count_of_mazes)
        self.title = text_field(tr("Section title"), longest=limits.LONGEST_TITLE)
        self.title.setText(section_title(section) if section.title else "")
        self.own_size = check_box(
            tr("Choose the size"), bool(section.cells), lambda _: self._refresh()
        )
        self.cells = NumberField(
            tr("Cells in a maze"),
            limits.FEWEST_BOOK_CELLS,
            limits.MOST_BOOK_CELLS,
            lambda _: self._refresh(),
        )
        self.cells.setSuffix(" " + tr("cells"))
        self.cells.show_value(section.cells or 0)
        self.shape_boxes = {
            name: check_box(tr(text), name in section.shapes, partial(self._toggle, name))
            for name, text in shape_labels().items()
        }
        self._turns = label(role="note", wrap=True)
        self.done_button = button(tr("Done"), self.accept, "primary")
        self._lay_out()
        self._refresh()

    @property
    def section(self) -> Section:
        return Section(
            self.grade.key,
            self.count.value(),
            tuple(self._shapes),
            self.cells.value() if self.own_size.isChecked() else None,
            clean_text(self.title.text()),
        )

    def _lay_out(self) -> None:
        form = scrolling(
            row(
                captioned(tr("Difficulty"), self.grade),
                captioned(tr("Number of mazes"), self.count),
            ),
            captioned(tr("Section title"), self.title),
            captioned(tr("Shapes"), Flow(*self.shape_boxes.values(), most_across=4), self._turns),
            row(self.own_size, self.cells, STRETCH, gap=SECTION_GAP),
        )
        self.fill(form, 520, 540, STRETCH, button(tr("Cancel"), self.reject), self.done_button)

    def _toggle(self, shape: str, is_wanted: bool) -> None:
        self._shapes = [name for name in self._shapes if name != shape] + [shape] * is_wanted
        del self._shapes[: -limits.MOST_SECTION_SHAPES]
        self._refresh()

    def _refresh(self) -> None:
        self.title.setPlaceholderText(tr(GRADE_LABELS[self.grade.key]))
        self.cells.setEnabled(self.own_size.isChecked())
        if not self.own_size.isChecked():
            self.cells.show_value(GRADES[self.grade.key].cells)
        self.done_button.setEnabled(bool(self._shapes))
        if self._shapes:
            lines = [tr("Taken in turn: {shapes}", shapes=shape_list(self.section))]
            if self.cells.value() < _CELLS_FOR_DETAIL and not SHAPES.keys() >= set(self._shapes):
                lines.append(tr("Mazes this small show only the simplest outlines well."))
            self._turns.setText("\n".join(lines))
        else:
            self._turns.setText(tr("Choose at least one shape."))


def shape_list(section: Section) -> str:
    labels = shape_labels()
    return ", ".join(tr(labels[shape]) for shape in section.shapes)
