from datetime import UTC, date, datetime, timedelta, timezone

import pytest

from mazedesk.play.daily_history import DailyHistory
from mazedesk.play.game import Record


def solved(day, on=None, mode="daily-small", hour=12, zone=UTC):
    moment = datetime(2027, 3, on or day, hour, tzinfo=zone)
    return Record("", mode, 1, 1, 0, 0, 1.0, True, moment, date(2027, 3, day), 0)


def on_the_tenth(*records):
    return DailyHistory(records, datetime(2027, 3, 10, 12, tzinfo=UTC))


@pytest.mark.parametrize(
    ("days", "streak"), [([], 0), ([10], 1), ([8, 9], 2), ([6, 8, 9, 9, 10], 3), ([7, 8], 0)]
)
def test_a_streak_lasts_until_a_whole_day_is_missed(days, streak):
    assert on_the_tenth(*map(solved, days)).streak == streak


def test_a_day_solved_late_is_solved_but_mends_no_streak():
    history = on_the_tenth(solved(8), solved(10), solved(9, on=10))
    assert (history.streak, history.has_any_solved(date(2027, 3, 9))) == (1, True)


def test_the_challenge_counts_for_the_players_own_day():
    evening = solved(10, 9, "daily-challenge", 20, timezone(timedelta(hours=-8)))
    assert on_the_tenth(evening).days_kept == {date(2027, 3, 9)}


def test_the_next_daily_is_the_next_harder_and_then_an_easier():
    done = [solved(10, mode=f"daily-{name}") for name in ("medium", "large", "challenge", "small")]
    offers = [on_the_tenth(*done[:count]).next_unsolved("daily-medium") for count in range(1, 5)]
    assert offers == ["daily-large", "daily-challenge", "daily-small", None]
