"""Works out a maze's lines in the process that found it, which spreads the drawing over the cores.

The lines travel and wait as bytes: as objects, a thick book's would fill hundreds of megabytes.
"""

import pickle

from mazedesk.art.maze_art import ROUTE_WIDTH, MazeArt
from mazedesk.art.style import Style
from mazedesk.books.puzzles import BookPuzzle, PuzzleSearch, find, fingerprint
from mazedesk.drawing import Group, Path
from mazedesk.maze.maze import Maze


def find_and_trace(request: PuzzleSearch) -> BookPuzzle | None:
    if not (maze := find(request)):
        return None
    picture = MazeArt(maze)
    walls, route = pickle.dumps(picture.wall_edges), pickle.dumps(picture.route())
    return BookPuzzle(maze.spec, maze.figures, fingerprint(maze), walls, route)


class Tracing(MazeArt):
    """A puzzle's own walls and route, with the doors and labels that its whole lane shares."""

    def __init__(self, puzzle: BookPuzzle, of_same_lane: Maze, look: Style | None) -> None:
        super().__init__(of_same_lane, look)
        self._route = puzzle.route
        self.wall_edges = pickle.loads(puzzle.walls)

    def route(self, width: float = ROUTE_WIDTH) -> Group:
        group: Group = pickle.loads(self._route)
        lines = [line for line in group.items if isinstance(line, Path)]
        color = self.look.route_color
        return group._replace(items=[line._replace(width=width, stroke=color) for line in lines])
