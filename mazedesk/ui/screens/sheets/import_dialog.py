"""Shows a table as it was read, so that a wrong guess is seen and takes one click to mend."""

from collections.abc import Callable
from dataclasses import replace

from PySide6.QtCore import Signal
from PySide6.QtWidgets import QAbstractItemView, QListWidget, QWidget

from mazedesk.errors import MazeError
from mazedesk.language import tr, tr_count
from mazedesk.read.text import ENCODINGS, USUAL_ENCODING
from mazedesk.sheets.class_list.layout import ListLayout
from mazedesk.sheets.class_list.reader import ClassList, class_list_of, with_rows_guessed
from mazedesk.ui.app.context import AppContext
from mazedesk.ui.app.worker import Worker
from mazedesk.ui.screens.sheets.import_groups import GroupQuestions
from mazedesk.ui.screens.sheets.import_table import ImportTable
from mazedesk.ui.screens.sheets.preview import in_brief
from mazedesk.ui.screens.sheets.pupil_list import pupil_entry
from mazedesk.ui.widgets.controls import Choice, announce, button, check_box, label
from mazedesk.ui.widgets.dialog import PlainDialog
from mazedesk.ui.widgets.help_button import help_button
from mazedesk.ui.widgets.layouts import SECTION_GAP, STRETCH, captioned, column, row
from mazedesk.ui.widgets.scrolling import Scrolling

Reread = Callable[[str], ListLayout]
"""Reads the file again, in an encoding."""


class ImportDialog(PlainDialog):
    settled = Signal(object, object)
    """The `ListLayout`, and its `ClassList`."""

    def __init__(
        self,
        context: AppContext,
        parent: QWidget,
        found: ListLayout | MazeError,
        reread: Reread | None = None,
    ) -> None:
        super().__init__(parent, tr("Check the class list"))
        self._context, self._reread = context, reread
        self._worker = Worker(context)
        self._layout: ListLayout | None = None
        self._class_list = ClassList()
        self._rows_wanted: dict[int, bool] = {}
        self.table = ImportTable(context.theme)
        self.table.column_toggled.connect(self._toggle_column)
        self.table.row_toggled.connect(self._toggle_row)
        self.names = QListWidget()
        self.names.setUniformItemSizes(True)
        self.names.setAccessibleName(tr("Names as they will be printed"))
        self.names.setSelectionMode(QAbstractItemView.SelectionMode.NoSelection)
        self._count = label("", "caption", wrap=True)
        self.swap_button = button(tr("Swap the order"), self._swap)
        self.apart = check_box(tr("A student in each column"), False, self._set_apart)
        encodings = {key: tr(text) for key, text in ENCODINGS.items()}
        self.encoding = Choice(tr("Encoding"), encodings, self._read_as)
        self._encoding_section = captioned(tr("Encoding"), self.encoding)
        self.groups = GroupQuestions(self._show)
        self.notes = label("", "warning", wrap=True)
        self.use_button = button(tr("Use these names"), self._settle, "primary")
        advice = tr(
            "Check the columns that hold the name. Click a row to leave it out or put it back."
        )
        printed = column(self._count, self.names, self.swap_button, self.apart)
        printed.addWidget(self._encoding_section)
        sides = row(gap=SECTION_GAP)
        sides.addWidget(self.table, 5)
        sides.addLayout(printed, 2)
        body = column(label(advice, "muted", wrap=True), sides, self.groups, self.notes)
        body.setStretch(1, 1)
        buttons = (help_button(context, self, "sheets"), STRETCH, button(tr("Cancel"), self.reject))
        self.fill(Scrolling(body), 900, 560, *buttons, self.use_button)
        self.finished.connect(self._worker.retire_when_idle)
        is_unicode = isinstance(found, ListLayout) and not found.table.encoding
        self._encoding_section.setVisible(bool(reread) and not is_unicode)
        if isinstance(found, ListLayout):
            self.encoding.show_key(found.table.encoding or USUAL_ENCODING)
            self._show(found)
        else:
            self._show_unreadable(found)

    def _show(self, layout: ListLayout) -> None:
        self._layout = layout
        self.table.show_layout(layout)
        self.groups.show_layout(layout)
        self.apart.setChecked(layout.pupils_a_row > 1)
        try:
            if not layout.name_columns:
                raise MazeError(tr("Check the column that holds the names."))
            self._show_names(class_list_of(layout))
        except MazeError as error:
            self._show_names(ClassList((), (str(error),)))

    def _show_unreadable(self, error: Exception) -> None:
        if not isinstance(error, MazeError):
            self._context.report(error)
        self._layout = None
        self.table.show_layout(None)
        self.groups.hide()
        self._show_names(ClassList((), (str(error),)))

    def _show_names(self, found: ClassList) -> None:
        self._class_list = found
        count = len(found.pupils)
        self.names.clear()
        self.names.addItems([pupil_entry(pupil) for pupil in found.pupils])
        self._count.setText(tr_count("One name, as printed", "{count} names, as printed", count))
        self.notes.setText(in_brief(found.notes))
        self.notes.setVisible(bool(found.notes))
        self.use_button.setEnabled(bool(count))
        for control in (self.swap_button, self.apart):
            control.setVisible(bool(self._layout and len(self._layout.name_columns) > 1))
        announce(self.names, f"{self._count.text()}. {self.notes.text()}")

    def _toggle_column(self, column: int) -> None:
        if self._layout:
            columns = self._layout.name_columns
            others = tuple(each for each in columns if each != column)
            self._use_columns(others if column in columns else (*columns, column))

    def _swap(self) -> None:
        if self._layout:
            swapped = tuple(column for each in self._layout.column_sets for column in each[::-1])
            self._show(replace(self._layout, name_columns=swapped, doubts=()))

    def _set_apart(self, is_apart: bool) -> None:
        if self._layout:
            self._use_columns(self._layout.name_columns)

    def _use_columns(self, columns: tuple[int, ...]) -> None:
        """The rows are guessed again, but for those that were clicked."""
        assert self._layout
        across = max(len(columns), 1) if self.apart.isChecked() else 1
        layout = replace(self._layout, name_columns=columns, pupils_a_row=across, doubts=())
        self._show_with_clicks(with_rows_guessed(layout) if columns else layout)

    def _toggle_row(self, number: int) -> None:
        if self._layout:
            self._rows_wanted[number] = number in self._layout.left_out
            self._show_with_clicks(self._layout)

    def _show_with_clicks(self, layout: ListLayout) -> None:
        wanted = self._rows_wanted
        left_out = {
            number: note for number, note in layout.left_out.items() if number not in wanted
        }
        left_out |= {number: "" for number, is_wanted in wanted.items() if not is_wanted}
        self._show(replace(layout, left_out=left_out))

    def _read_as(self, encoding: str) -> None:
        if reread := self._reread:
            self.use_button.setEnabled(False)
            self._worker.start(
                lambda _: reread(encoding), self._show_with_clicks, self._show_unreadable
            )

    def _settle(self) -> None:
        self.settled.emit(self._layout, self._class_list)
        self.accept()
