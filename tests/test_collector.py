import gc

import pytest

import mazedesk
from mazedesk.collector import OBJECTS_BETWEEN_COLLECTIONS, collecting_seldom


def test_a_script_gets_its_collector_back_as_it_was():
    usual = gc.get_threshold()
    mazedesk.make(size=5)
    with pytest.raises(mazedesk.MazeError):
        mazedesk.make(size=1)
    assert gc.get_threshold() == usual


def test_calls_that_overlap_on_two_threads_put_it_back_once():
    usual, first, second = gc.get_threshold(), collecting_seldom(), collecting_seldom()
    first.__enter__()
    second.__enter__()
    assert gc.get_threshold()[0] == OBJECTS_BETWEEN_COLLECTIONS
    first.__exit__(None, None, None)
    second.__exit__(None, None, None)
    assert gc.get_threshold() == usual
