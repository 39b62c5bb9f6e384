"""Sends pages to a printer as vectors."""

import ctypes
import sys
from collections.abc import Sequence
from contextlib import suppress
from dataclasses import replace
from pathlib import Path

from PySide6.QtCore import QMarginsF, QSizeF
from PySide6.QtGui import QPageLayout, QPageSize, QPainter
from PySide6.QtPrintSupport import QPrinter, QPrinterInfo

from mazedesk import system_libraries
from mazedesk.atomic import write_file
from mazedesk.drawing import Drawing
from mazedesk.errors import MazeError, OutputError, quoted
from mazedesk.export.page_order import in_print_order
from mazedesk.export.painter import paint_drawing
from mazedesk.fonts.application import ensure_application
from mazedesk.language import tr
from mazedesk.page.document import Document, Page
from mazedesk.page.paper import MARGIN, Paper
from mazedesk.progress import Cancelled, Progress, ignore_progress, stage

SENDING = 0.5
"""The share of the work after which CUPS can no longer be kept from printing."""

_POINTS = QPageLayout.Unit.Point
_FIRST_CUPS_ERROR = 0x400
_LEAST_PRINTABLE_POINTS = 144


def printer_names() -> list[str]:
    ensure_application()
    if missing := system_libraries.missing_packages(system_libraries.PRINTING):
        raise OutputError(system_libraries.advice(missing))
    return QPrinterInfo.availablePrinterNames()


def new_printer(document: Document, name: str | None = None) -> QPrinter:
    """For one job only: portrait and single-sided, whatever the queue's own habit."""
    printer = QPrinter(QPrinter.PrinterMode.HighResolution)
    if name:
        printer.setPrinterName(name)
    printer.setDocName(document.title.replace("/", "-"))  # macOS names a file after it
    printer.setCreator("MazeDesk")
    load_paper(printer, document.paper)
    printer.setDuplex(QPrinter.DuplexMode.DuplexNone)
    printer.setColorMode(QPrinter.ColorMode.Color)
    return printer


def load_paper(printer: QPrinter, paper: Paper) -> None:
    printer.setPageSize(QPageSize(QSizeF(paper.width, paper.height), QPageSize.Unit.Point))
    printer.setPageOrientation(QPageLayout.Orientation.Portrait)
    # Otherwise the margins of the queue's usual paper stay behind.
    printer.setPageMargins(QMarginsF(*_margins(printer.pageLayout(), QMarginsF())), _POINTS)


def paper_in(printer: QPrinter) -> Paper:
    """The paper really chosen, with our margins or the printer's own, whichever are wider."""
    layout = printer.pageLayout()
    sheet = layout.fullRect(_POINTS)
    return Paper(sheet.width(), sheet.height(), _margins(layout, layout.margins(_POINTS)))


def _margins(layout: QPageLayout, wanted: QMarginsF) -> tuple[float, float, float, float]:
    layout.setUnits(_POINTS)
    left, top, right, bottom = (
        max(MARGIN, side(layout.minimumMargins()), side(wanted))
        for side in (QMarginsF.left, QMarginsF.top, QMarginsF.right, QMarginsF.bottom)
    )
    return left, top, right, bottom


def print_to_queue(name: str, document: Document) -> None:
    names = printer_names()
    # CUPS ignores case in the names of its queues.
    queue = next((known for known in names if known.casefold() == name.casefold()), None)
    if queue is None:
        known = tr("The printers are: {names}.", names=", ".join(names))
        raise MazeError(
            tr("There is no printer called {name}.", name=quoted(name))
            + " "
            + (known if names else tr("No printer is set up on this computer."))
        )
    print_on(new_printer(document, queue), document)


def print_on(printer: QPrinter, document: Document, progress: Progress = ignore_progress) -> None:
    """Prints as the printer is set up, and on its paper, from any one thread."""
    paper = paper_in(printer)
    if min(paper.printable.width, paper.printable.height) < _LEAST_PRINTABLE_POINTS:
        raise MazeError(tr("That paper is too small for a maze. Choose a larger size."))
    pages = _chosen_pages(printer, replace(document, paper=paper))
    document = document.with_pages(pages)
    if printer.outputFileName():
        # Qt would write in place, and leave half a file when the disk fills.
        from mazedesk.export.pdf import pdf_bytes

        write_file(Path(printer.outputFileName()), pdf_bytes(document, progress))
        return
    # All are drawn before the job begins, since CUPS prints whatever part of a job it is given.
    drawings: list[Drawing] = []
    for drawing in document:
        progress(SENDING * len(drawings) / len(pages))
        drawings.append(drawing)
    _send(printer, drawings, stage(progress, SENDING, 1))


def _chosen_pages(printer: QPrinter, document: Document) -> list[Page]:
    ranges, count = printer.pageRanges(), len(document)
    chosen = [
        document.page(at) for at in range(count) if ranges.isEmpty() or ranges.contains(at + 1)
    ]
    if not chosen:
        raise MazeError(tr("None of those pages exists. The last page is {number}.", number=count))
    return in_print_order(
        chosen,
        two_sided=printer.duplex() != QPrinter.DuplexMode.DuplexNone,
        last_first=printer.pageOrder() == QPrinter.PageOrder.LastPageFirst,
        copies=1 if printer.supportsMultipleCopies() else printer.copyCount(),
        collated=printer.collateCopies(),
    )


def _send(printer: QPrinter, pages: Sequence[Drawing], progress: Progress) -> None:
    name = printer.printerName()
    printer.setFullPage(True)
    painter = QPainter()
    if name not in printer_names() or not painter.begin(printer):
        raise _not_printed(name)
    try:
        painter.scale(printer.logicalDpiX() / 72, printer.logicalDpiY() / 72)
        for index, page in enumerate(pages):
            _report(printer, progress, index / len(pages))
            if index and not printer.newPage():
                raise _not_printed(name)
            painter.save()
            # Turned here, since not every driver can turn one page of a job.
            if (page.width > page.height) != (printer.width() > printer.height()):
                painter.translate(0, page.width)
                painter.rotate(-90)
            paint_drawing(painter, page)
            painter.restore()
    finally:
        is_sent = painter.end()
    if not is_sent or printer.printerState() == QPrinter.PrinterState.Error or _cups_refused():
        raise _not_printed(name)


def _report(printer: QPrinter, progress: Progress, done: float) -> None:
    try:
        progress(done)
    except Cancelled:
        if printer.abort():
            raise


def _cups_refused() -> bool:
    """Qt does not look at what CUPS answers, but the library remembers it for this thread."""
    if sys.platform == "linux":
        with suppress(OSError):
            return bool(ctypes.CDLL("libcups.so.2").cupsLastError() >= _FIRST_CUPS_ERROR)
    return False


def _not_printed(name: str) -> OutputError:
    return OutputError(
        tr(
            "The printer {name} did not take the pages. Check that it is connected and switched "
            "on, or save a PDF instead.",
            name=quoted(name),
        )
    )
