"""Opens the system's print dialog."""

import sys
from collections.abc import Callable

from PySide6.QtPrintSupport import QPrintDialog, QPrinter
from PySide6.QtWidgets import QDialog, QPushButton, QWidget

from mazedesk.export.printer import load_paper
from mazedesk.language import tr
from mazedesk.page.document import Document


def ask_how_to_print(
    parent: QWidget, printer: QPrinter, document: Document, on_accept: Callable[[], object]
) -> None:
    """Returns at once. When `on_accept` is called, the printer holds the user's choices."""
    dialog = QPrintDialog(printer, parent)
    dialog.setWindowTitle(tr("Print"))
    # On Windows that box names a port, "FILE:", rather than a file.
    dialog.setOption(QPrintDialog.PrintDialogOption.PrintToFile, sys.platform != "win32")
    # Left to itself, Windows offers pages "0 to 1", which Qt takes for all of them.
    dialog.setMinMax(1, len(document))
    if sys.platform == "win32":  # elsewhere this would also choose "Pages" instead of "All"
        dialog.setFromTo(1, len(document))
    # On Linux the dialog swaps in the queue's usual paper, and shows it only behind this button.
    properties = dialog.findChild(QPushButton, "properties")
    has_shown_paper = properties is None

    def note_paper_shown() -> None:
        nonlocal has_shown_paper
        has_shown_paper = True

    def finish(is_accepted: int) -> None:
        dialog.deleteLater()
        if is_accepted:
            if not has_shown_paper:
                load_paper(printer, document.paper)
            on_accept()

    if properties:
        properties.pressed.connect(note_paper_shown)
    dialog.finished.connect(finish)
    QDialog.open(dialog)  # PySide hides this behind an overload that wants a C++ slot
