"""Makes the screen's worksheets off the UI thread: the first page at once, then all of them."""

from collections.abc import Callable, Sequence
from typing import NamedTuple

from PySide6.QtCore import QObject, Signal

from mazedesk.drawing import Drawing
from mazedesk.errors import MazeError
from mazedesk.page.paper import Paper
from mazedesk.progress import Progress
from mazedesk.sheets.files import (
    Corridor,
    Printing,
    corridor_of,
    make_worksheets,
    pages_of,
    retitled,
    warnings_for,
)
from mazedesk.sheets.pages import Worksheets
from mazedesk.sheets.sheet import Sheet
from mazedesk.ui.app.context import AppContext
from mazedesk.ui.app.worker import Worker


class SetRequest(NamedTuple):
    sheet: Sheet
    title: str
    printing: Printing
    answers: str
    """A key of `settings.ANSWERS`."""

    def pages(self, worksheets: Worksheets, paper: Paper) -> Sequence[Drawing]:
        printing = self.printing._replace(paper=paper)
        puzzles, answers = self.answers != "only", self.answers != "none"
        return pages_of(worksheets, printing, puzzles=puzzles, answers=answers)


class MadeSet(NamedTuple):
    order: SetRequest
    worksheets: Worksheets
    pages: Sequence[Drawing]
    corridor: Corridor
    warnings: list[str]


class SetMaker(QObject):
    begun = Signal(object)
    """The pages that can be shown while the rest are being made."""
    finished = Signal(object)
    failed = Signal(object)

    def __init__(self, context: AppContext) -> None:
        super().__init__(context)
        self.worker = Worker(context)
        self.made: MadeSet | None = None
        """Always of the latest order."""
        self._kept: Worksheets | None = None

    def start(self, order: SetRequest) -> None:
        self.made = None
        kept = self._kept
        if kept and kept.sheet == order.sheet:
            self._complete(order, lambda progress: retitled(kept, order.title))
            return
        self._kept = None

        def first_page(progress: Progress) -> Sequence[Drawing]:
            start = make_worksheets(order.sheet, order.title, progress, first_page_only=True)
            return order.pages(start, order.printing.paper)[:1]

        def go_on(pages: Sequence[Drawing]) -> None:
            self.begun.emit(pages)
            self._complete(
                order, lambda progress: make_worksheets(order.sheet, order.title, progress)
            )

        if order.sheet.count > order.sheet.per_page and order.answers != "only":
            self.worker.start(first_page, go_on, self.failed.emit)
        else:
            self._complete(
                order, lambda progress: make_worksheets(order.sheet, order.title, progress)
            )

    def refuse(self, error: MazeError) -> None:
        """Replaces the job in hand, as `start` does, when the settings describe no sheet."""
        self.made = None
        self.worker.start(lambda progress: error, self.failed.emit)

    def _complete(self, order: SetRequest, make: Callable[[Progress], Worksheets]) -> None:
        def work(progress: Progress) -> MadeSet:
            worksheets, paper = make(progress), order.printing.paper
            corridor = corridor_of(worksheets, paper, lambda done: progress(1))
            pages = order.pages(worksheets, paper)
            return MadeSet(order, worksheets, pages, corridor, warnings_for(worksheets, corridor))

        self.worker.start(work, self._keep, self.failed.emit)

    def _keep(self, made: MadeSet) -> None:
        self.made, self._kept = made, made.worksheets
        self.finished.emit(made)
