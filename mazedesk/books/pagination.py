"""Says what is on each page, from the recipe alone."""

from enum import Enum, auto
from typing import NamedTuple

from mazedesk.books import kdp
from mazedesk.books.recipe import ANSWERS_PER_PAGE, Recipe, Section
from mazedesk.errors import MazeError
from mazedesk.language import tr, tr_count


class PageKind(Enum):
    TITLE = auto()
    COPYRIGHT = auto()
    CONTENTS = auto()
    HOW_TO_PLAY = auto()
    OPENER = auto()
    PUZZLE = auto()
    ANSWERS_OPENER = auto()
    ANSWERS = auto()
    BLANK = auto()


class Part(NamedTuple):
    """A section in its place."""

    section: Section
    ordinal: int
    page: int
    """Its opener's."""
    puzzles: range
    """Their numbers, which count from 1 through the whole book."""


class PageContents(NamedTuple):
    kind: PageKind
    puzzles: range = range(0)
    part: Part | None = None


class Pagination:
    def __init__(self, recipe: Recipe) -> None:
        self.recipe = recipe
        self.pages = list(
            map(
                PageContents,
                (PageKind.TITLE, PageKind.COPYRIGHT, PageKind.CONTENTS, PageKind.HOW_TO_PLAY),
            )
        )
        self.parts: list[Part] = []
        first = 1
        for ordinal, section in enumerate(recipe.rising_sections, 1):
            self._finish_leaf()
            numbers = range(first, first + section.count_of_mazes)
            part = Part(section, ordinal, len(self.pages) + 1, numbers)
            self.parts.append(part)
            self.pages.append(PageContents(PageKind.OPENER, part=part))
            self.pages += [PageContents(PageKind.PUZZLE, range(n, n + 1), part) for n in numbers]
            first = numbers.stop
        self._finish_leaf()
        self.pages.append(PageContents(PageKind.ANSWERS_OPENER))
        self.answers_opener = len(self.pages)
        step = recipe.answers_per_page
        for number in range(1, first, step):
            self.pages.append(
                PageContents(PageKind.ANSWERS, range(number, min(number + step, first)))
            )
        # The printer would add the last leaf's other side itself, and count it for the spine.
        self._finish_leaf()
        self.binding = kdp.Binding(
            kdp.TRIMS[recipe.trim], kdp.STOCKS[recipe.paper], len(self.pages)
        )

    def _finish_leaf(self) -> None:
        if kdp.is_right_hand(len(self.pages)):
            self.pages.append(PageContents(PageKind.BLANK))

    def part_with(self, puzzle: int) -> Part:
        return next(part for part in self.parts if puzzle in part.puzzles)

    def puzzle_page(self, puzzle: int) -> int:
        part = self.part_with(puzzle)
        return part.page + 1 + puzzle - part.puzzles.start

    def answer_page(self, puzzle: int) -> int:
        return self.answers_opener + 1 + (puzzle - 1) // self.recipe.answers_per_page


def check_length(recipe: Recipe) -> None:
    """Refuses a book that the printer would not bind, saying what to change."""
    binding = Pagination(recipe).binding
    pages, most = binding.pages, binding.trim.most_pages
    if pages < kdp.FEWEST_PAGES:
        missing = next(n for n in range(1, 99) if _pages_with(recipe, n) >= kdp.FEWEST_PAGES)
        raise MazeError(
            tr_count(
                "This book has {pages} pages, and the printer needs at least {least}. "
                "Add {count} more maze.",
                "This book has {pages} pages, and the printer needs at least {least}. "
                "Add {count} more mazes.",
                missing,
                pages=pages,
                least=kdp.FEWEST_PAGES,
            )
        )
    if pages > most:
        message = tr(
            "This book has {pages} pages, and the printer binds at most {most} at {trim} inches. "
            "Lower the count to {mazes} mazes or fewer.",
            pages=pages,
            most=most,
            trim=recipe.trim,
            mazes=_most_mazes(recipe, most),
        )
        for per_page in ANSWERS_PER_PAGE:
            if len(Pagination(recipe._replace(answers_per_page=per_page)).pages) <= most:
                advice = tr("Or print {count} answers to a page.", count=per_page)
                raise MazeError(f"{message} {advice}")
        raise MazeError(message)


def _pages_with(recipe: Recipe, more: int) -> int:
    """The fewest pages with so many more mazes, whichever section gets them."""

    def grown(index: int) -> Recipe:
        sections = list(recipe.sections)
        count = sections[index].count_of_mazes + more
        sections[index] = sections[index]._replace(count_of_mazes=count)
        return recipe._replace(sections=tuple(sections))

    return min(len(Pagination(grown(index)).pages) for index in range(len(recipe.sections)))


def _most_mazes(recipe: Recipe, pages: int) -> int:
    """A count that fits however it is shared out, so with a blank page after every section."""
    front_and_answers_opener = 5
    room = pages - front_and_answers_opener - 2 * len(recipe.sections)
    return room * recipe.answers_per_page // (recipe.answers_per_page + 1)
