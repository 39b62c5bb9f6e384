"""Opens the window, after making sure that Qt will not abort."""

import os
import sys

from mazedesk import system_libraries
from mazedesk.errors import MazeError, OutputError
from mazedesk.maze.code import SHEET_FIELD, decode
from mazedesk.maze.seal import unseal
from mazedesk.read.request import code_in

_NO_DISPLAY = (
    "MazeDesk cannot open its window, because there is no display. Start it from a desktop, or "
    "make mazes without one: “mazedesk make -o maze.pdf”. See “mazedesk --help”."
)


def open_window(source: str | None, play: bool) -> int:
    code = refusal = None
    try:
        code = None if source is None else _checked_code(source, play)
    except MazeError as error:
        # Started by a click on a link, it has only its window to explain itself in.
        if not os.environ.get("MAZEDESK_NO_TERMINAL"):
            raise
        refusal = error
    if sys.platform == "linux":
        _check_linux_desktop()
    from mazedesk.ui.app import run_window

    return run_window(code, play, refusal)


def _checked_code(source: str, play: bool) -> str:
    code = code_in(source)
    if play or unseal(code)[0] != SHEET_FIELD:
        decode(code)
    return code


def _check_linux_desktop() -> None:
    platform = os.environ.get("QT_QPA_PLATFORM", "")
    if not platform and os.environ.get("WAYLAND_DISPLAY") and _wayland_is_running():
        platform = "wayland"
    uses_x11 = platform in ("", "xcb")
    if uses_x11 and not os.environ.get("DISPLAY"):
        raise OutputError(_NO_DISPLAY)
    needed = system_libraries.DRAWING | (system_libraries.X11 if uses_x11 else {})
    if missing := system_libraries.missing_packages(needed):
        raise OutputError(system_libraries.advice(missing))
    if uses_x11 and not system_libraries.x11_display_answers():
        raise OutputError(_NO_DISPLAY)


def _wayland_is_running() -> bool:
    folder = os.environ.get("XDG_RUNTIME_DIR", "")
    return os.path.exists(os.path.join(folder, os.environ["WAYLAND_DISPLAY"]))
