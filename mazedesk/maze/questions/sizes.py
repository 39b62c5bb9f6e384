"""How many boxes a question maze has. Sets are remade through these, so they never change."""

import re
from bisect import bisect_left
from collections.abc import Sequence
from math import isqrt

from mazedesk.errors import MazeError
from mazedesk.language import tr
from mazedesk.maze.classify import GRADE_NAMES
from mazedesk.maze.questions.rows import QuestionRow
from mazedesk.maze.shapes import Size

MOST_BOXES_A_SIDE = 10

_LADDER = ((3, 4), (4, 4), (4, 5), (5, 6), (6, 7), (7, 8))
"""The smallest, and then one for each grade."""
_USUAL = 2
_RUNG_OF_AGE = {"3-4": 0, "5-6": 1, "7-8": 2, "9-10": 3, "11-12": 3, "13+": 3}
_ROOM: dict[Size, tuple[int, int, int]] = {
    (7, 8): (12, 6, 6),
    (6, 7): (16, 8, 8),
    (5, 6): (24, 18, 9),
    (4, 5): (50, 30, 12),
    (4, 4): (50, 30, 12),
    (3, 5): (70, 36, 14),
}
"""The longest question, answer and word that a page of one maze shows at about 9 pt."""
_SHARED_PAGE = {1: (5, 100), 2: (3, 65), 4: (2, 50), 6: (1, 40)}
"""For so many mazes a page: the top rung, and how much of that room is left, in percent."""
_WIDE_LETTER = "[\u2e80-\ud7af]"
"""Not compiled here, which would add 9 ms to every launch."""


def usual_size(grade: str | None, rows: Sequence[QuestionRow] = ()) -> Size:
    return _suiting(GRADE_NAMES.index(grade) + 1 if grade else _USUAL, rows)


def size_for_age(
    age: str, step: int = 0, rows: Sequence[QuestionRow] = (), per_page: int = 1
) -> Size:
    """`step` is -1 for the easier group, and 1 for the harder."""
    top_rung, percent = _SHARED_PAGE[per_page]
    return _suiting(min(max(_RUNG_OF_AGE[age] + step, 0), top_rung), rows, percent)


def size_holding(cells: int) -> Size:
    """Upright, like a page."""
    across = min(max(isqrt(cells), 3), MOST_BOXES_A_SIDE)
    return across, max((2 * cells + across) // (2 * across), 3)


def grade_of_size(size: Size) -> str:
    counts = [across * down for across, down in _LADDER[1:-1]]
    return GRADE_NAMES[bisect_left(counts, size[0] * size[1])]


def check_size(size: Size) -> None:
    if max(size) > MOST_BOXES_A_SIDE:
        raise MazeError(
            tr("A question maze has at most {most} boxes a side.", most=MOST_BOXES_A_SIDE)
        )


def _suiting(rung: int, rows: Sequence[QuestionRow], percent: int = 100) -> Size:
    """Smaller for long texts, and for a list too short to fill the route."""
    most = _LADDER[rung][0] * _LADDER[rung][1]
    sizes = (size for size in _ROOM if size[0] * size[1] <= most and _suits(size, rows, percent))
    return next(sizes, _LADDER[0])


def _suits(size: Size, rows: Sequence[QuestionRow], percent: int) -> bool:
    question, answer, word = (length * percent // 100 for length in _ROOM[size])
    # A Chinese character is as wide as two letters, and a line may break after it.
    lines = [[re.sub(_WIDE_LETTER, "x ", cell) for cell in row.cells] for row in rows]
    return not 0 < len(rows) < size[0] * size[1] * 9 // 20 - 1 and all(
        len(text) <= question
        and max(map(len, answers)) <= answer
        and max(len(each) for cell in (text, *answers) for each in cell.split(" ")) <= word
        for text, *answers in lines
    )
