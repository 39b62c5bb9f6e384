import pytest
from PySide6.QtCore import Qt
from PySide6.QtGui import QColor, QGuiApplication, QStyleHints
from PySide6.QtWidgets import QApplication

from mazedesk import make
from mazedesk.ui.app.theme import DARK, LIGHT, THEMES
from mazedesk.ui.view.maze_view import MazeView
from tests.ui.conftest import PATIENCE_MS
from tests.ui.driving import click, settle

_READABLE = 4.5
_VISIBLE = 3


def _contrast(*colors):
    """As the Web Content Accessibility Guidelines define it."""

    def luminance(color):
        parts = QColor(color).getRgbF()[:3]
        linear = [p / 12.92 if p <= 0.04045 else ((p + 0.055) / 1.055) ** 2.4 for p in parts]
        return 0.2126 * linear[0] + 0.7152 * linear[1] + 0.0722 * linear[2]

    darker, lighter = sorted(map(luminance, colors))
    return (lighter + 0.05) / (darker + 0.05)


def test_contrast_runs_from_1_to_21():
    assert _contrast("#777777", "#777777") == 1
    assert _contrast("#000000", "#ffffff") == pytest.approx(21)


@pytest.mark.parametrize("name", THEMES)
def test_text_and_marks_stand_out(name):
    colors = THEMES[name]._asdict()
    grounds = ("panel", "stage", "card")
    pairs = [(ink, g, _READABLE) for ink in ("text", "muted", "warning", "accent") for g in grounds]
    pairs += [("accent", "tint", _READABLE), ("on_accent", "accent", _READABLE)]
    pairs += [("placeholder", "card", _READABLE), *(("focus", g, _VISIBLE) for g in grounds)]
    marks = ("wall", "route", "player", "start", "finish", "hint")
    pairs += [(mark, "card", _VISIBLE) for mark in marks]
    assert not [(a, b) for a, b, least in pairs if _contrast(colors[a], colors[b]) < least]


def test_the_theme_follows_the_system_until_one_is_chosen(context, monkeypatch):
    def switch_system_to(scheme):
        # The offscreen platform has no color scheme of its own to change.
        monkeypatch.setattr(QStyleHints, "colorScheme", lambda _: scheme)
        QGuiApplication.styleHints().colorSchemeChanged.emit(scheme)

    switch_system_to(Qt.ColorScheme.Dark)
    assert QApplication.palette().window().color().name() == DARK.panel
    context.remember("theme", "light")
    switch_system_to(Qt.ColorScheme.Dark)
    assert context.theme is LIGHT
    switch_system_to(Qt.ColorScheme.Light)


def _wall_pixels(qtbot, window):
    settle(qtbot, window)
    view = next(view for view in window.findChildren(MazeView) if view.isVisible())
    qtbot.waitUntil(lambda: bool(view.grab() and view.tiles.is_settled), timeout=PATIENCE_MS)
    wall = QColor(window.context.theme.wall).rgb()
    image = view.viewport().grab().toImage()
    return image.constBits().cast("I").tolist().count(wall)


def test_every_maze_view_takes_the_wall_thickness_and_reduced_motion(qtbot, window):
    context, maze = window.context, make(size=5, seed=1)
    context.remember("reduced_motion", True)

    def views():
        for name in ("make", "watch", "play", "lessons"):
            window.show_screen(name, maze.spec if name == "make" else maze)
            yield name
        click(list(window.current.lesson_buttons.values())[-1])
        yield "method"

    for name in views():
        usual = _wall_pixels(qtbot, window)
        context.remember("screen_wall_percent", 220)
        assert _wall_pixels(qtbot, window) > 1.3 * usual, name
        context.remember("screen_wall_percent", 100)
    for player in (window.screens["watch"].player, window.current.method.player):
        assert player.playhead.length > 0 == player.playhead.position
