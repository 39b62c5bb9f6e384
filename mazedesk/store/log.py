"""Keeps the details of unexpected failures, for a user to send to us."""

import time
import traceback
from pathlib import Path

from mazedesk.store.folder import data_folder
from mazedesk.version import VERSION

_LARGEST_LOG = 1_000_000


def log_failure(error: BaseException) -> Path | None:
    """The log's path, or None if it cannot be written."""
    path = data_folder() / "errors.log"
    try:
        path.parent.mkdir(parents=True, exist_ok=True)
        if path.exists() and path.stat().st_size > _LARGEST_LOG:
            path.replace(path.with_name("errors-older.log"))
        with path.open("a", encoding="utf-8", errors="backslashreplace") as log:
            log.write(f"{time.strftime('%Y-%m-%d %H:%M:%S')} MazeDesk {VERSION}\n")
            log.write("".join(traceback.format_exception(error)) + "\n")
    except OSError:
        return None
    return path
