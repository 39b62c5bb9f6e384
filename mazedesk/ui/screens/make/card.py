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
        self.layers: PaintLayers | None = None
        self._shows_solution = False
        self.worker = Worker(context)
        self.refusal = label(role="heading", wrap=True)
        self.refusal.setAlignment(Qt.AlignmentFlag.AlignCenter)
        self.refusal.setMargin(32)
        self.refusal.hide()
        self.setLayout(column(self.refusal))
        context.appearance_changed.connect(self._catch_up)

    def show_maze(self, layers: PaintLayers) -> None:
        self.refusal.hide()
        self.layers = layers
        self.show_scenery(layers.scenery(self._shows_solution), layers.art.layout.frame)
        self._catch_up()

    def show_refusal(self, reason: str) -> None:
        self.worker.cancel()
        self.layers = None
        self.show_scenery(None, Box(0, 0, 0, 0))
        self.viewport().update()
        self.refusal.setText(reason)
        self.refusal.show()

    def show_solution(self, shown: bool) -> None:
        self._shows_solution = shown
        if self.layers:
            self._swap(self.layers)
            self._catch_up()

    def _catch_up(self) -> None:
        """Draws whatever the theme or the Solution switch now needs and the maze lacks."""
        self.worker.cancel()
        layers, style, solution = self.layers, self.context.screen_style, self._shows_solution
        if layers is None:
            return
        if layers.art.style != style:
            art = MazeArt(layers.art.geometry, style)
            self.worker.start(lambda progress: paint_layers(art, solution, progress), self._swap)
        elif solution and not layers.route:
            self.worker.start(lambda progress: layers.with_route(), self._swap)

    def _swap(self, layers: PaintLayers) -> None:
        self.layers = layers
        self.tiles.swap_scenery(layers.scenery(self._shows_solution))
