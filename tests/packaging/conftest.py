import importlib
import sys

import pytest

from tests.packaging.processes import ROOT


@pytest.fixture
def script(monkeypatch):
    """Imports a file of packaging/, which must never be a package."""
    monkeypatch.setattr(sys, "path", [*sys.path, str(ROOT / "packaging")])
    return importlib.import_module
