"""Chooses a book's mazes and their order. docs/books.md gives the derivation, which is frozen."""

import hashlib
import pickle
import zlib
from array import array
from collections import Counter
from collections.abc import Callable, Iterable, Sequence
from functools import lru_cache
from itertools import cycle, islice
from math import isqrt
from typing import NamedTuple

from mazedesk import limits
from mazedesk.art.geometry import MazeGeometry
from mazedesk.books.recipe import Recipe, shape_labels
from mazedesk.errors import MazeError
from mazedesk.language import tr
from mazedesk.maze.classify import GRADE_LABELS, GRADE_NAMES
from mazedesk.maze.grade import GRADES, clears_band, search
from mazedesk.maze.maze import Maze
from mazedesk.maze.measure import Figures
from mazedesk.maze.options import Options
from mazedesk.maze.reach import is_hopeless
from mazedesk.maze.rng import Stream, derive
from mazedesk.maze.shapes import SHAPES
from mazedesk.maze.spec import Spec
from mazedesk.progress import Progress, ignore_progress

_MOST_SEARCHES = 12
_TALLNESS = {
    "5x8": 135,
    "5.5x8.5": 135,
    "6x9": 130,
    "6.14x9.21": 130,
    "7x10": 125,
    "8x10": 110,
    "8.5x8.5": 90,
    "8.5x11": 115,
    "8.27x11.69": 125,
}
"""The height of a board that fills the page, as a percentage of its width."""


class PuzzleKind(NamedTuple):
    """Mazes that differ only by their number."""

    grade: str
    shape: str
    cells: int | None
    tallness: int


class PuzzleSearch(NamedTuple):
    """One search. It is small, since it is sent to another process."""

    kind: PuzzleKind
    seed: int


class BookPuzzle(NamedTuple):
    """A maze that was found, without its cells: `build(spec)` gives them again."""

    spec: Spec
    figures: Figures
    fingerprint: bytes
    pickled: bytes
    """Its geometry. As objects, a thick book's would fill hundreds of megabytes."""

    @property
    def geometry(self) -> MazeGeometry:
        geometry: MazeGeometry = pickle.loads(self.pickled)
        return geometry

    @property
    def difficulty(self) -> int:
        return self.figures.solution_length + self.figures.wrong_turn_depth


FindAll = Callable[[Sequence[PuzzleSearch]], Iterable[BookPuzzle | None]]
"""Gives what `find` makes of each request, in order."""


def kinds_of(recipe: Recipe) -> list[PuzzleKind]:
    """The kind of each puzzle, in the book's order."""
    return [
        PuzzleKind(section.grade, shape, section.cells, _TALLNESS[recipe.trim])
        for section in recipe.rising_sections
        for shape in islice(cycle(section.shapes), section.count_of_mazes)
    ]


@lru_cache(maxsize=256)
def options_for(kind: PuzzleKind) -> Options:
    """With seed 0."""
    if kind.shape not in SHAPES:
        return Options(outline=kind.shape, grade=kind.grade, cells=kind.cells, seed=0)
    options = Options(shape=kind.shape, grade=kind.grade, cells=kind.cells, seed=0)
    if SHAPES[kind.shape].has_rings:
        return options
    across, down = options.board().size
    rows = max(limits.SHORTEST_SIDE, (isqrt(4 * down * down * kind.tallness // 100) + 1) // 2)
    columns = max(limits.SHORTEST_SIDE, (2 * across * down + rows) // (2 * rows))
    return options.changed(size=(columns, rows))


def find(request: PuzzleSearch) -> BookPuzzle | None:
    """None if the search ends without a maze that deserves the grade."""
    grade = request.kind.grade
    maze = search(options_for(request.kind).changed(seed=request.seed).spec(), grade)
    if maze.figures.grade != grade or not clears_band(maze, grade):
        return None
    geometry = MazeGeometry(maze)
    # Worked out here, in the process that found the maze, to spread the drawing over the cores.
    _ = geometry.walls, geometry.route
    return BookPuzzle(maze.spec, maze.figures, fingerprint(maze), pickle.dumps(geometry))


def fingerprint(maze: Maze) -> bytes:
    """The same for the same walls, in whatever order they were opened."""
    count = maze.grid.count
    keys = sorted([a * count + b if a < b else b * count + a for a, b in maze.passages])
    return hashlib.blake2b(array("L", keys), digest_size=12).digest()


def choose_puzzles(
    recipe: Recipe, find_all: FindAll, progress: Progress = ignore_progress
) -> list[BookPuzzle]:
    """Shapes keep their turns, and each kind's mazes are dealt to its places easiest first."""
    order = kinds_of(recipe)
    wanted = Counter(order)
    for kind in wanted:
        progress(0)
        if kind.cells and is_hopeless(options_for(kind).spec(), kind.grade):
            raise _out_of_reach(kind)
    found: dict[PuzzleKind, list[BookPuzzle]] = {kind: [] for kind in wanted}
    seen: set[bytes] = set()
    places = [(kind, index) for kind, count in wanted.items() for index in range(count)]
    for attempt in range(_MOST_SEARCHES):
        requests = [PuzzleSearch(kind, _seed(recipe.seed, kind, i, attempt)) for kind, i in places]
        unfilled = []
        misses: Counter[PuzzleKind] = Counter()
        for place, puzzle in zip(places, find_all(requests), strict=True):
            kind = place[0]
            if puzzle and puzzle.fingerprint not in seen:
                seen.add(puzzle.fingerprint)
                found[kind].append(puzzle)
            else:
                unfilled.append(place)
                misses[kind] += 1
                # A failed search is a long one, so a hopeless kind is given up early.
                if misses[kind] >= _MOST_SEARCHES and not found[kind]:
                    raise _out_of_reach(kind)
            progress(len(seen) / len(order))
        if not (places := unfilled):
            break
    else:
        raise _out_of_reach(places[0][0])
    rising = {
        kind: iter(sorted(puzzles, key=lambda puzzle: (puzzle.difficulty, puzzle.spec.seed)))
        for kind, puzzles in found.items()
    }
    return [next(rising[kind]) for kind in order]


def _seed(book_seed: int, kind: PuzzleKind, index: int, attempt: int) -> int:
    parts = (GRADE_NAMES.index(kind.grade), zlib.crc32(kind.shape.encode()), kind.cells or 0)
    return derive(book_seed, Stream.BOOK, *parts, index, attempt)


def _out_of_reach(kind: PuzzleKind) -> MazeError:
    return MazeError(
        tr(
            "There are not enough different mazes that measure as {grade} in the shape {shape} "
            "at about {cells} cells. Change that section’s cells, difficulty or shapes.",
            grade=tr(GRADE_LABELS[kind.grade]),
            shape=tr(shape_labels()[kind.shape]),
            cells=kind.cells or GRADES[kind.grade].cells,
        )
    )
