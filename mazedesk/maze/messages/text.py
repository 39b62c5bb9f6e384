"""Splits a message into letters as a reader sees them.

Python's Unicode tables grow with each release, so this uses the frozen copy of Unicode 3.2 that
Python also carries, and lists the later marks itself.
"""

import re
from itertools import groupby
from unicodedata import ucd_3_2_0 as unicode_3_2

from mazedesk import limits
from mazedesk.errors import MazeError
from mazedesk.language import tr

_LONGEST_LETTER = 16
_MOST_CHARACTERS = 8 * limits.LONGEST_MESSAGE
_JOINER = "\u200d"
_SPACES = re.compile("[\t-\r \x85\xa0\u1680\u2000-\u200a\u2028\u2029\u202f\u205f\u3000]+")
# Soft hyphens, direction marks and the like, which come along with pasted text.
_INVISIBLE = re.compile("[\xad\u061c\u200b\u200e\u200f\u202a-\u202e\u2060-\u206f\ufeff]")
_UNPRINTABLE = re.compile("[\x00-\x1f\x7f-\x9f\ud800-\udfff\ufffe\uffff]")
# Later accents, joiners, Hangul vowels and finals, variation selectors, skin tones and flag tags.
_ATTACHING = re.compile(
    "[\u0300-\u036f\u1160-\u11ff\u1ab0-\u1aff\u1dc0-\u1dff\u200c\u200d\u20d0-\u20ff\ufe00-\ufe0f"
    "\ufe20-\ufe2f\uff9e\uff9f\U0001f3fb-\U0001f3ff\U000e0020-\U000e01ef]"
)
_FLAG = re.compile("[\U0001f1e6-\U0001f1ff]{2}")
# These tie the next consonant into one shape, in the scripts of India that do so.
_VIRAMAS = "\u094d\u09cd\u0acd\u0b4d\u0c4d\u0d4d"


def tidy_message(text: str) -> str:
    """The one spelling of a message that its code holds: accents composed, spaces single."""
    if len(text) > _MOST_CHARACTERS:
        raise _too_long()
    if _UNPRINTABLE.search(_SPACES.sub(" ", text)):
        raise MazeError(tr("The message has a character that cannot be printed."))
    message = tidy_text(text)
    letters = [letter for word in words_of(message) for letter in word]
    if len(letters) > limits.LONGEST_MESSAGE or len(message) > _MOST_CHARACTERS:
        raise _too_long()
    if any(len(letter) > _LONGEST_LETTER for letter in letters):
        raise MazeError(tr("A letter of the message has too many accents to fit in a cell."))
    return message


def tidy_text(text: str) -> str:
    """Accents composed, spaces single, and nothing invisible or unprintable."""
    if text.isascii() and text.isprintable():
        return " ".join(text.split())
    spaced = _SPACES.sub(" ", _UNPRINTABLE.sub(" ", _INVISIBLE.sub("", text))).strip(" ")
    runs = groupby(spaced, key=_is_in_unicode_3_2)
    return "".join(
        unicode_3_2.normalize("NFC", "".join(run)) if known else "".join(run) for known, run in runs
    )


def words_of(message: str) -> list[list[str]]:
    """The letters of each word of a tidy message. Punctuation marks count as letters."""
    return [_letters_of(word) for word in message.split(" ") if word]


def without_accents(letter: str) -> str:
    first = letter[0]
    return unicode_3_2.normalize("NFD", first)[0] if _is_in_unicode_3_2(first) else first


def kind_of(letter: str) -> str:
    """Its Unicode category, such as Lu for a capital; Cn for whatever came after Unicode 3.2."""
    return unicode_3_2.category(letter[0])


def _is_in_unicode_3_2(character: str) -> bool:
    return kind_of(character) != "Cn"


def _letters_of(word: str) -> list[str]:
    letters = [word[0]]
    for character in word[1:]:
        if (
            kind_of(character).startswith("M")
            or _ATTACHING.match(character)
            or letters[-1].endswith(_JOINER)
            or (letters[-1][-1] in _VIRAMAS and kind_of(character) == "Lo")
            or _FLAG.fullmatch(letters[-1] + character)
        ):
            letters[-1] += character
        else:
            letters.append(character)
    return letters


def _too_long() -> MazeError:
    return MazeError(tr("A message can have at most {most} letters.", most=limits.LONGEST_MESSAGE))
