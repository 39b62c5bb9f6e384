"""A read-only table of text, for the lists of games and records."""

from collections.abc import Sequence

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QHeaderView, QTreeWidget, QTreeWidgetItem

from mazedesk.language import tr
from mazedesk.maze.shapes import SHAPES
from mazedesk.ui.screens.play.choosing import board_of


class TextTable(QTreeWidget):
    def __init__(self, name: str, headings: Sequence[str]) -> None:
        super().__init__()
        self.setAccessibleName(name)
        self.setHeaderLabels(headings)
        self.setRootIsDecorated(False)
        self.setUniformRowHeights(True)
        self.setAllColumnsShowFocus(True)
        self.setTextElideMode(Qt.TextElideMode.ElideNone)
        self.setStyleSheet("QTreeView::item { padding: 4px 14px 4px 3px; }")
        self.header().setSectionResizeMode(QHeaderView.ResizeMode.ResizeToContents)

    def fill(self, rows: Sequence[Sequence[str]]) -> None:
        self.clear()
        self.addTopLevelItems([QTreeWidgetItem(list(cells)) for cells in rows])

    @property
    def chosen(self) -> int:
        """A row's number, or -1."""
        return self.currentIndex().row()


def maze_name(code: str) -> str:
    board = board_of(code)
    if board is None:
        return ""
    return f"{tr(SHAPES[board.shape].label)} {'×'.join(map(str, board.size))}"
