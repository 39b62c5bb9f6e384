"""The one import rule that import-linter cannot state, since it sees PySide6 as a whole."""

from pathlib import Path

import mazedesk

PACKAGE = Path(mazedesk.__file__).parent


def test_only_the_ui_imports_widgets():
    users = {
        file.relative_to(PACKAGE).parts[0]
        for file in PACKAGE.rglob("*.py")
        if "QtWidgets" in file.read_text(encoding="utf-8")
    }
    assert users == {"ui"}
