"""Starts the application and runs its window."""

import gc
import signal
import sys

from PySide6.QtWidgets import QApplication

from mazedesk.store.preferences import Preferences
from mazedesk.ui.desk import Desk
from mazedesk.ui.window import Window
from mazedesk.version import VERSION


def run_window(code: str | None, play: bool) -> int:
    # The default of 5 ms makes every Python callback wait that long while a worker is busy.
    sys.setswitchinterval(0.001)
    signal.signal(signal.SIGINT, signal.SIG_DFL)
    application = QApplication.instance() or QApplication(["mazedesk"])
    application.setApplicationName("MazeDesk")
    application.setApplicationVersion(VERSION)
    desk = Desk(Preferences())
    sys.excepthook = lambda kind, error, trace: desk.report(error)
    window = Window(desk)
    if code:
        window.opener.open_code(code, play=play)
    elif play:
        desk.go_to("play")
    window.show()
    application.aboutToQuit.connect(window.close)
    # What is loaded by now lives until the end, so the collector need never look at it again.
    gc.freeze()
    return application.exec()
