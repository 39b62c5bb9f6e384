"""From starting Python to the first painted maze, against an empty window."""

import os
import subprocess
import sys
import tempfile
import threading
import time

from tests.benchmarks.timing import Row, against, medians

_PATIENCE_SECONDS = 30
_EMPTY_WINDOW = """
import os
from PySide6.QtWidgets import QApplication, QMainWindow
class Window(QMainWindow):
    def paintEvent(self, event):
        os.write(1, b"painted")
        os._exit(0)
application = QApplication([])
window = Window()
window.resize(1280, 720)
window.show()
application.exec()
"""
# Started the way users start it, with only a hook on the painting of the maze.
_MAZEDESK = """
import os, sys
from mazedesk.cli.main import main
class Hook:
    def find_spec(self, *arguments):
        layer = getattr(sys.modules.get("mazedesk.ui.view.tiles"), "TileLayer", None)
        if layer and not hasattr(layer, "plain_paint"):
            layer.plain_paint, layer.paint = layer.paint, paint_and_leave
def paint_and_leave(self, *arguments):
    self.plain_paint(*arguments)
    if self.is_settled and not self.boundingRect().isEmpty():
        os.write(1, b"painted")
        os._exit(0)
sys.meta_path.insert(0, Hook())
main([])
"""


def _until_painted(program):
    with tempfile.TemporaryDirectory() as home:
        environment = {**os.environ, "MAZEDESK_HOME": home}
        environment.pop("PYTHONDONTWRITEBYTECODE", None)  # an installed copy is compiled
        began = time.perf_counter()
        command = [sys.executable, "-c", program]
        with subprocess.Popen(command, env=environment, stdout=subprocess.PIPE) as process:
            watchdog = threading.Timer(_PATIENCE_SECONDS, process.kill)
            watchdog.start()
            said = process.stdout.read(7)
            watchdog.cancel()
            assert said == b"painted"
            return time.perf_counter() - began


def launch():
    ours, empty = medians(
        lambda _: _until_painted(_MAZEDESK), lambda _: _until_painted(_EMPTY_WINDOW), rounds=11
    )
    name = "launch to the first painted maze, against an empty window"
    yield Row(name, ours / empty, 1.6, detail=against(ours, empty))
