"""From starting Python to the first painted maze, against an empty window."""

import os
import subprocess
import sys
import tempfile
import time

from tests.benchmarks.timing import Row, against, medians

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
def hook(event, arguments):
    tiles = sys.modules.get("mazedesk.ui.view.tiles")
    if event == "import" and hasattr(tiles, "TileLayer") and not hasattr(tiles, "is_hooked"):
        tiles.is_hooked = paint = tiles.TileLayer.paint
        def paint_and_leave(self, *arguments):
            paint(self, *arguments)
            if self.is_settled and not self.boundingRect().isEmpty():
                os.write(1, b"painted")
                os._exit(0)
        tiles.TileLayer.paint = paint_and_leave
sys.addaudithook(hook)
main([])
"""


def _until_painted(program):
    with tempfile.TemporaryDirectory() as home:
        environment = {**os.environ, "MAZEDESK_HOME": home}
        environment.pop("PYTHONDONTWRITEBYTECODE", None)  # an installed copy is compiled
        began = time.perf_counter()
        command = [sys.executable, "-c", program]
        with subprocess.Popen(command, env=environment, stdout=subprocess.PIPE) as process:
            assert process.stdout.read(7) == b"painted"
            return time.perf_counter() - began


def launch():
    ours, empty = medians(
        lambda _: _until_painted(_MAZEDESK), lambda _: _until_painted(_EMPTY_WINDOW), rounds=11
    )
    name = "launch to the first painted maze, against an empty window"
    yield Row(name, ours / empty, 1.6, detail=against(ours, empty))
