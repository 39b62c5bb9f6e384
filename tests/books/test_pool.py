import multiprocessing
import subprocess
import sys
from pathlib import Path

import pytest

from mazedesk.books.book import Book
from mazedesk.books.recipe import Recipe, Section
from mazedesk.books.selection import find_puzzles
from mazedesk.errors import OutputError
from mazedesk.export.pdf import pdf_bytes
from mazedesk.progress import Cancelled
from tests.books.examples import SAMPLE

LONG = Recipe((Section("evil", 400),))
ROOT = Path(__file__).parents[2]


def test_the_bytes_do_not_depend_on_the_number_of_workers():
    alone, shared = (Book(SAMPLE, find_puzzles(SAMPLE, workers=count)) for count in (1, 3))
    assert pdf_bytes(alone.interior) == pdf_bytes(shared.interior)
    assert pdf_bytes(alone.cover) == pdf_bytes(shared.cover)


def test_cancelling_ends_the_workers():
    seen = []

    def cancel(done):
        if done:
            seen.extend(multiprocessing.active_children())
            raise Cancelled

    with pytest.raises(Cancelled):
        find_puzzles(LONG, cancel, workers=2)
    assert len(seen) == 2
    assert not any(worker.is_alive() for worker in seen)


def test_a_worker_that_dies_gives_a_plain_message():
    def end_a_worker(done):
        if done:
            for worker in multiprocessing.active_children()[:1]:
                worker.kill()

    with pytest.raises(OutputError, match="stopped from outside"):
        find_puzzles(LONG, end_a_worker, workers=2)


def test_workers_load_no_qt_and_end_when_their_parent_dies():
    script = """
import os, sys
from mazedesk.books.recipe import Recipe, Section
from mazedesk.books.selection import find_puzzles

def die(done):
    if done:
        print(sorted({"PySide6", "reportlab", "PIL", "pypdf"} & set(sys.modules)), flush=True)
        os._exit(3)

find_puzzles(Recipe((Section("evil", 400),)), die, workers=2)
"""
    # The workers share the output pipe, so this returns only once they have all gone.
    ended = subprocess.run(
        [sys.executable, "-c", script], cwd=ROOT, capture_output=True, timeout=120
    )
    assert (ended.returncode, ended.stdout.strip()) == (3, b"[]")
