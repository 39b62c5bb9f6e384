"""A class list as a spreadsheet shows it, with its name columns and left-out rows marked."""

from PySide6.QtCore import QAbstractTableModel, QModelIndex, QPersistentModelIndex, Qt, Signal
from PySide6.QtGui import QColor, QFont, QKeyEvent
from PySide6.QtWidgets import QAbstractItemView, QTableView

from mazedesk.language import tr
from mazedesk.sheets.class_list.layout import ListLayout, column_letter
from mazedesk.ui.app.guard import guarded
from mazedesk.ui.app.theme import Theme

Index = QModelIndex | QPersistentModelIndex
Role = Qt.ItemDataRole

_LONGEST_SHOWN = 80
_WIDEST_COLUMN = 220
_SPARE_WIDTH = 24
"""For the styled check box, and for the number that "Name" may gain."""
_TOP = QModelIndex()


@guarded
class _MarkedCells(QAbstractTableModel):
    """The list's cells, under a row of check boxes and beside a column of them."""

    def __init__(self, parent: QTableView, theme: Theme) -> None:
        super().__init__(parent)
        self._theme = theme
        self._font = parent.font()
        self.shown: ListLayout | None = None
        self._width = 0

    def show(self, layout: ListLayout | None) -> bool:
        """Says whether the table is another, and not only its marks."""
        if layout and self.shown and layout.table is self.shown.table:
            self.shown = layout
            self.dataChanged.emit(self.index(0, 0), self.index(self.rowCount() - 1, self._width))
            return False
        self.beginResetModel()
        self.shown, self._width = layout, layout.table.width if layout else 0
        self.endResetModel()
        return True

    def rowCount(self, parent: Index = _TOP) -> int:
        return len(self.shown.table.rows) + 1 if self.shown and not parent.isValid() else 0

    def columnCount(self, parent: Index = _TOP) -> int:
        return 0 if parent.isValid() else self._width + 1

    def headerData(self, at: int, way: Qt.Orientation, role: int = Role.DisplayRole) -> object:
        if role != Role.DisplayRole:
            return None
        return column_letter(at - 1) if at else ""

    def data(self, index: Index, role: int = Role.DisplayRole) -> object:
        layout, column = self.shown, index.column() - 1
        if layout is None or index.row() == index.column() == 0:
            return tr("Row") if role == Role.DisplayRole else None
        is_name = column in layout.name_columns
        if index.row() == 0:
            text, is_used = tr("Name"), is_name
            if is_name and len(layout.name_columns) > 1:
                text += f" {layout.name_columns.index(column) + 1}"
        else:
            row = layout.table.rows[index.row() - 1]
            text = str(row.number) if column < 0 else row.cell(column)[:_LONGEST_SHOWN]
            is_used = row.number not in layout.left_out
        if role == Role.DisplayRole:
            return text
        if role == Role.CheckStateRole and 0 in (index.row(), index.column()):
            return Qt.CheckState.Checked if is_used else Qt.CheckState.Unchecked
        if role == Role.BackgroundRole and is_name and is_used:
            return QColor(self._theme.tint)
        if role == Role.ForegroundRole:
            return QColor(self._theme.text if is_name and is_used else self._theme.muted)
        if role == Role.FontRole:
            font = QFont(self._font)
            font.setStrikeOut(index.row() > 0 and not is_used)
            return font
        return None


@guarded
class ImportTable(QTableView):
    """A click or the space bar turns a column or a row on or off."""

    column_toggled = Signal(int)
    row_toggled = Signal(int)
    """With the row's own number."""

    def __init__(self, theme: Theme) -> None:
        super().__init__()
        self.setAccessibleName(tr("The class list’s rows and columns"))
        self._cells = _MarkedCells(self, theme)
        self.setModel(self._cells)
        self.setSelectionMode(QAbstractItemView.SelectionMode.NoSelection)
        self.setTabKeyNavigation(False)
        self.setWordWrap(False)
        self.verticalHeader().hide()
        self.horizontalHeader().setMaximumSectionSize(_WIDEST_COLUMN)
        self.horizontalHeader().setResizeContentsPrecision(40)
        self.horizontalHeader().sectionClicked.connect(lambda column: self._toggle(0, column))
        self.clicked.connect(lambda index: self._toggle(index.row(), index.column()))

    def show_layout(self, layout: ListLayout | None) -> None:
        if self._cells.show(layout) and layout:
            self.resizeColumnsToContents()
            for column in range(self._cells.columnCount()):
                self.setColumnWidth(column, self.columnWidth(column) + _SPARE_WIDTH)
            self.setCurrentIndex(self._cells.index(0, min(layout.name_columns, default=0) + 1))

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if event.key() == Qt.Key.Key_Space:
            self._toggle(self.currentIndex().row(), self.currentIndex().column())
        else:
            super().keyPressEvent(event)

    def _toggle(self, row: int, column: int) -> None:
        if row > 0 and self._cells.shown:
            self.row_toggled.emit(self._cells.shown.table.rows[row - 1].number)
        elif column > 0:
            self.column_toggled.emit(column - 1)
