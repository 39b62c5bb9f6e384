"""The one wall painter. The screen, Play, the replay, paper and every file come through here.

A look is a row in this table, and a file that draws it.
"""

from collections.abc import Callable
from typing import NamedTuple

from mazedesk.art.walls.classic import classic_walls
from mazedesk.art.walls.decks import decks
from mazedesk.art.walls.paths import roads
from mazedesk.art.walls.portion import Portion
from mazedesk.art.walls.rounded import rounded_walls
from mazedesk.drawing import Item
from mazedesk.language import phrase


class WallLook(NamedTuple):
    label: str
    parts: tuple[Callable[[Portion], list[Item]], ...]
    has_sharp_corners: bool = False
    is_waved: bool = False
    has_roads: bool = False

    def draw(self, portion: Portion) -> list[Item]:
        return [item for part in self.parts for item in part(portion)]


WALL_LOOKS = {
    "classic": WallLook(phrase("Classic"), (decks, classic_walls), has_sharp_corners=True),
    "rounded": WallLook(phrase("Rounded"), (decks, rounded_walls)),
    "paths": WallLook(phrase("Paths"), (roads,), has_roads=True),
    "sketch": WallLook(phrase("Sketch"), (decks, rounded_walls), is_waved=True),
}
