"""Says that a book is ready, where its files are, and what the preflight found."""

from collections.abc import Sequence

from PySide6.QtCore import QUrl
from PySide6.QtGui import QDesktopServices
from PySide6.QtWidgets import QPlainTextEdit, QWidget

from mazedesk.books.files import BookFiles
from mazedesk.books.report import Report, reminder
from mazedesk.language import tr
from mazedesk.ui.widgets.controls import button, label
from mazedesk.ui.widgets.dialog import PlainDialog
from mazedesk.ui.widgets.layouts import SECTION_GAP, STRETCH, column


class ReportDialog(PlainDialog):
    def __init__(
        self, files: BookFiles, report: Report, parent: QWidget, warnings: Sequence[str] = ()
    ) -> None:
        super().__init__(parent, tr("Your book is ready"))
        folder = files.interior.parent
        parts = [
            (tr("Saved in {folder}", folder=folder), [f"    {path.name}" for path in files if path])
        ]
        parts += [
            (heading, [f"✓  {f.message}" for f in found if not f.warns])
            for heading, found in report.parts()
        ]
        if warnings := [*warnings, *report.warnings]:
            parts.insert(
                0, (tr("Look at these before you upload"), [f"!  {each}" for each in warnings])
            )
        self.findings = QPlainTextEdit(readOnly=True, tabChangesFocus=True)
        self.findings.setPlainText(
            "\n\n".join("\n".join([heading, *lines]) for heading, lines in parts)
        )
        self.findings.setAccessibleName(tr("Preflight report"))
        link = QUrl.fromLocalFile(str(folder))
        show = button(tr("Open the folder"), lambda: QDesktopServices.openUrl(link))
        close = self.close_button()
        layout = column(
            label(tr("The book passed its preflight."), "heading", wrap=True),
            self.findings,
            label(reminder(), "muted", wrap=True),
            gap=SECTION_GAP,
        )
        self.fill(layout, 620, 560, STRETCH, show, close)
        close.setFocus()
