"""Counting to a chosen last number."""

from mazedesk import limits
from mazedesk.errors import MazeError
from mazedesk.language import tr

_FEWEST_NUMBERS = 2
_CELLS_FOR_EACH_NUMBER = 6
_MOST_ON_AN_ORDINARY_ROUTE = 20


def last_number(step: int, up_to: int) -> int:
    """The last that the counting says: by 3s up to 20, it is 18."""
    if not _FEWEST_NUMBERS <= up_to // step <= limits.LONGEST_MESSAGE:
        raise MazeError(
            tr(
                "Counting by {step} can go up to a number from {least} to {most}.",
                step=step,
                least=_FEWEST_NUMBERS * step,
                most=limits.LONGEST_MESSAGE * step,
            )
        )
    return up_to - up_to % step


def cells_for_long_count(step: int, up_to: int) -> int:
    """The cells of a winding maze whose route will hold it; 0 if an ordinary maze will do."""
    count = min(up_to // step, limits.LONGEST_MESSAGE) if step else 0
    return _CELLS_FOR_EACH_NUMBER * count if count > _MOST_ON_AN_ORDINARY_ROUTE else 0
