"""Paper sizes, and the part of a sheet that is printed on."""

from typing import NamedTuple

from mazedesk.drawing import POINTS_PER_MM, Box
from mazedesk.errors import one_of
from mazedesk.language import phrase, tr

MARGIN = 12 * POINTS_PER_MM


class Paper(NamedTuple):
    """In points."""

    width: float
    height: float
    margins: tuple[float, float, float, float] = (MARGIN, MARGIN, MARGIN, MARGIN)
    """Left, top, right, bottom."""

    @property
    def printable(self) -> Box:
        left, top, right, bottom = self.margins
        return Box(left, top, self.width - left - right, self.height - top - bottom)

    def turned(self) -> "Paper":
        """On its side, with its top at the left."""
        left, top, right, bottom = self.margins
        return Paper(self.height, self.width, (bottom, left, top, right))


def _in_mm(width: int, height: int) -> Paper:
    return Paper(width * POINTS_PER_MM, height * POINTS_PER_MM)


LETTER = Paper(612, 792)
PAPERS = {
    "letter": LETTER,
    "a4": _in_mm(210, 297),
    "legal": Paper(612, 1008),
    "tabloid": Paper(792, 1224),
    "a3": _in_mm(297, 420),
    "a2": _in_mm(420, 594),
    "a1": _in_mm(594, 841),
    "a0": _in_mm(841, 1189),
}
PAPER_LABELS = {
    "letter": phrase("US Letter"),
    "a4": phrase("A4"),
    "legal": phrase("US Legal"),
    "tabloid": phrase("Tabloid"),
    "a3": phrase("A3"),
    "a2": phrase("A2"),
    "a1": phrase("A1"),
    "a0": phrase("A0"),
}


def paper_named(name: object) -> Paper:
    return PAPERS[one_of(tr("paper"), name, PAPERS)]
