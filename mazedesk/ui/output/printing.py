"""From Print to paper: the preview, the system's dialog, then the job."""

import sys
from dataclasses import dataclass
from pathlib import Path

from PySide6.QtCore import QTimer
from PySide6.QtPrintSupport import QPrinter
from PySide6.QtWidgets import QWidget

from mazedesk.atomic import write_file
from mazedesk.export.printer import SENDING, new_printer, print_on, printer_names
from mazedesk.language import tr
from mazedesk.maze.maze import Maze
from mazedesk.page.document import Document
from mazedesk.progress import Progress
from mazedesk.ui.app.context import AppContext
from mazedesk.ui.output.print_preview import PrintPreviewDialog
from mazedesk.ui.output.saving import file_filter
from mazedesk.ui.output.system_dialog import ask_how_to_print
from mazedesk.ui.widgets.completion import run_to_completion
from mazedesk.ui.widgets.file_dialogs import choose_file_to_save
from mazedesk.ui.widgets.message_box import question


def print_maze(context: AppContext, parent: QWidget, maze: Maze) -> None:
    dialog = PrintPreviewDialog(
        context, parent, maze, lambda document: _PrintJob(context, parent, document).save_pdf()
    )
    dialog.accepted.connect(lambda: print_document(context, parent, dialog.document))
    dialog.open()


def print_document(context: AppContext, parent: QWidget, document: Document) -> None:
    _PrintJob(context, parent, document).begin()


def _sent_notice(printer: str) -> str:
    if sys.platform == "linux":
        return tr("Sent to {printer}.", printer=printer)
    # Only CUPS tells us that it took the job. Elsewhere Qt can report success for one that failed.
    return tr("Asked {printer} to print. If nothing comes out, check its queue.", printer=printer)


@dataclass(frozen=True)
class _PrintJob:
    """Kept alive by the callback of whichever step it is waiting on."""

    context: AppContext
    parent: QWidget
    document: Document

    def begin(self) -> None:
        usual = self.context.preferences.get("printer", "")

        def find_printer(_: Progress) -> QPrinter | None:
            names = printer_names()
            name = usual if usual in names else None
            return new_printer(self.document, name) if names else None

        run_to_completion(
            self.context, self.parent, tr("Looking for printers…"), find_printer, self._ask
        )

    def _ask(self, printer: QPrinter | None) -> None:
        if printer is None:
            self._offer_pdf()
            return
        ask_how_to_print(self.parent, printer, self.document, lambda: self._send(printer))

    def _send(self, printer: QPrinter) -> None:
        if file := printer.outputFileName():
            notice = tr("Saved {name}.", name=Path(file).name)
            if sys.platform == "darwin":
                # For "Open in Preview", Qt opens the file as soon as control returns to it.
                print_on(printer, self.document)
                return
        else:
            notice = _sent_notice(printer.printerName())
            self.context.remember("printer", printer.printerName())
        worker = run_to_completion(
            self.context,
            self.parent,
            tr("Printing…"),
            lambda progress: print_on(printer, self.document, progress),
            lambda _: self.context.notify(notice),
        )

        def warn_if_too_late() -> None:
            if worker.progress >= SENDING and not file:
                self.context.notify(tr("The pages may already be on their way. Check the printer."))

        worker.cancelled.connect(warn_if_too_late)

    def _offer_pdf(self) -> None:
        text = tr("No printer is set up on this computer.")
        box = question(self.parent, text, tr("Save as PDF…"), safe=True)
        box.setInformativeText(tr("You can save the pages as a PDF and print them elsewhere."))
        # Once the box has finished closing: the file dialog's own event loop could delete it.
        box.accepted.connect(lambda: QTimer.singleShot(0, self.parent, lambda: self.save_pdf()))
        box.open()

    def save_pdf(self) -> None:
        name, filters = f"{self.document.title}.pdf", file_filter(".pdf")
        path = choose_file_to_save(self.context, self.parent, tr("Save as PDF"), name, filters)
        if path is None:
            return

        def save(progress: Progress) -> None:
            from mazedesk.export.pdf import pdf_bytes

            write_file(path, pdf_bytes(self.document, progress))

        notice = tr("Saved {name}.", name=path.name)
        run_to_completion(
            self.context, self.parent, tr("Saving…"), save, lambda _: self.context.notify(notice)
        )
