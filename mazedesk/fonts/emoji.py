"""The library's pictures as filled paths, from the bundled monochrome Noto Emoji."""

from functools import cache

from mazedesk.assets import resource
from mazedesk.drawing import Step
from mazedesk.fonts.application import ensure_application


def emoji_steps(character: str) -> tuple[Step, ...]:
    """Filled by the nonzero rule, y down, centered on (0, 0), with the longer side 1.

    Empty if the font lacks the character.
    """
    return _glyph(character)[0]


def emoji_size(character: str) -> tuple[float, float]:
    """The width and height of its ink, in the units of `emoji_steps`."""
    return _glyph(character)[1]


@cache
def _glyph(character: str) -> tuple[tuple[Step, ...], tuple[float, float]]:
    ensure_application()
    from mazedesk.fonts.shaping import centered_glyph

    return centered_glyph(_font_data(), character.rstrip("\ufe0e\ufe0f"))


@cache
def _font_data() -> bytes:
    return resource("fonts", "NotoEmoji-Regular.ttf").read_bytes()
