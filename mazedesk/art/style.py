"""The table of look settings. None of them changes the puzzle.

Flags, keywords, recipes, preferences and saved files all read it, so a new setting is a field here
and the code that draws it.
"""

import re
from collections.abc import Mapping
from dataclasses import dataclass, replace

from mazedesk.drawing import BLACK
from mazedesk.errors import MazeError, number_between, quoted
from mazedesk.language import tr
from mazedesk.settings import checked, restored, setting

THINNEST_LINE = 0.76
"""In points. Printers ask for 0.75; the rest allows for rounding."""

ROUTE_RED = "#e0281e"
"""Copies as a middle gray, so a black-and-white copy still tells the route from the walls."""


def _color(value: object) -> str:
    if match := re.fullmatch("#?([0-9a-f]{6})", str(value).strip().lower()):
        return f"#{match[1]}"
    raise MazeError(tr("{value} is not a color. Write it like #14306e.", value=quoted(value)))


@dataclass(frozen=True)
class Style:
    wall_color: str = setting(BLACK, _color, "#RRGGBB", "default black")
    route_color: str = setting(ROUTE_RED, _color, "#RRGGBB", "of the solution (default red)")
    wall_weight: float = setting(
        1,
        lambda value: number_between(tr("wall weight"), value, 0.3, 3),
        "N",
        "0.3 to 3 times the usual wall, which is a tenth of a corridor",
    )

    @classmethod
    def restored(cls, stored: Mapping[str, object]) -> "Style":
        return restored(cls, stored)

    def to_store(self) -> dict[str, object]:
        """The settings that are not at their defaults."""
        usual = vars(Style())
        return {name: value for name, value in vars(self).items() if value != usual[name]}

    def changed(self, /, **given: object) -> "Style":
        """With some settings overridden, as a user would type them. Checks each value."""
        return replace(self, **checked(Style, given))

    @property
    def route_tint(self) -> str:
        """A wash of the route's color on which letters in the walls' color are easy to read."""
        backdrop = 255 if sum(bytes.fromhex(self.wall_color[1:])) < 3 * 160 else 0
        route = bytes.fromhex(self.route_color[1:])
        return "#" + bytes((part + 6 * backdrop) // 7 for part in route).hex()
