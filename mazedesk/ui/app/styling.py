"""Dresses the application in a theme and a text size."""

from collections.abc import Iterator
from contextlib import contextmanager
from functools import cache
from string import Template

from PySide6.QtCore import Qt
from PySide6.QtGui import QColor, QFont, QFontDatabase, QGuiApplication, QPalette
from PySide6.QtWidgets import QApplication

from mazedesk.assets import resource
from mazedesk.ui.app.theme import DARK, HIGH_CONTRAST, LIGHT, THEMES, Theme

_TEXT_PIXELS = 13


def theme_named(name: str) -> Theme:
    """Any name that is not a theme's follows the system."""
    if name in THEMES:
        return THEMES[name]
    hints = QGuiApplication.styleHints()
    if hints.accessibility().contrastPreference() == Qt.ContrastPreference.HighContrast:
        return HIGH_CONTRAST
    return DARK if hints.colorScheme() == Qt.ColorScheme.Dark else LIGHT


def apply_style(theme: Theme, text_percent: int) -> None:
    application = QApplication.instance()
    assert isinstance(application, QApplication)
    pixels = _TEXT_PIXELS * text_percent / 100
    ring = 3 if theme is HIGH_CONTRAST else 2
    sheet = Template(resource("window.qss").read_text(encoding="utf-8")).substitute(
        theme._asdict(),
        icons=resource("icons").as_posix(),
        shade="dark" if theme.is_dark else "light",
        ring=ring,
        # A ring takes its width from the padding, so that nothing moves.
        **{f"inside_{room}": room - ring for room in (3, 4, 5, 6, 10)},
        small=round(pixels * 0.92),
        normal=round(pixels),
        line=round(pixels * 1.38),
        large=round(pixels * 1.3),
        huge=round(pixels * 2),
    )
    if sheet == application.styleSheet():
        return
    font = QFont(_family())
    font.setPixelSize(round(pixels))
    application.setFont(font)
    application.setPalette(_palette(theme))
    application.setStyleSheet(sheet)


@contextmanager
def styling_afterward() -> Iterator[None]:
    """Under a style sheet, Qt styles a control again each time it is put inside another."""
    application = QApplication.instance()
    assert isinstance(application, QApplication)
    sheet = application.styleSheet()
    application.setStyleSheet("")
    yield
    application.setStyleSheet(sheet)


@cache
def _family() -> str:
    # The same face everywhere, so that what fits here fits on every system.
    for weight in ("Regular", "SemiBold"):
        QFontDatabase.addApplicationFont(str(resource("fonts", f"Inter-{weight}.otf")))
    return "Inter"


def _palette(theme: Theme) -> QPalette:
    palette = QPalette(QColor(theme.card), QColor(theme.panel))
    role = QPalette.ColorRole
    for color, roles in (
        (theme.text, (role.WindowText, role.Text, role.ButtonText, role.ToolTipText)),
        (theme.card, (role.Base, role.ToolTipBase)),
        (theme.panel, (role.AlternateBase,)),
        (theme.placeholder, (role.PlaceholderText,)),
        (theme.accent, (role.Highlight, role.Link, role.LinkVisited, role.Accent)),
        (theme.on_accent, (role.HighlightedText,)),
    ):
        for each in roles:
            palette.setColor(each, QColor(color))
    for each in (role.WindowText, role.Text, role.ButtonText):
        palette.setColor(QPalette.ColorGroup.Disabled, each, QColor("#8a92a1"))
    return palette
