"""What lies still on the board: fog, the trail, the ends, letters and walls."""

from collections.abc import Iterable, Iterator

from PySide6.QtCore import QRectF, Qt
from PySide6.QtGui import QColor, QPainter

from mazedesk.art.curves import closed_outline, separate_strokes
from mazedesk.art.geometry import MazeGeometry
from mazedesk.art.maze_art import MazeArt
from mazedesk.drawing import Box, Disc, Item, Path, Step
from mazedesk.fonts.qt_path import painter_path
from mazedesk.play.fog import Fog
from mazedesk.play.trail import Trail
from mazedesk.ui.app.context import AppContext
from mazedesk.ui.view.scenery import paint_on_screen

TRAIL_WIDTH = 3.6

_REMEMBERED_CLEARNESS = 150
_FOG_CORNER = 2


class PlayScenery:
    """Looks only at the cells near what it is asked to paint."""

    def __init__(
        self, context: AppContext, geometry: MazeGeometry, trail: Trail | None, fog: Fog | None
    ) -> None:
        self._art = MazeArt(geometry, context.screen_style)
        self._grid = geometry.grid
        self._theme = context.theme
        self._trail = trail
        self._fog = fog

    def paint(self, painter: QPainter, area: Box) -> None:
        cells = self._art.geometry.near(area)
        if self._fog:
            cells = list(filter(self._fog.shows, cells))
            self._paint_fog(painter, cells, self._fog)
        items = [*self._trail_through(cells), *self._marks_in(cells)]
        paint_on_screen(painter, [*items, *self._art.walls_around(cells)])

    def _paint_fog(self, painter: QPainter, shown: list[int], fog: Fog) -> None:
        painter.save()
        painter.setPen(Qt.PenStyle.NoPen)
        painter.setBrush(QColor(self._theme.fog))
        painter.drawRoundedRect(QRectF(*self._art.geometry.frame), _FOG_CORNER, _FOG_CORNER)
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
        geometry, theme = self._art.geometry, self._theme
        start, finish = (end.cell for end in geometry.ends)
        if start in cells:
            # Wide enough to show around the dot, and around a letter.
            x, y = self._grid.center(start)
            yield Disc(x, y, 3.5, theme.card, theme.start, 0.85)
        if finish in cells:
            x, y = self._grid.center(finish)
            if finish in geometry.letters:
                yield from _flag(x + 2.9, y - 2.4, 0.55, theme.finish)
            else:
                yield from _flag(x, y, 1, theme.finish)
        yield from self._art.letters_in(cells)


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
