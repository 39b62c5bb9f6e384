"""Makes Tab follow the layouts, whatever order the controls were created in."""

from collections.abc import Iterator, Sequence
from itertools import pairwise

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QLayout, QMainWindow, QScrollArea, QWidget


def follow_layouts(root: QWidget) -> None:
    for first, second in pairwise(tab_stops(root)):
        QWidget.setTabOrder(first, second)


def tab_stops(widget: QWidget) -> Iterator[QWidget]:
    if widget.focusPolicy().value & Qt.FocusPolicy.TabFocus.value:
        yield widget
    if isinstance(widget, QMainWindow) and (body := widget.centralWidget()):
        yield from tab_stops(body)
    elif isinstance(widget, QScrollArea) and (page := widget.widget()):
        yield from tab_stops(page)
    elif (layout := widget.layout()) is not None:
        children = [child for child in widget.children() if isinstance(child, QWidget)]
        yield from _stops_in(layout, children)


def _stops_in(layout: QLayout, widgets: Sequence[QWidget]) -> Iterator[QWidget]:
    # Not through `itemAt`: PySide keeps its wrapper for an item after Qt has deleted the item,
    # and crashes when something else is later made and deleted at that address.
    inner = [child for child in layout.children() if isinstance(child, QLayout)]
    parts: dict[int, QWidget | QLayout] = {layout.indexOf(each): each for each in inner}
    parts |= {layout.indexOf(each): each for each in widgets}
    for place in sorted(parts.keys() - {-1}):
        part = parts[place]
        yield from _stops_in(part, widgets) if isinstance(part, QLayout) else tab_stops(part)
