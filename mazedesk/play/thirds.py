"""Labels a game's route against the others of its mode."""

from typing import NamedTuple

from mazedesk.language import phrase, tr
from mazedesk.maze.maze import Maze


class Thirds(NamedTuple):
    """The largest values in the lower and the middle third."""

    length: tuple[int, int]
    junctions: tuple[int, int]


# Printed by `python -m tests.measurements.modes`.
THIRDS = {
    ("quick", "square"): Thirds((31, 39), (5, 6)),
    ("quick", "hex"): Thirds((32, 39), (5, 7)),
    ("quick", "triangle"): Thirds((26, 32), (6, 7)),
    ("quick", "circle"): Thirds((32, 40), (5, 7)),
    ("large", "square"): Thirds((154, 195), (23, 29)),
    ("large", "hex"): Thirds((156, 195), (24, 31)),
    ("large", "triangle"): Thirds((139, 173), (22, 28)),
    ("large", "circle"): Thirds((153, 191), (23, 30)),
    ("perfect", "square"): Thirds((89, 98), (8, 10)),
    ("perfect", "hex"): Thirds((87, 95), (9, 12)),
    ("perfect", "triangle"): Thirds((88, 97), (9, 11)),
    ("perfect", "circle"): Thirds((86, 95), (9, 10)),
    ("fog", "square"): Thirds((56, 70), (9, 11)),
    ("fog", "hex"): Thirds((57, 71), (10, 12)),
    ("fog", "triangle"): Thirds((49, 62), (9, 12)),
    ("fog", "circle"): Thirds((51, 65), (8, 11)),
    ("daily-small", "square"): Thirds((21, 23), (8, 10)),
    ("daily-medium", "square"): Thirds((33, 37), (15, 17)),
    ("daily-large", "square"): Thirds((51, 57), (23, 27)),
    ("daily-challenge", "square"): Thirds((115, 147), (16, 19)),
}
_LENGTHS = (phrase("Short route"), phrase("Medium route"), phrase("Long route"))
_JUNCTIONS = (phrase("Few junctions"), phrase("Some junctions"), phrase("Many junctions"))


def labels_of(mode: str, maze: Maze) -> list[str]:
    """One for length and one for junctions passed; none if the mode makes no mazes of its own."""
    thirds = THIRDS.get((mode, maze.spec.board.shape))
    if thirds is None:
        return []
    return [
        tr(_LENGTHS[sum(maze.figures.solution_length > cut for cut in thirds.length)]),
        tr(_JUNCTIONS[sum(maze.figures.decisions > cut for cut in thirds.junctions)]),
    ]
