"""Warns of text that would not come out on paper."""

from collections.abc import Iterable

from mazedesk.fonts.metrics import missing_characters
from mazedesk.language import tr


def unprintable_warnings(texts: Iterable[str]) -> list[str]:
    """One sentence, or none."""
    if not (missing := missing_characters(" ".join(texts))):
        return []
    named = ", ".join(
        f"{c} (U+{ord(c):04X})" if c.isprintable() else f"U+{ord(c):04X}" for c in missing
    )
    return [tr("No installed font can print these characters: {characters}", characters=named)]
