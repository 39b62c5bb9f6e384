"""Labels a game's route against the others of its mode."""

from typing import NamedTuple

from mazedesk.language import phrase, tr
from mazedesk.maze.maze import Maze


class LabelBounds(NamedTuple):
    """The largest values in the lower and the middle third."""

    length: tuple[int, int]
    junctions: tuple[int, int]


# Printed by `python -m tests.measurements.modes`.
LABEL_BOUNDS = {
    ("quick", "square"): LabelBounds((21, 27), (5, 6)),
    ("quick", "hex"): LabelBounds((21, 26), (5, 6)),
    ("quick", "triangle"): LabelBounds((19, 23), (5, 7)),
    ("quick", "circle"): LabelBounds((22, 27), (5, 6)),
    ("large", "square"): LabelBounds((109, 139), (19, 23)),
    ("large", "hex"): LabelBounds((104, 140), (19, 23)),
    ("large", "triangle"): LabelBounds((100, 129), (19, 22)),
    ("large", "circle"): LabelBounds((109, 141), (19, 23)),
    ("perfect", "square"): LabelBounds((61, 73), (8, 10)),
    ("perfect", "hex"): LabelBounds((59, 71), (9, 10)),
    ("perfect", "triangle"): LabelBounds((62, 73), (8, 10)),
    ("perfect", "circle"): LabelBounds((59, 71), (8, 10)),
    ("fog", "square"): LabelBounds((38, 49), (8, 10)),
    ("fog", "hex"): LabelBounds((38, 50), (8, 10)),
    ("fog", "triangle"): LabelBounds((34, 43), (8, 10)),
    ("fog", "circle"): LabelBounds((36, 47), (8, 9)),
    ("bridges", "square"): LabelBounds((45, 51), (15, 18)),
    ("floors", "square"): LabelBounds((48, 56), (10, 12)),
    ("floors", "hex"): LabelBounds((50, 58), (11, 13)),
    ("floors", "triangle"): LabelBounds((48, 56), (11, 13)),
    ("floors", "circle"): LabelBounds((56, 65), (11, 13)),
    ("daily-small", "square"): LabelBounds((21, 23), (8, 10)),
    ("daily-medium", "square"): LabelBounds((33, 37), (15, 17)),
    ("daily-large", "square"): LabelBounds((51, 57), (23, 27)),
    ("daily-challenge", "square"): LabelBounds((115, 147), (16, 19)),
}
_LENGTHS = (phrase("Short route"), phrase("Medium route"), phrase("Long route"))
_JUNCTIONS = (phrase("Few junctions"), phrase("Some junctions"), phrase("Many junctions"))


def labels_of(mode: str, maze: Maze) -> list[str]:
    """One for length and one for junctions passed; none if the mode makes no mazes of its own."""
    thirds = LABEL_BOUNDS.get((mode, maze.spec.board.shape))
    if thirds is None:
        return []
    return [
        tr(_LENGTHS[sum(maze.figures.solution_length > cut for cut in thirds.length)]),
        tr(_JUNCTIONS[sum(maze.figures.decisions > cut for cut in thirds.junctions)]),
    ]
