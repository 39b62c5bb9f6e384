"""How to play: chooses between the first lesson and the ways of solving."""

from functools import partial

from PySide6.QtGui import QKeyEvent, QShowEvent

from mazedesk.language import tr
from mazedesk.maze.maze import Maze
from mazedesk.ui.app.context import AppContext
from mazedesk.ui.app.guard import guarded
from mazedesk.ui.screens.lessons.first_steps import FirstSteps
from mazedesk.ui.screens.lessons.method_animations import METHODS
from mazedesk.ui.screens.lessons.method_lesson import MethodLesson
from mazedesk.ui.screens.screen import Commands, Screen
from mazedesk.ui.view.maze_view import MazeView
from mazedesk.ui.widgets.controls import button
from mazedesk.ui.widgets.layouts import STRETCH, add, captioned

_FIRST = "first"


@guarded
class LessonsScreen(Screen):
    def __init__(self, context: AppContext) -> None:
        super().__init__(context)
        self._maze: Maze | None = None
        self._is_on_first = True
        self.first_steps = first = FirstSteps(context)
        self.method = method = MethodLesson(context)
        titles = {_FIRST: tr("First steps")} | {name: tr(m.title) for name, m in METHODS.items()}
        self.lesson_buttons = {
            name: button(title, partial(self._show_lesson, name), checkable=True)
            for name, title in titles.items()
        }
        self.play_button = button(tr("Play a maze"), self._go_play, "primary")
        lessons = captioned(tr("How to play"), *self.lesson_buttons.values())
        add(self.left, lessons, first.checklist, method.explanation, STRETCH)
        add(self.left_footer, self.play_button)
        add(self.stage, first, method.player)
        add(self.right, first.controls, method.controls, STRETCH)
        method.player.abandoned.connect(partial(self._show_lesson, _FIRST))
        self._show_lesson(_FIRST)

    def receive(self, payload: object) -> None:
        if isinstance(payload, Maze):
            self._maze = payload
            if self.first_steps.task is None:
                self.first_steps.start_again()
            self._show_lesson(_FIRST)

    def commands(self) -> Commands:
        zooms = {name: partial(self._zoom, name) for name in self.method.view.zoom_commands()}
        return {**zooms, "cancel": self._go_play}

    def showEvent(self, event: QShowEvent) -> None:
        self._view().setFocus()

    def keyPressEvent(self, event: QKeyEvent) -> None:
        """Gets the keys that the focused control has no use for."""
        taker = self.first_steps.board if self._is_on_first else self.method.player.playback
        event.setAccepted(taker.take_key(event))

    def _show_lesson(self, name: str) -> None:
        first, method = self.first_steps, self.method
        self._is_on_first = name == _FIRST
        for other, each in self.lesson_buttons.items():
            each.setChecked(other == name)
        # First, or hiding the old view would pass the keyboard to a panel and scroll it.
        self._view().setFocus()
        for part in (first, first.checklist, first.controls):
            part.setVisible(self._is_on_first)
        for part in (method.player, method.explanation, method.controls):
            part.setVisible(not self._is_on_first)
        if not self._is_on_first:
            method.teach(name, self._maze or self.context.maze)

    def _view(self) -> MazeView:
        return self.first_steps.board if self._is_on_first else self.method.view

    def _zoom(self, command: str) -> None:
        self._view().zoom_commands()[command]()

    def _go_play(self) -> None:
        self.context.go_to("play")
