"""Answers real dialogs as a user would."""

from PySide6.QtCore import QTimer
from PySide6.QtWidgets import QApplication, QFileDialog, QLineEdit

PATIENCE_MS = 30_000


def shown(qtbot, kind):
    def find():
        windows = QApplication.topLevelWidgets()
        return next((w for w in windows if isinstance(w, kind) and w.isVisible()), None)

    qtbot.waitUntil(lambda: find() is not None, timeout=PATIENCE_MS)
    return find()


def when_shown(kind, answer):
    """For a dialog that blocks its caller: set this up first."""
    dialog = QApplication.activeModalWidget()
    if isinstance(dialog, kind):
        QTimer.singleShot(0, lambda: answer(dialog))
    else:
        QTimer.singleShot(5, lambda: when_shown(kind, answer))


def will_type_file(path, kind=None):
    def answer(dialog):
        if kind:
            dialog.selectNameFilter(next(name for name in dialog.nameFilters() if kind in name))
        dialog.findChild(QLineEdit, "fileNameEdit").setText(str(path))
        dialog.accept()

    when_shown(QFileDialog, answer)


def notice_after(qtbot, context, action):
    with qtbot.waitSignal(context.notice_posted, timeout=PATIENCE_MS) as posted:
        action()
    return posted.args[0]
