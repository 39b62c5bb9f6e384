"""Watch it build: the replay of one maze, or of the three main styles side by side."""

from functools import partial

from PySide6.QtGui import QKeyEvent, QShowEvent

from mazedesk.language import tr
from mazedesk.maze.maze import Maze
from mazedesk.ui.controls import STRETCH, add, button, captioned, label
from mazedesk.ui.desk import Desk
from mazedesk.ui.events import event_handler
from mazedesk.ui.flow_layout import Flow
from mazedesk.ui.screen import Commands, Screen
from mazedesk.ui.watch.carving import CarvingFilm
from mazedesk.ui.watch.comparison import Comparison, StyleNote, compared_films
from mazedesk.ui.watch.film_view import FilmView
from mazedesk.ui.watch.theater import Theater
from mazedesk.ui.watch.transport import SpeedPanel


class WatchScreen(Screen):
    def __init__(self, desk: Desk) -> None:
        super().__init__(desk)
        self.maze: Maze | None = None
        self._is_comparing = False
        self.view = FilmView(desk, tr("The maze being built"))
        self.comparison = Comparison(desk)
        self.theater = Theater(desk, self.view, self.comparison)
        self.single_button = button(tr("This maze"), partial(self._show, False), checkable=True)
        self.compare_button = button(
            tr("Compare styles"), partial(self._show, True), checkable=True
        )
        self.note = StyleNote()
        self._about_comparing = label(
            tr("The same board and maze number, carved in three ways, without loops."), wrap=True
        )
        self.speed = SpeedPanel(self.theater.playhead)
        self.back_button = button(tr("Back to Make (Esc)"), self._go_back)
        self.solve_button = button(tr("Solve it"), self._solve, "primary")
        add(
            self.left,
            captioned(tr("Watch it build"), Flow(self.single_button, self.compare_button)),
            self.note,
            self._about_comparing,
            self.comparison.side_notes,
            label(
                tr("Shaded cells are not carved yet. The dot is where the digging is."),
                "note",
                wrap=True,
            ),
            self.speed,
            STRETCH,
        )
        add(self.left_footer, Flow(self.back_button, self.solve_button, most_across=1))
        add(self.stage, self.theater)
        self.theater.loaded.connect(self._describe_comparison)
        self.theater.abandoned.connect(self._retreat)
        self._show(False)

    def receive(self, payload: object) -> None:
        if isinstance(payload, Maze):
            self.maze = payload
            self._show(False)
            self.view.setFocus()

    def commands(self) -> Commands:
        return {**self.theater.zoom_commands(), "cancel": self._go_back, "solve": self._solve}

    @event_handler
    def showEvent(self, event: QShowEvent) -> None:
        if self.maze is None:
            self.receive(self.desk.maze)

    @event_handler
    def keyPressEvent(self, event: QKeyEvent) -> None:
        event.setAccepted(self.theater.transport.take_key(event))

    def _show(self, comparing: bool) -> None:
        had_keyboard = any(view.hasFocus() for view in self.theater.views)
        self._is_comparing = comparing
        self.single_button.setChecked(not comparing)
        self.compare_button.setChecked(comparing)
        self.view.setVisible(not comparing)
        self.note.setVisible(not comparing)
        for part in (self.comparison, self.comparison.side_notes, self._about_comparing):
            part.setVisible(comparing)
        views = self.comparison.views if comparing else [self.view]
        if had_keyboard:
            views[0].setFocus()
        desk, maze = self.desk, self.maze
        if maze is None:
            return
        if comparing:
            self.comparison.describe(())
            self.theater.load(views, partial(compared_films, desk, maze.spec))
        else:
            self.note.describe(maze.spec.style, maze)
            self.theater.load(views, lambda watch: [CarvingFilm(desk, maze, watch)])

    def _describe_comparison(self) -> None:
        if self._is_comparing:
            self.comparison.describe([film.maze for film in self.theater.films])

    def _retreat(self) -> None:
        if self._is_comparing:
            self._show(False)
        elif self.isVisible():
            self._go_back()

    def _go_back(self) -> None:
        self.desk.go_to("make")

    def _solve(self) -> None:
        self.desk.go_to("play", self.maze)
