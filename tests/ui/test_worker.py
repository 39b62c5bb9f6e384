import gc
import threading
import weakref

import pytest
from PySide6.QtCore import QObject

from mazedesk.errors import MazeError
from mazedesk.ui.app.worker import Worker
from mazedesk.ui.widgets.completion import run_to_completion


def endless(began):
    def work(progress):
        began.set()
        while True:
            progress(0.5)

    return work


def test_work_runs_off_the_ui_thread_and_is_delivered_on_it(qtbot, context):
    threads = []
    Worker(context).start(
        lambda _: threading.get_ident(), lambda ran: threads.extend((ran, threading.get_ident()))
    )
    qtbot.waitUntil(lambda: bool(threads))
    assert threads[0] != threads[1] == threading.get_ident()


def test_garbage_is_never_collected_on_a_worker(qtbot, context):
    was_collecting = []
    Worker(context).start(lambda _: gc.isenabled(), was_collecting.append)
    qtbot.waitUntil(lambda: bool(was_collecting))
    assert was_collecting == [False] and gc.isenabled()


@pytest.mark.parametrize("holder", ["work", "callback", "result"])
def test_what_only_a_job_holds_is_freed_at_once_on_the_ui_thread(qtbot, context, holder):
    freed_on = []

    def held_by(name):
        held = QObject()
        if name == holder:
            weakref.finalize(held, lambda: freed_on.append(threading.get_ident()))
        return held

    results = [held_by("result")]
    Worker(context).start(
        lambda _, held=held_by("work"): results.pop(),  # noqa: B008
        lambda _, held=held_by("callback"): None,  # noqa: B008
    )
    qtbot.waitUntil(lambda: bool(freed_on))
    assert freed_on == [threading.get_ident()]


def test_a_newer_job_stops_the_older(qtbot, context):
    worker, began, results = Worker(context), threading.Event(), []
    worker.start(endless(began), results.append, results.append)
    assert began.wait(30)
    worker.start(lambda _: "newer", results.append)
    qtbot.waitUntil(lambda: not worker.is_busy)
    assert results == ["newer"]


@pytest.mark.parametrize("error", [MazeError("Too big."), ZeroDivisionError()])
def test_failures_go_to_the_context(qtbot, context, error):
    def fail(_):
        raise error

    with qtbot.waitSignal(context.failure_posted) as posted:
        Worker(context).start(fail, print)
    assert posted.args == [error]


def test_closing_lets_a_save_finish(context, tmp_path):
    closing = threading.Event()

    def save(progress):
        assert closing.wait(30)
        for _ in range(200_000):
            progress(0.5)
        (tmp_path / "saved").touch()

    run_to_completion(context, None, "", save, print)
    closing.set()
    context.closing.emit()
    assert (tmp_path / "saved").exists()


def test_closing_stops_a_job_and_refuses_more(context):
    worker, began = Worker(context), threading.Event()
    worker.start(endless(began), print)
    assert began.wait(30)
    context.closing.emit()
    worker.start(endless(began), print)
    assert not worker.is_busy
