"""The colors of a cover."""

from typing import NamedTuple


class Palette(NamedTuple):
    ground: str
    pattern: str
    dark: str
    accent: str
    route: str


PALETTES = {
    "blue": Palette("#14429b", "#1d4fad", "#0b2559", "#ffd23f", "#f0452b"),
    "teal": Palette("#086a72", "#107880", "#05393f", "#ffd966", "#f2572f"),
    "green": Palette("#1c6b38", "#267943", "#0e3a1d", "#ffe45e", "#ee5a24"),
    "red": Palette("#b3202a", "#c02f37", "#5c0f15", "#ffdd6b", "#1b7fd1"),
    "purple": Palette("#522a93", "#5f36a3", "#2a1352", "#ffd23f", "#ec3f7a"),
    "black": Palette("#17191d", "#272a30", "#000000", "#ffc233", "#e8392a"),
}
