"""Starts Qt for drawing when there is no window."""

import sys
import threading
from importlib import import_module

from mazedesk import system_libraries
from mazedesk.errors import OutputError

_starting = threading.Lock()


def ensure_application() -> None:
    """Call before importing anything else that needs Qt: it explains missing libraries."""
    try:
        import_module("PySide6.QtGui")
    except ImportError as error:
        missing = system_libraries.missing_packages(system_libraries.DRAWING)
        raise OutputError(system_libraries.advice(missing) if missing else str(error)) from error
    from PySide6.QtGui import QGuiApplication

    with _starting:
        if QGuiApplication.instance() is None:
            # Windows needs no display, and its offscreen platform sees no installed fonts.
            platform = "windows" if sys.platform == "win32" else "offscreen"
            # A desktop's own theme plugin would look for a display.
            QGuiApplication(["mazedesk", "-platform", platform, "-platformtheme", platform])
