"""A finished maze, ready to be painted."""

from typing import NamedTuple

from mazedesk.draw.picture import Picture
from mazedesk.progress import Watch
from mazedesk.ui.view.scenery import Layers, Scenery, StillScenery


class Inked(NamedTuple):
    picture: Picture
    walls: StillScenery
    marks: StillScenery
    route: StillScenery | None
    """Left until it is wanted."""

    def with_route(self) -> "Inked":
        return self._replace(route=self.route or StillScenery([self.picture.route()]))

    def scenery(self, solution: bool) -> Scenery:
        route = [self.route] if solution and self.route else []
        return Layers(self.walls, *route, self.marks)


def ink(picture: Picture, solution: bool, watch: Watch) -> Inked:
    """Slow for a large maze: call it on a worker."""
    walls = picture.walls()
    watch(0.4)
    inked = Inked(
        picture, StillScenery([walls]), StillScenery([picture.marks(picture.layout)]), None
    )
    watch(0.8)
    return inked.with_route() if solution else inked
