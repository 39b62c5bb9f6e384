"""Carves a maze around a picture, and says beforehand whether that will work."""

from collections.abc import Iterator
from functools import lru_cache
from itertools import islice, pairwise

from mazedesk.errors import MazeError
from mazedesk.language import tr
from mazedesk.maze.board import Board
from mazedesk.maze.carving import Carving
from mazedesk.maze.cutting.joining import pieces_of
from mazedesk.maze.ends import End
from mazedesk.maze.hidden.background import wrong_turns
from mazedesk.maze.hidden.route import LEAST_COVERED_PERCENT, route_over
from mazedesk.maze.lattice import Anchor
from mazedesk.maze.rng import Stream, derive, mulberry32
from mazedesk.progress import Progress, ignore_progress

_MOST_ATTEMPTS = 40
_FEWEST_CELLS = 50
_TOO_SLOW_TO_TRY_THRICE = 5000


def too_fine() -> MazeError:
    return MazeError(
        tr("This picture is too fine to hide. Choose a bolder one, or a shorter word.")
    )


def carve_hidden(board: Board, leftward: bool, seed: int, progress: Progress) -> Carving:
    routes = _routes(board, seed, progress) if _is_bold(board) else iter(())
    route = next(filter(None, islice(routes, _MOST_ATTEMPTS)), None)
    if route is None:
        raise too_fine()
    ends = End(route[0], True, Anchor.LEFT), End(route[-1], True, Anchor.RIGHT)
    if leftward:
        route, ends = route[::-1], (ends[1], ends[0])
    draws = mulberry32(derive(seed, Stream.HIDDEN))
    rest = wrong_turns(board.grid(), board.size[0], route, draws)
    return Carving([*pairwise(route), *rest], ends=ends)


@lru_cache(maxsize=64)
def can_hide(board: Board) -> bool:
    """Whether attempts succeed so often that any number is all but sure to give a maze."""
    if not _is_bold(board):
        return False
    attempts = map(bool, _routes(board, 0, ignore_progress))
    first = next(attempts)
    if board.grid().count >= _TOO_SLOW_TO_TRY_THRICE:
        return first
    return first if first == next(attempts) else next(attempts)


def _routes(board: Board, seed: int, progress: Progress) -> Iterator[list[int]]:
    for attempt in range(_MOST_ATTEMPTS):
        progress(attempt / (attempt + 1))
        draws = mulberry32(derive(seed, Stream.HIDDEN, attempt))
        yield route_over(board.grid(), board.size[0], board.picture(), draws)


def _is_bold(board: Board) -> bool:
    """A route can go into a limb and out again only where the limb is two cells wide."""
    picture, grid, across = board.picture(), board.grid(), board.size[0]
    if picture.count(1) < _FEWEST_CELLS or any(picture[cell] for cell in grid.exposed):
        return False
    wide: set[int] = set()
    parts = pieces_of(grid.lattice, picture)
    for part in parts:
        for cell in part:
            if picture[cell + 1] and picture[cell + across] and picture[cell + across + 1]:
                wide.update((cell, cell + 1, cell + across, cell + across + 1))
    return all(
        100 * len(wide.intersection(part)) >= LEAST_COVERED_PERCENT * len(part) for part in parts
    )
