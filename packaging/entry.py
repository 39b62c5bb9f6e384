"""Where the bundle starts."""

import multiprocessing
import os
import sys


def restore_environment() -> None:
    """Programs that we start, such as a sound player, must load their own libraries, not ours."""
    if sys.platform != "linux":
        return
    # This process's search path was fixed when it started, so it is not affected.
    os.environ.pop("LD_LIBRARY_PATH", None)
    if "LD_LIBRARY_PATH_ORIG" in os.environ:
        os.environ["LD_LIBRARY_PATH"] = os.environ.pop("LD_LIBRARY_PATH_ORIG")
    # Qt finds its plugins without these, by the qt.conf that PyInstaller embeds.
    for name in ("QT_PLUGIN_PATH", "QML2_IMPORT_PATH"):
        os.environ.pop(name, None)
    # A book's workers are this program again, and must now set the path for themselves.
    os.environ["PYINSTALLER_RESET_ENVIRONMENT"] = "1"


def stand_in_for_console() -> None:
    """A windowed program on Windows has no standard streams, or those of a browser."""
    if sys.executable.lower().endswith("mazedeskw.exe"):
        os.environ["MAZEDESK_NO_TERMINAL"] = "1"
    for name in ("stdout", "stderr"):
        if getattr(sys, name) is None:
            setattr(sys, name, open(os.devnull, "w", encoding="utf-8"))  # noqa: SIM115


if __name__ == "__main__":
    stand_in_for_console()
    multiprocessing.freeze_support()
    restore_environment()

    from mazedesk.cli.main import main

    sys.exit(main())
