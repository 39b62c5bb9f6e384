"""A book's recipe as TOML, read and written. docs/books.md gives the format."""

import json
import re
import tomllib
from collections.abc import Callable, Mapping
from pathlib import Path
from typing import Any

import tomli_w

from mazedesk import limits
from mazedesk.art.style import Style
from mazedesk.books import kdp
from mazedesk.books.presets import AGE_LABELS, USUAL_COUNT, sections_for
from mazedesk.books.recipe import (
    ANSWERS_PER_PAGE,
    COVER_COLORS,
    YEARS,
    Recipe,
    Section,
    shape_labels,
)
from mazedesk.errors import MazeError, one_of, quoted, whole_number
from mazedesk.language import tr
from mazedesk.maze.classify import GRADE_NAMES
from mazedesk.read.files import read_file
from mazedesk.read.text import clean_text
from mazedesk.settings import settings_of

FORMAT = 1

_MOST_DOTS_A_LINE = 250
_LONGEST_LINE = 3000
Reader = Callable[[object], object]


def read_recipe(path: Path) -> Recipe:
    content = read_file(path, limits.LARGEST_RECIPE_BYTES)
    try:
        text = content.decode(json.detect_encoding(content))
    except UnicodeDecodeError:
        text = content.decode("cp1252", errors="replace")  # Notepad's "ANSI"
    return parse_recipe(text)


def parse_recipe(text: str) -> Recipe:
    table = _table_in(text)
    version = table.get("format")
    if type(version) is int and version > FORMAT:
        raise MazeError(tr("This recipe comes from a newer MazeDesk. Update to open it."))
    values = _values(table, _BOOK_KEYS)
    values.pop("format", None)
    sections, ages, count = (values.pop(key, None) for key in ("section", "ages", "count"))
    if sections and (ages or count):
        raise MazeError(
            tr(
                "Give either [[section]] tables, each with its count, "
                "or ages and a count, not both."
            )
        )
    if not sections and not ages:
        raise MazeError(
            tr(
                "The recipe has no mazes. Add a [[section]] with a grade and a count, "
                'or ages = "7-8".'
            )
        )
    style = Style(**{key: values.pop(key) for key in _LOOK_KEYS if key in values})
    return Recipe(sections or sections_for(ages, count or USUAL_COUNT), style=style, **values)


def recipe_text(recipe: Recipe) -> str:
    """`parse_recipe` gives the same recipe back."""
    book = {"format": FORMAT, **recipe._asdict(), **recipe.style.to_store()}
    del book["sections"], book["style"]
    sections = (
        {
            "grade": s.grade,
            "count": s.count_of_mazes,
            "cells": s.cells,
            "title": s.title,
            "shapes": s.shapes,
        }
        for s in recipe.sections
    )
    # Written one by one, or short sections would become inline tables, which are hard to edit.
    return "\n[[section]]\n".join(
        tomli_w.dumps({key: value for key, value in table.items() if value not in (None, "")})
        for table in (book, *sections)
    )


def _table_in(text: str) -> dict[str, Any]:
    # Text copied from a web page has no-break spaces.
    lines = re.split("\r\n|\r|\n", text.replace("\xa0", " ").rstrip("\x1a"))
    # tomllib takes quadratic time over the parts of a dotted key, and str() refuses huge numbers.
    if any(line.count(".") > _MOST_DOTS_A_LINE or len(line) > _LONGEST_LINE for line in lines):
        raise MazeError(tr("This file is not a book recipe."))
    try:
        return tomllib.loads("\n".join(lines))
    except tomllib.TOMLDecodeError as error:
        at = re.search(r"at line (\d+)", str(error))
        number = int(at[1]) if at else len("\n".join(lines).rstrip().split("\n"))
        raise _bad_line(number, lines[number - 1].strip(), str(error)) from error
    except RecursionError as error:
        raise MazeError(tr("This file is not a book recipe.")) from error


def _bad_line(number: int, line: str, complaint: str) -> MazeError:
    if re.search("[=,[]\\s*[“”‘’„]", line):
        advice = tr('Use straight quotation marks, like "this".')
    elif "overwrite" in complaint or "twice" in complaint:
        advice = tr("That key is given twice. Each section begins with a line [[section]].")
    else:
        advice = tr('Write each setting like count = 20, with text in quotes, like grade = "easy".')
    message = tr(
        "Line {number} of the recipe is not valid TOML: {line}.", number=number, line=quoted(line)
    )
    return MazeError(f"{message} {advice}")


def _values(table: Mapping[str, object], readers: Mapping[str, Reader]) -> dict[str, Any]:
    values = {}
    for written, value in table.items():
        key = one_of(tr("key"), written, readers)
        if key in values:
            raise MazeError(tr("The key {key} is given twice.", key=quoted(key)))
        values[key] = readers[key](value)
    return values


def _text(key: str) -> Reader:
    def read(value: object) -> str:
        if not isinstance(value, str):
            message = tr(
                "The {key} must be text in quotes, not {value}.", key=key, value=quoted(value)
            )
            raise MazeError(message)
        if len(text := clean_text(value)) > limits.LONGEST_TITLE:
            message = tr(
                "The {key} is too long: it can have {most} characters.",
                key=key,
                most=limits.LONGEST_TITLE,
            )
            raise MazeError(message)
        return text

    return read


def _trim(value: object) -> str:
    if isinstance(value, str):
        value = re.sub(r'\s|inch(es)?|in|"', "", value.lower()).replace("×", "x").replace(",", ".")
    return one_of("trim", value, kdp.TRIMS)


def _answers_per_page(value: object) -> int:
    choices = list(map(str, ANSWERS_PER_PAGE))
    if type(value) is int and value not in ANSWERS_PER_PAGE:
        raise MazeError(
            tr(
                "{value} is not a valid {name}. Did you mean {nearest}? Choose from: {choices}.",
                value=quoted(value),
                name="answers_per_page",
                nearest=quoted(min(ANSWERS_PER_PAGE, key=lambda count: abs(count - value))),
                choices=", ".join(choices),
            )
        )
    return int(one_of(tr("number for answers_per_page"), _digits(value), choices))


def _digits(value: object) -> object:
    return str(value) if type(value) is int and abs(value) < limits.LARGEST_SEED else value


def _switch(value: object) -> bool:
    return (
        value
        if isinstance(value, bool)
        else one_of("spine_text", value, ("true", "false")) == "true"
    )


def _shapes(value: object) -> tuple[str, ...]:
    names = value if isinstance(value, list) else [value]
    if not 0 < len(names) <= limits.MOST_SECTION_SHAPES:
        raise MazeError(tr("List from 1 to {most} shapes.", most=limits.MOST_SECTION_SHAPES))
    return tuple(one_of("shape", name, shape_labels()) for name in names)


def _sections(value: object) -> tuple[Section, ...]:
    tables = value if isinstance(value, list) else [value]
    if len(tables) > limits.MOST_BOOK_SECTIONS:
        raise MazeError(tr("A book can have {most} sections.", most=limits.MOST_BOOK_SECTIONS))
    sections = []
    for number, table in enumerate(tables, 1):
        try:
            sections.append(_section(table))
        except MazeError as error:
            message = tr("In section {number}: {problem}", number=number, problem=error)
            raise MazeError(message) from error
    return tuple(sections)


def _section(table: object) -> Section:
    if not isinstance(table, dict):
        raise MazeError(tr("Each section begins with a line [[section]]."))
    for key in table:
        if key in _BOOK_KEYS and key not in _SECTION_KEYS:
            message = tr(
                "Move {key} above the first [[section]]: it is for the whole book.", key=quoted(key)
            )
            raise MazeError(message)
    values = _values(table, _SECTION_KEYS)
    for key in ("grade", "count"):
        if key not in values:
            raise MazeError(tr("The key {key} is missing.", key=quoted(key)))
    return Section(count_of_mazes=values.pop("count"), **values)


def _count(value: object) -> int:
    return whole_number("count", value, 1, limits.MOST_MAZES)


# Messages name keys as the file spells them, so those names are not translated.
_SECTION_KEYS: dict[str, Reader] = {
    "grade": lambda value: one_of("grade", value, GRADE_NAMES),
    "count": _count,
    "shapes": _shapes,
    "cells": lambda value: whole_number(
        "cells", value, limits.FEWEST_BOOK_CELLS, limits.MOST_BOOK_CELLS
    ),
    "title": _text("title"),
}
_LOOK_KEYS = {key: setting.check for key, setting in settings_of(Style).items()}
_BOOK_KEYS: dict[str, Reader] = {
    "format": lambda value: one_of("format", _digits(value), [str(FORMAT)]),
    "title": _text("title"),
    "subtitle": _text("subtitle"),
    "author": _text("author"),
    "year": lambda value: whole_number("year", value, *YEARS),
    "trim": _trim,
    "paper": lambda value: one_of("paper", value, kdp.STOCKS),
    "seed": lambda value: whole_number("seed", value, 0, limits.LARGEST_SEED),
    "answers_per_page": _answers_per_page,
    "cover": lambda value: one_of("cover", value, COVER_COLORS),
    "spine_text": _switch,
    "ages": lambda value: one_of(tr("age band for ages"), value, AGE_LABELS),
    "count": _count,
    "section": _sections,
    **_LOOK_KEYS,
}
