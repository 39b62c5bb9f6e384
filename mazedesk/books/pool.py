"""Runs a book's searches on every core. The workers load this file, so it must not import Qt."""

import multiprocessing
import os
import signal
import threading
from collections.abc import Iterator, Sequence
from concurrent.futures import ProcessPoolExecutor, wait
from concurrent.futures.process import BrokenProcessPool
from functools import partial

from mazedesk.books.puzzles import BookPuzzle, PuzzleSearch, choose_puzzles, find
from mazedesk.books.recipe import Recipe
from mazedesk.errors import OutputError
from mazedesk.language import tr
from mazedesk.progress import Progress, ignore_progress

_MOST_WORKERS = 32
_MAZES_WORTH_A_WORKER = 12
_SECONDS_BETWEEN_REPORTS = 0.05


def find_puzzles(
    recipe: Recipe, progress: Progress = ignore_progress, workers: int | None = None
) -> list[BookPuzzle]:
    """The same puzzles, however many workers there are."""
    workers = workers or min(cores(), _MOST_WORKERS, recipe.maze_count // _MAZES_WORTH_A_WORKER)
    pool = _new_pool(workers) if workers > 1 else None
    if pool is None:
        return choose_puzzles(recipe, partial(map, find), progress)
    done = 0.0

    def report(share: float) -> None:
        nonlocal done
        progress(done := share)

    def find_all(requests: Sequence[PuzzleSearch]) -> Iterator[BookPuzzle | None]:
        for future in [pool.submit(find, request) for request in requests]:
            while not wait([future], _SECONDS_BETWEEN_REPORTS).done:
                progress(done)
            yield future.result()

    try:
        return choose_puzzles(recipe, find_all, report)
    except (BrokenProcessPool, OSError) as error:
        raise OutputError(
            tr("The search for mazes was stopped from outside, perhaps for lack of memory.")
        ) from error
    finally:
        pool.shutdown(cancel_futures=True)


def cores() -> int:
    if hasattr(os, "sched_getaffinity"):
        return len(os.sched_getaffinity(0))
    return os.cpu_count() or 1


def _new_pool(workers: int) -> ProcessPoolExecutor | None:
    try:
        # Forking would copy the window's threads' locks in whatever state they are in.
        return ProcessPoolExecutor(workers, multiprocessing.get_context("spawn"), _tie_to_parent)
    except (OSError, NotImplementedError):  # some sandboxes have no semaphores
        return None


def _tie_to_parent() -> None:
    """Ctrl+C is the parent's to handle, and a worker never outlives it."""
    signal.signal(signal.SIGINT, signal.SIG_IGN)
    threading.Thread(target=_exit_after_parent, daemon=True).start()


def _exit_after_parent() -> None:
    if parent := multiprocessing.parent_process():
        parent.join()
        os._exit(1)
