import re
import subprocess
import sys
from pathlib import Path

import mazedesk

FAULT_IN_A_NESTED_EVENT = """
import sys
from PySide6.QtWidgets import QApplication, QWidget
from mazedesk.ui.app.events import event_handler

class Faulty(QWidget):
    @event_handler
    def showEvent(self, event):
        1 / 0

application = QApplication([])
sys.excepthook = lambda kind, error, trace: print(kind.__name__)
Faulty().show()
"""


def test_an_error_in_a_handler_reaches_the_hook_instead_of_crashing():
    command = [sys.executable, "-c", FAULT_IN_A_NESTED_EVENT]
    ended = subprocess.run(command, capture_output=True, text=True)
    assert ended.returncode >= 0 and ended.stdout.strip() == "ZeroDivisionError"


def test_every_event_handler_is_marked():
    handler = re.compile(r"(.*)\n    def (\w+Event|event|eventFilter)\(")
    found = [
        (file.name, name, above.strip())
        for file in Path(mazedesk.__file__).parent.rglob("*.py")
        for above, name in handler.findall(file.read_text(encoding="utf-8"))
    ]
    assert len(found) > 30
    assert [each for each in found if each[2] != "@event_handler"] == []
