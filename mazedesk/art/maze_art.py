"""One maze as a drawing: walls, the marks at its ends, and its solution."""

from collections.abc import Sequence
from functools import cached_property
from typing import NamedTuple

from mazedesk.art.curves import smooth_line
from mazedesk.art.doors import door_of
from mazedesk.art.labels import LABEL_HEIGHT, LABEL_WIDTH, Label, label_at
from mazedesk.art.style import THINNEST_LINE, Style
from mazedesk.art.walls import Walls, extent_of, wall_items
from mazedesk.drawing import Box, Disc, Drawing, Group, Item, Path, Text
from mazedesk.language import tr
from mazedesk.maze.geometry import CORRIDOR, Edge
from mazedesk.maze.maze import Maze

MARGIN = 6
"""Six tenths of a corridor on every side."""
THICKEST_WALL = 7.0
ROUTE_WIDTH = 3.4

_PAGE_WIDTH = 540
_BORDER_EXTRA = 1.0
_ROUTE_ROUNDING = 4
_ROUTE_OVERSHOOT = 1.0
_LABEL_GAP = _ROUTE_OVERSHOOT + ROUTE_WIDTH / 2 + 0.3
_MARK_RADIUS = 2.9
_BEAD_RADIUS = 3.8


class LabelLayout(NamedTuple):
    """Where the labels go, in the grid's own coordinates."""

    frame: Box
    """Everything drawn, with its margin."""
    label_size: float
    labels: tuple[Label, ...]
    in_key: tuple[bool, ...]
    """For each end: it is marked in its cell, and its label explains the mark below the maze."""


class MazeArt:
    """The parts of a maze's picture, in its grid's coordinates."""

    def __init__(self, maze: Maze, look: Style | None = None) -> None:
        self.maze = maze
        self.look = look or Style()
        self.doors = [door_of(maze.grid, end) for end in maze.ends]
        self.bare_frame = extent_of(maze.grid).grown(MARGIN)

    @cached_property
    def layout(self) -> LabelLayout:
        """For a picture that stands alone: labels grow with the maze, to stay readable."""
        shortest, longest = sorted(self.bare_frame[2:])
        usual = max(longest / 42, min(longest / 22, 3.6))
        return self.layout_for(min(usual, shortest / LABEL_WIDTH))

    def layout_for(self, label_size: float) -> LabelLayout:
        frame = self.bare_frame
        at_doors: list[Label | None] = []
        for door in self.doors:
            taken = tuple(label.box for label in at_doors if label)
            at_doors.append(
                door and label_at(door, self.maze.grid, frame, label_size, _LABEL_GAP, taken)
            )
        for label in filter(None, at_doors):
            frame = frame.joined(label.box)
        wide, tall = LABEL_WIDTH * label_size, LABEL_HEIGHT * label_size
        entry = wide + 1.6 * label_size
        x = frame.x + (frame.width - entry * at_doors.count(None)) / 2 + 1.3 * label_size
        top = frame.bottom - (0 if frame.bottom > self.bare_frame.bottom else MARGIN / 2)
        labels = []
        for found in at_doors:
            labels.append(found or Label(Box(x, top, wide, tall)))
            if not found:
                frame = frame.joined(Box(x - 1.3 * label_size, top, entry, tall * 1.1))
                x += entry
        return LabelLayout(frame, label_size, tuple(labels), tuple(not found for found in at_doors))

    def uncarved_walls(self) -> Walls:
        walls = Walls(self.maze.grid)
        for door in filter(None, self.doors):
            walls.open_door(door.cell, door.side)
        return walls

    def carved_walls(self) -> Walls:
        walls = self.uncarved_walls()
        walls.open(self.maze.passages)
        return walls

    @cached_property
    def wall_edges(self) -> list[Edge]:
        """All but the walls that `walls` draws heavier."""
        walls = self.carved_walls()
        if self.maze.spec.board.is_cut:
            walls.open_border()
        return walls.edges()

    def walls(self, width: float | None = None) -> Group:
        width = width or self.look.wall_weight
        items = wall_items(self.wall_edges, width, self.look.wall_color)
        if self.maze.spec.board.is_cut:
            # A heavier border is what lets the eye tell a letter or an animal from the maze in it.
            border = self.uncarved_walls().border_edges()
            items += wall_items(border, width + min(width, _BORDER_EXTRA), self.look.wall_color)
        return Group(items, "walls")

    def route(self, width: float = ROUTE_WIDTH) -> Group:
        edges = self.maze.grid.trace(self.maze.solution)
        entrance, way_out = self.doors
        if entrance:
            center = self.maze.grid.center(entrance.cell)
            edges.insert(0, (*entrance.beyond(_ROUTE_OVERSHOOT), *center))
        if way_out:
            edges.append((*self.maze.grid.center(way_out.cell), *way_out.beyond(_ROUTE_OVERSHOOT)))
        color, tint = self.look.route_color, self.look.route_tint
        line = Path(smooth_line(edges, _ROUTE_ROUNDING), width, color)
        # The route threads its letters like beads, instead of striking them out.
        lettered = (cell for cell in self.maze.solution if cell in self.maze.letters)
        beads = [Disc(*self.maze.grid.center(cell), _BEAD_RADIUS, tint) for cell in lettered]
        return Group([line, *beads], "solution")

    def marks(self, layout: LabelLayout, thinnest: float = 0) -> Group:
        color, size = self.look.wall_color, layout.label_size
        # Among thousands of cells, a mark has to fill its own to be found.
        mark = min(max(_MARK_RADIUS, 0.4 * size), _BEAD_RADIUS)
        items: list[Item] = []
        for index, word in enumerate((tr("Start"), tr("Finish"))):
            text = layout.labels[index].text(word, size, color)
            if layout.in_key[index]:
                box = layout.labels[index].box
                text = text._replace(x=box.x, anchor="start")
                inside = self.maze.grid.center(self.maze.ends[index].cell)
                beside = (box.x - 0.7 * size, box.y + box.height / 2)
                for (x, y), radius in ((inside, mark), (beside, 0.36 * size)):
                    line = max(radius * 0.4, thinnest)
                    ring = Disc(x, y, max(radius - line / 2, line), stroke=color, width=line)
                    items.append(Disc(x, y, radius, fill=color) if index else ring)
            items.append(text)
        return Group([*items, *self.letters()], "marks")

    def letters(self) -> Sequence[Text]:
        size = 0.62 * CORRIDOR
        letters = []
        for cell, letter in self.maze.letters.items():
            x, y = self.maze.grid.center(cell)
            color, room = self.look.wall_color, 0.74 * CORRIDOR
            letters.append(Text(x, y + 0.35 * size, letter, size, "middle", True, color, 0, room))
        return letters

    def drawing(self, solution: bool = False) -> Drawing:
        """The picture by itself. Its top-level groups are walls, solution and marks."""
        frame = self.layout.frame
        marks, height = self.marks(self.layout), frame.height
        if self.maze.letters:
            from mazedesk.art.blanks import blanks_for

            # Blanks are laid out in points, as if the picture filled a page.
            scale = max(frame.width, frame.height) / _PAGE_WIDTH
            blanks = blanks_for(self.maze, frame.width / scale, _PAGE_WIDTH / 3)
            rows = blanks.at(frame.width / scale / 2, 0, solution, self.look)
            marks = marks._replace(
                items=[*marks.items, Group(rows, "", frame.x, frame.bottom, scale)]
            )
            height += (blanks.height + blanks.pitch / 2) * scale
        parts = [self.walls(), *([self.route()] if solution else []), marks]
        moved = [part._replace(x=-frame.x, y=-frame.y) for part in parts]
        return Drawing(frame.width, height, moved)

    def fit(self, box: Box, label_points: float = 11) -> "Fit":
        """As large as it can be in a box on a page, with labels of the given size."""
        scale = _scale_into(self.bare_frame, box)
        # Labels take room from the maze, and a smaller maze needs larger labels: this settles.
        for _ in range(8):
            layout = self.layout_for(label_points / scale)
            scale, tried = min(scale, _scale_into(layout.frame, box)), scale
            if scale > 0.999 * tried:
                break
            scale *= 0.998
        return Fit(self, layout, box, scale)


class Fit(NamedTuple):
    """A picture sized for a box on a page, in points."""

    picture: MazeArt
    layout: LabelLayout
    box: Box
    scale: float

    @property
    def corridor(self) -> float:
        return CORRIDOR * self.scale

    @property
    def used(self) -> Box:
        """The part of the box that the picture covers; it is centered."""
        width, height = self.layout.frame.width * self.scale, self.layout.frame.height * self.scale
        box = self.box
        return Box(
            box.x + (box.width - width) / 2, box.y + (box.height - height) / 2, width, height
        )

    def group(self, solution: bool = False) -> Group:
        picture, scale, frame = self.picture, self.scale, self.layout.frame
        thinnest = THINNEST_LINE / scale
        wall = max(picture.look.wall_weight * min(1, THICKEST_WALL / scale), thinnest)
        # Bolder than the walls where there is room, but not so bold as to hide them.
        bold = min(max(ROUTE_WIDTH, 1.6 * thinnest), CORRIDOR - wall)
        route = [picture.route(max(bold, thinnest))] if solution else []
        parts = [picture.walls(wall), *route, picture.marks(self.layout, thinnest)]
        return Group(
            parts, "maze", self.used.x - frame.x * scale, self.used.y - frame.y * scale, scale
        )


def _scale_into(frame: Box, box: Box) -> float:
    return min(box.width / frame.width, box.height / frame.height)
