"""Books that are ready to sell. Recipes name these, so their sections never change."""

from collections.abc import Mapping
from typing import Any, NamedTuple

from mazedesk.books.recipe import Section, pairs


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


PRESETS: dict[str, Preset] = {}
