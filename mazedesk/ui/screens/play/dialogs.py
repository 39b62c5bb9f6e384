"""Opens the dialogs that lead to another game. Each is loaded only when it is used."""

from datetime import date

from mazedesk.ui.screens.play.session import Session
from mazedesk.ui.screens.screen import Screen


def show_unfinished(screen: Screen, session: Session) -> None:
    from mazedesk.ui.screens.play.unfinished import UnfinishedDialog

    session.save()
    games = [saved for saved in session.store.unfinished() if saved.moves]
    UnfinishedDialog(screen, games, lambda saved: session.load(session.choose.saved(saved))).open()


def show_records(screen: Screen, session: Session) -> None:
    from mazedesk.ui.screens.play.records import RecordsDialog

    RecordsDialog(
        screen,
        session.store.records(),
        session.clear,
        lambda record: session.load(session.choose.finished(record)),
    ).open()


def show_calendar(screen: Screen, session: Session) -> None:
    from mazedesk.ui.screens.play.calendar_dialog import CalendarDialog

    session.save()
    history, choose, game = session.history(), session.choose, session.game

    def open_day(mode: str, day: date) -> None:
        record = history.solved.get((mode, day))
        session.load(choose.finished(record) if record else choose.daily(mode, day))

    played = [mode for mode, _ in history.solved] + ([game.mode] if game and game.day else [])
    mode, begun = played[-1] if played else "", session.store.unfinished()
    CalendarDialog(screen.context, screen, history, begun, mode, open_day).open()
