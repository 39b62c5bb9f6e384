"""Takes a class list, typed, pasted or opened, and shows the names as they were read."""

from collections.abc import Callable
from pathlib import Path

from PySide6.QtCore import Qt, Signal
from PySide6.QtGui import QGuiApplication
from PySide6.QtWidgets import QAbstractItemView, QListWidget, QPlainTextEdit, QSizePolicy, QWidget

from mazedesk import limits
from mazedesk.errors import MazeError
from mazedesk.language import tr, tr_count
from mazedesk.maze.classify import GRADE_LABELS
from mazedesk.read.files import LIST_ENDINGS
from mazedesk.sheets.class_list.reader import ClassList, class_list_in_text, read_class_list
from mazedesk.sheets.sheet import Pupil
from mazedesk.ui.app.context import AppContext
from mazedesk.ui.app.worker import Worker
from mazedesk.ui.screens.sheets.settings import SHARING
from mazedesk.ui.widgets.controls import Choice, announce, button, label
from mazedesk.ui.widgets.file_dialogs import choose_file_to_open, name_patterns
from mazedesk.ui.widgets.layouts import SECTION_GAP, captioned, column, row

_LONGEST_EDITABLE = 100_000
_TYPING_LINES = 5


class ClassPanel(QWidget):
    changed = Signal()
    """A list was read, refused or cleared."""
    not_opened = Signal(object)
    """A file was refused, with this error. The list that was there stays."""

    def __init__(self, context: AppContext, on_sharing: Callable[[str], object]) -> None:
        super().__init__()
        self._context = context
        self._reader = Worker(context)
        self.class_list = ClassList()
        self.refusal: Exception | None = None
        self.paste_button = button(tr("Paste"), self.paste, "accent")
        self.paste_button.setAccessibleName(tr("Paste a class list"))
        self.open_button = button(tr("Open…"), self.choose_file)
        self.open_button.setAccessibleName(tr("Open a class list"))
        self.clear_button = button(tr("Clear"), self.clear)
        self.clear_button.setAccessibleName(tr("Clear the class list"))
        self.editor = QPlainTextEdit(tabChangesFocus=True)
        self.editor.setAccessibleName(tr("Class list"))
        self.editor.setLineWrapMode(QPlainTextEdit.LineWrapMode.NoWrap)
        self.editor.setPlaceholderText(tr("Or type one name per line"))
        self.editor.setAcceptDrops(False)
        self.editor.textChanged.connect(lambda: self._read_text(self.editor.toPlainText()))
        self._file_name = label("", "note")
        self._file_name.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Fixed)
        self._file_name.hide()
        self.names = QListWidget()
        self.names.setUniformItemSizes(True)
        self.names.setAccessibleName(tr("Names as they will be printed"))
        self.names.setSelectionMode(QAbstractItemView.SelectionMode.NoSelection)
        self.names.setHorizontalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
        self.count = label("", "caption", wrap=True)
        sharing = {key: tr(text) for key, text in SHARING.items()}
        self.sharing = Choice(tr("Each student gets"), sharing, on_sharing)
        self._hint = label(
            tr(
                "With a class list, each student gets a page with their name on it. A column "
                "headed “Level” can hold easy, medium, hard, extreme or evil. Names stay on this "
                "computer."
            ),
            "note",
            wrap=True,
        )
        self._results = QWidget()
        self._results.setLayout(
            column(
                captioned(tr("Each student gets"), self.sharing),
                column(self.count, self.names, gap=4),
                gap=SECTION_GAP,
            )
        )
        buttons = row(self.paste_button, self.open_button, self.clear_button)
        source = captioned(tr("Class list"), buttons, self.editor, self._file_name)
        layout = column(source, gap=SECTION_GAP)
        layout.addWidget(self._hint, 1, Qt.AlignmentFlag.AlignTop)
        layout.addWidget(self._results, 1)
        self.setLayout(layout)
        context.appearance_changed.connect(self._size_editor)
        self._size_editor()
        self._show(ClassList())

    @property
    def is_reading(self) -> bool:
        return self._reader.is_busy

    def paste(self) -> None:
        copied = QGuiApplication.clipboard().mimeData()
        files = [url.toLocalFile() for url in copied.urls() if url.isLocalFile()] if copied else []
        text = QGuiApplication.clipboard().text()
        if files:
            self.open_file(Path(files[0]))
        elif text.strip():
            self.take_text(text)
        else:
            self._context.notify(tr("Copy the names first, from a spreadsheet or a document."))

    def take_text(self, text: str) -> None:
        # Laying out megabytes of text would freeze the window.
        self._fill_editor(text if len(text) <= _LONGEST_EDITABLE else "")
        self._read_text(text[: limits.LARGEST_LIST_BYTES + 1])

    def choose_file(self) -> None:
        filters = [
            tr("Class lists") + f" ({name_patterns(LIST_ENDINGS)})",
            tr("All files") + " (*)",
        ]
        if path := choose_file_to_open(self._context, self, tr("Open a class list"), filters):
            self.open_file(path)

    def open_file(self, path: Path) -> None:
        def take(found: ClassList) -> None:
            self._fill_editor("", path.name)
            self._show(found)

        self._reader.start(lambda progress: read_class_list(path), take, self.not_opened.emit)

    def clear(self) -> None:
        self.take_text("")

    def _fill_editor(self, text: str, file_name: str = "") -> None:
        """A file's name takes the editor's place, or one key there would replace its list."""
        self._file_name.setText(file_name)
        self._file_name.setVisible(bool(file_name))
        self.editor.setVisible(not file_name)
        self.editor.blockSignals(True)
        self.editor.selectAll()
        self.editor.textCursor().insertText(text)  # unlike setPlainText, this can be undone
        self.editor.blockSignals(False)

    def _read_text(self, text: str) -> None:
        if text.strip():
            self._reader.start(lambda progress: class_list_in_text(text), self._show, self._refuse)
        else:
            self._reader.cancel()
            self._show(ClassList())

    def _refuse(self, error: Exception) -> None:
        if not isinstance(error, MazeError):
            self._context.report(error)
        self._show(ClassList(), error)

    def _show(self, found: ClassList, refusal: Exception | None = None) -> None:
        self.class_list, self.refusal = found, refusal
        count = len(found.pupils)
        self.names.clear()
        self.names.addItems([_entry(pupil) for pupil in found.pupils])
        self.count.setText(tr_count("One name, as printed", "{count} names, as printed", count))
        self._results.setVisible(bool(count))
        self._hint.setVisible(not count)
        self.clear_button.setEnabled(bool(count or refusal))
        if count:
            announce(self.names, self.count.text())
        self.changed.emit()

    def _size_editor(self) -> None:
        self.editor.ensurePolished()
        self.editor.setFixedHeight((_TYPING_LINES + 1) * self.editor.fontMetrics().lineSpacing())


def _entry(pupil: Pupil) -> str:
    return f"{pupil.name} · {tr(GRADE_LABELS[pupil.grade])}" if pupil.grade else pupil.name
