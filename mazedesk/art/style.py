"""How a maze is inked. None of this changes the puzzle."""

from typing import NamedTuple

from mazedesk.drawing import BLACK

THINNEST_LINE = 0.76
"""In points. Printers ask for 0.75; the rest allows for rounding."""
ROUTE_RED = "#e0281e"
"""Copies as a middle gray, so a black-and-white copy still tells the route from the walls."""


class Style(NamedTuple):
    wall_color: str = BLACK
    route_color: str = ROUTE_RED
    wall_weight: float = 1
    """A multiple of the usual wall, which is a tenth of a corridor."""

    @property
    def route_tint(self) -> str:
        """A wash of the route's color on which letters in the walls' color are easy to read."""
        backdrop = 255 if sum(bytes.fromhex(self.wall_color[1:])) < 3 * 160 else 0
        route = bytes.fromhex(self.route_color[1:])
        return "#" + bytes((part + 6 * backdrop) // 7 for part in route).hex()
