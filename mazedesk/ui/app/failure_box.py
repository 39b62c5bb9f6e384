"""A box that says why the window could not go on."""

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QApplication, QMessageBox


def show_failure(message: str) -> None:
    # Starting Qt now could abort: the failure may be that there is no display.
    if isinstance(QApplication.instance(), QApplication):
        box = QMessageBox(QMessageBox.Icon.Critical, "MazeDesk", message)
        box.setTextFormat(Qt.TextFormat.PlainText)
        box.exec()
