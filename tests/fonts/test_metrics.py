import random
from concurrent.futures import ThreadPoolExecutor

import pytest
from reportlab.pdfbase.ttfonts import TTFontFile

from mazedesk.drawing import Text
from mazedesk.fonts.andika import advances, font_file
from mazedesk.fonts.metrics import measure, missing_characters, pen_for
from mazedesk.fonts.outlines import outline_of
from mazedesk.fonts.runs import split_runs


@pytest.mark.parametrize("bold", [False, True])
def test_the_table_of_widths_agrees_with_the_font(bold):
    theirs = TTFontFile(str(font_file(bold))).charWidths
    ours = {ord(character): 1000 * width for character, width in advances(bold).items()}
    assert ours == {point: width for point, width in theirs.items() if 0 < point < 0xFFFF}


def test_both_weights_have_the_same_characters():
    assert advances(True).keys() == advances(False).keys()


@pytest.mark.parametrize(
    ("text", "runs"),
    [
        ("", []),
        ("C\u0327ag\u0306rı", [("Çağrı", True)]),
        ("a\tb\u00adc\ufeff", [("a bc", True)]),
        ("Ana 迷路!", [("Ana ", True), ("迷路", False), ("!", True)]),
        ("aq\u0303b", [("a", True), ("q\u0303", False), ("b", True)]),
        ("1. متاهة x", [("1. متاهة x", False)]),
        ("Ana, متاهة 3", [("Ana, ", True), ("متاهة 3", False)]),
    ],
)
def test_runs(text, runs):
    assert split_runs(text) == runs


def test_missing_characters_are_named_once():
    assert missing_characters("Çağrı Лабиринт A & <B>\n") == ""
    assert missing_characters("a\u0378b\u0379\u0378") == "\u0378\u0379"


def test_text_shrinks_to_its_room_and_keeps_its_anchor():
    pen = pen_for(Text(100, 50, "A rather long name", 30, "end", max_width=60))
    assert (pen.x, measure("A rather long name", pen.size)) == pytest.approx((40, 60))
    assert pen_for(Text(0, 0, "A", 30, max_width=60)).size == 30


def test_any_text_can_be_set_from_any_thread():
    chance = random.Random(1)
    pool = "aZ é\u0301\u200d\u200f\u202e\x00\n\ud800\ufe0f\uffff迷متभि😀ﬁ\u00a0"
    texts = ["".join(chance.choices(pool, k=chance.randrange(7))) + "x" for _ in range(60)]
    with ThreadPoolExecutor(2) as threads:
        outlines = list(threads.map(lambda text: outline_of(Text(0, 0, text, 10)), texts))
    assert all(outline.steps for outline in outlines)
    assert all(0 < measure(text, 10) < 120 for text in texts)
