"""A month of dailies. Any day so far can be played, and a solved one looked at again."""

from calendar import Calendar
from collections.abc import Callable, Sequence
from datetime import date, timedelta
from functools import partial

from PySide6.QtCore import QLocale, Qt
from PySide6.QtWidgets import QGridLayout, QWidget

from mazedesk.language import current_language, tr, tr_count
from mazedesk.play.daily_history import DailyHistory
from mazedesk.play.game import SavedGame
from mazedesk.play.modes import DAILY_MODES, MODES
from mazedesk.ui.app.context import AppContext
from mazedesk.ui.screens.play.day_button import DayButton
from mazedesk.ui.screens.play.words import streak_text
from mazedesk.ui.widgets.controls import Choice, announce, button, label
from mazedesk.ui.widgets.dialog import PlainDialog
from mazedesk.ui.widgets.layouts import GAP, STRETCH, column, row
from mazedesk.ui.widgets.scrolling import Scrolling

_WEEKS, _DAYS = 6, 7
_FIRST_MONTH = date(2000, 1, 1)


class CalendarDialog(PlainDialog):
    def __init__(
        self,
        context: AppContext,
        parent: QWidget,
        history: DailyHistory,
        unfinished: Sequence[SavedGame],
        mode: str,
        on_choose: Callable[[str, date], object],
    ) -> None:
        super().__init__(parent, tr("Calendar"))
        self._history, self._on_choose = history, on_choose
        self._begun = {
            (each.mode, each.day) for each in unfinished if each.steps and not each.number
        }
        self._calendar = Calendar(QLocale.system().firstDayOfWeek().value - 1)
        self._month = history.today.replace(day=1)
        names = {name: tr(MODES[name].label) for name in DAILY_MODES}
        self.daily = Choice(tr("Game"), names, lambda _: self._turn(0))
        self.daily.show_key(mode)
        self.title = label(role="heading")
        self.summary = label(role="strong", wrap=True)
        self.earlier = button("←", partial(self._turn, -1))
        self.later = button("→", partial(self._turn, 1))
        self.earlier.setAccessibleName(tr("Previous month"))
        self.later.setAccessibleName(tr("Next month"))
        self.days = [DayButton(context, self._choose) for _ in range(_WEEKS * _DAYS)]
        top = row(self.earlier, self.later, self.title, STRETCH, self.daily, gap=2 * GAP)
        self._grid = self._lay_out_days()
        foot = row(self.summary, close := self.close_button())
        foot.setStretch(0, 1)
        close.setDefault(True)
        self.fill(column(top, Scrolling(self._grid), gap=2 * GAP), 680, 560, foot)
        self._turn(0)
        for each in self.days:
            if each.day == history.today and each.isEnabled():
                each.setFocus()

    def _lay_out_days(self) -> QGridLayout:
        grid, locale = QGridLayout(), QLocale(current_language())
        grid.setSpacing(GAP)
        grid.setContentsMargins(0, 0, 0, 0)
        for place, weekday in enumerate(self._calendar.iterweekdays()):
            name = locale.standaloneDayName(weekday + 1, QLocale.FormatType.ShortFormat)
            grid.addWidget(label(name, "caption"), 0, place, Qt.AlignmentFlag.AlignHCenter)
        for at, widget in enumerate(self.days):
            grid.addWidget(widget, 1 + at // _DAYS, at % _DAYS)
        return grid

    def _turn(self, months: int) -> None:
        history, mode = self._history, self.daily.key
        newest = history.todays[mode]
        month = (self._month + timedelta(15 + 31 * months)).replace(day=1)
        self._month = month = min(max(month, _FIRST_MONTH), newest.replace(day=1))
        days = list(self._calendar.itermonthdates(month.year, month.month))
        for at, widget in enumerate(self.days):
            day = days[0] + timedelta(at)
            widget.setVisible(day.month == month.month)
            if day.month == month.month:
                widget.show_day(
                    day, newest, history.solved.get((mode, day)), (mode, day) in self._begun
                )
        name = QLocale(current_language()).standaloneMonthName(month.month)
        self.title.setText(tr("{month} {year}", month=name.capitalize(), year=month.year))
        solved = sum((mode, day) in history.solved for day in days if day.month == month.month)
        facts = [
            tr_count("{count} day solved this month", "{count} days solved this month", solved)
        ]
        self.summary.setText(
            " · ".join(facts + [streak_text(history.streak)] * bool(history.streak))
        )
        self.earlier.setEnabled(month > _FIRST_MONTH)
        self.later.setEnabled(month < newest.replace(day=1))
        if months:
            announce(self, self.title.text())

    def _choose(self, day: date) -> None:
        self.accept()
        self._on_choose(self.daily.key, day)
