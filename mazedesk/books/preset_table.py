"""Books that are ready to sell. Recipes name these, so their sections never change."""

from collections.abc import Mapping
from typing import Any, NamedTuple

from mazedesk.books.recipe import Section, pairs
from mazedesk.language import phrase


class Preset(NamedTuple):
    label: str
    mazes: int
    words: Mapping[str, str]
    """Fields of `Recipe` that are translated, and that the author will change."""
    settings: Mapping[str, Any]
    look: Mapping[str, object]
    sections: tuple[Section, ...]
    """They share the mazes evenly."""


def _section(
    title: str,
    grade: str,
    shapes: str,
    cells: int | None = None,
    look: Mapping[str, object] | None = None,
    **options: object,
) -> Section:
    return Section(
        grade, 0, tuple(shapes.split()), cells, title, pairs(options), look=pairs(dict(look or {}))
    )


def _preset_settings(design: str, color: str, **others: object) -> dict[str, Any]:
    return {"cover_design": design, "cover": color, **others}


_ROADS = {"walls": "paths"}
_FOR_CHILDREN = {"belongs_to": True, "certificate": True, "tallness": 85}

PRESETS = {
    "kids-4-8": Preset(
        phrase("Kids 4 to 8"),
        50,
        {
            "title": phrase("My Big Book of Mazes"),
            "subtitle": phrase("A new story on every page, for ages 4 to 8"),
        },
        _preset_settings("playful", "blue", blank_backs=True, answers_per_page=9, **_FOR_CHILDREN),
        {"story": "any", "walls": "paths", "edge": "smooth"},
        (
            _section(phrase("First steps"), "easy", "square", 30, size=(6, 5)),
            _section(phrase("A little bigger"), "easy", "square hex", 48),
            _section(
                phrase("Fun shapes"),
                "easy",
                "fish apple cat house star duck mushroom rabbit crown rocket",
                90,
                {"walls": "rounded"},
            ),
            _section(phrase("Over and under"), "easy", "square", 90, bridges=50),
            _section(
                phrase("Maze champions"),
                "medium",
                "square butterfly hex whale circle elephant square car hex dinosaur",
                170,
                {"walls": "rounded"},
            ),
        ),
    ),
    "kids-8-12": Preset(
        phrase("Kids 8 to 12"),
        72,
        {
            "title": phrase("Amazing Mazes"),
            "subtitle": phrase("Bridges, towers and hidden pictures, for ages 8 to 12"),
        },
        _preset_settings("playful", "purple", **_FOR_CHILDREN),
        {"story": "any", "walls": "rounded", "edge": "smooth"},
        (
            _section(phrase("Warming up"), "medium", "square hex circle triangle"),
            _section(
                phrase("Fun shapes"),
                "medium",
                "dinosaur butterfly cat rocket whale elephant owl star dolphin crown trex panda",
                280,
            ),
            _section(phrase("Over and under"), "medium", "square", 300, _ROADS, bridges=50),
            _section(phrase("Up the stairs"), "hard", "square", 420, levels=2),
            _section(phrase("Maze champions"), "hard", "square hex triangle", 700, style="tricky"),
            _section(
                phrase("Hidden pictures"),
                "extreme",
                "heart fish star cat rocket butterfly moon duck house rabbit crown dinosaur",
                750,
                {"story": "none", "walls": "classic"},
                hidden=True,
            ),
        ),
    ),
    "adults": Preset(
        phrase("Adults"),
        100,
        {
            "title": phrase("Devious Mazes"),
            "subtitle": phrase("Bridges, floors and wrong turns that look right"),
        },
        _preset_settings("modern", "blue"),
        {},
        (
            _section(phrase("Tricky"), "hard", "square hex triangle", style="tricky"),
            _section(phrase("Bridges"), "extreme", "square", None, _ROADS, bridges=50),
            _section(phrase("Floors"), "extreme", "square", 1000, levels=2),
            _section(phrase("The long way"), "evil", "square hex circle triangle"),
            _section(phrase("No mercy"), "evil", "square", 1800, bridges=60, levels=2),
        ),
    ),
    "large-print": Preset(
        phrase("Large print"),
        84,
        {
            "title": phrase("Relaxing Mazes"),
            "subtitle": phrase("Wide paths, bold lines and all the answers"),
        },
        # Its spine is too thin for large type.
        _preset_settings("clear", "green", large_print=True, spine_text=False),
        {"wall_weight": 1.7, "edge": "smooth"},
        (
            _section("", "easy", "square hex circle", 100),
            _section("", "medium", "square circle hex"),
            _section("", "hard", "square hex circle", 420),
        ),
    ),
    "math": Preset(
        phrase("Math practice"),
        60,
        {
            "title": phrase("Math Mazes"),
            "subtitle": phrase("Add, subtract, multiply and divide your way through"),
        },
        _preset_settings("playful", "teal", answers_per_page=2, **_FOR_CHILDREN),
        {"story": "any"},
        (
            _section(phrase("Adding to 20"), "easy", "square", math="add", up_to=20),
            _section(phrase("Subtracting from 20"), "easy", "square", math="subtract", up_to=20),
            _section(phrase("Up to 100"), "medium", "square", math="mixed", up_to=100),
            _section(phrase("Times tables"), "medium", "square", math="multiply"),
            _section(phrase("Dividing"), "hard", "square", math="divide"),
            _section(phrase("All mixed up"), "hard", "square", math="mixed"),
        ),
    ),
}
