"""A book from its recipe: checked, searched for, and ready to be drawn."""

from collections.abc import Sequence

from mazedesk.books import kdp
from mazedesk.books.layout.cover import SPINE_CLEARANCE, Cover, spine_text
from mazedesk.books.layout.fitting import Corridors, checked_corridors
from mazedesk.books.layout.interior import Interior
from mazedesk.books.pagination import Pagination, check_length
from mazedesk.books.pool import find_puzzles
from mazedesk.books.puzzles import BookPuzzle
from mazedesk.books.recipe import Recipe
from mazedesk.fonts.unprintable import unprintable_warnings
from mazedesk.language import tr
from mazedesk.page.document import Document
from mazedesk.page.paper import Paper
from mazedesk.progress import Progress, ignore_progress


class Book:
    """Without puzzles it can be previewed, but not written."""

    def __init__(
        self, recipe: Recipe, puzzles: Sequence[BookPuzzle] = (), corridors: Corridors | None = None
    ) -> None:
        self.recipe = recipe
        self.puzzles = puzzles
        self.corridors = corridors
        self.pagination = Pagination(recipe)
        self.interior = Interior(self.pagination, puzzles).document()

    @property
    def cover(self) -> Document:
        cover = Cover(self.pagination, self.puzzles)
        return Document([cover.lay_out], Paper(*self.pagination.binding.cover_size))

    def warnings(self) -> list[str]:
        """About its text, which does not stop a book from being made."""
        recipe = self.recipe
        texts = (recipe.title, recipe.subtitle, recipe.author, *(s.title for s in recipe.sections))
        return unprintable_warnings(texts)

    def cover_warnings(self) -> list[str]:
        binding = self.pagination.binding
        if binding.pages < kdp.SPINE_TEXT_FROM or not self.recipe.spine_text:
            return []
        if not spine_text(self.pagination):
            return [tr("The title is too long for the spine, which is left without text.")]
        if binding.spine - 2 * SPINE_CLEARANCE < kdp.SMALLEST_TEXT:
            return [
                tr(
                    "The spine is only just wide enough for text. "
                    "If the printer objects, turn spine text off."
                )
            ]
        return []


def make_book(
    recipe: Recipe, progress: Progress = ignore_progress, known: Sequence[BookPuzzle] = ()
) -> Book:
    """First refuses what the printer or a pencil could not manage. `known` saves the search."""
    check_length(recipe)
    corridors = checked_corridors(recipe, progress)
    return Book(recipe, known or find_puzzles(recipe, progress), corridors)
