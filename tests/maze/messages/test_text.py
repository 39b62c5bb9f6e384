import random

import pytest

from mazedesk.errors import MazeError
from mazedesk.maze.messages.text import tidy_message, words_of


@pytest.mark.parametrize(
    ("typed", "letters"),
    [
        ("Zoe\u0308", "Z|o|ë"),
        ("\ufeff an\u0303o\xa0\r\n nue\xadvo\t", "a|ñ|o n|u|e|v|o"),
        ("it’s 2+2!", "i|t|’|s 2|+|2|!"),
        ("мои\u0306 ёж", "м|о|й ё|ж"),
        ("γεια\u0301", "γ|ε|ι|ά"),
        ("你好\u3000世界", "你|好 世|界"),
        ("\u1112\u1161\u11ab글", "한|글"),
        ("नमस्ते", "न|म|स्ते"),
        ("q\u0323\u0307x\u1dc4", "q\u0323\u0307|x\u1dc4"),
        ("👩🏽‍🚀🇲🇽🇪🇸❤️", "👩🏽‍🚀|🇲🇽|🇪🇸|❤️"),
        (" \n", ""),
    ],
)
def test_letters_are_what_a_reader_sees(typed, letters):
    assert " ".join("|".join(word) for word in words_of(tidy_message(typed))) == letters


def test_what_unicode_added_later_is_left_alone():
    # Unicode 5 composes this Balinese pair, and Unicode 16 the Kirat Rai one.
    for pair in ("\u1b05\u1b35", "\U00016d63\U00016d67"):
        assert words_of(tidy_message(pair)) == [list(pair)]


@pytest.mark.parametrize(
    "typed", ["a\0", "a\x1b", "\ud800", "a" * 501, "a" * 10**7, "q" + "\u0301" * 20], ids=len
)
def test_what_cannot_go_in_cells_is_refused(typed):
    with pytest.raises(MazeError):
        tidy_message(typed)


def test_tidying_twice_changes_nothing_and_loses_nothing():
    chance = random.Random(1)
    characters = "ae 你\u0301\u0323\u0344\u200d\u200b\u1dc4\u1112\u1161\u094dक🇲\u2000\u212b\u0958"
    for _ in range(2000):
        message = tidy_message("".join(chance.choices(characters, k=chance.randrange(8))))
        assert tidy_message(message) == message
        assert " ".join(map("".join, words_of(message))) == message
