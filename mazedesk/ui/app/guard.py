"""Lets an unexpected error in a method that Qt calls reach the error dialog."""

from collections.abc import Callable
from functools import wraps
from types import FunctionType
from typing import Any, TypeVar

T = TypeVar("T", bound=type)


def guarded(subclass: T) -> T:
    """For every class that overrides a method of Qt's.

    Python 3.11 builds an exception's object only when something catches it, and PySide crashes
    if it is handed one that was never built. Catching and raising again builds it.
    """
    qt_class = next(base for base in subclass.__mro__ if base.__module__.startswith("PySide6"))
    for name, method in list(vars(subclass).items()):
        if isinstance(method, FunctionType) and name[0] != "_" and hasattr(qt_class, name):
            setattr(subclass, name, _catching(method))
    return subclass


def _catching(method: Callable[..., Any]) -> Callable[..., Any]:
    @wraps(method)
    def call(*arguments: Any, **keywords: Any) -> Any:
        try:
            return method(*arguments, **keywords)
        except Exception:
            raise

    return call
