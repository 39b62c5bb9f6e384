"""The classes that a teacher asked to have remembered, in one file on this computer."""

import json
from collections.abc import Sequence
from contextlib import suppress
from pathlib import Path

from mazedesk.atomic import cannot_write, write_file
from mazedesk.errors import MazeError
from mazedesk.language import tr
from mazedesk.maze.classify import GRADE_NAMES
from mazedesk.store.folder import data_folder

FORMAT = 1
LONGEST_CLASS_NAME = 40

Members = Sequence[tuple[str, str | None]]
"""Each pupil's name and difficulty."""


def remembered_classes() -> dict[str, Members]:
    """Read afresh each time, since another window may have changed them."""
    try:
        stored = json.loads(_path().read_bytes())
        if stored["format"] > FORMAT:
            raise MazeError(tr("Your classes were saved by a newer MazeDesk. Update to use them."))
        return {
            name: [
                (str(pupil), grade if grade in GRADE_NAMES else None) for pupil, grade in members
            ]
            for name, members in stored["classes"].items()
        }
    except (FileNotFoundError, NotADirectoryError):
        return {}
    except (OSError, ValueError, LookupError, TypeError, AttributeError, RecursionError):
        message = tr("Your classes could not be read from {path}. Delete it to start afresh.")
        raise MazeError(message.format(path=_path())) from None


def remember_class(name: str, members: Members) -> None:
    _write(remembered_classes() | {name: members})


def forget_class(name: str) -> None:
    _write({other: members for other, members in remembered_classes().items() if other != name})


def _path() -> Path:
    return data_folder() / "classes.json"


def _write(classes: dict[str, Members]) -> None:
    path = _path()
    if classes:
        with suppress(OSError):  # the write below names the cause
            path.parent.mkdir(parents=True, exist_ok=True)
        write_file(path, json.dumps({"format": FORMAT, "classes": classes}).encode())
        return
    try:
        path.unlink(missing_ok=True)
    except OSError as error:
        raise cannot_write(path, error) from error
