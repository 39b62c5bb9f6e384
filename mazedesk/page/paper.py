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


LETTER = Paper(612, 792)
PAPERS = {
    "letter": LETTER,
    "a4": Paper(210 * POINTS_PER_MM, 297 * POINTS_PER_MM),
    "legal": Paper(612, 1008),
}
PAPER_LABELS = {"letter": phrase("US Letter"), "a4": phrase("A4"), "legal": phrase("US Legal")}


def paper_named(name: object) -> Paper:
    return PAPERS[one_of(tr("paper"), name, PAPERS)]
