"""The maze in the middle of the Make screen."""

from PySide6.QtCore import Qt

from mazedesk.draw.drawing import Box
from mazedesk.draw.picture import Picture
from mazedesk.language import tr
from mazedesk.ui.controls import column, label
from mazedesk.ui.desk import Desk
from mazedesk.ui.view.inked import Inked, ink
from mazedesk.ui.view.maze_view import MazeView
from mazedesk.ui.worker import Worker

_SHORTEST = 60


class MazeCard(MazeView):
    def __init__(self, desk: Desk) -> None:
        super().__init__(desk, tr("Maze"))
        self.setFocusPolicy(Qt.FocusPolicy.StrongFocus)
        self.setMinimumHeight(_SHORTEST)
        self.inked: Inked | None = None
        self._shows_solution = False
        self.worker = Worker(desk)
        self.refusal = label(role="heading", wrap=True)
        self.refusal.setAlignment(Qt.AlignmentFlag.AlignCenter)
        self.refusal.setMargin(32)
        self.refusal.hide()
        self.setLayout(column(self.refusal))
        desk.appearance_changed.connect(self._catch_up)

    def show_maze(self, inked: Inked) -> None:
        self.refusal.hide()
        self.inked = inked
        self.show_scenery(inked.scenery(self._shows_solution), inked.picture.layout.frame)
        self._catch_up()

    def show_refusal(self, reason: str) -> None:
        self.worker.cancel()
        self.inked = None
        self.show_scenery(None, Box(0, 0, 0, 0))
        self.viewport().update()
        self.refusal.setText(reason)
        self.refusal.show()

    def show_solution(self, shown: bool) -> None:
        self._shows_solution = shown
        if self.inked:
            self._swap(self.inked)
            self._catch_up()

    def _catch_up(self) -> None:
        """Inks whatever the theme or the Solution switch now needs and the maze lacks."""
        self.worker.cancel()
        inked, look, solution = self.inked, self.desk.screen_look, self._shows_solution
        if inked is None:
            return
        if inked.picture.look != look:
            picture = Picture(inked.picture.maze, look)
            self.worker.start(lambda watch: ink(picture, solution, watch), self._swap)
        elif solution and not inked.route:
            self.worker.start(lambda watch: inked.with_route(), self._swap)

    def _swap(self, inked: Inked) -> None:
        self.inked = inked
        self.tiles.swap_scenery(inked.scenery(self._shows_solution))
