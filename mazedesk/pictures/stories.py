"""Stories: a picture at the start, one at the finish, and a sentence that says what to do."""

from collections.abc import Mapping
from functools import cache
from typing import NamedTuple

from mazedesk.pictures.tables import by_language, in_current_language, table_rows


class Story(NamedTuple):
    name: str
    theme: str
    start: str
    """A library picture's name, as `finish` is."""
    finish: str
    texts: Mapping[str, str]

    @property
    def text(self) -> str:
        return in_current_language(self.texts)


class StoryTheme(NamedTuple):
    name: str
    labels: Mapping[str, str]
    is_holiday: bool
    outlines: tuple[str, ...]
    decorations: tuple[str, ...]
    """Library pictures for empty corners."""
    picture: str
    """The library picture that stands for it."""

    @property
    def label(self) -> str:
        return in_current_language(self.labels)


@cache
def stories() -> dict[str, Story]:
    told = (
        Story(
            f"{row['start']}-{row['finish']}",
            row["theme"],
            row["start"],
            row["finish"],
            by_language(row),
        )
        for row in table_rows("stories")
    )
    return {story.name: story for story in told}


@cache
def themes() -> dict[str, StoryTheme]:
    return {
        row["name"]: StoryTheme(
            row["name"],
            by_language(row),
            row["holiday"] == "yes",
            tuple(row["outlines"].split()),
            tuple(row["decorations"].split()),
            row["picture"],
        )
        for row in table_rows("themes")
    }
