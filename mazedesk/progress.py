"""How long work reports its progress, and how it is stopped."""

from collections.abc import Callable

Watch = Callable[[float], None]
"""Called often with the share done, 0 to 1. It stops the work by raising `Cancelled`."""


class Cancelled(Exception):
    """The user no longer wants the result."""


def unwatched(done: float) -> None:
    """The `Watch` for work that nobody follows."""


def stage(watch: Watch, begin: float, end: float) -> Watch:
    """A `Watch` for one stage of the work, which fills the span from `begin` to `end`."""
    return lambda done: watch(begin + (end - begin) * done)
