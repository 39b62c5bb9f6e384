"""Makes Tab follow the layouts, whatever order the controls were created in."""

from collections.abc import Iterator
from itertools import pairwise

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QLayout, QMainWindow, QScrollArea, QWidget


def follow_layouts(root: QWidget) -> None:
    for first, second in pairwise(tab_stops(root)):
        QWidget.setTabOrder(first, second)


def tab_stops(widget: QWidget) -> Iterator[QWidget]:
    if widget.focusPolicy().value & Qt.FocusPolicy.TabFocus.value:
        yield widget
    if isinstance(widget, QMainWindow):
        yield from tab_stops(widget.centralWidget())
    elif isinstance(widget, QScrollArea) and (page := widget.widget()):
        yield from tab_stops(page)
    elif (layout := widget.layout()) is not None:
        yield from _stops_in(layout)


def _stops_in(layout: QLayout) -> Iterator[QWidget]:
    for index in range(layout.count()):
        item = layout.itemAt(index)
        if item and (widget := item.widget()) is not None:
            yield from tab_stops(widget)
        elif item and (inner := item.layout()) is not None:
            yield from _stops_in(inner)
