"""Runs a single job, such as saving or printing, that no later job may replace."""

from collections.abc import Callable
from typing import TypeVar

from PySide6.QtWidgets import QWidget

from mazedesk.progress import Progress
from mazedesk.ui.app.context import AppContext
from mazedesk.ui.app.worker import Worker
from mazedesk.ui.widgets.progress_strip import ProgressStrip

T = TypeVar("T")


def run_to_completion(
    context: AppContext,
    over: QWidget | None,
    caption: str,
    work: Callable[[Progress], T],
    on_done: Callable[[T], object],
) -> Worker:
    """If it is slow, progress and Cancel show over the given widget's window. Closing waits."""
    worker = Worker(context, finishes=True)
    if over:
        worker.destroyed.connect(ProgressStrip(worker, over.window(), caption).deleteLater)

    def succeed(result: T) -> None:
        worker.retire()
        on_done(result)

    def fail(error: Exception) -> None:
        worker.retire()
        context.report(error)

    def wind_down() -> None:
        worker.cancelled.disconnect(wind_down)
        worker.retire_when_idle()

    worker.cancelled.connect(wind_down)
    worker.start(work, succeed, fail)
    return worker
