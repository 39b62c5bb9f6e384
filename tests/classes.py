"""Every class that the package defines."""

import importlib
import inspect
import pkgutil

import mazedesk


def own_classes():
    names = [module.name for module in pkgutil.walk_packages(mazedesk.__path__, "mazedesk.")]
    return [
        each
        for name in names
        for _, each in inspect.getmembers(importlib.import_module(name), inspect.isclass)
        if each.__module__ == name
    ]
