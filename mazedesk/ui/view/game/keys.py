"""Which key means which direction."""

from PySide6.QtCore import Qt
from PySide6.QtGui import QKeyEvent

from mazedesk.play.steering import Direction

_Key, _Modifier = Qt.Key, Qt.KeyboardModifier

# Each direction's keys anywhere, then those on the keypad with Num Lock on and off.
_KEYS = {
    Direction.UP: ((_Key.Key_Up, _Key.Key_W), (_Key.Key_8,)),
    Direction.LEFT: ((_Key.Key_Left, _Key.Key_A), (_Key.Key_4,)),
    Direction.DOWN: ((_Key.Key_Down, _Key.Key_S), (_Key.Key_2,)),
    Direction.RIGHT: ((_Key.Key_Right, _Key.Key_D), (_Key.Key_6,)),
    Direction.UP_LEFT: ((_Key.Key_Q,), (_Key.Key_7, _Key.Key_Home)),
    Direction.UP_RIGHT: ((_Key.Key_E,), (_Key.Key_9, _Key.Key_PageUp)),
    Direction.DOWN_LEFT: ((_Key.Key_Z,), (_Key.Key_1, _Key.Key_End)),
    Direction.DOWN_RIGHT: ((_Key.Key_C,), (_Key.Key_3, _Key.Key_PageDown)),
}
_FOR_MENUS = _Modifier.ControlModifier | _Modifier.AltModifier | _Modifier.MetaModifier


def is_for_menus(event: QKeyEvent) -> bool:
    return bool(event.modifiers() & _FOR_MENUS)


def direction_of(event: QKeyEvent) -> Direction | None:
    on_keypad = bool(event.modifiers() & _Modifier.KeypadModifier)
    for direction, (anywhere, keypad) in _KEYS.items():
        if event.key() in anywhere or (on_keypad and event.key() in keypad):
            return direction
    return None
