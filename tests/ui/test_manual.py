import re

import pytest
from PySide6.QtCore import Qt
from PySide6.QtGui import QKeySequence
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QLabel, QPlainTextEdit, QWidget

from mazedesk.assets import resource
from mazedesk.language import LANGUAGES
from mazedesk.maze.classify import DEPTH_LADDER, INWARD_PERCENT, ROUTE_LADDER
from mazedesk.ui.app.context import TEXT_PERCENTS
from mazedesk.ui.shell.about import AboutDialog
from mazedesk.ui.shell.manual import TOPICS, Manual, show_manual
from mazedesk.version import VERSION
from tests.spanish import SPANISH, back_to_english, speak
from tests.ui.dialogs import shown

__all__ = ["back_to_english"]


def page(language, topic):
    return resource("help", language, f"{topic}.md").read_text(encoding="utf-8")


def labels_in(text):
    return {label.rstrip("…") for label in re.findall(r"\*\*(.+?)\*\*", text)}


@pytest.mark.parametrize("topic", TOPICS)
def test_bold_words_are_real_labels_and_the_same_ones_in_both_languages(topic):
    def plain(text):
        return text.replace("&", "").rstrip("…")

    labels = {plain(english): plain(spanish) for english, spanish in SPANISH.items()}
    named = labels_in(page("en", topic))
    assert named - set(labels) == set()
    assert labels_in(page("es", topic)) == {labels[label] for label in named}


@pytest.mark.parametrize("language", LANGUAGES)
def test_the_table_of_levels_is_the_classifiers(language):
    text = page(language, "figures")
    rows = [tuple(map(int, row)) for row in re.findall(r"\| (\d+) \| (\d+) \|", text)]
    assert rows == list(zip(ROUTE_LADDER, DEPTH_LADDER, strict=True))
    assert f"{INWARD_PERCENT}%" in text


@pytest.mark.parametrize(("language", "command"), [("en", "Print"), ("es", "Imprimir")])
def test_every_topic_is_shown_as_formatted_text(qtbot, context, back_to_english, language, command):
    speak(language)
    qtbot.addWidget(parent := QWidget())
    texts = {}
    for topic in TOPICS:
        show_manual(parent, topic)
        (manual,) = parent.findChildren(Manual)
        texts[topic] = text = manual.text.toPlainText()
        assert page(language, topic).startswith(f"# {manual.topics.currentItem().text()}\n")
        assert text.startswith(manual.topics.currentItem().text())
        assert not set(text) & set("#*|{}")
    keys = QKeySequence("Ctrl+P").toString(QKeySequence.SequenceFormat.NativeText)
    assert f"\n{keys}\n{command}\n" in texts["keys"]


def test_f1_opens_the_topic_of_the_screen(qtbot, window):
    window.show_screen("sheets")
    qtbot.waitUntil(window.isActiveWindow)
    QTest.keyClick(window, Qt.Key.Key_F1)
    manual = shown(qtbot, Manual)
    assert manual.text.toPlainText().startswith("Worksheets")
    QTest.keyClick(manual.topics, Qt.Key.Key_Down)
    assert manual.text.toPlainText().startswith("Question mazes")


def test_an_open_manual_makes_room_for_larger_text(qtbot, window):
    window.run("manual")
    topics = shown(qtbot, Manual).topics
    usual = topics.width()
    window.context.remember("text_percent", TEXT_PERCENTS[-1])
    qtbot.waitUntil(lambda: topics.viewport().width() >= topics.sizeHintForColumn(0) > usual)


def test_about_gives_the_version_and_the_credits(qtbot, context):
    qtbot.addWidget(parent := QWidget())
    about = AboutDialog(parent)
    assert any(VERSION in label.text() for label in about.findChildren(QLabel))
    credits = about.findChild(QPlainTextEdit).toPlainText()
    for words in ("language model", "LGPL", "SIL OPEN FONT LICENSE"):
        assert words in credits
