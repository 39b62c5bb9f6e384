"""Runs one job at a time off the UI thread, and delivers only the newest one's result."""

import gc
from collections import deque
from collections.abc import Callable
from dataclasses import dataclass
from queue import SimpleQueue
from typing import Any, TypeVar

from PySide6.QtCore import QObject, Qt, QThread, QTimer, Signal

from mazedesk.progress import Cancelled, Progress
from mazedesk.ui.app.context import AppContext
from mazedesk.ui.app.guard import guarded

T = TypeVar("T")

_SWEEP_MS = 40


@dataclass
class _Job:
    work: Callable[[Progress], Any]
    on_done: Callable[[Any], object]
    on_error: Callable[[Exception], object]
    is_wanted: bool = True
    result: object = None
    error: Exception | None = None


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


@guarded
class _Thread(QThread):
    """Lets go of each job before it says so: what a job holds must be freed on the UI thread."""

    ended = Signal()

    def __init__(self, parent: QObject) -> None:
        super().__init__(parent)
        self.jobs: SimpleQueue[_Job | None] = SimpleQueue()
        self.done = 0.0

    def run(self) -> None:
        while self._attempt(self.jobs.get()):
            self.ended.emit()

    def _attempt(self, job: _Job | None) -> bool:
        if job is None:
            return False

        def progress(done: float) -> None:
            if not job.is_wanted:
                raise Cancelled
            self.done = done

        try:
            progress(0)
            job.result = job.work(progress)
        except Exception as error:
            job.error = error
        return True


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
        self._unended: deque[_Job] = deque()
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
        job = _Job(work, on_done, on_error or self._report)
        self._take_up(job)
        self._unended.append(job)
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
        abandoned = len(self._unended)
        self._unended.clear()
        self._count(-abandoned)

    def retire(self) -> None:
        self.stop()
        self.deleteLater()

    def retire_when_idle(self) -> None:
        """Drops the job in hand without waiting for it to notice: an empty one queues behind it."""
        self.start(lambda _: None, lambda _: self.retire())

    def _count(self, more_jobs: int) -> None:
        _collector_pause.count(more_jobs)
        if self._unended:
            self._sweeping.start()
        else:
            self._sweeping.stop()

    def _take_up(self, job: _Job | None) -> None:
        previous, self._job = self._job, job
        if previous:
            previous.is_wanted = False
        if bool(previous) != bool(job):
            self.busy_changed.emit(bool(job))

    def _deliver(self) -> None:
        if self._is_stopped:
            return
        job = self._unended.popleft()
        self._count(-1)
        if job is not self._job:
            return
        self._take_up(None)
        if job.error is None:
            job.on_done(job.result)
        else:
            job.on_error(job.error)
