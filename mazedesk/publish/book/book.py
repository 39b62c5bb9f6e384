"""A book from its recipe: checked, searched for, and ready to be drawn."""

from collections.abc import Sequence

from mazedesk.draw.book.cover import SPINE_CLEARANCE, Cover, spine_text
from mazedesk.draw.book.fitting import Corridors, checked_corridors
from mazedesk.draw.book.interior import Interior
from mazedesk.draw.drawing import Drawing
from mazedesk.fonts.metrics import measure
from mazedesk.language import tr
from mazedesk.plan.book import kdp
from mazedesk.plan.book.pagination import Pagination, check_length
from mazedesk.plan.book.puzzles import Puzzle
from mazedesk.plan.book.recipe import Recipe
from mazedesk.progress import Watch, unwatched
from mazedesk.publish.book.pool import find_puzzles
from mazedesk.publish.unprintable import unprintable_warnings


class Book:
    """Without puzzles it can be previewed, but not written."""

    def __init__(
        self, recipe: Recipe, puzzles: Sequence[Puzzle] = (), corridors: Corridors | None = None
    ) -> None:
        self.recipe = recipe
        self.puzzles = puzzles
        self.corridors = corridors
        self.pagination = Pagination(recipe)
        self.pages = Interior(self.pagination, puzzles, measure).pages()

    def cover(self) -> Drawing:
        return Cover(self.pagination, self.puzzles, measure).drawing()

    def warnings(self) -> list[str]:
        """About its text, which does not stop a book from being made."""
        recipe = self.recipe
        texts = (recipe.title, recipe.subtitle, recipe.author, *(s.title for s in recipe.sections))
        return unprintable_warnings(texts)

    def cover_warnings(self) -> list[str]:
        binding = self.pagination.binding
        if binding.pages < kdp.SPINE_TEXT_FROM or not self.recipe.spine_text:
            return []
        if not spine_text(self.pagination, measure):
            return [tr("The title is too long for the spine, which is left without text.")]
        if binding.spine - 2 * SPINE_CLEARANCE < kdp.SMALLEST_TEXT:
            return [
                tr(
                    "The spine is only just wide enough for text. "
                    "If the printer objects, turn spine text off."
                )
            ]
        return []


def make_book(recipe: Recipe, watch: Watch = unwatched, known: Sequence[Puzzle] = ()) -> Book:
    """First refuses what the printer or a pencil could not manage. `known` saves the search."""
    check_length(recipe)
    corridors = checked_corridors(recipe, watch)
    return Book(recipe, known or find_puzzles(recipe, watch), corridors)
