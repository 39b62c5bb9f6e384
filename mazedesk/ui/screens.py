"""The table of screens. Each is imported when first shown, which keeps the launch quick."""

from importlib import import_module
from typing import NamedTuple

from mazedesk.language import phrase
from mazedesk.ui.desk import Desk
from mazedesk.ui.screen import Screen

TABS = {
    "make": phrase("Make"),
    "play": phrase("Play"),
    "sheets": phrase("Worksheets"),
    "book": phrase("Book"),
}


class _Entry(NamedTuple):
    class_name: str
    tab: str


SCREENS = {
    "make": _Entry("MakeScreen", "make"),
    "watch": _Entry("WatchScreen", "make"),
    "play": _Entry("PlayScreen", "play"),
    "lessons": _Entry("LessonsScreen", "play"),
    "sheets": _Entry("SheetsScreen", "sheets"),
    "book": _Entry("BookScreen", "book"),
}


def create_screen(name: str, desk: Desk) -> Screen:
    module = import_module(f"mazedesk.ui.{name}.screen")
    screen: Screen = getattr(module, SCREENS[name].class_name)(desk)
    return screen
