"""Finds what would stop someone who has only a keyboard, or a screen reader."""

from PIL import Image, ImageChops
from PySide6.QtCore import QPoint, QRect, Qt
from PySide6.QtGui import QAccessible, QImage
from PySide6.QtTest import QTest
from PySide6.QtWidgets import (
    QAbstractButton,
    QAbstractItemView,
    QAbstractSlider,
    QAbstractSpinBox,
    QApplication,
    QComboBox,
    QGraphicsView,
    QHeaderView,
    QLineEdit,
    QMenuBar,
    QPlainTextEdit,
    QScrollBar,
    QTabBar,
    QTextEdit,
    QWidget,
)

from mazedesk.ui.shell.toast import Toast
from tests.ui.clipping import describe

_CONTROLS = (
    *(QAbstractButton, QAbstractItemView, QAbstractSlider, QAbstractSpinBox, QComboBox),
    *(QGraphicsView, QLineEdit, QPlainTextEdit, QTabBar, QTextEdit),
)
_WORKED_THROUGH_THEIR_OWNER = (QScrollBar, QHeaderView)
_OWNERS = (QAbstractSpinBox, QComboBox, QMenuBar, QTabBar, Toast)
"""A passing message's button repeats a menu's command."""
# More than a text cursor covers.
_FEWEST_FOCUS_PIXELS = 40


def controls(window):
    def is_control(widget):
        if isinstance(widget, _WORKED_THROUGH_THEIR_OWNER) or isinstance(widget.parent(), _OWNERS):
            return False
        takes_tab = widget.focusPolicy().value & Qt.FocusPolicy.TabFocus.value
        return isinstance(widget, _CONTROLS) or (takes_tab and not widget.focusProxy())

    shown = (w for w in window.findChildren(QWidget) if w.isVisible() and w.window() is window)
    return [widget for widget in shown if is_control(widget)]


def nameless(window):
    """A name needs a letter: a screen reader makes little of an arrow or a bare digit."""
    return [
        f"{describe(widget)} has no name"
        for widget in controls(window)
        if not any(map(str.isalpha, _spoken_name(widget)))
    ]


def _spoken_name(widget):
    interface = QAccessible.queryAccessibleInterface(widget)
    name = interface.text(QAccessible.Text.Name)
    if isinstance(widget, QComboBox) and name == widget.currentText():
        # On Linux, Qt gives the chosen item as the name. What it is for must come from elsewhere.
        return interface.text(QAccessible.Text.Description)
    return name


def tab_faults(qtbot, window):
    """Presses Tab all the way round, from the control at the top left."""
    window.activateWindow()
    qtbot.waitUntil(window.isActiveWindow)
    waiting = [widget for widget in controls(window) if widget.isEnabled()]
    in_view = (widget for widget in waiting if not widget.visibleRegion().isEmpty())
    first = here = _first_stop(window, in_view)
    first.setFocus(Qt.FocusReason.TabFocusReason)
    faults = []
    while here in waiting:
        waiting.remove(here)
        if here.visibleRegion().boundingRect().height() < min(here.height(), 24):
            faults.append(f"{describe(here)} has the focus out of sight")
        focused = _picture(here)
        QTest.keyClick(here, Qt.Key.Key_Tab)
        before, here = here, QApplication.focusWidget()
        if here is before:
            return [f"{describe(here)} traps Tab"]
        if _changed_pixels(focused, _picture(before)) < _FEWEST_FOCUS_PIXELS:
            faults.append(f"{describe(before)} does not show its focus")
        if here is not first and _is_backward(_place(before), _place(here)):
            faults.append(f"Tab goes back from {describe(before)} to {describe(here)}")
    if here is not first:
        faults.append(f"Tab comes twice to {describe(here)}")
    return faults + [f"Tab misses {describe(widget)}" for widget in waiting]


def _first_stop(window, widgets):
    def seen_at(widget):  # a control that is partly scrolled away begins above the header
        corner = widget.mapTo(window, widget.visibleRegion().boundingRect().topLeft())
        return corner.y() // 8, corner.x()

    return min(widgets, key=seen_at)


def _place(widget):
    return QRect(widget.mapTo(widget.window(), QPoint()), widget.size())


def _is_backward(old, new):
    """Reading goes along a line, down a column, or on to a column farther right."""
    if new.bottom() < old.top():
        return new.left() < old.right()
    is_same_line = new.top() < old.center().y() < new.bottom()
    return is_same_line and new.right() < old.left()


def _picture(widget):
    image = QImage(widget.size(), QImage.Format.Format_RGBX8888)
    image.fill(QApplication.palette().window().color())
    QWidget.render(widget, image, renderFlags=QWidget.RenderFlag.DrawChildren)
    return Image.frombytes("RGBX", image.size().toTuple(), bytes(image.constBits())).convert("L")


def _changed_pixels(first, second):
    """Those that changed by a quarter of the way from black to white."""
    return sum(ImageChops.difference(first, second).histogram()[64:])
