"""The recipe being edited, and the book that it gives so far."""

from datetime import date
from functools import partial
from typing import Any

from PySide6.QtCore import QObject, QTimer, Signal

from mazedesk.books.book import Book, make_book
from mazedesk.books.presets import first_recipe
from mazedesk.books.recipe import Recipe
from mazedesk.books.recipe_file import parse_recipe, recipe_text
from mazedesk.errors import MazeError
from mazedesk.language import tr
from mazedesk.maze.rng import fresh_seed
from mazedesk.ui.app.context import AppContext
from mazedesk.ui.app.worker import Worker

_PREFERENCE = "book_recipe"
_PAUSE_MS = 250


def _deciding_mazes(recipe: Recipe) -> object:
    return [section._replace(title="") for section in recipe.sections], recipe.trim, recipe.seed


def _deciding_fit(recipe: Recipe) -> object:
    return _deciding_mazes(recipe), recipe.answers_per_page


class BookModel(QObject):
    """Words and colors show at once. Mazes are searched for only when they must change."""

    changed = Signal()

    def __init__(self, context: AppContext, parent: QObject) -> None:
        super().__init__(parent)
        self._context = context
        self.worker = Worker(context)
        self.book = Book(self._remembered())
        self.problem = ""
        """Why the book cannot be made."""
        self._pause = QTimer(self, singleShot=True, interval=_PAUSE_MS)
        self._pause.timeout.connect(self._work_out)

    @property
    def recipe(self) -> Recipe:
        return self.book.recipe

    @property
    def is_settled(self) -> bool:
        return not (self._pause.isActive() or self.worker.is_busy)

    def change(self, **changes: Any) -> None:
        self.replace(self.recipe._replace(**changes))

    def new_mazes(self) -> None:
        self.change(seed=fresh_seed())

    def replace(self, recipe: Recipe) -> None:
        before = self.book
        if recipe == before.recipe:
            return
        self._context.remember(_PREFERENCE, recipe_text(recipe))
        if _deciding_fit(recipe) == _deciding_fit(before.recipe):
            self.book = Book(recipe, before.puzzles, before.corridors)
            self.resume()
        else:
            has_same_mazes = _deciding_mazes(recipe) == _deciding_mazes(before.recipe)
            self.book, self.problem = Book(recipe, before.puzzles if has_same_mazes else ()), ""
            self.worker.cancel()
            self._pause.start()
        self.changed.emit()

    def resume(self) -> None:
        """Starts the search, unless it is done or under way."""
        if self.is_settled and not (self.book.corridors or self.problem):
            self._work_out()

    def _work_out(self) -> None:
        work = partial(make_book, self.recipe, known=self.book.puzzles)
        self.worker.start(work, self._receive, self._refuse)

    def _receive(self, book: Book) -> None:
        # Its words may have been edited meanwhile.
        self.book = Book(self.recipe, book.puzzles, book.corridors)
        self.changed.emit()

    def _refuse(self, error: Exception) -> None:
        if type(error) is MazeError:
            self.problem = str(error)
            self.changed.emit()
        else:
            self._context.report(error)

    def _remembered(self) -> Recipe:
        if stored := self._context.preferences.get(_PREFERENCE, ""):
            try:
                return parse_recipe(stored)
            except MazeError as error:
                self._context.notify(
                    tr("Your last book could not be reopened. {cause}", cause=error)
                )
                return first_recipe()
        # A number of its own, or everyone's first book would hold the same mazes.
        recipe = first_recipe()._replace(year=date.today().year, seed=fresh_seed())
        self._context.remember(_PREFERENCE, recipe_text(recipe))
        return recipe
