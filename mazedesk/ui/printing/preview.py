"""Pages as they will print, with the controls to turn them."""

from collections.abc import Sequence
from functools import partial

from PySide6.QtCore import Qt, Signal
from PySide6.QtGui import QKeyEvent, QWheelEvent
from PySide6.QtWidgets import QPushButton, QSlider, QWidget

from mazedesk.draw.drawing import Drawing
from mazedesk.language import tr
from mazedesk.ui.controls import SECTION_GAP, STRETCH, announce, button, column, label, row
from mazedesk.ui.desk import Desk
from mazedesk.ui.printing.page_view import PageView

_FEW_PAGES = 4
_WHEEL_NOTCH = 120
_WIDEST_SLIDER = 180


class PagePreview(QWidget):
    """Only the page on show is laid out, on a worker, so the pages may be lazy and many."""

    page_turned = Signal(int)

    def __init__(self, desk: Desk) -> None:
        super().__init__()
        self.pages: Sequence[Drawing] = ()
        self.index = 0
        self._scrolled = 0
        self.view = PageView(desk)
        self.view.setAccessibleName(tr("Page preview"))
        self.previous_button = self._turning_button("‹", tr("Previous page"), -1)
        self.next_button = self._turning_button("›", tr("Next page"), 1)
        self.place = label(role="muted")
        self._slider = QSlider(Qt.Orientation.Horizontal)
        self._slider.setAccessibleName(tr("Page number"))
        self._slider.setMaximumWidth(_WIDEST_SLIDER)
        self._slider.valueChanged.connect(lambda number: self.show_page(number - 1))
        turning = (self.previous_button, self._slider, self.next_button, self.place)
        self.setLayout(column(self.view, row(STRETCH, *turning, STRETCH, gap=SECTION_GAP)))
        self.setFocusProxy(self.view)
        self._refresh()

    def set_pages(self, pages: Sequence[Drawing], keep_place: bool = True) -> None:
        self.pages = pages
        self.index = self._nearest_page(self.index if keep_place else 0)
        self._refresh()

    def show_page(self, index: int) -> None:
        """Counts from 0."""
        index = self._nearest_page(index)
        if index != self.index:
            self.index = index
            self._refresh()
            announce(self, self.place.text())
            self.page_turned.emit(index)

    def _nearest_page(self, index: int) -> int:
        return max(0, min(index, len(self.pages) - 1))

    def _turning_button(self, symbol: str, name: str, step: int) -> QPushButton:
        widget = button(symbol, lambda: self.show_page(self.index + step))
        widget.setAccessibleName(name)
        widget.setToolTip(name)
        return widget

    def _refresh(self) -> None:
        count = len(self.pages)
        self.view.show_page(partial(self.pages.__getitem__, self.index) if count else None)
        place = tr("Page {number} of {count}", number=self.index + 1, count=count)
        self.place.setText(place if count else "")
        # Room for the longest wording, so that the buttons stay under the pointer.
        widest = tr("Page {number} of {count}", number="0" * len(str(count)), count=count)
        self.place.setMinimumWidth(self.place.fontMetrics().horizontalAdvance(widest + " "))
        self.view.setAccessibleDescription(self.place.text())
        for widget, is_useful in (
            (self.previous_button, self.index > 0),
            (self.next_button, self.index < count - 1),
        ):
            if widget.hasFocus() and not is_useful:
                self.view.setFocus()
            widget.setEnabled(is_useful)
        self._slider.setVisible(count > _FEW_PAGES)
        self._slider.blockSignals(True)
        self._slider.setRange(1, max(1, count))
        self._slider.setValue(self.index + 1)
        self._slider.blockSignals(False)

    def keyPressEvent(self, event: QKeyEvent) -> None:
        key = Qt.Key
        targets: dict[int, int] = {
            key.Key_Left: self.index - 1,
            key.Key_PageUp: self.index - 1,
            key.Key_Right: self.index + 1,
            key.Key_PageDown: self.index + 1,
            key.Key_Home: 0,
            key.Key_End: len(self.pages),
        }
        if event.key() in targets:
            self.show_page(targets[event.key()])
        else:
            super().keyPressEvent(event)

    def wheelEvent(self, event: QWheelEvent) -> None:
        self._scrolled += event.angleDelta().y()
        notches = int(self._scrolled / _WHEEL_NOTCH)
        self._scrolled -= notches * _WHEEL_NOTCH
        self.show_page(self.index - notches)
