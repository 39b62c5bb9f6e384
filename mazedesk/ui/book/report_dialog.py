"""Says that a book is ready, where its files are, and what the preflight found."""

from PySide6.QtCore import QSize, Qt, QUrl
from PySide6.QtGui import QDesktopServices
from PySide6.QtWidgets import QDialog, QPlainTextEdit, QWidget

from mazedesk.language import tr
from mazedesk.publish.book.files import BookFiles
from mazedesk.publish.book.finding import Report, reminder
from mazedesk.ui.controls import SECTION_GAP, STRETCH, button, column, label, row


class ReportDialog(QDialog):
    def __init__(self, files: BookFiles, report: Report, parent: QWidget) -> None:
        super().__init__(parent)
        self.setWindowTitle(tr("Your book is ready"))
        self.setAttribute(Qt.WidgetAttribute.WA_DeleteOnClose)
        folder = files.interior.parent
        parts = [
            (tr("Saved in {folder}", folder=folder), [f"    {path.name}" for path in files if path])
        ]
        parts += [
            (heading, [f"✓  {f.message}" for f in found]) for heading, found in report.parts()
        ]
        self.findings = QPlainTextEdit(readOnly=True, tabChangesFocus=True)
        self.findings.setPlainText(
            "\n\n".join("\n".join([heading, *lines]) for heading, lines in parts)
        )
        self.findings.setAccessibleName(tr("Preflight report"))
        link = QUrl.fromLocalFile(str(folder))
        show = button(tr("Open the folder"), lambda: QDesktopServices.openUrl(link))
        close = button(tr("Close"), self.accept, "primary")
        close.setDefault(True)
        layout = column(
            label(tr("The book passed its preflight."), "heading", wrap=True),
            self.findings,
            label(reminder(), "muted", wrap=True),
            row(STRETCH, show, close),
            gap=SECTION_GAP,
        )
        layout.setContentsMargins(16, 16, 16, 16)
        self.setLayout(layout)
        close.setFocus()
        self.ensurePolished()
        line = self.fontMetrics().height()
        self.resize(self.screen().availableSize().boundedTo(QSize(42 * line, 38 * line)) * 0.92)
