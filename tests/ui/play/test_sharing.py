"""Links to games, and what showing the answer costs."""

import pytest
from PySide6.QtCore import Qt
from PySide6.QtGui import QGuiApplication
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QApplication, QMessageBox

from mazedesk.ui.output.print_preview import PrintPreviewDialog
from tests.ui.dialogs import shown
from tests.ui.driving import dialog_texts, settle
from tests.ui.play import hands
from tests.ui.play.hands import answer, push, visible_text


@pytest.fixture
def play(window):
    window.context.remember("play_sounds", False)
    window.show_screen("play")
    return window.current


def test_a_games_link_opens_that_game_from_wherever_it_is_pasted(qtbot, window, play):
    make = window.screens["make"]
    for mode, place in (("fog", "make"), ("daily-challenge", "sheets"), ("picture", "field")):
        play.play_mode(mode)
        game = play.game
        window.run("copy_link")
        play.play_mode("quick")
        window.show_screen("make" if place == "field" else place)
        if place == "field":
            make.number.field.paste()
        else:
            window.run("paste")
        assert window.current is play
        assert (play.game.mode, play.game.maze, play.game.day) == (mode, game.maze, game.day)
        assert bool(play.board.fog) == (mode == "fog")
        assert settle(qtbot, window) != game.maze
    window.opener.open_code(game.maze.link)
    assert (settle(qtbot, window), window.current) == (game.maze, make)


def test_a_link_with_a_typo_is_reported_and_the_game_stays(window, play):
    game = play.game
    window.opener.open_code(f"mazedesk://play/daily-small/2020-01-01/{game.maze.code}")
    assert ("typo" in dialog_texts(window)[0], play.game) == (True, game)


@pytest.mark.parametrize("command", ["print", "save", "copy_picture"])
def test_fog_is_not_shown_unasked(screen, command):
    screen.play_mode("fog")
    screen.commands()[command]()
    assert isinstance(QApplication.activeModalWidget(), QMessageBox)
    answer(screen, "Keep playing")
    QApplication.processEvents()
    assert (QApplication.activeModalWidget(), screen.game.is_timed) == (None, True)


@pytest.mark.parametrize("mode", ["fog", "quick"])
def test_a_run_that_saw_the_preview_sets_no_best_time_even_after_a_restart(
    qtbot, open_screen, screen, mode
):
    screen.play_mode(mode)
    hands.by_keys(screen.board, 2)
    screen.commands()["print"]()
    answer(screen, "Go ahead")
    shown(qtbot, PrintPreviewDialog).reject()
    assert "not timed" in visible_text(screen)
    push(screen.controls.start_again)
    answer(screen, "Start again")
    screen = open_screen()
    for _ in range(2):
        push(screen.controls.relaxed)
    hands.by_keys(screen.board)
    assert [record.mode for record in screen.session.store.records()] == [mode]
    assert screen.session.store.best(mode) is None
    QTest.keyClick(screen.board, Qt.Key.Key_Return)
    hands.by_keys(screen.board)
    assert screen.session.store.best(mode).code == screen.game.maze.code


def test_only_a_lesson_that_solves_the_maze_costs_its_time(window, play):
    play.play_mode("perfect")
    window.run("lessons")
    assert play.game.is_timed
    push(window.current.lesson_buttons["filling"])
    assert not play.game.is_timed


def test_the_result_is_copied_with_the_games_link(screen, clocks):
    screen.play_mode("daily-challenge")
    hands.by_keys(screen.board, 1)
    clocks.time += 42
    hands.by_keys(screen.board)
    push(screen.result.copy_button)
    steps = len(screen.game.maze.solution) - 1
    assert QGuiApplication.clipboard().text().splitlines() == [
        "MazeDesk · Daily challenge · Mar 4, 2027",
        "Time 0:42.0 · 0 wrong turns · 0 hints",
        f"Steps {steps} (shortest {steps})",
        f"mazedesk://play/daily-challenge/2027-03-04/{screen.game.maze.code}",
    ]
