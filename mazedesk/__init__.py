"""MazeDesk makes mazes to print and to play. Only the names exported here are public."""

from mazedesk.api import load, make, save
from mazedesk.errors import MazeError
from mazedesk.maze.maze import Maze
from mazedesk.version import VERSION as __version__

__all__ = ["Maze", "MazeError", "__version__", "load", "make", "save"]
