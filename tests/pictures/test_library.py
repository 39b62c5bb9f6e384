import re
from collections import Counter

import pytest

from mazedesk.language import LANGUAGES, use_language
from mazedesk.maze.cutting.outlines import OUTLINES
from mazedesk.pictures.library import library, picture_named
from mazedesk.pictures.searching import matches
from mazedesk.pictures.stories import stories, themes
from mazedesk.pictures.tables import table_rows


@pytest.mark.parametrize("table", ["pictures", "stories", "themes"])
def test_every_row_is_in_every_language(table):
    assert all(row[language] for row in table_rows(table) for language in LANGUAGES)


def test_no_row_hides_another():
    assert len(library()) == len(table_rows("pictures")) >= 400
    assert len(stories()) == len(table_rows("stories"))
    for language in LANGUAGES:
        assert len({story.texts[language] for story in stories().values()}) == len(stories())
        assert len({each.labels[language] for each in library().values()}) == len(library())


def test_every_picture_is_found_by_its_name_and_its_emoji():
    for name, picture in library().items():
        assert re.fullmatch(r"[a-z]+(-[a-z]+)*", name)
        assert picture.faces in ("left", "right", "front")
        assert picture.themes and set(picture.themes) <= set(themes())
        for spelling in (name, name.upper(), picture.emoji, picture.emoji + "\ufe0f"):
            assert picture_named(spelling) is picture


@pytest.mark.parametrize(
    ("text", "name"),
    [(" Fire truck ", "fire-truck"), ("🍎", "apple"), ("❤️", "heart"), ("👧🏽", "girl")],
)
def test_other_spellings(text, name):
    assert picture_named(text).name == name


@pytest.mark.parametrize("text", ["", "pet", "cat.png", "./cat", "🔫", "🐇🐇"])
def test_what_is_no_picture(text):
    assert picture_named(text) is None


@pytest.mark.parametrize(
    ("typed", "name"),
    [
        ("ARBOL", "oak"),
        ("murciélago", "bat"),
        ("fire tr", "fire-truck"),
        ("dogs", "poodle"),
        ("halloween", "owl"),
        ("🐢", "turtle"),
    ],
)
def test_search(typed, name):
    found = [name for name, picture in library().items() if matches(typed, picture.search_texts)]
    assert name in found
    assert len(found) < 25


def test_stories_fill_a_book_and_every_theme():
    counts = Counter(story.theme for story in stories().values())
    assert set(counts) == set(themes())
    assert min(counts.values()) >= 5
    assert sum(count for name, count in counts.items() if not themes()[name].is_holiday) >= 100
    assert not set(stories()) & {"none", "any", *themes()}


def test_stories_and_themes_name_only_what_exists():
    for story in stories().values():
        assert {story.start, story.finish} <= set(library())
    for theme in themes().values():
        assert theme.decorations and {theme.picture, *theme.decorations} <= set(library())
        assert theme.outlines and set(theme.outlines) <= set(OUTLINES)


def test_texts_follow_the_language():
    use_language("es")
    try:
        assert stories()["rabbit-carrot"].text == "Ayuda al conejo a encontrar la zanahoria"
        assert (library()["rabbit"].label, themes()["farm"].label) == ("Conejo", "Granja")
    finally:
        use_language("en")
