"""Tells the user what went wrong, in a dialog that nothing waits for."""

from PySide6.QtWidgets import QApplication, QMessageBox, QWidget

from mazedesk.errors import MazeError
from mazedesk.language import tr
from mazedesk.store.log import log_failure
from mazedesk.ui.widgets.message_box import message_box

_NAME = "failure"


def show_failure(window: QWidget, error: BaseException) -> None:
    if isinstance(error, MazeError):
        text = str(error)
    else:
        text = tr("Something went wrong inside MazeDesk. Your work is still here.")
        if log := log_failure(error):
            text += "\n\n" + tr("The details are in {path}.", path=log)
    # A fault that repeats, as one in painting would, must not bury the window in dialogs.
    for box in window.findChildren(QMessageBox, _NAME):
        if box.isVisible():
            box.setText(text)
            return
    box = message_box(QApplication.activeModalWidget() or window, text)
    box.setObjectName(_NAME)
    box.open()
