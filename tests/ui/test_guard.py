import inspect
import subprocess
import sys

import pytest

from tests.classes import own_classes

FAULTY_OVERRIDE = """
import sys
from PySide6.QtCore import QTimer
from PySide6.QtWidgets import QApplication, QVBoxLayout, QWidget
from mazedesk.ui.app.guard import guarded

@guarded
class Faulty(QWidget):
    def {method}(self, *arguments):
        1 / 0

application = QApplication([])
sys.excepthook = lambda kind, error, trace: print(kind.__name__)
window = QWidget()
QVBoxLayout(window).addWidget(Faulty())
QTimer.singleShot(0, window.show)
QTimer.singleShot(0, application.quit)
application.exec()
"""


@pytest.mark.parametrize("method", ["showEvent", "sizeHint", "minimumSizeHint"])
def test_an_error_in_an_override_reaches_the_hook_instead_of_crashing(method):
    command = [sys.executable, "-c", FAULTY_OVERRIDE.format(method=method)]
    ended = subprocess.run(command, capture_output=True, text=True)
    assert (ended.returncode, set(ended.stdout.split())) == (0, {"ZeroDivisionError"})


def test_every_override_of_a_qt_method_is_guarded():
    overrides = [
        method
        for each in own_classes()
        for name, method in vars(each).items()
        if inspect.isfunction(method) and not name.startswith("__")
        if any(name in vars(base) for base in each.__mro__ if "PySide6" in base.__module__)
    ]
    assert len(overrides) > 60
    assert [method.__qualname__ for method in overrides if not hasattr(method, "__wrapped__")] == []
