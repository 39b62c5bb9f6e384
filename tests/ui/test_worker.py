import gc
import threading

import pytest

from mazedesk.errors import MazeError
from mazedesk.ui.errand import run_errand
from mazedesk.ui.worker import Worker


def endless(began):
    def work(watch):
        began.set()
        while True:
            watch(0.5)

    return work


def test_work_runs_off_the_ui_thread_and_is_delivered_on_it(qtbot, desk):
    threads = []
    Worker(desk).start(
        lambda _: threading.get_ident(), lambda ran: threads.extend((ran, threading.get_ident()))
    )
    qtbot.waitUntil(lambda: bool(threads))
    assert threads[0] != threads[1] == threading.get_ident()


def test_garbage_is_never_collected_on_a_worker(qtbot, desk):
    was_collecting = []
    Worker(desk).start(lambda _: gc.isenabled(), was_collecting.append)
    qtbot.waitUntil(lambda: bool(was_collecting))
    assert was_collecting == [False] and gc.isenabled()


def test_a_newer_job_stops_the_older(qtbot, desk):
    worker, began, results = Worker(desk), threading.Event(), []
    worker.start(endless(began), results.append, results.append)
    assert began.wait(30)
    worker.start(lambda _: "newer", results.append)
    qtbot.waitUntil(lambda: not worker.is_busy)
    assert results == ["newer"]


@pytest.mark.parametrize("error", [MazeError("Too big."), ZeroDivisionError()])
def test_failures_go_to_the_desk(qtbot, desk, error):
    def fail(_):
        raise error

    with qtbot.waitSignal(desk.failure_posted) as posted:
        Worker(desk).start(fail, print)
    assert posted.args == [error]


def test_closing_lets_a_save_finish(desk, tmp_path):
    closing = threading.Event()

    def save(watch):
        assert closing.wait(30)
        for _ in range(200_000):
            watch(0.5)
        (tmp_path / "saved").touch()

    run_errand(desk, None, "", save, print)
    closing.set()
    desk.closing.emit()
    assert (tmp_path / "saved").exists()


def test_closing_stops_a_job_and_refuses_more(desk):
    worker, began = Worker(desk), threading.Event()
    worker.start(endless(began), print)
    assert began.wait(30)
    desk.closing.emit()
    worker.start(endless(began), print)
    assert not worker.is_busy
