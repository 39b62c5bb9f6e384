import ast
import subprocess
import sys

import pytest

from mazedesk.ui.screens.table import SCREENS


@pytest.mark.skipif(sys.platform != "linux", reason="only here can real printers be hidden from it")
def test_random_actions_break_nothing():
    command = [sys.executable, "-X", "faulthandler", "-m", "tests.ui.monkey", "1", "1200"]
    ended = subprocess.run(command, capture_output=True, text=True, timeout=600)
    assert (ended.stderr, ended.returncode) == ("", 0)
    assert ast.literal_eval(ended.stdout).keys() >= SCREENS.keys()
