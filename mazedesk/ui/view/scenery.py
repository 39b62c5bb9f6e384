"""Things that can paint any small part of themselves quickly."""

from collections import defaultdict
from collections.abc import Iterable, Iterator, Sequence
from itertools import product, starmap
from typing import Protocol

from PySide6.QtCore import QLineF, Qt
from PySide6.QtGui import QColor, QPainter, QPen

from mazedesk.drawing import (
    Box,
    Disc,
    Item,
    Lines,
    Path,
    Segment,
    Shape,
    Step,
    Text,
    shapes_in,
)
from mazedesk.export.painter import paint
from mazedesk.maze.geometry import CORRIDOR

_BLOCK = 8 * CORRIDOR
# Round caps cost many times what square ones do, and on thinner lines nobody can tell.
_THINNEST_ROUNDED_PIXELS = 3.5


class Scenery(Protocol):
    def paint(self, painter: QPainter, area: Box) -> None:
        """Paints all that touches `area`, in the grid's coordinates. The painter is clipped."""


def paint_on_screen(painter: QPainter, items: Iterable[Item]) -> None:
    """Like `export.painter.paint`, but thin walls stay visible and level ones crisp.

    Groups must be neither moved nor scaled.
    """
    pixel = 1 / painter.worldTransform().m11()
    thinnest = min(pixel, 0.3 * CORRIDOR)
    for shape in shapes_in(list(items)):
        if isinstance(shape, Lines | Path) and 0 < shape.width < thinnest:
            shape = shape._replace(width=thinnest)
        if isinstance(shape, Lines) and shape.width < _THINNEST_ROUNDED_PIXELS * pixel:
            _paint_thin_lines(painter, shape, pixel)
        else:
            paint(painter, [shape])


def _paint_thin_lines(painter: QPainter, lines: Lines, pixel: float) -> None:
    is_crisp = 4 * pixel <= CORRIDOR and all(
        type(x1) is int and (x1 == x2 or y1 == y2) for x1, y1, x2, y2 in lines.segments
    )
    width = round(lines.width / pixel) * pixel if is_crisp else lines.width
    painter.save()
    if is_crisp:
        # An edge exactly between two pixels would round differently from patch to patch.
        painter.translate(pixel / 8, pixel / 8)
    painter.setRenderHint(QPainter.RenderHint.Antialiasing, not is_crisp)
    painter.setPen(QPen(QColor(lines.color), width, c=Qt.PenCapStyle.SquareCap))
    painter.drawLines(list(starmap(QLineF, lines.segments)))
    painter.restore()


class StillScenery:
    """A display list, indexed by place. Indexing a large maze is slow: do it on a worker."""

    def __init__(self, items: Sequence[Item]) -> None:
        self._layers: list[_Strokes | _Marks] = []
        for shape in shapes_in(items):
            if isinstance(shape, Lines) or (isinstance(shape, Path) and not shape.fill):
                self._layers.append(_Strokes(shape))
            elif self._layers and isinstance(self._layers[-1], _Marks):
                self._layers[-1].add(shape)
            else:
                self._layers.append(_Marks(shape))

    def paint(self, painter: QPainter, area: Box) -> None:
        for layer in self._layers:
            paint_on_screen(painter, layer.within(area))


class StackedScenery:
    """Several sceneries, the first at the back."""

    def __init__(self, *layers: Scenery) -> None:
        self._layers = layers

    def paint(self, painter: QPainter, area: Box) -> None:
        for layer in self._layers:
            layer.paint(painter, area)


class _Index:
    def __init__(self) -> None:
        self._blocks: defaultdict[tuple[float, float], list[int]] = defaultdict(list)

    def add(self, number: int, x1: float, y1: float, x2: float, y2: float) -> None:
        """Files a number under the box between two corners."""
        one, other = (x1 // _BLOCK, y1 // _BLOCK), (x2 // _BLOCK, y2 // _BLOCK)
        if one == other:
            self._blocks[one].append(number)
        else:
            for block in _blocks(min(x1, x2), min(y1, y2), max(x1, x2), max(y1, y2)):
                self._blocks[block].append(number)

    def add_around(self, number: int, points: Sequence[float]) -> None:
        xs, ys = points[::2], points[1::2]
        self.add(number, min(xs), min(ys), max(xs), max(ys))

    def within(self, area: Box) -> list[int]:
        found: set[int] = set()
        for block in _blocks(area.x, area.y, area.right, area.bottom):
            found.update(self._blocks.get(block, ()))
        return sorted(found)


def _blocks(left: float, top: float, right: float, bottom: float) -> Iterator[tuple[int, int]]:
    columns = range(int(left // _BLOCK), int(right // _BLOCK) + 1)
    return product(columns, range(int(top // _BLOCK), int(bottom // _BLOCK) + 1))


class _Strokes:
    """One long shape, such as all the walls, of which only the nearby pieces are drawn."""

    def __init__(self, shape: Lines | Path) -> None:
        self._shape = shape
        self._index = _Index()
        if isinstance(shape, Lines):
            for number, (x1, y1, x2, y2) in enumerate(shape.segments):
                self._index.add(number, x1, y1, x2, y2)
            return
        pen: tuple[float, ...] = ()
        for number, (kind, points) in enumerate(shape.steps):
            if kind != "M":
                self._index.add_around(number, pen + points)
            pen = points[-2:]

    def within(self, area: Box) -> list[Shape]:
        shape = self._shape
        numbers = self._index.within(area.grown(shape.width + CORRIDOR / 2))
        if isinstance(shape, Lines):
            segments: list[Segment] = [shape.segments[number] for number in numbers]
            return [shape._replace(segments=segments)]
        steps: list[Step] = []
        previous = None
        for number in numbers:
            if number - 1 != previous:
                steps.append(("M", shape.steps[number - 1][1][-2:]))
            steps.append(shape.steps[number])
            previous = number
        return [shape._replace(steps=steps)]


class _Marks:
    """Small shapes, each drawn whole or not at all."""

    def __init__(self, first: Disc | Text | Path) -> None:
        self._shapes: list[Shape] = []
        self._index = _Index()
        self.add(first)

    def add(self, shape: Disc | Text | Path) -> None:
        if isinstance(shape, Path):
            outline = [number for _, points in shape.steps for number in points]
        else:
            if isinstance(shape, Disc):
                reach = shape.radius + shape.width
            else:
                reach = max(shape.size, shape.max_width or shape.size * len(shape.text))
            outline = [shape.x - reach, shape.y - reach, shape.x + reach, shape.y + reach]
        self._index.add_around(len(self._shapes), outline)
        self._shapes.append(shape)

    def within(self, area: Box) -> list[Shape]:
        return [self._shapes[number] for number in self._index.within(area.grown(CORRIDOR / 2))]
