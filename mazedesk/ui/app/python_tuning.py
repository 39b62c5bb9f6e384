"""Tunes Python itself, for a quick launch and a window that keeps up while workers run."""

import builtins
import gc
import sys
from importlib import import_module

_YOUNG_PASSES_BETWEEN_FULL = 500


def tune_for_launch() -> None:
    """Call before the rest of the window is imported."""
    # A launch makes many objects and frees few. The first worker to finish turns this back on.
    gc.disable()
    # PySide hooks every import and reads the module's source, to serve `from __feature__`.
    import_module("PySide6.QtCore")
    builtins.__import__ = getattr(builtins, "__orig_import__", builtins.__import__)


def tune_for_running() -> None:
    """Call once the window is built."""
    # The default of 5 ms makes every Python callback wait that long while a worker is busy.
    sys.setswitchinterval(0.001)
    # What is loaded by now lives until the end, so the collector need never look at it again.
    gc.freeze()
    # Workers collect the young generations often, which must not bring on a full pass each job.
    gc.set_threshold(*gc.get_threshold()[:2], _YOUNG_PASSES_BETWEEN_FULL)
