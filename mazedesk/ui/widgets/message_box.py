"""A message or a question, as plain text. It is thrown away when closed."""

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QMessageBox, QWidget

from mazedesk.language import tr


def message_box(parent: QWidget, text: str) -> QMessageBox:
    box = QMessageBox(QMessageBox.Icon.Warning, "MazeDesk", text, parent=parent)
    box.setAttribute(Qt.WidgetAttribute.WA_DeleteOnClose)
    box.setTextFormat(Qt.TextFormat.PlainText)
    return box


def question(parent: QWidget, text: str, yes: str, no: str = "", safe: bool = False) -> QMessageBox:
    """It is accepted by `yes`. Enter chooses that only if it is `safe`."""
    box = message_box(parent, text)
    box.setIcon(QMessageBox.Icon.Question)
    accept = box.addButton(yes, QMessageBox.ButtonRole.AcceptRole)
    reject = box.addButton(no or tr("Cancel"), QMessageBox.ButtonRole.RejectRole)
    box.setDefaultButton(accept if safe else reject)
    return box
