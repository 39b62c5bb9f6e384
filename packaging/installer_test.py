"""Installs, uses, upgrades and removes MazeDesk for real, on a Windows that does not have it.

.venv\\Scripts\\python packaging\\installer_test.py dist\\MazeDesk-1.0.0-windows-setup.exe
"""

import ctypes
import os
import subprocess
import sys
import tempfile
import time
from collections.abc import Callable, Iterator
from contextlib import contextmanager, suppress
from dataclasses import dataclass
from pathlib import Path
from unittest.mock import patch

from smoke_test import PATIENCE_SECONDS, Installed, smoke_test, wait_for_maze

from mazedesk.store.folder import data_folder
from mazedesk.version import VERSION

assert sys.platform == "win32", "This test needs Windows, or Wine."

import winreg  # noqa: E402

_APP_KEY = r"Software\Microsoft\Windows\CurrentVersion\Uninstall\MazeDesk"
_LINK_KEY = r"Software\Classes\mazedesk"
_STILL_RUNNING = 3
_WM_CLOSE = 0x10


@dataclass(frozen=True)
class Place:
    """Where an installation for one user, or for all, leaves its marks."""

    registry: int
    folder: Path
    start_menu: Path

    @property
    def windowed(self) -> Path:
        return self.folder / "mazedeskw.exe"

    @property
    def shortcut(self) -> Path:
        return self.start_menu / "Microsoft/Windows/Start Menu/Programs/MazeDesk.lnk"

    def value(self, key: str, name: str = "") -> object:
        with suppress(FileNotFoundError), winreg.OpenKey(self.registry, key) as opened:
            return winreg.QueryValueEx(opened, name)[0]
        return None

    def files(self) -> set[Path]:
        return set(self.folder.rglob("*"))

    def is_clean(self) -> bool:
        keys = self.value(_APP_KEY, "DisplayName") or self.value(_LINK_KEY)
        return not (keys or self.shortcut.exists() or self.folder.exists())


def _folder(variable: str, *names: str) -> Path:
    return Path(os.environ[variable], *names)


MINE = Place(
    winreg.HKEY_CURRENT_USER, _folder("LOCALAPPDATA", "Programs", "MazeDesk"), _folder("APPDATA")
)
EVERYONES = Place(
    winreg.HKEY_LOCAL_MACHINE, _folder("PROGRAMFILES", "MazeDesk"), _folder("PROGRAMDATA")
)


def silently(program: Path, options: str = "") -> int:
    # One string, since NSIS wants the folder after /D= or _?= without quotation marks.
    return subprocess.call(f'"{program}" /S {options}', timeout=5 * PATIENCE_SECONDS)


def install(setup: Path, place: Place, options: str = "") -> None:
    assert silently(setup, options) == 0
    assert place.shortcut.exists(), "There is no Start menu entry."
    assert place.value(rf"{_LINK_KEY}\shell\open\command") == f'"{place.windowed}" "%1"'
    assert place.value(_APP_KEY, "Publisher") == "The MazeDesk authors"
    assert place.value(_APP_KEY, "DisplayVersion") == VERSION


def uninstall(place: Place) -> None:
    subprocess.check_call(str(place.value(_APP_KEY, "QuietUninstallString")))
    wait_for(place.is_clean, "Uninstalling left something behind.")  # a copy of it does the work


def wait_for(condition: Callable[[], object], complaint: str) -> None:
    deadline = time.monotonic() + PATIENCE_SECONDS
    while not condition():
        assert time.monotonic() < deadline, complaint
        time.sleep(0.3)


@contextmanager
def open_window(place: Place) -> Iterator[tuple[Installed, "subprocess.Popen[bytes]"]]:
    with tempfile.TemporaryDirectory(ignore_cleanup_errors=True) as home:
        app = Installed(place.folder / "mazedesk.exe", place.windowed, Path(home))
        maze = app.make("--size", "8", "--seed", "3")
        window = subprocess.Popen([place.windowed, maze["link"]], env=app.environment)
        try:
            wait_for_maze(window, maze)
            yield app, window
        finally:
            window.terminate()
            window.wait()
    wait_for(lambda: is_closed(place.windowed), "MazeDesk did not end.")


def is_closed(program: Path) -> bool:
    with suppress(PermissionError), program.open("r+b"):
        return True
    return False


def check_one_user(setup: Path) -> None:
    install(setup, MINE)
    assert EVERYONES.is_clean()
    assert (MINE.folder / "LICENSE.txt").read_text(encoding="utf-8").startswith("MIT License")
    assert "OFFER OF SOURCE" in (MINE.folder / "THIRD-PARTY-NOTICES.txt").read_text("utf-8")
    assert not [path for path in MINE.files() if path.name.startswith(("libssl", "libcrypto"))]


def check_use(setup: Path) -> None:
    smoke_test(MINE.folder / "mazedesk.exe", MINE.windowed, golden=True)


def check_a_failure_is_shown(setup: Path) -> None:
    user32 = ctypes.windll.user32
    process = subprocess.Popen([MINE.windowed, "--frobnicate"])
    try:
        wait_for(lambda: user32.FindWindowW("#32770", "MazeDesk"), "No message box appeared.")
        user32.PostMessageW(user32.FindWindowW("#32770", "MazeDesk"), _WM_CLOSE, 0, 0)
        assert process.wait(PATIENCE_SECONDS) == 2
    finally:
        process.kill()


def check_while_running(setup: Path) -> None:
    with open_window(MINE):
        before = MINE.files()
        assert silently(setup) == _STILL_RUNNING
        assert silently(MINE.folder / "uninstall.exe", f"_?={MINE.folder}") == _STILL_RUNNING
        assert MINE.files() == before and MINE.shortcut.exists()


def check_upgrade_and_removal(setup: Path) -> None:
    before = MINE.files()
    (MINE.folder / "_internal" / "from-an-older-version.dll").touch()
    data_folder().mkdir(exist_ok=True)
    (data := data_folder() / "installer-test.txt").touch()
    install(setup, MINE)
    assert MINE.files() == before
    uninstall(MINE)
    assert data.exists(), "The user's data is gone."
    data.unlink()


def check_all_users(setup: Path) -> None:
    install(setup, EVERYONES, "/ALLUSERS")
    assert MINE.is_clean()
    # A link is clicked here, since Wine does not look at one user's handlers.
    with open_window(EVERYONES) as (app, window):
        maze = app.make("--size", "8", "--seed", "4")
        with patch.dict(os.environ, MAZEDESK_HOME=app.environment["MAZEDESK_HOME"]):
            os.startfile(maze["link"])
        wait_for_maze(window, maze)
    uninstall(EVERYONES)


def check_a_chosen_folder(setup: Path) -> None:
    with tempfile.TemporaryDirectory() as parent:
        place = Place(MINE.registry, Path(parent, "Año 3 迷路"), MINE.start_menu)
        install(setup, place, f"/D={place.folder}")
        install(setup, place)  # an upgrade finds it there
        subprocess.run([place.folder / "mazedesk.exe", "make"], check=True, capture_output=True)
        uninstall(place)


def main() -> None:
    (setup,) = (Path(word).absolute() for word in sys.argv[1:])
    if not (MINE.is_clean() and EVERYONES.is_clean()):
        sys.exit("MazeDesk is installed here already, and this test would remove it.")
    for check in (
        check_one_user,
        check_use,
        check_a_failure_is_shown,
        check_while_running,
        check_upgrade_and_removal,
        check_all_users,
        check_a_chosen_folder,
    ):
        began = time.monotonic()
        check(setup)
        print(f"{check.__name__}: passed in {time.monotonic() - began:.1f} s", flush=True)


if __name__ == "__main__":
    main()
