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
    ("quick", "square"): LabelBounds((31, 39), (5, 6)),
    ("quick", "hex"): LabelBounds((32, 39), (5, 7)),
    ("quick", "triangle"): LabelBounds((26, 32), (6, 7)),
    ("quick", "circle"): LabelBounds((32, 40), (5, 7)),
    ("large", "square"): LabelBounds((154, 195), (23, 29)),
    ("large", "hex"): LabelBounds((156, 195), (24, 31)),
    ("large", "triangle"): LabelBounds((139, 173), (22, 28)),
    ("large", "circle"): LabelBounds((153, 191), (23, 30)),
    ("perfect", "square"): LabelBounds((89, 98), (8, 10)),
    ("perfect", "hex"): LabelBounds((87, 95), (9, 12)),
    ("perfect", "triangle"): LabelBounds((88, 97), (9, 11)),
    ("perfect", "circle"): LabelBounds((86, 95), (9, 10)),
    ("fog", "square"): LabelBounds((56, 70), (9, 11)),
    ("fog", "hex"): LabelBounds((57, 71), (10, 12)),
    ("fog", "triangle"): LabelBounds((49, 62), (9, 12)),
    ("fog", "circle"): LabelBounds((51, 65), (8, 11)),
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
