"""The board of a question maze: a line of text needs more width than height."""

from mazedesk.maze.geometry import CORRIDOR
from mazedesk.maze.shapes.square import SquareLattice


class WideLattice(SquareLattice):
    """Numbered as squares are. Only where its cells are drawn differs."""

    unit = (CORRIDOR * 7 // 10, CORRIDOR // 2)
