"""Puts times, dates and games into words."""

from datetime import date

from PySide6.QtCore import QLocale

from mazedesk.language import current_language, tr, tr_count
from mazedesk.play.game import Record
from mazedesk.play.modes import MODES


def clock_text(seconds: float, *, exact: bool = False) -> str:
    minutes, tenths = divmod(int(seconds * 10), 600)
    hours, minutes = divmod(minutes, 60)
    text = f"{hours}:{minutes:02}" if hours else str(minutes)
    return f"{text}:{tenths // 10:02}" + (f".{tenths % 10}" if exact else "")


def date_text(day: date) -> str:
    month = QLocale(current_language()).monthName(day.month, QLocale.FormatType.ShortFormat)
    return tr("{month} {day}, {year}", month=month.rstrip("."), day=day.day, year=day.year)


def game_name(mode: str, number: int) -> str:
    name = tr(MODES[mode].label) if mode in MODES else mode
    return tr("{game}, extra {number}", game=name, number=number) if number else name


def best_time_text(record: Record) -> str:
    time = clock_text(record.seconds, exact=True)
    if not record.hints:
        return time
    return tr_count(
        "{time} with {count} hint", "{time} with {count} hints", record.hints, time=time
    )
