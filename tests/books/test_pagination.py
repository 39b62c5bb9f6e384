import random
import re

import pytest

from mazedesk.books import kdp
from mazedesk.books.pagination import PageKind, Pagination, check_length
from mazedesk.books.presets import AGE_LABELS, first_recipe, sections_for
from mazedesk.books.recipe import Recipe, Section
from mazedesk.errors import MazeError
from mazedesk.maze.classify import GRADE_NAMES
from tests.books.examples import easy_book


@pytest.mark.parametrize(
    ("pages", "inches"),
    [
        (24, 0.375),
        (150, 0.375),
        (151, 0.5),
        (300, 0.5),
        (301, 0.625),
        (500, 0.625),
        (501, 0.75),
        (700, 0.75),
        (701, 0.875),
        (828, 0.875),
    ],
)
def test_the_gutter_steps_with_the_page_count(pages, inches):
    assert kdp.gutter_for(pages) == inches * 72


@pytest.mark.parametrize(("paper", "spine"), [("white", 0.4504), ("cream", 0.5)])
def test_the_cover_has_room_for_spine_and_bleed(paper, spine):
    binding = kdp.Binding(kdp.TRIMS["6x9"], kdp.STOCKS[paper], 200)
    assert binding.cover_size == pytest.approx(((12.25 + spine) * 72, 9.25 * 72))


def test_references_and_openers_are_right_in_any_book():
    chance = random.Random(1)
    for _ in range(100):
        sections = tuple(
            Section(chance.choice(GRADE_NAMES), chance.randint(1, 12))
            for _ in range(chance.randint(1, 6))
        )
        recipe = Recipe(sections, answers_per_page=chance.choice((1, 2, 4, 6)))
        plan = Pagination(recipe)
        assert len(plan.pages) % 2 == 0
        for number, page in enumerate(plan.pages, 1):
            if page.kind in (PageKind.TITLE, PageKind.OPENER, PageKind.ANSWERS_OPENER):
                assert number % 2 == 1
            for puzzle in page.puzzles:
                where = plan.puzzle_page if page.kind is PageKind.PUZZLE else plan.answer_page
                assert where(puzzle) == number
        for kind in (PageKind.PUZZLE, PageKind.ANSWERS):
            numbers = [n for page in plan.pages if page.kind is kind for n in page.puzzles]
            assert numbers == list(range(1, recipe.maze_count + 1))
        grades = [GRADE_NAMES.index(part.section.grade) for part in plan.parts]
        assert grades == sorted(grades)


@pytest.mark.parametrize("count", [1, 5, 12])
def test_a_thin_book_is_told_exactly_how_many_mazes_to_add(count):
    with pytest.raises(MazeError, match="needs at least 24") as refusal:
        check_length(easy_book(count))
    more = int(re.search(r"Add (\d+)", str(refusal.value))[1])
    check_length(easy_book(count + more))
    with pytest.raises(MazeError):
        check_length(easy_book(count + more - 1))


@pytest.mark.parametrize(
    ("trim", "paper", "most"),
    [
        ("8.5x11", "white", 590),
        ("8.5x11", "cream", 550),
        ("8.5x8.5", "cream", 550),
        ("6x9", "white", 828),
        ("6x9", "cream", 776),
        ("8.27x11.69", "white", 780),
        ("8.27x11.69", "cream", 730),
    ],
)
@pytest.mark.parametrize(
    "more",
    [
        {"answers_per_page": 1},
        {},
        {"answers_per_page": 9},
        {"blank_backs": True},
        {"answers": False, "certificate": True},
    ],
)
def test_a_thick_book_is_told_a_count_that_fits(trim, paper, most, more):
    settings = {"trim": trim, "paper": paper, **more}
    with pytest.raises(MazeError, match=f"at most {most}") as refusal:
        check_length(easy_book(900, **settings))
    fitting = easy_book(int(re.search(r"to (\d+) mazes", str(refusal.value))[1]), **settings)
    assert most - 6 <= len(Pagination(fitting).pages) <= most


def test_more_answers_to_a_page_are_suggested_when_that_is_enough():
    with pytest.raises(MazeError, match="Or print 2 answers to a page"):
        check_length(easy_book(300, answers_per_page=1))


@pytest.mark.parametrize("ages", AGE_LABELS)
@pytest.mark.parametrize("count", [1, 31, 100])
def test_an_age_band_shares_out_exactly_the_count(ages, count):
    counts = [section.count_of_mazes for section in sections_for(ages, count)]
    assert sum(counts) == count
    assert min(counts) >= max(1, max(counts) - 1)


def test_the_first_recipe_is_a_hundred_mazes_of_every_grade():
    recipe = first_recipe()
    assert [(s.grade, s.count_of_mazes) for s in recipe.sections] == [(g, 20) for g in GRADE_NAMES]
    assert recipe.printed_title == "100 Mazes"


def test_age_bands_mean_what_saved_recipes_expect():
    meanings = {ages: [s.cells or s.grade for s in sections_for(ages, 30)] for ages in AGE_LABELS}
    assert meanings == {
        "all": ["easy", "medium", "hard", "extreme", "evil"],
        "3-4": [25, 36, 49],
        "5-6": [64, 81, 100],
        "7-8": ["easy", "medium"],
        "9-10": ["easy", "medium", "hard"],
        "11-12": ["medium", "hard"],
        "13+": ["hard", "extreme", "evil"],
    }
