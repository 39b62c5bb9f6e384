"""How long work reports its progress, and how it is stopped."""

from collections.abc import Callable

Progress = Callable[[float], None]
"""Called often with the share done, 0 to 1. It stops the work by raising `Cancelled`."""


class Cancelled(Exception):
    """The user no longer wants the result."""


def ignore_progress(done: float) -> None:
    """The `Progress` for work that nobody follows."""


def stage(progress: Progress, begin: float, end: float) -> Progress:
    """A `Progress` for one stage of the work, which fills the span from `begin` to `end`."""
    return lambda done: progress(begin + (end - begin) * done)
