"""Leads a real window through every screen and dialog, each with something to show."""

from pathlib import Path

from PySide6.QtCore import QEvent
from PySide6.QtWidgets import QApplication, QDialog

from mazedesk import make
from mazedesk.assets import resource
from mazedesk.books.files import BookFiles
from mazedesk.books.report import Report
from mazedesk.ui.screens.book.report_dialog import ReportDialog
from tests.ui.dialogs import shown
from tests.ui.driving import settle
from tests.ui.play.hands import by_clicks

_SHORT_BOOK = 'title = ""\n[[section]]\ngrade = "easy"\ncount = 3\nshapes = ["square", "heart"]\n'


def shorten_book(context):
    """Or the Book screen would begin by finding a hundred mazes."""
    context.remember("book_recipe", _SHORT_BOOK)


def tour(qtbot, window):
    """Yields a name and the window or dialog to look at."""
    for places in (_make, _watch, _play, _lessons, _sheets, _book, _help):
        for name, kind in places(qtbot, window):
            place = shown(qtbot, kind) if kind else window
            settle(qtbot, window)
            yield name, place
            if kind:
                place.reject()
                QApplication.sendPostedEvents(None, QEvent.Type.DeferredDelete)
                window.activateWindow()


def _make(qtbot, window):
    screen = window.current
    screen.receive(make(shape="circle", size=4, seed=1).spec)
    yield "Make, a circle", None
    screen.receive(make(size=6, seed=1).spec)
    cut = screen.settings.unfold_extras().cut
    yield "Make, unfolded", None
    cut.gallery.click()
    yield "Gallery", QDialog
    cut.open_picture(resource("icons", "mazedesk.png"))
    yield "Picture", QDialog
    window.run("print")
    yield "Print preview", QDialog


def _watch(qtbot, window):
    window.show_screen("watch", window.context.maze)
    yield "Watch", None
    window.current.compare_button.click()
    yield "Watch, comparing", None


def _play(qtbot, window):
    window.show_screen("play", make(shape="hex", size=4, seed=1))
    screen = window.current
    yield "Play", None
    by_clicks(screen.board)
    yield "Play, finished", None
    screen.records_button.click()
    yield "Records", QDialog
    screen.unfinished_button.click()
    yield "Unfinished games", QDialog


def _lessons(qtbot, window):
    window.show_screen("lessons", window.context.maze)
    yield "First lesson", None
    list(window.current.lesson_buttons.values())[-1].click()
    yield "Method lesson", None


def _sheets(qtbot, window):
    window.show_screen("sheets")
    yield "Worksheets", None
    window.current.receive("Ada\nBen\nCleo")
    yield "Worksheets, with a list", None


def _book(qtbot, window):
    shorten_book(window.context)
    window.show_screen("book")
    screen = window.current
    assert screen.model.recipe.maze_count == 3
    yield "Book, with a warning", None
    screen.sections.edit_button.click()
    yield "Section", QDialog
    ReportDialog(BookFiles(Path("Mazes.pdf"), None, None), Report([], []), screen).open()
    yield "Book report", QDialog


def _help(qtbot, window):
    for command in ("settings", "about", "manual"):
        window.run(command)
        yield command.capitalize(), QDialog
