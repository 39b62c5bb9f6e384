"""The built-in outlines, from tables in resources/pictures/. contours.py explains their drawings.

An outline's name is a token in codes, so a released drawing never changes: a better one gets a
new name. At 250 cells a cell is about five units wide, so limbs and holes are at least that.
"""

from collections.abc import Mapping
from functools import cache
from typing import NamedTuple

from mazedesk.errors import MazeError, not_valid, quoted
from mazedesk.language import tr
from mazedesk.maze.cutting.contours import painted
from mazedesk.maze.cutting.silhouette import Silhouette
from mazedesk.pictures.tables import by_language, in_current_language, table_rows


class Outline(NamedTuple):
    picture: str
    """The library picture that it shows, which gives it themes and search words."""
    labels: Mapping[str, str]
    least_cells: int
    drawing: str
    mirrored: bool

    @property
    def label(self) -> str:
        return in_current_language(self.labels)

    @property
    def contours(self) -> list[str]:
        return self.drawing.split(";")


def _outlines_in(table: str) -> dict[str, Outline]:
    return {
        row["name"]: Outline(
            row["picture"],
            by_language(row),
            int(row["least_cells"]),
            row["contours"],
            row["mirrored"] == "yes",
        )
        for row in table_rows(table)
    }


DRAWN_OUTLINES = _outlines_in("outlines-drawn")
"""The first release's: few enough to list."""
OUTLINES = DRAWN_OUTLINES | _outlines_in("outlines-library")


def outline_named(value: object) -> str:
    """By its own name, or by the name or emoji of the picture that it shows."""
    word = value.strip().lower() if isinstance(value, str) else ""
    if word in OUTLINES:
        return word
    from mazedesk.pictures.library import picture_named

    if picture := picture_named(word):
        # Commands and recipes must keep their mazes, so a later drawing never takes over.
        for name, outline in OUTLINES.items():
            if picture.name in (name, outline.picture):
                return name
        message = tr(
            "The picture {value} makes no outline that can be recognized.", value=quoted(value)
        )
    else:
        message = not_valid(tr("outline"), value, OUTLINES)
    raise MazeError(message + " " + tr("“mazedesk list outlines” names them all."))


def least_cells(name: str) -> int:
    """The fewest square cells at which an outline can be recognized."""
    return OUTLINES[name].least_cells


@cache
def silhouette_of(name: str) -> Silhouette:
    outline = OUTLINES[name]
    return painted(outline.contours, outline.mirrored)
