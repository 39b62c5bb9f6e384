import os

import pytest

os.environ["QT_QPA_PLATFORM"] = "offscreen"


@pytest.fixture(scope="session", autouse=True)
def application(qapp):
    """Made before any test, since an export would otherwise make one that has no widgets."""
    return qapp


@pytest.fixture(autouse=True)
def home(tmp_path_factory, monkeypatch):
    """Keeps every test away from the real preferences, runs and records."""
    folder = tmp_path_factory.mktemp("home")
    monkeypatch.setenv("MAZEDESK_HOME", str(folder))
    return folder
