import pytest
from PySide6.QtCore import QSize
from PySide6.QtWidgets import QScrollArea, QWidget

from mazedesk.store.preferences import Preferences
from mazedesk.ui.app.context import TEXT_PERCENTS, AppContext
from mazedesk.ui.widgets.controls import Choice, NumberField, button, label, text_field
from mazedesk.ui.widgets.layouts import column
from tests.spanish import speak
from tests.ui.clipping import clipped
from tests.ui.tour import tour

TITLE_BAR = 32
ROOMS = [
    QSize(round(width / scale), round(height / scale) - TITLE_BAR)
    for scale in (1, 1.5, 2)
    for width, height in ((1280, 720), (1366, 768))
]
LONG = "A rather long piece of text"


@pytest.mark.parametrize("text_percent", [TEXT_PERCENTS[0], TEXT_PERCENTS[-1]])
@pytest.mark.parametrize("language", ["en", "es"])
def test_nothing_is_clipped(qtbot, request, open_window, language, text_percent):
    speak(language)
    request.addfinalizer(lambda: speak("en"))
    preferences = Preferences()
    preferences.set("text_percent", text_percent)
    preferences.set("reduced_motion", True)
    faults = {}
    for name, place in tour(qtbot, open_window(AppContext(preferences))):
        for room in ROOMS:
            for fault in clipped(place, room):
                faults.setdefault(f"{name}: {fault}", []).append(room.width())
    assert not faults, "\n".join(f"{fault} at {widths}" for fault, widths in faults.items())


def _sideways():
    area = QScrollArea(widgetResizable=True)
    area.setWidget(QWidget())
    area.widget().setLayout(column(label(LONG)))
    return area


def _number():
    field = NumberField("Count", 0, 9, print)
    field.setSuffix(LONG)
    return field


@pytest.mark.parametrize(
    ("make_widget", "complaint"),
    [
        (lambda: label(LONG), "is cut"),
        (lambda: label(LONG * 3, wrap=True), "is cut"),
        (lambda: button(LONG, print), "is cut"),
        (lambda: Choice("Kind", {"short": "A", "long": LONG}, print), "is cut"),
        (lambda: text_field("Title", LONG), "is cut"),
        (_number, "is cut"),
        (_sideways, "sideways"),
    ],
)
def test_a_squeezed_control_is_noticed(qtbot, context, make_widget, complaint):
    qtbot.addWidget(window := QWidget())
    widget = make_widget()
    widget.setParent(window)
    widget.setGeometry(0, 0, 400, 60)
    window.show()
    assert clipped(window, QSize(400, 200)) == []
    widget.resize(100, 60)
    assert complaint in clipped(window, QSize(400, 200))[0]


def test_overlapping_straying_and_oversized_things_are_noticed(qtbot, context):
    qtbot.addWidget(window := QWidget())
    for left in (0, 50):
        QWidget(window).setGeometry(left, 0, 100, 30)
    window.show()
    overlap, stray = clipped(window, QSize(120, 100))
    assert "overlaps" in overlap and "sticks out" in stray
    window.setMinimumWidth(300)
    assert clipped(window, QSize(120, 100)) == ["needs 300x100"]
