import gc

from mazedesk.cli.main import main
from mazedesk.collector import OBJECTS_BETWEEN_COLLECTIONS, collecting_seldom


def test_a_command_leaves_the_collector_as_it_was(tmp_path):
    usual = gc.get_threshold()
    assert main(["sheet", "--size", "5", "-o", str(tmp_path / "a.pdf")]) == 0
    assert main(["sheet", "--size", "1", "-o", str(tmp_path / "a.pdf")]) == 2
    assert gc.get_threshold() == usual


def test_calls_that_overlap_on_two_threads_put_it_back_once():
    usual, first, second = gc.get_threshold(), collecting_seldom(), collecting_seldom()
    first.__enter__()
    second.__enter__()
    assert gc.get_threshold()[0] == OBJECTS_BETWEEN_COLLECTIONS
    first.__exit__(None, None, None)
    second.__exit__(None, None, None)
    assert gc.get_threshold() == usual
