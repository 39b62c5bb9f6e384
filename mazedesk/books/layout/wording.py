"""What a book says about itself, on more than one of its pages."""

from mazedesk.books.presets import FIRST_TITLES
from mazedesk.books.recipe import Recipe, Section
from mazedesk.language import phrase, tr
from mazedesk.maze.classify import GRADE_LABELS

GRADE_INTRODUCTIONS = {
    "easy": phrase("Short routes, and often more than one way through."),
    "medium": phrase("Only one route gets through, and there are plenty of forks."),
    "hard": phrase("Longer routes, and wrong turns that look right for a while."),
    "extreme": phrase("Long, winding routes. A dead end can be far from its fork."),
    "evil": phrase("The longest routes and the deepest dead ends. Keep an eraser close."),
}


def section_title(section: Section) -> str:
    if section.title in FIRST_TITLES:
        return tr(section.title)
    return section.title or tr(GRADE_LABELS[section.grade])


def puzzle_span(puzzles: range) -> str:
    if len(puzzles) == 1:
        return puzzle_name(puzzles[0])
    return tr("Mazes {first} to {last}", first=puzzles[0], last=puzzles[-1])


def puzzle_name(number: int) -> str:
    return tr("Maze {number}", number=number)


def subtitle(recipe: Recipe) -> str:
    if recipe.subtitle:
        return recipe.subtitle
    grades = [tr(GRADE_LABELS[section.grade]) for section in recipe.rising_sections]
    if grades[0] == grades[-1]:
        return tr("{grade} puzzles, with all the answers", grade=grades[0])
    return tr(
        "From {easiest} to {hardest}, with all the answers", easiest=grades[0], hardest=grades[-1]
    )
