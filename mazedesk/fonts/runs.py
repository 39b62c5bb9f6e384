"""Splits a line into what Andika sets letter by letter, and what Qt has to shape."""

import unicodedata
from itertools import groupby

from mazedesk.fonts.andika import Face, advances

_RIGHT_TO_LEFT = ("R", "AL")
_LINE_BREAKING = ("Cc", "Zl", "Zp")
# Soft hyphens, zero-width spaces and byte order marks come along with pasted text.
_UNSEEN = "\u00ad\u200b\u2060\ufeff"


def split_runs(text: str, face: Face = False) -> list[tuple[str, bool]]:
    """The stretches of a line from left to right, each with whether it is plain."""
    if isinstance(face, bool) and text.isascii() and text.isprintable():
        return [(text, True)] if text else []
    text = unicodedata.normalize("NFC", "".join(map(_printable, text)))
    plain = [character in advances(face) and not _clings(character) for character in text]
    for index in range(len(text) - 1, 0, -1):
        if _clings(text[index]):
            plain[index - 1] = False
    turn = _where_order_turns(text)
    plain[turn:] = [False] * (len(text) - turn)
    return [
        ("".join(text[index] for index in indexes), is_plain)
        for is_plain, indexes in groupby(range(len(text)), plain.__getitem__)
    ]


def reads_right_to_left(text: str) -> bool:
    kinds = map(unicodedata.bidirectional, text)
    return next((kind != "L" for kind in kinds if kind in ("L", *_RIGHT_TO_LEFT)), False)


def _where_order_turns(text: str) -> int:
    """From here on, letters are not drawn in the order they are stored."""
    if reads_right_to_left(text):
        return 0
    kinds = map(unicodedata.bidirectional, text)
    return next((index for index, kind in enumerate(kinds) if kind in _RIGHT_TO_LEFT), len(text))


def _clings(character: str) -> bool:
    """Accents and joiners are shaped together with the letter before them."""
    return unicodedata.category(character) in ("Mn", "Mc", "Me", "Cf")


def _printable(character: str) -> str:
    category = unicodedata.category(character)
    if category in _LINE_BREAKING:
        return " "
    if category == "Cs":
        return "\ufffd"
    return "" if character in _UNSEEN else character
