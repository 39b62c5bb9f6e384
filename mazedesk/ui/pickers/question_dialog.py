"""Takes a teacher's own questions, typed, pasted or from a file, and shows how they were read."""

import csv
import io
from collections.abc import Iterable, Sequence
from pathlib import Path

from PySide6.QtCore import QTimer, Signal
from PySide6.QtGui import QDragEnterEvent, QDropEvent
from PySide6.QtWidgets import (
    QHeaderView,
    QPlainTextEdit,
    QTableWidget,
    QTableWidgetItem,
    QWidget,
)

from mazedesk.errors import MazeError
from mazedesk.fonts.unprintable import unprintable_warnings
from mazedesk.language import tr, tr_count
from mazedesk.maze.questions.rows import QuestionRow
from mazedesk.read.files import LIST_ENDINGS
from mazedesk.read.questions import encoding_notes, question_table, questions_in_text
from mazedesk.read.table import Table
from mazedesk.ui.app.context import AppContext
from mazedesk.ui.app.guard import guarded
from mazedesk.ui.app.worker import Worker
from mazedesk.ui.widgets.controls import announce, button, check_box, label
from mazedesk.ui.widgets.dialog import PlainDialog
from mazedesk.ui.widgets.file_dialogs import choose_file_to_open, name_patterns
from mazedesk.ui.widgets.help_button import help_button
from mazedesk.ui.widgets.layouts import SECTION_GAP, STRETCH, column, row

_TYPING_PAUSE_MS = 300


@guarded
class QuestionDialog(PlainDialog):
    settled = Signal(object)
    """The rows."""

    def __init__(self, context: AppContext, parent: QWidget, rows: Sequence[QuestionRow]) -> None:
        super().__init__(parent, tr("My own questions"))
        self._context = context
        self._worker = Worker(context)
        self._rows: tuple[QuestionRow, ...] = ()
        self._has_headings: bool | None = None
        self._file_notes: list[str] = []
        self._pause = QTimer(self, singleShot=True, interval=_TYPING_PAUSE_MS)
        self._pause.timeout.connect(self._read)
        self.text = QPlainTextEdit()
        self.text.setAccessibleName(tr("Questions and answers"))
        self.text.setPlaceholderText(tr("France, Paris\nJapan, Tokyo\nKenya, Nairobi, Mombasa"))
        self.text.setTabChangesFocus(True)
        self.text.setLineWrapMode(QPlainTextEdit.LineWrapMode.NoWrap)
        self.text.setAcceptDrops(False)
        self.text.textChanged.connect(lambda: self._pause.start())
        self.table = _preview_table()
        self.headings = check_box(tr("The first row is headings"), False, self._set_headings)
        self.status = label(wrap=True)
        self.open_file = button(tr("Open a file…"), self._choose_file)
        self.use = button(tr("Use these questions"), self._settle, "primary")
        advice = tr(
            "One on each line: the question, a comma, and its answer. Or paste from a spreadsheet. "
            "Wrong answers come from the other lines, unless you add your own after the answer."
        )
        sides = row(gap=SECTION_GAP)
        sides.addWidget(self.text, 4)
        sides.addWidget(self.table, 5)
        below = row(self.headings, STRETCH, help_button(context, self, "questions"))
        body = column(label(advice, wrap=True), sides, below, self.status)
        body.setStretch(1, 1)
        cancel = button(tr("Cancel"), self.reject)
        self.fill(body, 940, 540, self.open_file, STRETCH, cancel, self.use)
        self.setAcceptDrops(True)
        if rows:
            self._has_headings = False
            self.text.setPlainText(_as_text(each.cells for each in rows))
        self._read()
        self.finished.connect(self._worker.retire_when_idle)

    def open_path(self, path: Path) -> None:
        self._worker.start(lambda _: question_table(path), self._show_file, self._refuse_file)

    def dragEnterEvent(self, event: QDragEnterEvent) -> None:
        event.setAccepted(any(url.isLocalFile() for url in event.mimeData().urls()))

    def dropEvent(self, event: QDropEvent) -> None:
        self.open_path(Path(event.mimeData().urls()[0].toLocalFile()))

    def _choose_file(self) -> None:
        kinds = tr("Lists ({endings})", endings=name_patterns(LIST_ENDINGS))
        if path := choose_file_to_open(
            self._context, self, tr("Choose a list of questions"), kinds
        ):
            self.open_path(path)

    def _show_file(self, table: Table) -> None:
        """As text, so that a refused row can be mended here. Rows keep their numbers."""
        cells = {each.number: each.cells for each in table.rows if not each.hidden}
        lines = (cells.get(number, ()) for number in range(1, max(cells, default=0) + 1))
        self._has_headings = any(each.is_marked for each in table.rows) or None
        self._file_notes = encoding_notes(table)
        # Unlike setPlainText, this can be undone.
        self.text.selectAll()
        self.text.insertPlainText(_as_text(lines, "," if table.split_at_commas else "\t"))
        self._read()

    def _refuse_file(self, error: Exception) -> None:
        if isinstance(error, MazeError):
            self._say(str(error), "warning")
        else:
            self._context.report(error)

    def _set_headings(self, wanted: bool) -> None:
        self._has_headings = wanted
        self._read()

    def _read(self) -> None:
        self._pause.stop()
        text = self.text.toPlainText()
        self._rows = ()
        if not text.strip():
            self._has_headings, self._file_notes = None, []
        try:
            found = questions_in_text(text, self._has_headings)
        except MazeError as error:
            self._say(str(error), "warning" if text.strip() else "note")
        else:
            self._rows = found.rows
            self.headings.setChecked(found.has_headings)
            unprintable = unprintable_warnings(cell for each in found.rows for cell in each.cells)
            notes = [*self._file_notes, *found.notes, *unprintable]
            count = tr_count("{count} question", "{count} questions", len(found.rows))
            self._say(" ".join(notes) or count, "warning" if notes else "note")
        self.table.setRowCount(len(self._rows))
        self.table.setColumnHidden(2, bool(self._rows) and not any(r.wrong for r in self._rows))
        for at, each in enumerate(self._rows):
            for place, cell in enumerate((each.text, each.answer, " | ".join(each.wrong))):
                self.table.setItem(at, place, QTableWidgetItem(cell))

    def _say(self, text: str, role: str) -> None:
        if text != self.status.text():
            self.status.setText(text)
            self.status.setProperty("role", role)
            self.status.style().polish(self.status)
            announce(self.status, text)

    def _settle(self) -> None:
        self._read()
        if self._rows:
            self.settled.emit(self._rows)
            self.accept()
        else:
            self._say(self.status.text() + " ", "warning")
            self.text.setFocus()


def _preview_table() -> QTableWidget:
    table = QTableWidget(0, 3)
    table.setAccessibleName(tr("The questions as they were read"))
    table.setHorizontalHeaderLabels([tr("Question"), tr("Right answer"), tr("Wrong answers")])
    table.horizontalHeader().setSectionResizeMode(QHeaderView.ResizeMode.Stretch)
    table.verticalHeader().hide()
    table.verticalHeader().setSectionResizeMode(QHeaderView.ResizeMode.ResizeToContents)
    table.setEditTriggers(QTableWidget.EditTrigger.NoEditTriggers)
    table.setTabKeyNavigation(False)
    return table


def _as_text(rows: Iterable[Sequence[str]], separator: str = "\t") -> str:
    text = io.StringIO()
    csv.writer(text, delimiter=separator, lineterminator="\n").writerows(rows)
    return text.getvalue()
