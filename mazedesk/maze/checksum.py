"""The envelope of every code: edition, fields and check characters, joined by hyphens."""

import re
import unicodedata
from collections.abc import Sequence

from mazedesk import limits
from mazedesk.errors import MazeError, quoted
from mazedesk.language import tr

EDITION = 1
"""Never raise it: a later edition must be read beside this one, whose codes keep their 1."""
LINK_PREFIX = "mazedesk://open/"
GAME_LINK_PREFIX = "mazedesk://play/"
ALPHABET = "0123456789abcdefghjkmnpqrstvwxyz"
"""Base 32 without i, l, o and u, which are easily misread."""

# With a prime modulus, no one changed character and no swap of neighbors can keep the sum.
_CHECK_MODULUS = 32749
_CHECK_BASE = 131
_CODE = re.compile(r"([1-9][0-9]{0,3})-([0-9a-z-]+)-([0-9a-z]{3})")
_LINK_START = re.compile(r"mazedesk:/*(?:open/|play/(.*/))?")
_WRAPPING = "\"'<>()[]“”‘’.,;/"


def with_checksum(fields: Sequence[str]) -> str:
    body = "-".join([str(EDITION), *fields])
    return f"{body}-{_check_characters(body)}"


def checked_fields(text: str) -> list[str]:
    """The fields of a code or link, as people type and paste them."""
    if len(text) > 2 * limits.LONGEST_CODE:
        raise MazeError(tr("That is far too long to be a maze code."))
    code = _tidied(text)
    match = _CODE.fullmatch(code)
    if not match and not looks_like_code(text):
        raise MazeError(tr("{text} is not a maze code or link.", text=quoted(text.strip())))
    if not match or match[3] != _check_characters(code[:-4]):
        raise MazeError(tr("That code is incomplete or has a typo. Check it letter by letter."))
    if int(match[1]) > EDITION:
        raise from_newer_release()
    return match[2].split("-")


def from_newer_release() -> MazeError:
    """The refusal for a code whose check characters are right but whose words are unknown."""
    return MazeError(tr("That code comes from a newer MazeDesk. Update to open it."))


def looks_like_code(text: str) -> bool:
    """Whether text was meant as a code or link, right or wrong."""
    start = _squeezed(text[:100])
    return bool(_LINK_START.match(start) or re.fullmatch(r"[0-9]+(-[0-9a-z]*){3,}", start))


def game_part_of(text: str) -> str:
    """What a game's link has between its prefix and its code. Empty for anything else."""
    match = _LINK_START.match(_squeezed(text[: 2 * limits.LONGEST_CODE]))
    return (match and match[1]) or ""


def _tidied(text: str) -> str:
    return _LINK_START.sub("", _squeezed(text), count=1)


def _squeezed(text: str) -> str:
    # Word processors turn hyphens into dashes, and add invisible breaks to long lines.
    kept = []
    for character in unicodedata.normalize("NFKC", text).lower():
        category = unicodedata.category(character)
        if category == "Pd" or character == "−":
            kept.append("-")
        elif not character.isspace() and category != "Cf":
            kept.append(character)
    return "".join(kept).strip(_WRAPPING)


def _check_characters(body: str) -> str:
    total = 0
    for character in body:
        total = (total * _CHECK_BASE + ord(character)) % _CHECK_MODULUS
    return ALPHABET[total >> 10] + ALPHABET[total >> 5 & 31] + ALPHABET[total & 31]
