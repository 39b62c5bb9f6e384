"""Tells screen readers what our controls are, where Qt's own guess is wrong.

Qt calls every button that can stay on a check box, and a reader that toggles one only changes
its look: nobody hears a click. A drawn view is a filler with a nameless child.
"""

from functools import cache
from types import FunctionType
from typing import Literal

from PySide6.QtCore import QObject
from PySide6.QtGui import QAccessible, QAccessibleActionInterface, QAccessibleInterface
from PySide6.QtWidgets import QAbstractButton, QAccessibleWidget, QWidget

from mazedesk.ui.app.guard import guarded

_PROPERTY = "access_role"


def set_access_role(widget: QWidget, role: Literal["PageTab", "PageTabList", "CheckBox"]) -> None:
    """Without this, a button that can stay on is taken for one choice among several.

    Roles go by name, so that a launch does not wait for PySide to build their enum.
    """
    widget.setProperty(_PROPERTY, role)


@cache
def install_access_roles() -> None:
    QAccessible.installFactory(_interface_for)


def _interface_for(class_name: str, widget: QObject) -> QAccessibleInterface | None:
    """Qt asks for each of an object's classes in turn, the most derived first."""
    if isinstance(widget, QAbstractButton):
        is_ours = class_name == "Button" or (class_name == "QToolButton" and widget.isCheckable())
        if is_ours or class_name == "QCheckBox":
            return _ButtonAccess(widget)
    elif isinstance(widget, QWidget):
        if role := widget.property(_PROPERTY):
            return QAccessibleWidget(widget, QAccessible.Role[role])
        if class_name == "QGraphicsView":
            return _Childless(widget, QAccessible.Role.Canvas)
        if class_name == "QWidget" and isinstance(type(widget).paintEvent, FunctionType):
            return QAccessibleWidget(widget, QAccessible.Role.Graphic)  # it draws itself
    return None


@guarded
class _Childless(QAccessibleWidget):
    def childCount(self) -> int:
        return 0

    def child(self, index: int) -> QAccessibleInterface | None:  # type: ignore[override]
        return None

    def focusChild(self) -> QAccessibleInterface | None:  # type: ignore[override]
        return None


@guarded
class _ButtonAccess(_Childless):
    @property
    def _button(self) -> QAbstractButton:
        widget = self.widget()
        assert isinstance(widget, QAbstractButton)
        return widget

    def role(self) -> QAccessible.Role:
        button = self._button
        if not button.isCheckable():
            return QAccessible.Role.Button
        usual = "CheckBox" if button.inherits("QCheckBox") else "RadioButton"
        return QAccessible.Role[button.property(_PROPERTY) or usual]

    def text(self, kind: QAccessible.Text) -> str:
        text = super().text(kind)
        if kind == QAccessible.Text.Name and not text:
            return "&".join(part.replace("&", "") for part in self._button.text().split("&&"))
        return text

    def state(self) -> QAccessible.State:
        state, button = super().state(), self._button
        state.checkable, state.checked = button.isCheckable(), button.isChecked()
        if self.role() == QAccessible.Role.PageTab:
            state.selectable, state.selected = True, button.isChecked()
        return state

    def actionNames(self) -> list[str]:
        return [QAccessibleActionInterface.pressAction(), *super().actionNames()]

    def doAction(self, name: str) -> None:
        if name == QAccessibleActionInterface.setFocusAction():
            super().doAction(name)
        else:
            # Later, since the reader is waiting for an answer and the click may open a dialog.
            self._button.animateClick()
