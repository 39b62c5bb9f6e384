"""Fills in a book's sections from an age band. Recipes name these, so they never change."""

from mazedesk.books.recipe import Recipe, Section
from mazedesk.language import phrase
from mazedesk.maze.ages import AGES
from mazedesk.maze.classify import GRADE_NAMES

ALL_AGES = "all"
AGE_LABELS = {ALL_AGES: phrase("All ages")} | {name: band.label for name, band in AGES.items()}
USUAL_COUNT = 100

_SHAPES = {
    "easy": ("square", "hex", "circle", "heart"),
    "medium": ("square", "circle", "hex", "star"),
    "hard": ("square", "hex", "circle", "triangle"),
    "extreme": ("square", "circle", "hex", "heart"),
    "evil": ("square", "hex", "circle", "triangle"),
}
# Outlines cannot be recognized in so few cells.
_FIRST_SHAPES = ("square", "hex", "circle")
FIRST_TITLES = (phrase("First steps"), phrase("A little bigger"), phrase("Bigger still"))


def sections_for(ages: str, count: int) -> tuple[Section, ...]:
    """`count` mazes shared out evenly. A band with one grade rises by size instead."""
    grades = GRADE_NAMES if ages == ALL_AGES else AGES[ages].grades
    kinds = [Section(grade, 0, _SHAPES[grade]) for grade in grades]
    if len(grades) == 1:
        kinds = [
            Section(grades[0], 0, _FIRST_SHAPES, (AGES[ages].side + step) ** 2, title)
            for step, title in enumerate(FIRST_TITLES)
        ]
    each, spare = divmod(count, len(kinds))
    shared = (kind._replace(count_of_mazes=each + (at < spare)) for at, kind in enumerate(kinds))
    return tuple(section for section in shared if section.count_of_mazes)


def first_recipe() -> Recipe:
    """What the Book screen opens on."""
    return Recipe(sections_for(ALL_AGES, USUAL_COUNT))
