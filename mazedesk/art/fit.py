"""A maze sized for its place on a page, with decorations in the corners that it leaves empty."""

from collections.abc import Iterator
from typing import TYPE_CHECKING, NamedTuple

from mazedesk.art.ends import EndLayout, pictures_in
from mazedesk.art.floors import caption_boxes
from mazedesk.art.pictures import picture_of
from mazedesk.art.stories import story_of
from mazedesk.art.style import THINNEST_LINE
from mazedesk.drawing import Box, Group, Item, tint_of
from mazedesk.maze.geometry import CORRIDOR
from mazedesk.pictures.stories import themes

if TYPE_CHECKING:
    from mazedesk.art.maze_art import MazeArt

_DECORATION_SHARE = 0.62
_SMALLEST_DECORATION = 34
_DECORATION_STRENGTH = 0.45
"""Paler and smaller than the two pictures, so that nobody heads for one."""


class Fit(NamedTuple):
    """In points."""

    art: "MazeArt"
    layout: EndLayout
    box: Box
    scale: float

    @property
    def corridor(self) -> float:
        return CORRIDOR * self.scale

    @property
    def used(self) -> Box:
        """The part of the box that the maze and its marks cover; it is centered."""
        width, height = self.layout.frame.width * self.scale, self.layout.frame.height * self.scale
        box = self.box
        return Box(
            box.x + (box.width - width) / 2, box.y + (box.height - height) / 2, width, height
        )

    def group(self, solution: bool = False) -> Group:
        art, scale, frame = self.art, self.scale, self.layout.frame
        wall, route_width = art.line_widths(scale)
        route = [art.route(route_width)] if solution else []
        marks = art.marks(self.layout, THINNEST_LINE / scale)
        marks = marks._replace(items=[*marks.items, *self._decorations()])
        left, top = self.used.x - frame.x * scale, self.used.y - frame.y * scale
        return Group([art.walls(wall), *route, marks], "maze", left, top, scale)

    def _decorations(self) -> Iterator[Item]:
        art, layout, frame = self.art, self.layout, self.layout.frame
        story, size = story_of(art.style.story), _DECORATION_SHARE * layout.picture_size
        if not (story and art.has_empty_corners) or size * self.scale < _SMALLEST_DECORATION:
            return
        names = [n for n in themes()[story.theme].decorations if n not in pictures_in(art.style)]
        turn = art.geometry.spec.seed % max(len(names), 1)
        taken = [*layout.boxes, *caption_boxes(art.geometry, layout.label_size)]
        inset = frame.grown(-0.2 * size)
        corners = (
            Box(x, y, size, size)
            for y in (inset.y, inset.bottom - size)
            for x in (inset.x, inset.right - size)
        )
        free = (
            box
            for box in corners
            if art.mesh.is_clear(box.grown(0.15 * size + 1))
            and not any(map(box.grown(0.7 * size).overlaps, taken))
        )
        color = tint_of(art.style.wall_color, art.style.wall_color, _DECORATION_STRENGTH)
        for name, box in zip(names[turn:] + names[:turn], free, strict=False):
            x, y = box.x + size / 2, box.y + size / 2
            facing = "right" if x < frame.x + frame.width / 2 else "left"
            yield picture_of(name).at(x, y, size, color, facing)
