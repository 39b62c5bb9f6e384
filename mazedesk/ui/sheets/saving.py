"""Asks where worksheets should go, and writes them off the UI thread."""

from pathlib import Path

from PySide6.QtWidgets import QWidget

from mazedesk.language import tr
from mazedesk.publish.sheet import Files, save_worksheets
from mazedesk.ui.desk import Desk
from mazedesk.ui.errand import run_errand
from mazedesk.ui.saving import choose_file_to_save, file_filter
from mazedesk.ui.sheets.maker import Made


def save_pages(desk: Desk, parent: QWidget, made: Made) -> None:
    def choose(caption: str, stem: str) -> Path | None:
        return choose_file_to_save(desk, parent, caption, f"{stem}.pdf", file_filter(".pdf"))

    answers, stem = made.order.answers, made.worksheets.name
    files = Files(with_answers=answers == "after")
    if answers != "only":
        files = files._replace(worksheets=choose(tr("Save the worksheets"), stem))
        if not files.worksheets:
            return
        stem = files.worksheets.stem
    if answers in ("only", "separate"):
        stem = tr("{name} answers", name=stem)
        files = files._replace(answers=choose(tr("Save the answers"), stem))
        if not files.answers:
            desk.notify(tr("Nothing was saved."))
            return
    _write(desk, parent, made, files)


def save_listing(desk: Desk, parent: QWidget, made: Made) -> None:
    caption, name = tr("Save a table of the mazes"), f"{made.worksheets.name}.csv"
    if path := choose_file_to_save(desk, parent, caption, name, tr("CSV table") + " (*.csv)"):
        _write(desk, parent, made, Files(listing=path))


def _write(desk: Desk, parent: QWidget, made: Made, files: Files) -> None:
    saved = tr("Saved {name}.", name=", ".join(path.name for path in files.paths))
    run_errand(
        desk,
        parent,
        tr("Saving…"),
        lambda watch: save_worksheets(made.worksheets, made.order.printing, files, watch),
        lambda _: desk.notify(saved),
    )
