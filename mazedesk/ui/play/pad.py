"""On-screen arrows: as many as the grid has directions."""

from collections.abc import Callable
from functools import partial

from PySide6.QtWidgets import QGridLayout, QWidget

from mazedesk.language import tr
from mazedesk.maze.grid import Grid
from mazedesk.play.steering import Direction, directions_on
from mazedesk.ui.controls import GAP, STRETCH, button, row
from mazedesk.ui.play.words import direction_name

# The arrow, its key, and its row and column. A button is two rows tall.
_BUTTONS = {
    Direction.UP_LEFT: ("↖", "Q", 0, 0),
    Direction.UP: ("↑", "W", 0, 1),
    Direction.UP_RIGHT: ("↗", "E", 0, 2),
    Direction.LEFT: ("←", "A", 2, 0),
    Direction.RIGHT: ("→", "D", 2, 2),
    Direction.DOWN_LEFT: ("↙", "Z", 4, 0),
    Direction.DOWN: ("↓", "S", 4, 1),
    Direction.DOWN_RIGHT: ("↘", "C", 4, 2),
}
_SIDE = 52
# The theme's own minimum height would override a fixed size. The arrows are icons, not text.
_STYLE = f"QPushButton {{ min-height: {_SIDE - 12}px; font-size: {_SIDE * 2 // 5}px; }}"


class Pad(QWidget):
    def __init__(self, on_press: Callable[[Direction], object]) -> None:
        super().__init__()
        self._grid = QGridLayout()
        self._grid.setSpacing(GAP)
        self.buttons = {}
        for direction, (arrow, key, line, place) in _BUTTONS.items():
            widget = self.buttons[direction] = button(arrow, partial(on_press, direction))
            name = tr("Go {direction}", direction=direction_name(direction))
            widget.setAccessibleName(name)
            widget.setToolTip(f"{name} ({key})")
            widget.setAutoRepeat(True)
            widget.setStyleSheet(_STYLE)
            widget.setFixedWidth(_SIDE)
            self._grid.addWidget(widget, line, place, 2, 1)
        for line in range(6):
            self._grid.setRowMinimumHeight(line, (_SIDE - GAP) // 2)
        self.setLayout(row(STRETCH, self._grid, STRETCH))

    def suit(self, grid: Grid) -> None:
        wanted = directions_on(grid)
        for direction, widget in self.buttons.items():
            _, _, line, place = _BUTTONS[direction]
            if direction.is_diagonal and Direction.LEFT not in wanted:
                line += 1 if line == 0 else -1  # six buttons make a hexagon
            self._grid.removeWidget(widget)
            self._grid.addWidget(widget, line, place, 2, 1)
            widget.setVisible(direction in wanted)
