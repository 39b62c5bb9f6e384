import shutil
from datetime import date

import pytest

import mazedesk
from mazedesk.errors import MazeError
from mazedesk.maze.maze import build
from mazedesk.play.game import Game
from mazedesk.play.links import link_to, linked_game
from mazedesk.play.modes import MODES, OWN
from mazedesk.store.games import GameStore
from tests.golden.requests import SAMPLES

LINKS = (SAMPLES / "game-links.txt").read_text().split()
DAILY = link_to(Game.daily("daily-small", date(2027, 3, 4), 0))


@pytest.mark.parametrize("link", LINKS)
def test_a_released_link_names_its_game_and_serves_as_a_code(link):
    mode, *rest, code = link.removeprefix("mazedesk://play/").split("/")
    for typed in (link, f" <{link.upper()}/>."):
        game = linked_game(typed)
        assert (game.mode, build(game.spec).code) == (mode, code)
        assert [str(part) for part in (game.day, game.number) if part] == rest
        assert mazedesk.load(typed).code == code


def test_every_mode_that_makes_its_own_mazes_has_a_released_link():
    assert {linked_game(link).mode for link in LINKS} > {n for n in MODES if MODES[n].cells}


@pytest.mark.parametrize(
    ("right", "wrong", "complaint"),
    [
        ("03-04", "03-05", "typo"),
        ("03-04", "13-04", "typo"),
        ("2027-03-04/", "", "typo"),
        ("03-04/", "03-04/1/", "typo"),
        ("03-04/", f"03-04/{'9' * 40}/", "typo"),
        ("daily-small", "fog", "typo"),
        ("daily-small", "chess", "unknown"),
        ("unif", "wind", "typo"),
    ],
)
def test_a_mistyped_link_is_refused(right, wrong, complaint):
    with pytest.raises(MazeError, match=complaint):
        linked_game(DAILY.replace(right, wrong))


def test_a_mode_never_takes_a_maze_that_it_would_not_make():
    assert linked_game(f"mazedesk://play/large/{mazedesk.make(size=3).code}").mode == OWN


def test_a_released_run_keeps_its_presses_and_that_it_saw_the_answer(home):
    shutil.copy(SAMPLES / "play-presses.sqlite3", home / "play.sqlite3")
    store = GameStore(home, pytest.fail)
    game = Game.resumed(*store.unfinished())
    store.database.close()
    assert (game.has_seen_answer, game.relaxed) == (True, False)
    assert [len(game.run.undo_press()) for _ in range(3)] == [2, 3, 0]
