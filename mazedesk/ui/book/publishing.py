"""Asks where a book's files go, and makes them off the UI thread."""

import os
from collections.abc import Callable
from itertools import count
from pathlib import Path
from typing import TypeVar

from PySide6.QtWidgets import QWidget

from mazedesk.language import tr, tr_count
from mazedesk.progress import Watch, stage
from mazedesk.publish.book.book import Book, make_book
from mazedesk.publish.book.files import BookFiles, write_book
from mazedesk.publish.book.folder import write_pictures
from mazedesk.ui.book.draft import Draft
from mazedesk.ui.book.report_dialog import ReportDialog
from mazedesk.ui.desk import Desk
from mazedesk.ui.progress_strip import ProgressStrip
from mazedesk.ui.saving import choose_file_to_save, choose_folder
from mazedesk.ui.worker import Worker

T = TypeVar("T")


class Publisher:
    def __init__(self, desk: Desk, draft: Draft, over: QWidget) -> None:
        self._desk = desk
        self._draft = draft
        self._parent = over
        self.worker = Worker(desk)
        self.strip = ProgressStrip(self.worker, over, "")
        self.worker.cancelled.connect(self._tell_canceled)

    def make_book(self) -> None:
        if not self._is_ready():
            return
        name = f"{self._draft.recipe.printed_title}.pdf"
        path = choose_file_to_save(
            self._desk, self._parent, tr("Save the book"), name, tr("PDF book") + " (*.pdf)"
        )
        if path is None:
            return
        cover = path.with_name(tr("{name} - cover", name=path.stem) + ".pdf")
        listing = path.with_name(tr("{name} - list", name=path.stem) + ".csv")
        # Agreeing to replace a book includes its cover and list. Otherwise nothing is replaced.
        if not os.path.exists(path):
            cover, listing = _unused(cover), _unused(listing)
        files = BookFiles(path, cover, listing)
        self._start(
            tr("Making the book…"),
            lambda book, watch: write_book(book, files, watch),
            lambda report: ReportDialog(files, report, self._parent).open(),
        )

    def export_pictures(self, ending: str) -> None:
        if not self._is_ready():
            return
        caption = tr("Choose where the folder of pictures goes")
        if not (place := choose_folder(self._desk, self._parent, caption)):
            return
        folder = _unused(place / tr("Maze pictures"))

        def tell(saved: int) -> None:
            self._desk.notify(
                tr_count(
                    "Saved {count} picture in {folder}.",
                    "Saved {count} pictures in {folder}.",
                    saved,
                    folder=folder,
                )
            )

        self._start(
            tr("Saving pictures…"),
            lambda book, watch: write_pictures(book, folder, ending, watch),
            tell,
        )

    def _tell_canceled(self) -> None:
        # Writing begins once all is made, and cannot be stopped halfway.
        if self.worker.progress < 1:
            self._desk.notify(tr("Canceled. No files were written."))
        else:
            self._desk.notify(tr("It was too late to cancel. The files are being written."))

    def _is_ready(self) -> bool:
        if self._draft.problem:
            self._desk.notify(self._draft.problem)
        return not (self._draft.problem or self.worker.is_busy)

    def _start(
        self, caption: str, write: Callable[[Book, Watch], T], on_done: Callable[[T], object]
    ) -> None:
        shown = self._draft.book
        searching = 0 if shown.puzzles else 0.5

        def work(watch: Watch) -> T:
            book = make_book(shown.recipe, stage(watch, 0, searching), shown.puzzles)
            return write(book, stage(watch, searching, 1))

        self.strip.caption.setText(caption)
        self.worker.start(work, on_done)


def _unused(path: Path) -> Path:
    numbered = (path.with_stem(f"{path.stem} ({number})") for number in count(2))
    return next(p for p in numbered if not os.path.lexists(p)) if os.path.lexists(path) else path
