"""A game's link, which names the game as well as the maze: see docs/contributing/codes.md."""

import re
from datetime import date
from typing import NamedTuple

from mazedesk.errors import MazeError
from mazedesk.language import tr
from mazedesk.maze.checksum import GAME_LINK_PREFIX, game_part_of
from mazedesk.maze.code import decode
from mazedesk.maze.spec import Spec
from mazedesk.play.daily import daily_maze
from mazedesk.play.game import Game
from mazedesk.play.modes import MODES, OWN

_GAME_PART = re.compile(r"([a-z-]+)/(?:([0-9]{4}-[0-9]{2}-[0-9]{2})/(?:([0-9]{1,9})/)?)?")


class LinkedGame(NamedTuple):
    mode: str
    spec: Spec
    day: date | None = None
    number: int = 0


def link_to(game: Game) -> str:
    parts = (game.mode, game.day, game.number, game.maze.code)
    return GAME_LINK_PREFIX + "/".join(str(part) for part in parts if part)


def linked_game(link: str) -> LinkedGame:
    """The check characters cover only the maze, so the rest is checked against that."""
    spec = decode(link)
    match = _GAME_PART.fullmatch(game_part_of(link))
    if match is None:
        raise _typo()
    name, written_day, number = match[1], match[2], int(match[3] or 0)
    if name not in MODES:
        raise MazeError(
            tr("That link names a game that is unknown here. Check it, or update MazeDesk.")
        )
    mode = MODES[name]
    if bool(mode.daily) != bool(written_day):
        raise _typo()
    if not mode.daily:
        # A maze of another size would spoil the mode's best time.
        is_its_own = mode.cells and mode.spec(spec.board.shape, spec.seed) == spec
        return LinkedGame(name if is_its_own else OWN, spec)
    try:
        day = date.fromisoformat(written_day)
    except ValueError:
        raise _typo() from None
    if daily_maze(mode.daily, day, number).spec != spec:
        raise _typo()
    return LinkedGame(name, spec, day, number)


def _typo() -> MazeError:
    return MazeError(tr("That code is incomplete or has a typo. Check it letter by letter."))
