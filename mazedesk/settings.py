"""Declares a setting once, as a field of a dataclass, with its check and its explanation.

Flags, keywords, recipes, preferences and saved files all read these declarations.
"""

from collections.abc import Callable, Mapping
from dataclasses import Field, field, fields
from typing import Any, NamedTuple, TypeVar

from mazedesk.errors import MazeError, quoted
from mazedesk.language import tr

T = TypeVar("T")


class Setting(NamedTuple):
    check: Callable[[Any], object]
    """Gives the value that a user's text or a script's value stands for, or refuses it."""
    placeholder: str
    """What stands for the value in `--help`."""
    explanation: str
    """Without one, the setting is only for MazeDesk's own use."""


def setting(
    default: T | Callable[[], T],
    check: Callable[[Any], T],
    placeholder: str = "",
    explanation: str = "",
) -> T:
    """A default that is a function is called for each new value."""
    metadata = {"setting": Setting(check, placeholder, explanation)}
    if callable(default):
        return field(default_factory=default, metadata=metadata)
    return field(default=default, metadata=metadata)


def settings_of(table: type[Any]) -> dict[str, Setting]:
    declared: tuple[Field[Any], ...] = fields(table)
    return {each.name: each.metadata["setting"] for each in declared}


def checked(table: type[Any], given: Mapping[str, object]) -> dict[str, Any]:
    known = settings_of(table)
    for name in given.keys() - known.keys():
        raise no_such_option(name)
    return {name: known[name].check(value) for name, value in given.items()}


def no_such_option(name: str) -> MazeError:
    return MazeError(tr("There is no option called {name}.", name=quoted(name)))
