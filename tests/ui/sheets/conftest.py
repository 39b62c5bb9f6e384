import pytest

from tests.print_server import print_server
from tests.ui.sheets.teacher import Teacher

__all__ = ["print_server"]


@pytest.fixture
def teacher(qtbot, window):
    return Teacher(qtbot, window)
