"""The maze in the middle of the Make screen."""

from PySide6.QtCore import Qt

from mazedesk.art.maze_art import MazeArt
from mazedesk.drawing import Box
from mazedesk.language import tr
from mazedesk.ui.app.context import AppContext
from mazedesk.ui.app.worker import Worker
from mazedesk.ui.view.maze_view import MazeView
from mazedesk.ui.view.paint_layers import PaintLayers, paint_layers
from mazedesk.ui.widgets.controls import column, label

_SHORTEST = 60


class MazeCard(MazeView):
    def __init__(self, context: AppContext) -> None:
        super().__init__(context, tr("Maze"))
        self.setFocusPolicy(Qt.FocusPolicy.StrongFocus)
        self.setMinimumHeight(_SHORTEST)
        self.inked: PaintLayers | None = None
        self._shows_solution = False
        self.worker = Worker(context)
        self.refusal = label(role="heading", wrap=True)
        self.refusal.setAlignment(Qt.AlignmentFlag.AlignCenter)
        self.refusal.setMargin(32)
        self.refusal.hide()
        self.setLayout(column(self.refusal))
        context.appearance_changed.connect(self._catch_up)

    def show_maze(self, inked: PaintLayers) -> None:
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
        inked, look, solution = self.inked, self.context.screen_look, self._shows_solution
        if inked is None:
            return
        if inked.picture.look != look:
            picture = MazeArt(inked.picture.maze, look)
            self.worker.start(
                lambda progress: paint_layers(picture, solution, progress), self._swap
            )
        elif solution and not inked.route:
            self.worker.start(lambda progress: inked.with_route(), self._swap)

    def _swap(self, inked: PaintLayers) -> None:
        self.inked = inked
        self.tiles.swap_scenery(inked.scenery(self._shows_solution))
