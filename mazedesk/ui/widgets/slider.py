"""The standard slider."""

from collections.abc import Callable

from PySide6.QtCore import QSignalBlocker, Qt
from PySide6.QtGui import QMouseEvent, QWheelEvent
from PySide6.QtWidgets import QSlider, QStyle

from mazedesk.ui.app.guard import guarded

_HANDLE_PIXELS = 16


@guarded
class Slider(QSlider):
    """A click takes the handle straight there. `on_change` does not hear `show_value`."""

    def __init__(self, name: str, on_change: Callable[[int], object]) -> None:
        super().__init__(Qt.Orientation.Horizontal)
        self.setAccessibleName(name)
        self.setFocusPolicy(Qt.FocusPolicy.TabFocus)
        self.valueChanged.connect(lambda: on_change(self.value()))

    def show_value(self, value: int, most: int) -> None:
        with QSignalBlocker(self):
            self.setMaximum(most)
            self.setValue(value)

    def mousePressEvent(self, event: QMouseEvent) -> None:
        if event.button() == Qt.MouseButton.LeftButton:
            self.setSliderDown(True)
            self.mouseMoveEvent(event)

    def mouseMoveEvent(self, event: QMouseEvent) -> None:
        if self.isSliderDown():
            along = round(event.position().x() - _HANDLE_PIXELS / 2)
            span = self.width() - _HANDLE_PIXELS
            least, most = self.minimum(), self.maximum()
            self.setValue(QStyle.sliderValueFromPosition(least, most, along, span))

    def mouseReleaseEvent(self, event: QMouseEvent) -> None:
        self.setSliderDown(False)

    def wheelEvent(self, event: QWheelEvent) -> None:
        event.ignore()  # scrolling a panel must not change its settings
