"""What a user is told when the window cannot open."""

import runpy
import shutil
import subprocess
import sys

import pytest

from tests.packaging.processes import ROOT, outcome, start

linux_only = pytest.mark.skipif(sys.platform != "linux", reason="only Linux can lack these")
BARE = {"QT_QPA_PLATFORM": None, "DISPLAY": None, "WAYLAND_DISPLAY": None}
TYPO = "mazedesk://open/1-sq16x16-unif-c-2-xb8"


@linux_only
@pytest.mark.parametrize(
    "variables",
    [
        {},
        {"DISPLAY": "not a display"},
        {"WAYLAND_DISPLAY": "gone"},
        {"QT_QPA_PLATFORM": "wayland"},
        {"QT_QPA_PLATFORM": "wayland;xcb"},
    ],
)
def test_no_display_is_explained(variables, tmp_path):
    (tmp_path / "gone").touch()
    status, complaint = outcome(start(**BARE | variables, XDG_RUNTIME_DIR=tmp_path))
    assert status == 1
    assert complaint.startswith("MazeDesk cannot open its window, because there is no display.")


@linux_only
def test_a_missing_library_is_named_with_its_command(tmp_path):
    (tmp_path / "libxcb-cursor.so.0").touch()  # found first, and cannot be loaded
    variables = BARE | {"DISPLAY": "not a display", "LD_LIBRARY_PATH": tmp_path}
    status, complaint = outcome(start(**variables))
    assert status == 1
    assert "sudo apt-get install" in complaint
    assert "libxcb-cursor0" in complaint


def test_a_bad_link_is_refused_in_a_terminal():
    assert outcome(start(TYPO)) == (
        2,
        "That code is incomplete or has a typo. Check it letter by letter.\n",
    )


def test_a_bad_link_that_was_clicked_is_explained_in_the_window(monkeypatch):
    monkeypatch.setenv("MAZEDESK_NO_TERMINAL", "1")
    script = f"""
from PySide6.QtCore import QTimer
from PySide6.QtWidgets import QApplication
from mazedesk.cli.main import main
application = QApplication([])
QTimer.singleShot(0, lambda: (print(application.activeModalWidget().text()), application.exit()))
QTimer.singleShot(60_000, application.exit)
main([{TYPO!r}])
"""
    shown = subprocess.check_output([sys.executable, "-c", script], cwd=ROOT, text=True)
    assert shown == "That code is incomplete or has a typo. Check it letter by letter.\n"


@pytest.mark.skipif(sys.platform == "win32", reason="installer_test.py sees Windows' own box")
def test_a_failure_before_the_window_is_shown_to_someone_who_clicked(monkeypatch):
    monkeypatch.setenv("MAZEDESK_NO_TERMINAL", "1")
    script = """
from PySide6.QtCore import QTimer
from PySide6.QtWidgets import QApplication
from mazedesk.cli.main import main
application = QApplication([])
def read():
    print(application.activeModalWidget().text())
    application.activeModalWidget().close()
QTimer.singleShot(0, read)
print(main(["--frobnicate"]))
"""
    shown = subprocess.check_output([sys.executable, "-c", script], cwd=ROOT, text=True)
    assert shown.startswith("Unrecognized arguments: --frobnicate.") and shown.endswith("\n2\n")


@linux_only
@pytest.mark.parametrize("user", [0, 1000])
def test_the_launcher_installs_only_for_root_or_when_agreed(user, tmp_path, monkeypatch, capfd):
    for name in ("apt-get", "sudo"):
        (tmp_path / name).write_text(f'#!{shutil.which("sh")}\necho "ran $*" >&2\n')
        (tmp_path / name).chmod(0o755)
    monkeypatch.setenv("PATH", str(tmp_path))
    monkeypatch.setattr("os.geteuid", lambda: user)
    launcher = runpy.run_path(str(ROOT / "packaging" / "run.py"))
    assert launcher["offer_to_install"](["libegl1"]) == (user == 0)
    printed = capfd.readouterr()
    assert printed.out == ""
    assert ("ran install -y --no-install-recommends libegl1" in printed.err) == (user == 0)
    assert ("sudo apt-get install -y" in printed.err) == (user != 0)
