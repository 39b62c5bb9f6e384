"""Which dailies have been solved, and on how many days in a row."""

from collections.abc import Iterable
from datetime import date, datetime, timedelta

from mazedesk.play.daily import day_of
from mazedesk.play.game import Record
from mazedesk.play.modes import DAILY_MODES


class DailyHistory:
    def __init__(self, solved: Iterable[Record], now: datetime) -> None:
        """`solved` are the records of the mazes of the day, oldest first."""
        self.today = now.date()
        self.todays = todays_dailies(now)
        self.solved: dict[tuple[str, date | None], Record] = {}
        """The latest record, by mode and day."""
        self.days_kept: set[date] = set()
        """Those on which a daily was solved while it was new, by the player's own clock."""
        for record in solved:
            self.solved[record.mode, record.day] = record
            if record.day == day_of(DAILY_MODES[record.mode], record.finished):
                self.days_kept.add(record.finished.date())

    @property
    def streak(self) -> int:
        """Today does not break it until it is over."""
        last = self.today - timedelta(self.today not in self.days_kept)
        days = 0
        while last - timedelta(days) in self.days_kept:
            days += 1
        return days

    def is_solved_today(self, mode: str) -> bool:
        return (mode, self.todays[mode]) in self.solved

    def has_any_solved(self, day: date) -> bool:
        return any((mode, day) in self.solved for mode in DAILY_MODES)

    def next_unsolved(self, mode: str) -> str | None:
        """Among today's: this one, or else the next harder, or else an easier one."""
        modes = list(DAILY_MODES)
        at = modes.index(mode)
        return next((m for m in modes[at:] + modes[:at] if not self.is_solved_today(m)), None)


def todays_dailies(now: datetime) -> dict[str, date]:
    """The date of each daily mode's newest maze."""
    return {mode: day_of(daily, now) for mode, daily in DAILY_MODES.items()}
