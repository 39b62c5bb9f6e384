"""Lets an unexpected error in an event handler reach the error dialog."""

from collections.abc import Callable
from functools import wraps
from typing import ParamSpec, TypeVar

P = ParamSpec("P")
T = TypeVar("T")


def event_handler(method: Callable[P, T]) -> Callable[P, T]:
    """For every method that Qt calls with an event.

    Python 3.11 builds an exception's object only when something catches it, and PySide crashes
    if it is handed one that was never built. Catching and raising again builds it.
    """

    @wraps(method)
    def handle(*arguments: P.args, **keywords: P.kwargs) -> T:
        try:
            return method(*arguments, **keywords)
        except Exception:
            raise

    return handle
