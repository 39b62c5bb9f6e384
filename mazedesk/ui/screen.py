"""What every screen is: a stage between two side panels."""

from collections.abc import Callable, Mapping

from PySide6.QtCore import Qt, QTimer
from PySide6.QtGui import QResizeEvent
from PySide6.QtWidgets import QBoxLayout, QFrame, QScrollArea, QWidget

from mazedesk.ui.controls import SECTION_GAP, column, frame, row
from mazedesk.ui.desk import Desk

Commands = Mapping[str, Callable[[], object]]

_PANEL_WIDTH = 280
_NARROWEST_STAGE = 420
_SHORTEST_FOR_FOOTER = 400
_PADDING = 15
_LAYOUT_DELAY_MS = 30


class _Panel(QFrame):
    """Its contents scroll when the window is short. Its footer stays put."""

    def __init__(self, side: str) -> None:
        super().__init__()
        self.setProperty("role", side)
        self.scrolling = column(gap=0)
        page = QWidget()
        page.setLayout(column(self.scrolling, gap=0))
        self.scroll_area = QScrollArea(widgetResizable=True)
        self.scroll_area.setFocusPolicy(Qt.FocusPolicy.NoFocus)
        self.scroll_area.setWidget(page)
        self.fixed = column(self.scroll_area, gap=0)
        self.fixed.setContentsMargins(1, 0, 1, 0)
        self.setLayout(self.fixed)


def _section() -> tuple[QWidget, QBoxLayout]:
    widget, layout = QWidget(), column(gap=SECTION_GAP)
    layout.setContentsMargins(_PADDING, SECTION_GAP, _PADDING, SECTION_GAP)
    widget.setLayout(layout)
    return widget, layout


class Screen(QWidget):
    """Fill `left`, `left_footer`, `stage` and `right` with `controls.add`; end panels with STRETCH.

    In a narrow window the right panel's contents move under the left's. An empty one is hidden.
    The window sets the tab order from the layouts.
    """

    def __init__(self, desk: Desk) -> None:
        super().__init__()
        self.desk = desk
        self._panels_wanted = True
        self._left_panel, self._right_panel = _Panel("left"), _Panel("right")
        left_section, self.left = _section()
        self._footer_section, self.left_footer = _section()
        self._right_section, self.right = _section()
        self._left_panel.scrolling.addWidget(left_section, 1)
        self._left_panel.fixed.addWidget(self._footer_section)
        self._right_panel.scrolling.addWidget(self._right_section)
        self.stage_area = frame("stage")
        self.stage = column(gap=SECTION_GAP)
        self.stage.setContentsMargins(SECTION_GAP, SECTION_GAP, SECTION_GAP, SECTION_GAP)
        self.stage_area.setLayout(self.stage)
        self.setLayout(row(self._left_panel, self.stage_area, self._right_panel, gap=0))
        desk.appearance_changed.connect(self._arrange)

    def commands(self) -> Commands:
        """What the window's menus and buttons do here, by their names in actions.py."""
        return {}

    def receive(self, payload: object) -> None:
        """Takes what another screen, a link or a dropped file hands over. It is already shown."""

    def show_panels(self, wanted: bool) -> None:
        self._panels_wanted = wanted
        self._arrange()

    def resizeEvent(self, event: QResizeEvent) -> None:
        self._arrange()

    def _arrange(self) -> None:
        scale = self.desk.text_percent / 100
        width = round(_PANEL_WIDTH * scale)
        left, right = self._left_panel, self._right_panel
        is_wide = self.width() >= 2 * width + _NARROWEST_STAGE
        is_tall = self.height() >= _SHORTEST_FOR_FOOTER * scale
        _move(self._footer_section, left.fixed if is_tall else left.scrolling, -1)
        _move(
            self._right_section, right.scrolling if is_wide else left.scrolling, 0 if is_wide else 1
        )
        self._footer_section.setVisible(bool(self.left_footer.count()))
        left.setVisible(self._panels_wanted)
        right.setVisible(self._panels_wanted and is_wide and bool(self.right.count()))
        left.setFixedWidth(width)
        right.setFixedWidth(width)


def _move(section: QWidget, layout: QBoxLayout, place: int) -> None:
    if layout.indexOf(section) < 0:
        layout.insertWidget(place, section)
        section.show()


def scroll_into_view(widget: QWidget) -> None:
    """Scrolls the panel that holds a widget, once the panel has made room for it."""
    holder = widget.parentWidget()
    while holder and not isinstance(holder, QScrollArea):
        holder = holder.parentWidget()
    if area := holder:
        QTimer.singleShot(_LAYOUT_DELAY_MS, widget, lambda: area.ensureWidgetVisible(widget, 0, 8))
