"""One maze as a drawing: its walls, its solution and its marks."""

import math
from collections.abc import Iterable, Sequence
from functools import cached_property

from mazedesk.art.blanks import blanks_for
from mazedesk.art.curves import smooth_line
from mazedesk.art.ends import EndLayout, EndMarks
from mazedesk.art.fit import Fit
from mazedesk.art.floors import caption_boxes, captions, stair_marks
from mazedesk.art.geometry import ROUTE_ROUNDING, MazeGeometry
from mazedesk.art.labels import LABEL_WIDTH
from mazedesk.art.mesh import mesh_of
from mazedesk.art.style import THINNEST_LINE, Style
from mazedesk.art.walls import WALL_LOOKS
from mazedesk.art.walls.paths import road_rounding, road_width
from mazedesk.art.walls.portion import Portion
from mazedesk.drawing import Box, Disc, Drawing, Group, Item, Path, Step, Text, tint_of
from mazedesk.language import speaking
from mazedesk.maze.geometry import CORRIDOR, Point
from mazedesk.maze.maze import Maze
from mazedesk.play.trail import Trail

PICTURE_SHARE = 0.145
"""A picture's size, as a share of the mean side of the maze or its place on a page."""
_FINE_CORRIDOR_POINTS, _MODEST_PICTURE_POINTS = 20, 54
"""Under 7 mm the corridors need the room more, so pictures keep to 19 mm."""
_THICKEST_WALL, _THICKEST_ROAD_EDGE = 7.0, 4.0
"""In points."""
_ROUTE_SHARE = 0.34
_BEAD_SHARE = 0.38
_SHADING_STRENGTH = 0.55
_SHARP = 0.5
_PAGE_WIDTH = 540
_OVERHANG = 3.0
_OVERHANG_OF_CURVES = 17.0


class MazeArt:
    """A maze in a style, part by part, in its grid's coordinates. `art_for` makes one."""

    piece_scale = 1.0
    """Of what a player moves."""
    has_empty_corners = True

    def __init__(self, geometry: MazeGeometry, style: Style = Style()) -> None:
        self.geometry = geometry
        self.style = style.for_maze(geometry.spec.seed)
        self.look = look = WALL_LOOKS[style.walls]
        is_smooth = style.edge == "smooth" and geometry.spec.board.is_cut
        self.mesh = mesh_of(geometry.grid, is_smooth, look.is_waved, look.has_roads)
        self.ends = EndMarks(geometry, self.mesh, self.style)
        self.way_width = road_width(self.mesh) if look.has_roads else CORRIDOR
        """From the middle of one wall to the next."""
        self.rounding = road_rounding(geometry, self.mesh) if look.has_roads else ROUTE_ROUNDING
        self._is_plain = look.has_sharp_corners and self.mesh.is_lattice and not geometry.bridge_at

    @staticmethod
    def of(maze: Maze, style: Style = Style()) -> "MazeArt":
        return art_for(MazeGeometry(maze), style)

    @property
    def overhang(self) -> float:
        """How far beyond its cell a wall may be drawn."""
        return _OVERHANG if self._is_plain else _OVERHANG_OF_CURVES

    @property
    def piece_offset(self) -> Point:
        """Where a player's piece stands, from the middle of its cell."""
        return 0, 0

    def cell_at(self, x: float, y: float, seen_from: int) -> int:
        """The cell that a player in `seen_from` means by a click there, or OUTSIDE."""
        return self.mesh.cell_at(x, y)

    def near(self, box: Box) -> list[int]:
        """Every cell whose walls or marks may reach into the box."""
        return self.geometry.near(box.grown(self.overhang))

    def walls(self, width: float | None = None) -> Group:
        portion = Portion(
            self.geometry, self.mesh, width or self.style.wall_weight, self.style.wall_color
        )
        return Group(self.look.draw(portion), "walls")

    def walls_around(self, cells: Sequence[int], carved: int | None = None) -> list[Item]:
        """With `carved`, as they stood after so many passages."""
        width, color = self.style.wall_weight, self.style.wall_color
        only = None if carved is None and len(cells) == self.geometry.grid.count else cells
        return self.look.draw(Portion(self.geometry, self.mesh, width, color, only, carved))

    @property
    def route_width(self) -> float:
        """A route that draws a picture is shaded from wall to wall."""
        if self.geometry.hides_picture:
            return self.way_width - self.style.wall_weight
        return _ROUTE_SHARE * self.way_width

    def route(self, width: float | None = None) -> Group:
        geometry = self.geometry
        is_usual = self.mesh.is_lattice and not (self.look.has_roads or geometry.hides_picture)
        steps = geometry.route if is_usual else self._line(geometry.solution)
        return Group(self._route_items(steps, geometry.solution, width), "solution")

    def route_through(self, cells: Sequence[int]) -> list[Item]:
        trail = self.geometry.solution_trail
        steps = [step for stretch in trail.stretches_through(cells) for step in self._line(stretch)]
        return self._route_items(steps, filter(trail.has_visited, cells))

    def trail_through(self, trail: Trail, cells: Sequence[int], color: str) -> Path:
        """A player's. It follows the bends of a road, but among walls its corners are sharp."""
        rounding = self.rounding if self.look.has_roads else _SHARP
        strokes = (
            stroke
            for stretch in trail.stretches_through(cells)
            for stroke in self.geometry.strokes_along(stretch, self.mesh)
        )
        steps = [step for stroke in strokes for step in smooth_line(stroke, rounding)]
        return Path(self.mesh.bent(steps), self.route_width, color)

    @property
    def fills_corners(self) -> bool:
        """Whether the route reaches into the corners of its cells, to draw a picture."""
        return self.geometry.hides_picture and self.look.has_sharp_corners

    def _line(self, cells: Sequence[int]) -> list[Step]:
        rounding = _SHARP if self.fills_corners else self.rounding
        return self.geometry.route_along(cells, self.mesh, rounding)

    def _route_items(
        self, steps: list[Step], cells: Iterable[int], width: float | None = None
    ) -> list[Item]:
        style = self.style
        color = style.route_color
        if self.geometry.hides_picture:
            color = tint_of(color, style.wall_color, _SHADING_STRENGTH)
        # The route threads its letters like beads, instead of striking them out.
        centers = map(self.mesh.center, filter(self.geometry.letters.get, cells))
        beads = [Disc(x, y, _BEAD_SHARE * self.way_width, style.route_tint) for x, y in centers]
        return [Path(steps, width or self.route_width, color), *beads]

    @cached_property
    def layout(self) -> EndLayout:
        """For a drawing that stands alone: labels grow with the maze, to stay readable."""
        shortest, longest = sorted(self.geometry.frame[2:])
        usual = max(longest / 42, min(longest / 22, 3.6))
        picture_size = 1.15 * PICTURE_SHARE * math.sqrt(shortest * longest)
        return self.layout_for(min(usual, shortest / LABEL_WIDTH), picture_size)

    def layout_for(self, label_size: float, picture_size: float, aspect: float = 0) -> EndLayout:
        taken = caption_boxes(self.geometry, label_size)
        return self.ends.layout(label_size, picture_size, taken, aspect)

    def marks(self, layout: EndLayout, thinnest: float = 0) -> Group:
        inside = self.marks_in(range(self.geometry.grid.count), self.geometry.letters)
        ends = self.ends.items(layout, thinnest)
        return Group([*ends, *self.captions(layout.label_size), *inside], "marks")

    def captions(self, label_size: float) -> list[Item]:
        with speaking(self.style.language):
            return captions(self.geometry, label_size, self.style.wall_color)

    def marks_in(self, cells: Sequence[int], lettered: Iterable[int] | None = None) -> list[Item]:
        """Letters and stairs."""
        geometry, mesh, color = self.geometry, self.mesh, self.style.wall_color
        # A road is narrower than a corridor, and so is a cell on a smoothed border.
        way = (self.way_width + 1) / (CORRIDOR + 1)
        items = stair_marks(geometry, mesh, cells, 0.38 * self.way_width, color)
        for cell in filter(geometry.letters.get, cells if lettered is None else lettered):
            share = min(way, mesh.room_in(cell) / 4.6) if mesh.smoothed else way
            (x, y), size = mesh.center(cell), 0.62 * CORRIDOR * share
            text, room = geometry.letters[cell], 0.74 * CORRIDOR * share
            items.append(Text(x, y + 0.35 * size, text, size, "middle", True, color, 0, room))
        return items

    def line_widths(self, scale: float) -> tuple[float, float]:
        """Of the walls and of the route, when a unit prints as `scale` points."""
        thinnest = THINNEST_LINE / scale
        thickest = _THICKEST_ROAD_EDGE if self.look.has_roads else _THICKEST_WALL
        wall = max(self.style.wall_weight * min(1, thickest / scale), thinnest)
        # Bolder than the walls where there is room, but not so bold as to hide them.
        bold = min(max(self.route_width, 1.6 * thinnest), self.way_width - wall)
        return wall, max(bold, thinnest)

    def fit(self, box: Box, label_points: float = 11) -> Fit:
        """As large as it can be in a box on a page, with labels of the given size."""
        picture_points = PICTURE_SHARE * math.sqrt(box.width * box.height)
        scale = _scale_into(self.geometry.frame, box)
        if scale * CORRIDOR < _FINE_CORRIDOR_POINTS:
            picture_points = min(picture_points, _MODEST_PICTURE_POINTS)
        # Labels take room from the maze, and a smaller maze needs larger labels: this settles.
        for _ in range(8):
            layout = self.layout_for(
                label_points / scale, picture_points / scale, box.width / box.height
            )
            scale, tried = min(scale, _scale_into(layout.frame, box)), scale
            if scale > (0.99 if any(self.ends.pictures) else 0.999) * tried:
                break
            scale *= 0.998
        return Fit(self, layout, box, scale)

    def drawing(self, solution: bool = False) -> Drawing:
        """The picture by itself. Its top-level groups are walls, solution and marks."""
        frame = self.layout.frame
        marks, height = self.marks(self.layout), frame.height
        if self.geometry.letters:
            # Blanks are laid out in points, as if the picture filled a page.
            scale = max(frame.width, frame.height) / _PAGE_WIDTH
            blanks = blanks_for(self.geometry.answer, frame.width / scale, _PAGE_WIDTH / 3)
            rows = blanks.at(frame.width / scale / 2, 0, solution, self.style)
            marks = marks._replace(
                items=[*marks.items, Group(rows, "", frame.x, frame.bottom, scale)]
            )
            height += (blanks.height + blanks.pitch / 2) * scale
        parts = [self.walls(), *([self.route()] if solution else []), marks]
        moved = [part._replace(x=-frame.x, y=-frame.y) for part in parts]
        return Drawing(frame.width, height, moved)


def art_for(geometry: MazeGeometry, style: Style = Style()) -> MazeArt:
    if geometry.boxes:
        from mazedesk.art.question_art import QuestionArt  # which extends MazeArt

        return QuestionArt(geometry, style, geometry.boxes)
    return MazeArt(geometry, style)


def ready_to_paint(maze: Maze, style: Style) -> MazeGeometry:
    """For a view that paints a patch at a time. Slow for a large maze: call it on a worker."""
    art = MazeArt.of(maze, style)
    art.walls_around([0])
    _ = art.layout, art.geometry.solution_trail
    return art.geometry


def _scale_into(frame: Box, box: Box) -> float:
    return min(box.width / frame.width, box.height / frame.height)
