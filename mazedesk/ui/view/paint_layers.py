"""A finished maze, ready to be painted."""

from typing import NamedTuple

from mazedesk.art.maze_art import MazeArt
from mazedesk.progress import Progress
from mazedesk.ui.view.scenery import Scenery, StackedScenery, StillScenery


class PaintLayers(NamedTuple):
    art: MazeArt
    walls: StillScenery
    marks: StillScenery
    route: StillScenery | None
    """Left until it is wanted."""

    def with_route(self) -> "PaintLayers":
        return self._replace(route=self.route or StillScenery([self.art.route()]))

    def scenery(self, solution: bool) -> Scenery:
        route = [self.route] if solution and self.route else []
        return StackedScenery(self.walls, *route, self.marks)


def paint_layers(art: MazeArt, solution: bool, progress: Progress) -> PaintLayers:
    """Slow for a large maze: call it on a worker."""
    walls = art.walls()
    progress(0.4)
    layers = PaintLayers(art, StillScenery([walls]), StillScenery([art.marks(art.layout)]), None)
    progress(0.8)
    return layers.with_route() if solution else layers
