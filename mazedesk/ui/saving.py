"""Choosing files, saving a maze to one, and copying its picture."""

import os
import re
from collections.abc import Iterable, Sequence
from pathlib import Path

from PySide6.QtCore import QStandardPaths, Qt
from PySide6.QtGui import QGuiApplication, QImage
from PySide6.QtWidgets import QFileDialog, QMessageBox, QWidget

from mazedesk.atomic import write_file
from mazedesk.draw.picture import Picture
from mazedesk.export.png import image_of
from mazedesk.language import tr
from mazedesk.maze.maze import Maze
from mazedesk.progress import Watch
from mazedesk.publish.single import FORMATS, maze_bytes
from mazedesk.publish.unprintable import unprintable_warnings
from mazedesk.ui.desk import Desk
from mazedesk.ui.errand import run_errand

Filters = str | Sequence[str]
"""Kinds of file, each like "PDF (*.pdf)": in a list, or joined by ";;"."""

SOLUTION_PAGE = "solution_page"
"""The preference that gives a printed maze, and its PDF, a second page."""

_NOT_IN_FILE_NAMES = re.compile(r'[\\/:*?"<>|\x00-\x1f]')
_LONGEST_STEM = 60


def save_maze_as(desk: Desk, parent: QWidget, maze: Maze, solution: bool) -> None:
    """Pictures show the route if `solution` is set. A PDF holds the pages that Print would send."""
    usual = desk.preferences.get("save_ending", ".pdf")
    endings = sorted(FORMATS, key=lambda ending: ending != usual)
    filters = [file_filter(ending) for ending in endings]
    name = tr("Maze {number}", number=maze.seed) + endings[0]
    path = choose_file_to_save(desk, parent, tr("Save the maze"), name, filters)
    if path is None:
        return
    ending = path.suffix.lower()
    desk.remember("save_ending", ending)
    notice = tr("Saved {name}.", name=path.name)
    if ending == ".pdf":
        solution = desk.preferences.get(SOLUTION_PAGE, True)
        if solution:
            notice = tr("Saved {name}, with the solution on page 2.", name=path.name)
    look, paper = desk.export_look, desk.paper

    def save(watch: Watch) -> str:
        content = maze_bytes(maze, ending, solution, look, paper)
        watch(0.9)
        write_file(path, content)
        return " ".join([notice, *unprintable_warnings(maze.letters.values())])

    run_errand(desk, parent, tr("Saving…"), save, desk.notify)


def copy_picture(desk: Desk, maze: Maze, solution: bool) -> None:
    look = desk.export_look

    def draw(_: Watch) -> QImage:
        return image_of(Picture(maze, look).drawing(solution))

    def copy(image: QImage) -> None:
        QGuiApplication.clipboard().setImage(image)
        desk.notify(tr("Copied the picture. Paste it into a document."))

    run_errand(desk, None, "", draw, copy)


def name_patterns(endings: Iterable[str]) -> str:
    return " ".join(f"*{ending}" for ending in dict.fromkeys(endings))


def file_filter(ending: str) -> str:
    return f"{tr(FORMATS[ending].label)} (*{ending})"


def choose_file_to_save(
    desk: Desk, parent: QWidget, caption: str, suggested_name: str, filters: Filters
) -> Path | None:
    """The result always has one of the filters' endings, and may be overwritten."""
    dialog = _file_dialog(desk, parent, caption, filters)
    dialog.setAcceptMode(QFileDialog.AcceptMode.AcceptSave)
    stem, ending = os.path.splitext(_NOT_IN_FILE_NAMES.sub(" ", suggested_name))
    dialog.selectFile(stem[:_LONGEST_STEM].strip() + ending)
    path = _chosen(desk, dialog)
    if path is None or path.suffix.lower() in _endings(" ".join(dialog.nameFilters())):
        return path
    for ending in _endings(dialog.selectedNameFilter())[:1]:
        path = path.with_name(path.name + ending)
        # The dialog asked about the name as typed, not about this one.
        if os.path.exists(path) and not _may_replace(parent, path):
            return None
    return path


def choose_file_to_open(desk: Desk, parent: QWidget, caption: str, filters: Filters) -> Path | None:
    dialog = _file_dialog(desk, parent, caption, filters)
    dialog.setFileMode(QFileDialog.FileMode.ExistingFile)
    return _chosen(desk, dialog)


def choose_folder(desk: Desk, parent: QWidget, caption: str) -> Path | None:
    dialog = _file_dialog(desk, parent, caption, [])
    dialog.setFileMode(QFileDialog.FileMode.Directory)
    dialog.setOption(QFileDialog.Option.ShowDirsOnly)
    return _chosen(desk, dialog)


def _file_dialog(desk: Desk, parent: QWidget, caption: str, filters: Filters) -> QFileDialog:
    documents = QStandardPaths.writableLocation(QStandardPaths.StandardLocation.DocumentsLocation)
    folders = (desk.preferences.get("folder", ""), documents, os.path.expanduser("~"))
    dialog = QFileDialog(parent, caption, next(filter(os.path.isdir, folders), ""))
    dialog.setNameFilters(filters.split(";;") if isinstance(filters, str) else list(filters))
    return dialog


def _chosen(desk: Desk, dialog: QFileDialog) -> Path | None:
    is_chosen = dialog.exec()
    dialog.deleteLater()
    if not is_chosen:
        return None
    path = Path(dialog.selectedFiles()[0])
    desk.remember("folder", str(path.parent))
    return path


def _endings(filters: str) -> list[str]:
    return re.findall(r"\*(\.\w+)", filters.lower())


def _may_replace(parent: QWidget, path: Path) -> bool:
    box = QMessageBox(parent)
    box.setWindowTitle("MazeDesk")
    box.setIcon(QMessageBox.Icon.Question)
    box.setTextFormat(Qt.TextFormat.PlainText)
    box.setText(tr("{name} already exists. Replace it?", name=path.name))
    box.addButton(tr("Replace"), QMessageBox.ButtonRole.AcceptRole)
    box.setDefaultButton(box.addButton(tr("Cancel"), QMessageBox.ButtonRole.RejectRole))
    box.exec()
    box.deleteLater()
    return box.buttonRole(box.clickedButton()) == QMessageBox.ButtonRole.AcceptRole
