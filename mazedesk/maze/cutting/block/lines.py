"""Breaks a name into the lines that fill a page."""

from functools import cache
from math import isqrt

from mazedesk.maze.cutting.block.letters import Line, Spacing, line_width

PAGE = (554, 434)
"""The points that a Letter page on its side has left beside its heading, footer and pictures."""
_COLUMNS_AT_5_MM = 39
_COLUMNS_AT_4_MM = 48
_TIGHT, _USUAL, _FAT = Spacing(2, 2, 1), Spacing(2, 2, 2), Spacing(3, 2, 2)
_MOST_TIGHT_LETTERS = 5
_LONGEST_WHOLE_WORD = 9
_VOWELS = "AEIOUYÆŒØ"
_ONE_SOUND = {"CH", "SH", "TH", "PH", "WH", "GH", "QU"}
_BLENDS = {"BR", "CR", "DR", "FR", "GR", "PR", "TR", "BL", "CL", "FL"}
# Costs, in the units of a line's squared spare columns.
_A_LINE, _A_SYLLABLE, _ELSEWHERE, _A_LONE_LETTER, _THIN_STEMS = 1500, 900, 1200, 3000, 250


def page_columns(letters: Line) -> int:
    """The most columns that a name may take, unless more cells are asked for."""
    count = sum(letter[0].isalnum() for letter in letters)
    if count <= 12:
        return _COLUMNS_AT_5_MM if count <= 6 else _COLUMNS_AT_4_MM
    words = "".join(letter[0] for letter in letters).replace("-", "- ").split()
    whole = [line_width(tuple(word), _USUAL) for word in words if len(word) <= _LONGEST_WHOLE_WORD]
    return max([_COLUMNS_AT_4_MM, isqrt(170 * len(letters)), *whole]) + 2


def broken(letters: Line) -> tuple[Line, ...]:
    """Breaks fall between words if they can, and otherwise between syllables."""
    columns = page_columns(letters)
    spacing = _TIGHT if len(letters) <= _MOST_TIGHT_LETTERS else _USUAL
    if " " not in letters and line_width(letters, spacing) <= columns:
        return (letters,)

    @cache
    def best_from(start: int) -> tuple[int, tuple[Line, ...]]:
        if start == len(letters):
            return 0, ()
        if letters[start] == " ":
            return best_from(start + 1)
        choices = []
        for end in range(start + 1, len(letters) + 1):
            line = letters[start:end]
            # The first line juts out to the left and the last to the right, to take the doors.
            spare = columns - line_width(line, _USUAL) - (start > 0) - (end < len(letters))
            if spare >= 0 and line[-1] != " ":
                cost, rest = best_from(end)
                cost += _A_LINE + spare * spare + _cost_of_break(letters, end)
                cost += _THIN_STEMS * (line_width(line, _FAT) >= columns)
                choices.append((cost + _A_LONE_LETTER * (len(line) == 1), (line, *rest)))
        return min(choices)

    return best_from(0)[1]


def _cost_of_break(letters: Line, at: int) -> int:
    text = "".join(letter[0] for letter in letters)
    before, after = text[:at], text[at:]
    if not after or after[0] == " " or before[-1] == "-":
        return 0
    if not after[0].isalnum() or " " in (before[-2:-1], after[1:2]):
        return _A_LONE_LETTER
    word = before.split()[-1] + after.split()[0]
    if " " in text and len(word) <= _LONGEST_WHOLE_WORD:
        return _A_LONE_LETTER + _cost_within_word(before, after)
    # The corridor between two lines would run into an accent on the first letter.
    return _cost_within_word(before, after) + _A_SYLLABLE * (len(letters[at]) > 1)


def _cost_within_word(before: str, after: str) -> int:
    if before[-1] + after[0] in _ONE_SOUND:
        return _ELSEWHERE + _A_SYLLABLE
    if after[0] in _VOWELS:
        return _A_SYLLABLE if before[-1] == "X" else _ELSEWHERE
    onset = 2 if after[:2] in _ONE_SOUND | _BLENDS else 1
    if after[onset : onset + 1] not in tuple(_VOWELS):
        return _ELSEWHERE + _A_SYLLABLE
    return _ELSEWHERE if before[-1] + after[0] in _BLENDS else _A_SYLLABLE
