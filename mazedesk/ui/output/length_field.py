"""A number beside its unit, which may be left empty."""

from collections.abc import Callable

from PySide6.QtWidgets import QWidget

from mazedesk.language import tr
from mazedesk.ui.widgets.controls import Choice, text_field
from mazedesk.ui.widgets.layouts import row

_LONGEST = 16


class LengthField(QWidget):
    def __init__(self, name: str, on_change: Callable[[], object]) -> None:
        super().__init__()
        self.number = text_field(name, tr("Automatic"), _LONGEST)
        self.number.textEdited.connect(lambda: on_change())
        units = {"mm": tr("mm"), "cm": tr("cm"), "in": tr("inches")}
        self.unit = Choice(tr("{name}: unit", name=name), units, lambda _: on_change())
        self.setLayout(row(self.number, self.unit))

    @property
    def text(self) -> str | None:
        """Unchecked. A unit that is typed wins over the one in the list."""
        typed = self.number.text().strip()
        return typed + self.unit.key if typed[-1:].isdigit() else typed or None
