"""Runs one job at a time off the UI thread, and delivers only the newest one's result."""

import gc
import threading
from collections.abc import Callable
from queue import SimpleQueue
from typing import Any, NamedTuple, TypeVar

from PySide6.QtCore import QObject, Qt, QThread, QTimer, Signal

from mazedesk.progress import Cancelled, Progress
from mazedesk.ui.app.context import AppContext

T = TypeVar("T")

_SWEEP_MS = 40


class _Job(NamedTuple):
    work: Callable[[Progress], Any]
    on_done: Callable[[Any], object]
    on_error: Callable[[Exception], object]
    unwanted: threading.Event


class _CollectorPause:
    """Keeps Python's cycle collector off while any worker has a job.

    It runs on whichever thread happens to trigger it, and a Qt object that is freed on a thread
    not its own crashes the program. Only the UI thread calls this.
    """

    def __init__(self) -> None:
        self._jobs = 0

    def count(self, more_jobs: int) -> None:
        self._jobs += more_jobs
        if self._jobs:
            gc.disable()
        else:
            gc.enable()


_collector_pause = _CollectorPause()


class _Thread(QThread):
    ended = Signal(object, object, object)

    def __init__(self, parent: QObject) -> None:
        super().__init__(parent)
        self.jobs: SimpleQueue[_Job | None] = SimpleQueue()
        self.done = 0.0

    def run(self) -> None:
        while job := self.jobs.get():
            self._attempt(job)

    def _attempt(self, job: _Job) -> None:
        def progress(done: float) -> None:
            if job.unwanted.is_set():
                raise Cancelled
            self.done = done

        try:
            progress(0)
            self.ended.emit(job, job.work(progress), None)
        except Exception as error:
            self.ended.emit(job, None, error)


class Worker(QObject):
    """It belongs to the context, which stops it on closing. A short-lived owner calls `retire`."""

    busy_changed = Signal(bool)
    cancelled = Signal()
    """`cancel` stopped a job. A job replaced by a newer one does not count."""

    def __init__(self, context: AppContext, *, finishes: bool = False) -> None:
        """With `finishes`, closing waits for the job in hand instead of abandoning it."""
        super().__init__(context)
        self._finishes = finishes
        self._report = context.report
        self._job: _Job | None = None
        self._is_stopped = False
        self._unended = 0
        self._thread = _Thread(self)
        self._thread.ended.connect(self._deliver, Qt.ConnectionType.QueuedConnection)
        # Collecting in small steps meanwhile spares the window one long pause after a large job.
        self._sweeping = QTimer(self, interval=_SWEEP_MS)
        self._sweeping.timeout.connect(lambda: gc.collect(1))
        context.closing.connect(self.stop)

    @property
    def is_busy(self) -> bool:
        return self._job is not None

    @property
    def progress(self) -> float:
        return self._thread.done

    def start(
        self,
        work: Callable[[Progress], T],
        on_done: Callable[[T], object],
        on_error: Callable[[Exception], object] | None = None,
    ) -> None:
        """Replaces any job in hand. `work` must not touch widgets; the callbacks may."""
        if self._is_stopped:
            return
        job = _Job(work, on_done, on_error or self._report, threading.Event())
        self._take_up(job)
        self._count(1)
        self._thread.done = 0
        self._thread.jobs.put(job)
        if not self._thread.isRunning():
            self._thread.start()

    def cancel(self) -> None:
        if self._job:
            self._take_up(None)
            self.cancelled.emit()

    def stop(self) -> None:
        """Waits for the thread to end by itself: every quicker way crashes at exit."""
        self._is_stopped = True
        if not self._finishes:
            self._take_up(None)
        self._thread.jobs.put(None)
        self._thread.wait()
        self._take_up(None)
        self._count(-self._unended)

    def retire(self) -> None:
        self.stop()
        self.deleteLater()

    def _count(self, more_jobs: int) -> None:
        self._unended += more_jobs
        _collector_pause.count(more_jobs)
        if self._unended:
            self._sweeping.start()
        else:
            self._sweeping.stop()

    def _take_up(self, job: _Job | None) -> None:
        previous, self._job = self._job, job
        if previous:
            previous.unwanted.set()
        if bool(previous) != bool(job):
            self.busy_changed.emit(bool(job))

    def _deliver(self, job: _Job, result: object, error: Exception | None) -> None:
        if not self._is_stopped:
            self._count(-1)
        if job is not self._job:
            return
        self._take_up(None)
        if error is None:
            job.on_done(result)
        else:
            job.on_error(error)
