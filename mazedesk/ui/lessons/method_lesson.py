"""Shows a way of solving at work, on the user's maze or on one that defeats it."""

from functools import partial

from PySide6.QtWidgets import QWidget

from mazedesk.language import tr
from mazedesk.maze.board import Board
from mazedesk.maze.maze import Maze, build
from mazedesk.maze.spec import Spec
from mazedesk.ui.controls import SECTION_GAP, button, captioned, column, label
from mazedesk.ui.desk import Desk
from mazedesk.ui.lessons.method_films import METHODS
from mazedesk.ui.watch.film_view import FilmView
from mazedesk.ui.watch.theater import Theater
from mazedesk.ui.watch.transport import SpeedPanel

_DEFEATS_BOTH = Spec(Board("square", (9, 9)), "branches", "center", 25, 15)


class MethodLesson:
    """`theater` is the stage. `explanation` and `controls` go in the side panels."""

    def __init__(self, desk: Desk) -> None:
        self._desk = desk
        self._method = next(iter(METHODS.values()))
        self._maze: Maze | None = None
        self.view = FilmView(desk, tr("The maze being solved"))
        self.theater = Theater(desk, self.view)
        self.how = label(wrap=True)
        self.weakness = label(wrap=True)
        self.explanation = QWidget()
        self.explanation.setLayout(
            column(
                captioned(tr("How it works"), self.how),
                captioned(tr("When it fails"), self.weakness),
                gap=SECTION_GAP,
            )
        )
        self.own_button = button(tr("Your maze"), partial(self._run, False), checkable=True)
        self.loops_button = button(
            tr("A maze where it fails"), partial(self._run, True), checkable=True
        )
        choice = captioned(tr("Try it on"), self.own_button, self.loops_button)
        self.controls = QWidget()
        self.controls.setLayout(column(choice, SpeedPanel(self.theater.playhead), gap=SECTION_GAP))

    def teach(self, name: str, maze: Maze | None) -> None:
        self._method, self._maze = METHODS[name], maze
        self.how.setText(tr(self._method.how))
        self.weakness.setText(tr(self._method.weakness))
        self.own_button.setEnabled(maze is not None)
        self._run(maze is None)

    def _run(self, to_fail: bool) -> None:
        self.own_button.setChecked(not to_fail)
        self.loops_button.setChecked(to_fail)
        desk, film, maze = self._desk, self._method.film, None if to_fail else self._maze
        self.theater.load(
            [self.view], lambda watch: [film(desk, maze or build(_DEFEATS_BOTH), watch)]
        )
