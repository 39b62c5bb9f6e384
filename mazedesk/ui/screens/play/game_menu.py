"""The left panel: today's mazes and the modes."""

from collections.abc import Callable, Collection
from functools import partial

from PySide6.QtCore import QSize
from PySide6.QtWidgets import QPushButton, QSizePolicy, QWidget

from mazedesk.language import phrase, tr
from mazedesk.maze.shapes import SHAPES
from mazedesk.play.modes import MODES, Mode
from mazedesk.ui.app.guard import guarded
from mazedesk.ui.widgets.controls import Button, Choice, button, label
from mazedesk.ui.widgets.flow_layout import Flow
from mazedesk.ui.widgets.layouts import SECTION_GAP, captioned, column

_DAILY_BUTTONS = {
    "daily-small": phrase("Small"),
    "daily-medium": phrase("Medium"),
    "daily-large": phrase("Large"),
    "daily-challenge": phrase("Daily challenge"),
}


@guarded
class _ModeCard(Button):
    def __init__(self, mode: Mode, on_click: Callable[[], object]) -> None:
        super().__init__("", on_click)
        self.setCheckable(True)
        self.setAccessibleName(tr(mode.label))
        self.setAccessibleDescription(tr(mode.summary))
        self.setSizePolicy(QSizePolicy.Policy.Preferred, QSizePolicy.Policy.Minimum)
        self._lines = column(
            label(tr(mode.label), "strong"), label(tr(mode.summary), "note", wrap=True), gap=1
        )
        self._lines.setContentsMargins(12, 7, 12, 7)
        self.setLayout(self._lines)

    def sizeHint(self) -> QSize:
        return self._lines.sizeHint()

    def minimumSizeHint(self) -> QSize:
        return self._lines.minimumSize()


class GameMenu(QWidget):
    def __init__(self, on_mode: Callable[[str], object], on_shape: Callable[[str], object]) -> None:
        super().__init__()
        self.buttons: dict[str, QPushButton] = {
            name: button(tr(text), partial(on_mode, name), checkable=True)
            for name, text in _DAILY_BUTTONS.items()
        }
        *sizes, challenge = self.buttons.values()
        cards = {
            name: _ModeCard(mode, partial(on_mode, name))
            for name, mode in MODES.items()
            if mode.cells
        }
        self.buttons.update(cards)
        shapes = {name: tr(shape.label) for name, shape in SHAPES.items()}
        self.shape = Choice(tr("Shape for the modes"), shapes, on_shape)
        self.setLayout(
            column(
                captioned(tr("Today"), Flow(*sizes), challenge),
                captioned(tr("Modes"), *cards.values()),
                captioned(tr("Shape for the modes"), self.shape),
                gap=SECTION_GAP,
            )
        )

    def show_mode(self, mode: str) -> None:
        for name, widget in self.buttons.items():
            widget.setChecked(name == mode)

    def show_solved(self, solved: Collection[str]) -> None:
        for name, text in _DAILY_BUTTONS.items():
            widget, full_name = self.buttons[name], tr(MODES[name].label)
            is_solved = name in solved
            widget.setText(f"✓ {tr(text)}" if is_solved else tr(text))
            widget.setAccessibleName(
                tr("{game}, solved", game=full_name) if is_solved else full_name
            )
