from collections import Counter
from datetime import UTC, date, datetime, timedelta, timezone

import pytest

from mazedesk.play.daily import DAILIES, daily_maze, day_of
from mazedesk.play.game import Game
from tests.play.mazes import steps_to, ways_from

KIRITIMATI, SEATTLE = timezone(timedelta(hours=14)), timezone(timedelta(hours=-8))
DAY = date(2027, 3, 4)


@pytest.mark.parametrize(
    ("name", "side", "length", "turns"),
    [("small", 8, 21, 8), ("medium", 12, 33, 14), ("large", 16, 49, 20), ("challenge", 20, 90, 14)],
)
def test_dailies_differ_and_are_long_enough_with_enough_side_turns(name, side, length, turns):
    mazes = [daily_maze(name, DAY + timedelta(d), number) for d in range(3) for number in range(2)]
    assert len({maze.code for maze in mazes}) == 6
    for maze in mazes:
        assert (maze.start, maze.finish, maze.grid.count) == (0, side**2 - 1, side**2)
        assert (len(maze.passages) > side**2 - 1) == (name == "challenge")
        assert steps_to(maze, 0)[maze.finish] + 1 >= length
        ways_on = [len(ways_from(maze, cell)) - (cell != 0) for cell in maze.solution[:-1]]
        assert Counter(ways >= 2 for ways in ways_on)[True] >= turns


def test_the_dailies_of_a_date_never_change():
    seeds = [3799181889, 260732299, 886781299, 1530424420]
    assert [daily_maze(name, DAY).seed for name in DAILIES] == seeds


def test_sizes_follow_the_local_date_and_the_challenge_is_the_same_everywhere():
    moment = datetime(2027, 3, 4, 11, tzinfo=UTC)
    for zone, local in ((KIRITIMATI, 5), (SEATTLE, 4)):
        assert day_of("small", moment.astimezone(zone)) == date(2027, 3, local)
        assert day_of("challenge", moment.astimezone(zone)) == DAY


@pytest.mark.parametrize("zone", [KIRITIMATI, SEATTLE])
@pytest.mark.parametrize("mode", ["daily-medium", "daily-challenge"])
def test_a_daily_is_outdated_from_its_own_midnight(zone, mode):
    midnight = datetime(2027, 3, 5, tzinfo=UTC if mode == "daily-challenge" else zone)
    game = Game.daily(mode, DAY, 0)
    assert not game.is_outdated(midnight.astimezone(zone) - timedelta(seconds=1))
    assert game.is_outdated(midnight.astimezone(zone))
