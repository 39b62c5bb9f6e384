import json
import os
import random
import sys
from contextlib import closing, suppress

import pytest
from PySide6.QtCore import Qt, QUrl
from PySide6.QtNetwork import QLocalSocket

import mazedesk
from mazedesk.ui.shell.launch import _listen, _open_url
from mazedesk.ui.shell.single_instance import Listener, address, hand_over
from tests.packaging.processes import outcome, start
from tests.ui.conftest import PATIENCE_MS

MAZE = mazedesk.make(size=7, seed=11)
OTHER = mazedesk.make(size=6, seed=12)


@pytest.fixture
def until(qtbot):
    return lambda condition: qtbot.waitUntil(condition, timeout=PATIENCE_MS)


@pytest.fixture
def launch():
    processes = []

    def launch_one(*words):
        processes.append(start(*words))
        return processes[-1]

    yield launch_one
    for process in processes:
        process.kill()
        process.communicate()
    with suppress(OSError):
        os.unlink(address())


@pytest.fixture
def click(window, launch, until):
    """Runs a second MazeDesk to its end, while `window` listens."""
    _listen(window)

    def run(*words):
        process = launch(*words)
        until(lambda: process.poll() is not None)
        assert outcome(process) == (0, "")

    return run


def test_a_link_and_a_file_open_in_the_running_window(window, click, until, tmp_path):
    window.showMinimized()
    click(MAZE.link)
    until(lambda: window.context.maze == MAZE)
    assert not window.windowState() & Qt.WindowState.WindowMinimized
    mazedesk.save(OTHER, tmp_path / "saved.svg")
    click(tmp_path / "saved.svg")
    until(lambda: window.context.maze == OTHER)


def test_a_run_in_progress_is_kept(window, click, until):
    window.show_screen("play", MAZE)
    session = window.current.session
    for cell in MAZE.solution[1:4]:
        assert session.game.run.step(cell)
    click(OTHER.link)
    assert window.current_name == "make"
    assert (session.game.maze, session.game.run.position) == (MAZE, MAZE.solution[3])
    click("play", OTHER.link)
    until(lambda: session.game.maze == OTHER)
    assert window.current_name == "play"
    click("play", MAZE.link)
    until(lambda: session.game.maze == MAZE)
    assert session.game.run.position == MAZE.solution[3]


def test_a_killed_window_does_not_block_the_next(launch, until):
    first = launch()
    until(lambda: hand_over(MAZE.code, False))
    first.kill()
    first.wait()
    assert sys.platform == "win32" or os.path.exists(address())
    assert not hand_over(MAZE.code, False)
    second = launch(MAZE.link)
    until(lambda: hand_over(OTHER.code, False))
    assert second.poll() is None


def is_answered():
    socket = QLocalSocket()
    socket.connectToServer(address())
    return socket.waitForConnected(500)


def test_a_second_window_takes_over_when_the_first_closes(until):
    with closing(Listener()) as first, closing(Listener()):
        first.close()
        assert not is_answered()
        until(is_answered)


def test_each_data_folder_has_its_own_window(monkeypatch, tmp_path):
    with closing(Listener()):
        assert is_answered()
        monkeypatch.setenv("MAZEDESK_HOME", str(tmp_path / ("long" * 40)))
        assert not is_answered()
        with closing(Listener()):
            assert is_answered()


@pytest.mark.skipif(sys.platform == "win32", reason="a pipe has no mode")
def test_only_its_user_may_use_the_socket():
    with closing(Listener()):
        assert os.stat(address()).st_mode & 0o077 == 0


def test_only_a_whole_request_is_acted_on(until):
    good = json.dumps({"maze": MAZE.code, "play": True}).encode()
    chance = random.Random(6)
    noise = [chance.randbytes(20) for _ in range(10)]
    cut = [good[: chance.randrange(len(good))] for _ in range(10)]
    wrong = [b"[" * 100_000, b"x" * 2_000_000, b'{"maze": 1, "play": true}', b"null"]
    heard = []
    with closing(Listener()) as listener:
        listener.asked.connect(lambda *request: heard.append(request))
        for line in [*noise, *cut, *wrong, good]:
            socket = QLocalSocket()
            socket.connectToServer(address())
            assert socket.waitForConnected(500)
            socket.write(line + b"\n")
            until(lambda socket=socket: socket.state() == socket.LocalSocketState.UnconnectedState)
    assert heard == [(MAZE.code, True)]


def test_links_and_files_as_macos_sends_them(window, until, tmp_path):
    _open_url(window, QUrl(MAZE.link))
    until(lambda: window.context.maze == MAZE)
    mazedesk.save(OTHER, tmp_path / "a maze.json")
    _open_url(window, QUrl.fromLocalFile(str(tmp_path / "a maze.json")))
    until(lambda: window.context.maze == OTHER)
