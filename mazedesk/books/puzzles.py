"""A maze as a book keeps it."""

import hashlib
import pickle
from collections.abc import Callable, Hashable, Iterable, Sequence
from typing import NamedTuple, Protocol

from mazedesk.art.geometry import MazeGeometry
from mazedesk.maze.maze import Maze, build
from mazedesk.maze.measure import Figures
from mazedesk.maze.spec import Spec


class BookPuzzle(NamedTuple):
    """A maze that was found, without its cells: `build(spec)` gives them again."""

    spec: Spec
    figures: Figures
    fingerprint: bytes
    pickled: bytes
    """Its geometry. As objects, a thick book's would fill hundreds of megabytes."""
    is_stand_in: bool = False
    """Its place first gave a maze that another page has, so it depends on that page."""

    @classmethod
    def of(cls, maze: Maze) -> "BookPuzzle":
        geometry = MazeGeometry(maze)
        # Worked out here, in the process that found the maze, to spread the drawing over the cores.
        _ = geometry.walls, geometry.route
        return cls(maze.spec, maze.figures, fingerprint(maze), pickle.dumps(geometry))

    @property
    def geometry(self) -> MazeGeometry:
        geometry: MazeGeometry = pickle.loads(self.pickled)
        return geometry


class Search(Hashable, Protocol):
    """Gives one puzzle, or none. It is small, since it is sent to another process."""

    def run(self) -> BookPuzzle | None: ...


class Rebuild(NamedTuple):
    """The search for a maze whose code is known."""

    spec: Spec

    def run(self) -> BookPuzzle:
        return BookPuzzle.of(build(self.spec))


FindAll = Callable[[Sequence[Search]], Iterable[BookPuzzle | None]]
"""Gives what each search finds, in order."""
Found = dict[Search, BookPuzzle | None]
Puzzles = Sequence[BookPuzzle | None]
"""In the book's order. In a preview, None stands for one that is still being searched for."""


def fingerprint(maze: Maze) -> bytes:
    """The same for the same walls, in whatever order they were opened."""
    count = maze.grid.count
    keys = sorted([a * count + b if a < b else b * count + a for a, b in maze.passages])
    # Boards of boxes look alike, so a question maze is told by what it asks too.
    asked = sorted((cell, question.text) for cell, question in maze.questions.items())
    return hashlib.blake2b(repr((keys, asked)).encode(), digest_size=12).digest()
