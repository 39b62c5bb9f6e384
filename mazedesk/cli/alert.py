"""Shows a failure to someone who started MazeDesk with a click, and so has no terminal."""

import ctypes
import sys

_ERROR_ICON, _TO_FRONT = 0x10, 0x10000


def show_alert(message: str) -> None:
    if sys.platform == "win32":
        # The system's own box, since it may be Qt that failed.
        ctypes.windll.user32.MessageBoxW(None, message, "MazeDesk", _ERROR_ICON | _TO_FRONT)
    elif "PySide6.QtGui" in sys.modules:
        from mazedesk.ui.app.failure_box import show_failure

        show_failure(message)
