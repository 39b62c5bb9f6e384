"""One maze as a drawing: walls, the marks at its ends, and its solution."""

from collections.abc import Iterable, Sequence
from functools import cached_property
from typing import NamedTuple

from mazedesk.art.blanks import blanks_for
from mazedesk.art.geometry import MARGIN, ROUTE_OVERSHOOT, MazeGeometry
from mazedesk.art.labels import LABEL_HEIGHT, LABEL_WIDTH, Label, label_at
from mazedesk.art.style import THINNEST_LINE, Style
from mazedesk.art.walls import wall_items
from mazedesk.drawing import Box, Disc, Drawing, Group, Item, Path, Text
from mazedesk.language import tr
from mazedesk.maze.geometry import CORRIDOR
from mazedesk.maze.maze import Maze

THICKEST_WALL = 7.0
ROUTE_WIDTH = 3.4

_PAGE_WIDTH = 540
_LABEL_GAP = ROUTE_OVERSHOOT + ROUTE_WIDTH / 2 + 0.3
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
    """A maze in a style, part by part, in its grid's coordinates."""

    def __init__(self, geometry: MazeGeometry, style: Style = Style()) -> None:
        self.geometry = geometry
        self.style = style

    @classmethod
    def of(cls, maze: Maze, style: Style = Style()) -> "MazeArt":
        return cls(MazeGeometry(maze), style)

    @cached_property
    def layout(self) -> LabelLayout:
        """For a picture that stands alone: labels grow with the maze, to stay readable."""
        shortest, longest = sorted(self.geometry.frame[2:])
        usual = max(longest / 42, min(longest / 22, 3.6))
        return self.layout_for(min(usual, shortest / LABEL_WIDTH))

    def layout_for(self, label_size: float) -> LabelLayout:
        frame = self.geometry.frame
        at_doors: list[Label | None] = []
        for door in self.geometry.doors:
            taken = tuple(label.box for label in at_doors if label)
            at_doors.append(
                door and label_at(door, self.geometry.grid, frame, label_size, _LABEL_GAP, taken)
            )
        for label in filter(None, at_doors):
            frame = frame.joined(label.box)
        wide, tall = LABEL_WIDTH * label_size, LABEL_HEIGHT * label_size
        entry = wide + 1.6 * label_size
        x = frame.x + (frame.width - entry * at_doors.count(None)) / 2 + 1.3 * label_size
        top = frame.bottom - (0 if frame.bottom > self.geometry.frame.bottom else MARGIN / 2)
        labels = []
        for found in at_doors:
            labels.append(found or Label(Box(x, top, wide, tall)))
            if not found:
                frame = frame.joined(Box(x - 1.3 * label_size, top, entry, tall * 1.1))
                x += entry
        return LabelLayout(frame, label_size, tuple(labels), tuple(not found for found in at_doors))

    def walls(self, width: float | None = None) -> Group:
        width = width or self.style.wall_weight
        return Group(wall_items(self.geometry.walls, self.style, width), "walls")

    def walls_around(self, cells: Iterable[int], carved: int | None = None) -> list[Item]:
        """With `carved`, as they stood after so many passages."""
        walls = self.geometry.standing.around(cells, carved)
        return wall_items(walls, self.style, self.style.wall_weight)

    def route(self, width: float = ROUTE_WIDTH) -> Group:
        line = Path(self.geometry.route, width, self.style.route_color)
        return Group([line, *self._beads(self.geometry.solution)], "solution")

    def route_through(self, cells: Sequence[int]) -> list[Item]:
        stretches = self.geometry.solution_trail.stretches_through(cells)
        steps = [step for stretch in stretches for step in self.geometry.line_along(stretch)]
        on_route = filter(self.geometry.solution_trail.has_visited, cells)
        return [Path(steps, ROUTE_WIDTH, self.style.route_color), *self._beads(on_route)]

    def _beads(self, cells: Iterable[int]) -> list[Item]:
        """The route threads its letters like beads, instead of striking them out."""
        centers = map(self.geometry.grid.center, filter(self.geometry.letters.get, cells))
        return [Disc(x, y, _BEAD_RADIUS, self.style.route_tint) for x, y in centers]

    def marks(self, layout: LabelLayout, thinnest: float = 0) -> Group:
        letters = self.letters_in(self.geometry.letters)
        return Group([*self.end_marks(layout, thinnest), *letters], "marks")

    def end_marks(self, layout: LabelLayout, thinnest: float = 0) -> list[Item]:
        color, size = self.style.wall_color, layout.label_size
        # Among thousands of cells, a mark has to fill its own to be found.
        mark = min(max(_MARK_RADIUS, 0.4 * size), _BEAD_RADIUS)
        items: list[Item] = []
        for index, word in enumerate((tr("Start"), tr("Finish"))):
            text = layout.labels[index].text(word, size, color)
            if layout.in_key[index]:
                box = layout.labels[index].box
                text = text._replace(x=box.x, anchor="start")
                inside = self.geometry.grid.center(self.geometry.ends[index].cell)
                beside = (box.x - 0.7 * size, box.y + box.height / 2)
                for (x, y), radius in ((inside, mark), (beside, 0.36 * size)):
                    line = max(radius * 0.4, thinnest)
                    ring = Disc(x, y, max(radius - line / 2, line), stroke=color, width=line)
                    items.append(Disc(x, y, radius, fill=color) if index else ring)
            items.append(text)
        return items

    def letters_in(self, cells: Iterable[int]) -> list[Text]:
        size, room, color = 0.62 * CORRIDOR, 0.74 * CORRIDOR, self.style.wall_color
        letters = []
        for cell in cells:
            if letter := self.geometry.letters.get(cell):
                x, y = self.geometry.grid.center(cell)
                letters.append(
                    Text(x, y + 0.35 * size, letter, size, "middle", True, color, 0, room)
                )
        return letters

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

    def fit(self, box: Box, label_points: float = 11) -> "Fit":
        """As large as it can be in a box on a page, with labels of the given size."""
        scale = _scale_into(self.geometry.frame, box)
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

    art: MazeArt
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
        art, scale, frame = self.art, self.scale, self.layout.frame
        thinnest = THINNEST_LINE / scale
        wall = max(art.style.wall_weight * min(1, THICKEST_WALL / scale), thinnest)
        # Bolder than the walls where there is room, but not so bold as to hide them.
        bold = min(max(ROUTE_WIDTH, 1.6 * thinnest), CORRIDOR - wall)
        route = [art.route(max(bold, thinnest))] if solution else []
        parts = [art.walls(wall), *route, art.marks(self.layout, thinnest)]
        return Group(
            parts, "maze", self.used.x - frame.x * scale, self.used.y - frame.y * scale, scale
        )


def _scale_into(frame: Box, box: Box) -> float:
    return min(box.width / frame.width, box.height / frame.height)
