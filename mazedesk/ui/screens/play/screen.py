"""The Play screen: choose a game on the left, play it in the middle, follow it on the right."""

import time
from dataclasses import replace
from datetime import date

from PySide6.QtCore import QEvent, Qt
from PySide6.QtGui import QHideEvent, QKeyEvent, QResizeEvent, QShowEvent

from mazedesk.art.geometry import MazeGeometry
from mazedesk.art.instructions import title_and_hint
from mazedesk.art.maze_art import MazeArt
from mazedesk.language import tr
from mazedesk.maze.maze import Maze, build
from mazedesk.play.daily import Now, day_of, local_now
from mazedesk.play.game import Game
from mazedesk.play.modes import MODES
from mazedesk.play.run import Clock
from mazedesk.ui.app.context import AppContext
from mazedesk.ui.app.guard import guarded
from mazedesk.ui.screens.play.banner import Banner
from mazedesk.ui.screens.play.controls_panel import ControlsPanel
from mazedesk.ui.screens.play.game_menu import GameMenu
from mazedesk.ui.screens.play.records import RecordsDialog
from mazedesk.ui.screens.play.result import result_heading, result_text
from mazedesk.ui.screens.play.scoreboard import Scoreboard
from mazedesk.ui.screens.play.session import Session
from mazedesk.ui.screens.play.sounds import Sound, Sounds
from mazedesk.ui.screens.play.unfinished import UnfinishedDialog
from mazedesk.ui.screens.screen import Commands, Screen
from mazedesk.ui.screens.sharing import Use, sharing_commands
from mazedesk.ui.view.game.board import PlayBoard
from mazedesk.ui.widgets.controls import button, label
from mazedesk.ui.widgets.flow_layout import Flow
from mazedesk.ui.widgets.layouts import STRETCH, add, column
from mazedesk.ui.widgets.progress_strip import ProgressStrip
from mazedesk.ui.widgets.scrolling import scroll_into_view

_SHORTEST_ROOMY = 360


@guarded
class PlayScreen(Screen):
    right_comes_first = True

    def __init__(
        self, context: AppContext, clock: Clock = time.monotonic, now: Now = local_now
    ) -> None:
        super().__init__(context)
        self.trouble = Banner(tr("OK"), lambda: self.trouble.hide())
        self.session = Session(context, clock, now, self.trouble.tell)
        self.sounds = Sounds(self)
        self.board = PlayBoard(context)
        self.menu = GameMenu(self.play_mode, self._play_shape)
        self.scoreboard = Scoreboard()
        self.controls = ControlsPanel(
            context, self.board, self.start_again, self.next_puzzle, self._relax
        )
        self.offer = Banner(tr("Play it"), lambda: self.play_mode(self.game.mode), "accent")
        self.result = Banner(tr("Next puzzle"), self.next_puzzle, "primary")
        self.status = label(wrap=True)
        self.status.setAlignment(Qt.AlignmentFlag.AlignCenter)
        self.unfinished_button = button(tr("Unfinished games…"), self._show_unfinished)
        self.records_button = button(tr("Records…"), self._show_records)
        self.lessons_button = button(tr("How to play"), self._show_lessons)
        self._days: dict[str, date] = {}
        self._lay_out()
        self._connect()

    def _lay_out(self) -> None:
        more = column(self.unfinished_button, Flow(self.records_button, self.lessons_button))
        add(self.left, self.menu, STRETCH, more)
        add(self.stage, self.trouble, self.offer, self.board, self.status, self.result)
        self.stage.setStretchFactor(self.board, 1)
        add(self.right, self.scoreboard, self.controls, STRETCH)
        ProgressStrip(self.session.worker, self.stage_area, tr("Getting the maze ready…"))
        self.menu.shape.show_key(self.context.preferences.get("play_shape", "square"))

    def _connect(self) -> None:
        board, session = self.board, self.session
        session.loaded.connect(self._show_game)
        session.ticked.connect(self._tick)
        session.worker.busy_changed.connect(self._wait)
        board.said.connect(self._say)
        board.moved.connect(self._on_move)
        board.hinted.connect(session.save)
        board.bumped.connect(lambda: self._sound("bump"))
        board.finished.connect(self._on_finish)
        self.context.closing.connect(self.sounds.stop)

    @property
    def game(self) -> Game:
        """Every control that needs this is disabled until there is one."""
        assert self.session.game
        return self.session.game

    def receive(self, payload: object) -> None:
        game = self.session.game
        if not isinstance(payload, Maze):
            return
        if game and game.maze == payload and not game.run.is_finished:
            self.session.worker.cancel()
        else:
            self.session.load(self.session.choose.maze(payload))
        self.board.setFocus()

    def commands(self) -> Commands:
        return {
            **self.board.zoom_commands(),
            **sharing_commands(self, self._with_maze, lambda: False),
            "new": self.next_puzzle,
            "lessons": self._show_lessons,
            "cancel": self.session.worker.cancel,
        }

    def play_mode(self, mode: str) -> None:
        self.session.save()
        self.session.load(self.session.choose.mode(mode, self.menu.shape.key))

    def start_again(self) -> None:
        self.session.load(self.session.choose.again(self.game))

    def next_puzzle(self) -> None:
        if self.session.game:
            self.session.load(self.session.choose.after(self.game))

    def _play_shape(self, shape: str) -> None:
        self.context.remember("play_shape", shape)
        game = self.session.game
        self.play_mode(game.mode if game and game.rules.cells else "quick")

    def _relax(self, relaxed: bool) -> None:
        self.game.relaxed = relaxed
        self.session.save()
        self._show_scoreboard()

    def _show_game(self, geometry: MazeGeometry) -> None:
        game, rules = self.game, self.game.rules
        self.board.play(game.run, has_fog=rules.has_fog, dashes=rules.dashes, geometry=geometry)
        self.menu.show_mode(game.mode)
        if rules.cells:
            self.menu.shape.show_key(game.maze.spec.board.shape)
        self.controls.pad.suit(game.maze.grid)
        self.controls.relaxed.setChecked(game.relaxed)
        self.controls.show_run(game.run)
        self.result.hide()
        self.status.show()
        self._say(_welcome(game, self.board.art))
        self._show_scoreboard()
        self._show_calendar()
        scroll_into_view(self.scoreboard)
        self.board.setFocus()

    def _show_scoreboard(self) -> None:
        game = self.game
        self.scoreboard.show_game(game, self.session.store.best(game.mode, game.maze.code))

    def _show_calendar(self) -> None:
        self._days = self._todays()
        records = self.session.store.records_of_day
        self.menu.show_solved(
            [m for m, day in self._days.items() if any(r.number == 0 for r in records(m, day))]
        )
        if not self.game.is_outdated(self.session.now()):
            self.offer.hide()
        elif self.game.run.moves and not self.game.run.is_finished:
            self.offer.tell(tr("Today’s maze is ready. This one stays in Unfinished games."))
        else:
            self.offer.tell(tr("Today’s maze is ready."))

    def _todays(self) -> dict[str, date]:
        now = self.session.now()
        return {name: day_of(mode.daily, now) for name, mode in MODES.items() if mode.daily}

    def _tick(self) -> None:
        if self.session.game:
            self.scoreboard.show_progress(self.game)
            if self._days != self._todays():
                self._show_calendar()

    def _wait(self, is_busy: bool) -> None:
        for widget in (self.board, self.controls):
            widget.setEnabled(not is_busy)
        if not is_busy:
            self.board.setFocus()

    def _say(self, text: str) -> None:
        # Never quite empty, or the maze would jump to fill the line.
        self.status.setText(text or " ")

    def _on_move(self) -> None:
        self.session.save()
        self.scoreboard.show_progress(self.game)
        self.controls.show_run(self.game.run)
        if not self.game.run.is_finished:
            self._sound("step")

    def _on_finish(self) -> None:
        game, store = self.game, self.session.store
        bests = store.best(game.mode, game.maze.code), store.best(game.mode)
        record = store.finish(game, self.session.now())
        self.status.hide()
        self.result.tell(
            result_text(record, *bests), result_heading(record, game.maze.spec.message)
        )
        self._sound("finish")
        self._show_scoreboard()
        self._show_calendar()

    def _sound(self, sound: Sound) -> None:
        if self.controls.sounds.isChecked():
            self.sounds.play(sound)

    def _maze(self) -> Maze | None:
        return self.game.maze if self.session.game else None

    def _with_maze(self, use: Use) -> None:
        if maze := self._maze():
            use(maze)

    def _show_unfinished(self) -> None:
        session = self.session
        session.save()
        games = session.store.unfinished()
        UnfinishedDialog(self, games, lambda s: session.load(session.choose.saved(s))).open()

    def _show_records(self) -> None:
        RecordsDialog(self, self.session.store.records(), self.session.clear).open()

    def _show_lessons(self) -> None:
        maze = self._maze()
        if maze and self.game.rules.is_secret:
            maze = build(MODES["quick"].spec(maze.spec.board.shape, 1))
        self.context.go_to("lessons", maze)

    def keyPressEvent(self, event: QKeyEvent) -> None:
        """Gets the keys that the focused control has no use for."""
        if event.key() in (Qt.Key.Key_Return, Qt.Key.Key_Enter) and self.result.isVisible():
            if self.board.hasFocus() and not event.isAutoRepeat():
                self.next_puzzle()
        elif self.board.take_key(event):
            self.board.setFocus()
        else:
            event.ignore()

    def resizeEvent(self, event: QResizeEvent) -> None:
        """In a short window, the score and the pad still show without scrolling."""
        super().resizeEvent(event)
        is_short = self.height() < _SHORTEST_ROOMY
        self.scoreboard.labels.setVisible(not is_short)
        self.controls.pad.set_compact(is_short)

    def showEvent(self, event: QShowEvent) -> None:
        self.session.come_into_sight()
        self.board.setFocus()

    def hideEvent(self, event: QHideEvent) -> None:
        self.session.go_out_of_sight()

    def event(self, event: QEvent) -> bool:
        """A dialog over the game hides it too."""
        if event.type() == QEvent.Type.WindowBlocked:
            self.session.go_out_of_sight()
        elif event.type() == QEvent.Type.WindowUnblocked and self.isVisible():
            self.session.come_into_sight()
        return super().event(event)


def _welcome(game: Game, art: MazeArt) -> str:
    if game.run.steps:
        return tr("Pick up where you left off.")
    if art.geometry.stairs:
        return tr("On a lettered stair, press Space or tap it to go to the same letter.")
    if any(art.ends.pictures):
        what_to_do = title_and_hint(art.geometry, replace(art.style, language=None))[0]
        return f"{what_to_do}. {tr('Use the arrow keys, or drag.')}"
    if game.rules.has_fog:
        return tr("The flag is somewhere in the fog.")
    return tr("Use the arrow keys, or drag the dot to the flag.")
