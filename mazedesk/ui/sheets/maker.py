"""Makes the screen's worksheets off the UI thread: the first page at once, then all of them."""

from collections.abc import Callable, Sequence
from typing import NamedTuple

from PySide6.QtCore import QObject, Signal

from mazedesk.draw.drawing import Drawing
from mazedesk.draw.paper import Paper
from mazedesk.draw.sheet import Worksheets
from mazedesk.errors import MazeError
from mazedesk.plan.sheet import Sheet
from mazedesk.progress import Watch
from mazedesk.publish.sheet import (
    Corridor,
    Printing,
    corridor_of,
    make_worksheets,
    pages_of,
    retitled,
    warnings_for,
)
from mazedesk.ui.desk import Desk
from mazedesk.ui.worker import Worker


class Order(NamedTuple):
    sheet: Sheet
    title: str
    printing: Printing
    answers: str
    """A key of `settings.ANSWERS`."""

    def pages(self, worksheets: Worksheets, paper: Paper) -> Sequence[Drawing]:
        printing = self.printing._replace(paper=paper)
        puzzles, answers = self.answers != "only", self.answers != "none"
        return pages_of(worksheets, printing, puzzles=puzzles, answers=answers)


class Made(NamedTuple):
    order: Order
    worksheets: Worksheets
    pages: Sequence[Drawing]
    corridor: Corridor
    warnings: list[str]


class Maker(QObject):
    begun = Signal(object)
    """The pages that can be shown while the rest are being made."""
    finished = Signal(object)
    failed = Signal(object)

    def __init__(self, desk: Desk) -> None:
        super().__init__(desk)
        self.worker = Worker(desk)
        self.made: Made | None = None
        """Always of the latest order."""
        self._kept: Worksheets | None = None

    def start(self, order: Order) -> None:
        self.made = None
        kept = self._kept
        if kept and kept.sheet == order.sheet:
            self._complete(order, lambda watch: retitled(kept, order.title))
            return
        self._kept = None

        def first_page(watch: Watch) -> Sequence[Drawing]:
            start = make_worksheets(order.sheet, order.title, watch, first_page_only=True)
            return order.pages(start, order.printing.paper)[:1]

        def go_on(pages: Sequence[Drawing]) -> None:
            self.begun.emit(pages)
            self._complete(order, lambda watch: make_worksheets(order.sheet, order.title, watch))

        if order.sheet.count > order.sheet.per_page and order.answers != "only":
            self.worker.start(first_page, go_on, self.failed.emit)
        else:
            self._complete(order, lambda watch: make_worksheets(order.sheet, order.title, watch))

    def refuse(self, error: MazeError) -> None:
        """Replaces the job in hand, as `start` does, when the settings describe no sheet."""
        self.made = None
        self.worker.start(lambda watch: error, self.failed.emit)

    def _complete(self, order: Order, make: Callable[[Watch], Worksheets]) -> None:
        def work(watch: Watch) -> Made:
            worksheets, paper = make(watch), order.printing.paper
            corridor = corridor_of(worksheets, paper, lambda done: watch(1))
            pages = order.pages(worksheets, paper)
            return Made(order, worksheets, pages, corridor, warnings_for(worksheets, corridor))

        self.worker.start(work, self._keep, self.failed.emit)

    def _keep(self, made: Made) -> None:
        self.made, self._kept = made, made.worksheets
        self.finished.emit(made)
