"""The user's settings, kept as one small JSON file."""

import json
import time
from contextlib import suppress
from typing import Any, TypeVar

from mazedesk.atomic import write_file
from mazedesk.errors import OutputError
from mazedesk.language import tr
from mazedesk.store.folder import data_folder

FORMAT = 1
_LARGEST_FILE = 5_000_000

T = TypeVar("T")


class Preferences:
    """Never raises: what cannot be read or saved leaves a sentence in `troubles`."""

    def __init__(self) -> None:
        self._path = data_folder() / "preferences.json"
        self._unsaved: dict[str, object] = {}
        self._may_write = True
        self._has_failed = False
        self.troubles: list[str] = []
        self._values = self._read()

    def get(self, key: str, default: T) -> T:
        """The stored value if it is of the default's type, and otherwise the default."""
        value: T = self._values.get(key, default)
        return value if type(value) is type(default) else default

    def set(self, key: str, value: object) -> None:
        """`value` is anything JSON can hold. It reaches the disk at the next `save`."""
        if self._values.get(key) != value:
            self._values[key] = self._unsaved[key] = value

    def save(self) -> None:
        if not (self._unsaved and self._may_write):
            return
        # Another window may have saved since this one read.
        stored = {"format": FORMAT, "values": self._read() | self._unsaved}
        if not self._may_write:
            return
        with suppress(OSError):  # the write below names the cause
            self._path.parent.mkdir(parents=True, exist_ok=True)
        try:
            write_file(self._path, json.dumps(stored, indent=1).encode())
        except OutputError as error:
            # The next save tries again: another program may only have had the file open.
            if not self._has_failed:
                self.troubles.append(
                    tr("Your settings will not be remembered. {cause}", cause=error)
                )
            self._has_failed = True
        else:
            self._unsaved.clear()

    def _read(self) -> dict[str, Any]:
        try:
            with self._path.open("rb") as file:
                stored = json.loads(file.read(_LARGEST_FILE))
        except (FileNotFoundError, NotADirectoryError):
            return {}
        except OSError:
            self._give_up(tr("Your settings could not be read from {path}.", path=self._path))
            return {}
        except (ValueError, RecursionError):
            stored = None
        match stored:
            case {"format": int(version)} if version > FORMAT:
                self._give_up(tr("Your settings come from a newer MazeDesk, and are left alone."))
            case {"format": int(), "values": dict(values)}:
                return values
            case _:
                self._set_aside()
        return {}

    def _set_aside(self) -> None:
        aside = self._path.with_name(f"preferences-damaged-{time.time_ns()}.json")
        try:
            self._path.rename(aside)
        except OSError:
            self._give_up(tr("Your settings could not be read from {path}.", path=self._path))
        else:
            self.troubles.append(
                tr("Your settings were damaged, and have been set aside as {path}.", path=aside)
            )

    def _give_up(self, reason: str) -> None:
        self._may_write = False
        self.troubles.append(reason)
