"""What lies still on the board: fog, the trail, the ends, letters and walls."""

from collections.abc import Iterable, Iterator

from PySide6.QtCore import QRectF, Qt
from PySide6.QtGui import QColor, QPainter

from mazedesk.art.curves import closed_outline, separate_strokes
from mazedesk.art.maze_art import MazeArt
from mazedesk.art.walls import wall_items
from mazedesk.drawing import Box, Disc, Item, Path, Step
from mazedesk.fonts.qt_path import painter_path
from mazedesk.maze.maze import Maze
from mazedesk.play.fog import Fog
from mazedesk.play.trail import Trail
from mazedesk.ui.app.context import AppContext
from mazedesk.ui.view.scenery import paint_on_screen

TRAIL_WIDTH = 3.6

_WIDEST_OVERHANG = 2.5
_REMEMBERED_CLEARNESS = 150
_FOG_CORNER = 2


class Backdrop:
    """The parts that depend only on the maze. For a large one, make it on a worker."""

    def __init__(self, maze: Maze) -> None:
        picture = MazeArt(maze)
        self.maze = maze
        self.frame = picture.bare_frame
        self.walls = picture.carved_walls()
        self.letters = dict(zip(maze.letters, picture.letters(), strict=True))


class PlayScenery:
    """Looks only at the cells near what it is asked to paint."""

    def __init__(
        self, context: AppContext, backdrop: Backdrop, trail: Trail | None, fog: Fog | None
    ) -> None:
        self._backdrop = backdrop
        self._grid = backdrop.maze.grid
        self._theme = context.theme
        self._look = context.screen_look
        self._trail = trail
        self._fog = fog

    def paint(self, painter: QPainter, area: Box) -> None:
        reach = area.grown(_WIDEST_OVERHANG)
        cells = self._grid.cells_near(reach.x, reach.y, reach.right, reach.bottom)
        if self._fog:
            cells = list(filter(self._fog.shows, cells))
            self._paint_fog(painter, cells, self._fog)
        look = self._look
        walls = self._backdrop.walls.edges_around(cells)
        items = [*self._trail_through(cells), *self._marks_in(cells)]
        paint_on_screen(painter, [*items, *wall_items(walls, look.wall_weight, look.wall_color)])

    def _paint_fog(self, painter: QPainter, shown: list[int], fog: Fog) -> None:
        painter.save()
        painter.setPen(Qt.PenStyle.NoPen)
        painter.setBrush(QColor(self._theme.fog))
        painter.drawRoundedRect(QRectF(*self._backdrop.frame), _FOG_CORNER, _FOG_CORNER)
        # Rubbed out rather than painted over, since the trail's moving tip lies underneath.
        painter.setCompositionMode(QPainter.CompositionMode.CompositionMode_DestinationOut)
        in_sight = [cell for cell in shown if cell in fog.in_sight]
        for cells, clearness in ((shown, _REMEMBERED_CLEARNESS), (in_sight, 255)):
            painter.fillPath(painter_path(self._outlines(cells)), QColor(0, 0, 0, clearness))
        painter.restore()

    def _outlines(self, cells: Iterable[int]) -> Iterator[Step]:
        for cell in cells:
            yield from closed_outline(self._grid.sides(cell))

    def _trail_through(self, cells: list[int]) -> Iterator[Item]:
        for stretch in self._trail.stretches_through(cells) if self._trail else ():
            steps = separate_strokes(self._grid.trace(stretch))
            joined = steps[:1] + [step for step in steps if step[0] != "M"]
            yield Path(joined, TRAIL_WIDTH, self._theme.trail)

    def _marks_in(self, cells: list[int]) -> Iterator[Item]:
        maze, letters, theme = self._backdrop.maze, self._backdrop.letters, self._theme
        if maze.start in cells:
            # Wide enough to show around the dot, and around a letter.
            x, y = self._grid.center(maze.start)
            yield Disc(x, y, 3.5, theme.card, theme.start, 0.85)
        if maze.finish in cells:
            x, y = self._grid.center(maze.finish)
            if maze.finish in letters:
                yield from _flag(x + 2.9, y - 2.4, 0.55, theme.finish)
            else:
                yield from _flag(x, y, 1, theme.finish)
        for cell in cells if letters else ():
            if cell in letters:
                yield letters[cell]._replace(color=theme.wall)


def _flag(x: float, y: float, size: float, color: str) -> list[Item]:
    left, top = x - 1.9 * size, y - 3 * size
    pennant: list[Step] = [
        ("M", (left, top)),
        ("L", (left + 4.6 * size, top + 1.7 * size)),
        ("L", (left, top + 3.4 * size)),
        ("Z", ()),
    ]
    pole: list[Step] = [("M", (left, top)), ("L", (left, y + 3.1 * size))]
    return [Path(pennant, 0.6 * size, color, color), Path(pole, 0.6 * size, color)]
