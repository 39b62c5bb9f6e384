"""`mazedesk list`: what the options that take a name can be given."""

import argparse
import json
from collections.abc import Callable, Iterator
from typing import Any

from mazedesk.errors import one_of
from mazedesk.language import LANGUAGES, current_language, tr
from mazedesk.maze.cutting.outlines import OUTLINES
from mazedesk.pictures.library import library
from mazedesk.pictures.stories import stories, themes

_Rows = Iterator[dict[str, object]]


def add_commands(commands: Any) -> None:
    listing = commands.add_parser(
        "list", help="list stories, themes, pictures or outlines, a JSON object a line"
    )
    listing.add_argument("kind", metavar="|".join(_LISTS), help="what to list")
    listing.add_argument("--language", metavar="|".join(LANGUAGES), help="of texts and labels")
    listing.set_defaults(run=_list)


def _list(namespace: argparse.Namespace) -> None:
    rows = _LISTS[one_of(tr("list"), namespace.kind, _LISTS)]
    for row in rows(one_of(tr("language"), namespace.language or current_language(), LANGUAGES)):
        print(json.dumps(row))


def _stories(language: str) -> _Rows:
    for name, story in stories().items():
        ends = {"start": story.start, "finish": story.finish}
        yield {"name": name, "theme": story.theme, **ends, "text": story.texts[language]}


def _themes(language: str) -> _Rows:
    for name, theme in themes().items():
        yield {
            "name": name,
            "label": theme.labels[language],
            "holiday": theme.is_holiday,
            "outlines": theme.outlines,
            "decorations": theme.decorations,
        }


def _pictures(language: str) -> _Rows:
    for name, picture in library().items():
        label = picture.labels[language]
        yield {"name": name, "emoji": picture.emoji, "label": label, "themes": picture.themes}


def _outlines(language: str) -> _Rows:
    for name, outline in OUTLINES.items():
        yield {
            "name": name,
            "label": outline.labels[language],
            "picture": outline.picture,
            "least_cells": outline.least_cells,
        }


_LISTS: dict[str, Callable[[str], _Rows]] = {
    "stories": _stories,
    "themes": _themes,
    "pictures": _pictures,
    "outlines": _outlines,
}
