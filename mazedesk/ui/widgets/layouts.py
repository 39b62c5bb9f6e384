"""Rows, columns and captions."""

from PySide6.QtWidgets import QBoxLayout, QFrame, QHBoxLayout, QLayout, QVBoxLayout, QWidget

from mazedesk.ui.widgets.controls import label

GAP = 6
SECTION_GAP = 12
STRETCH = None
"""In `row` or `column`: empty space that takes up the slack."""

Part = QWidget | QLayout | None


def frame(role: str) -> QFrame:
    """Roles: card, rule (a thin line), stage."""
    widget = QFrame()
    widget.setProperty("role", role)
    return widget


def row(*parts: Part, gap: int = GAP) -> QBoxLayout:
    return _filled(QHBoxLayout(), parts, gap)


def column(*parts: Part, gap: int = GAP) -> QBoxLayout:
    return _filled(QVBoxLayout(), parts, gap)


def captioned(caption: str, *parts: Part) -> QWidget:
    """Controls under a small heading, as one widget that can be hidden."""
    widget = QWidget()
    widget.setLayout(column(label(caption, "caption", wrap=True), column(*parts), gap=4))
    return widget


def add(layout: QBoxLayout, *parts: Part) -> None:
    for part in parts:
        if part is None:
            layout.addStretch()
        elif isinstance(part, QLayout):
            layout.addLayout(part)
        else:
            layout.addWidget(part)


def _filled(layout: QBoxLayout, parts: tuple[Part, ...], gap: int) -> QBoxLayout:
    layout.setContentsMargins(0, 0, 0, 0)
    layout.setSpacing(gap)
    add(layout, *parts)
    return layout
