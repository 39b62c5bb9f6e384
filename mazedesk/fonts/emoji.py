"""The library's pictures as filled paths, from the bundled monochrome Noto Emoji."""

from functools import cache
from typing import TYPE_CHECKING

from mazedesk.assets import resource
from mazedesk.drawing import Step
from mazedesk.fonts.application import ensure_application

if TYPE_CHECKING:
    from PySide6.QtCore import QByteArray
    from PySide6.QtGui import QPainterPath


@cache
def emoji_steps(character: str) -> tuple[Step, ...]:
    """Filled by the nonzero rule, y down, centered on (0, 0), with the longer side 1.

    Empty if the font lacks the character.
    """
    ensure_application()
    from PySide6.QtGui import QTransform

    from mazedesk.fonts.shaping import EM, steps_of

    return tuple(steps_of(QTransform.fromScale(EM, EM).map(emoji_path(character))))


@cache
def emoji_size(character: str) -> tuple[float, float]:
    """The width and height of its ink, in the units of `emoji_steps`."""
    box = emoji_path(character).boundingRect()
    return round(box.width(), 9), round(box.height(), 9)


def emoji_path(character: str) -> "QPainterPath":
    """The same for Qt to paint, which is quicker than going through the steps."""
    ensure_application()
    from PySide6.QtGui import QFont, QPainterPath, QRawFont, QTransform

    from mazedesk.fonts.shaping import EM

    # The font is not registered, so that text never falls back on it.
    font = QRawFont(_font_data(), EM, QFont.HintingPreference.PreferNoHinting)
    glyphs = font.glyphIndexesForString(character.rstrip("\ufe0e\ufe0f"))
    path = font.pathForGlyph(glyphs[0]) if len(glyphs) == 1 and glyphs[0] else QPainterPath()
    box = path.boundingRect()
    scale = 1 / max(box.width(), box.height(), 1)
    return QTransform.fromScale(scale, scale).map(path.translated(-box.center()))


@cache
def _font_data() -> "QByteArray":
    """As bytes, it would be copied for every picture."""
    from PySide6.QtCore import QByteArray

    return QByteArray(resource("fonts", "NotoEmoji-Regular.ttf").read_bytes())
