"""Saving a playable page from each screen. tests/playable plays the pages."""

import pytest
from PySide6.QtCore import Qt
from PySide6.QtGui import QGuiApplication

import mazedesk
from mazedesk.read.saved import stamp_in_file
from mazedesk.ui.output.playable_dialog import PlayableDialog
from tests.ui.dialogs import PATIENCE_MS, notice_after, shown, will_type_file


def confirm(qtbot, window, *toggled):
    dialog = shown(qtbot, PlayableDialog)
    for name in toggled:
        dialog.boxes[name].click()
    return notice_after(qtbot, window.context, dialog.save_button.click)


def test_save_asks_how_it_plays_and_remembers_and_the_page_reopens(qtbot, window, tmp_path):
    maze, page = window.context.maze, tmp_path / "maze.html"
    will_type_file(tmp_path / "maze", "Playable page")
    window.run("save")
    assert "Saved maze.html" in confirm(qtbot, window, "timer", "hints", "fog")
    look = window.context.style.to_store()
    mazedesk.save(maze, wanted := tmp_path / "b.html", timer=True, hints=False, fog=True, **look)
    assert page.read_bytes() == wanted.read_bytes()

    window.run("save_playable")
    dialog = shown(qtbot, PlayableDialog)
    assert [box.isChecked() for box in dialog.boxes.values()] == [True, False, True]
    dialog.reject()
    window.run("new")
    qtbot.waitUntil(lambda: window.context.maze != maze, timeout=PATIENCE_MS)
    window.opener.open_file(page)
    qtbot.waitUntil(lambda: window.context.maze == maze, timeout=PATIENCE_MS)


@pytest.mark.parametrize("screen", ["make", "play", "sheets"])
def test_copy_link_says_what_the_link_needs_and_offers_the_page(qtbot, window, tmp_path, screen):
    window.show_screen(screen, window.context.maze if screen == "play" else None)
    if screen == "play":
        qtbot.waitUntil(lambda: window.current.session.game is not None, timeout=PATIENCE_MS)
    notice = notice_after(qtbot, window.context, lambda: window.run("copy_link"))
    assert "only where MazeDesk is installed" in notice
    will_type_file(page := tmp_path / "page.html")
    qtbot.mouseClick(window.toast.button, Qt.MouseButton.LeftButton)
    confirm(qtbot, window)
    assert stamp_in_file(page).code in QGuiApplication.clipboard().text()
    assert window.toast.isVisible() and not window.toast.button.isVisible()


def test_worksheets_save_as_one_page_without_names(qtbot, window, tmp_path):
    window.show_screen("sheets", "Zephyrine\nOctavio\nWilhelmina")
    qtbot.waitUntil(lambda: bool(window.current.class_panel.class_list.pupils))
    will_type_file(page := tmp_path / "class.html")
    window.run("save")
    confirm(qtbot, window)
    text = page.read_text(encoding="utf-8")
    assert (text.count("<section"), "Zephyrine" in text) == (3, False)
