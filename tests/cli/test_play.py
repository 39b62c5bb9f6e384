import json
from datetime import UTC, date, datetime

import pytest

import mazedesk
from mazedesk.cli.main import main
from mazedesk.play.daily import DAILIES, daily_maze
from mazedesk.play.game import Game
from mazedesk.store.database import FILE_NAME
from mazedesk.store.games import GameStore
from tests.play.mazes import Stopwatch, maze_on


@pytest.mark.parametrize("name", DAILIES)
def test_daily_prints_or_saves_the_maze_of_a_date(capsys, tmp_path, name):
    expected = daily_maze(name, date(2027, 3, 4))
    assert main(["daily", name, "--date", "2027-03-04"]) == 0
    assert json.loads(capsys.readouterr().out)["code"] == expected.code
    assert main(["daily", name, "--date", "2027-03-04", "-o", str(tmp_path / "a.svg")]) == 0
    assert mazedesk.load(tmp_path / "a.svg") == expected


@pytest.mark.parametrize("text", ["2027-02-30", "tomorrow", "", "0000-01-01", "4/3/2027"])
def test_daily_refuses_what_is_not_a_date(capsys, text):
    assert main(["daily", "small", "--date", text]) == 2
    assert "is not a date" in capsys.readouterr().err


def test_records_prints_finished_runs_and_makes_no_file(capsys, home):
    assert (main(["records"]), capsys.readouterr().out, list(home.iterdir())) == (0, "", [])
    clock, maze, store = Stopwatch(), maze_on("hex"), GameStore(home, pytest.fail)
    game = Game.of("own", maze, clock)
    for cell in (maze.solution[1], *maze.solution):
        game.run.step(cell)
        clock.time += 1
    store.finish(game, datetime(2027, 3, 4, tzinfo=UTC))
    store.database.close()
    shortest = len(maze.solution) - 1
    assert main(["records"]) == 0
    assert json.loads(capsys.readouterr().out) == {
        "code": maze.code,
        "mode": "own",
        "steps": shortest + 2,
        "shortest": shortest,
        "wrong_turns": 1,
        "hints": 0,
        "seconds": shortest + 1,
        "relaxed": False,
        "finished": "2027-03-04T00:00:00+00:00",
        "day": None,
        "number": 0,
    }


def test_records_says_when_the_store_is_damaged(capsys, home):
    (home / FILE_NAME).write_text("spoiled")
    assert main(["records"]) == 2
    assert "damaged" in capsys.readouterr().err
    assert [path.read_text() for path in home.glob("play-damaged-*")] == ["spoiled"]
