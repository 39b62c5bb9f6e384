"""What moves over the board: the dot, the trail's tip, a hint, and the arrows of a fork."""

from PySide6.QtCore import QPointF, Qt
from PySide6.QtGui import QColor, QPainterPath, QPen, QPolygonF, QTransform
from PySide6.QtWidgets import QGraphicsScene

from mazedesk.art.curves import separate_strokes
from mazedesk.fonts.qt_path import painter_path
from mazedesk.maze.grid import Grid
from mazedesk.play.steering import Fork
from mazedesk.ui.app.theme import Theme
from mazedesk.ui.view.game.glide import Glide
from mazedesk.ui.view.game.scenery import TRAIL_WIDTH

_DOT_RADIUS = 2.7
_SMALLEST_DOT_PIXELS = 4
_ARROW = ((0, -3), (2.6, 0), (1, 0), (1, 2.8), (-1, 2.8), (-1, 0), (-2.6, 0))
_DIAMOND = ((0, -2.9), (2.9, 0), (0, 2.9), (-2.9, 0))


class Pieces:
    def __init__(self, scene: QGraphicsScene) -> None:
        self.tip = scene.addPath(QPainterPath())
        # Under the tiles, so that it passes beneath letters and the start as the trail does.
        self.tip.setZValue(-2)
        self.hint = scene.addPath(_polygon(_DIAMOND))
        self.fork = scene.addPath(QPainterPath())
        self.dot = scene.addEllipse(-_DOT_RADIUS, -_DOT_RADIUS, 2 * _DOT_RADIUS, 2 * _DOT_RADIUS)
        self.hint.hide()
        self.dot.hide()

    def recolor(self, theme: Theme) -> None:
        self.tip.setPen(QPen(QColor(theme.trail), TRAIL_WIDTH, c=Qt.PenCapStyle.RoundCap))
        for piece, color in (
            (self.hint, theme.hint),
            (self.fork, theme.accent),
            (self.dot, theme.player),
        ):
            piece.setBrush(QColor(color))
            piece.setPen(QPen(QColor(theme.card), 0.35, j=Qt.PenJoinStyle.RoundJoin))

    def keep_visible_at(self, zoom: float) -> None:
        self.dot.setScale(max(1, _SMALLEST_DOT_PIXELS / (_DOT_RADIUS * zoom)))

    def follow(self, glide: Glide) -> None:
        self.dot.setPos(*glide.point)
        self.dot.show()
        self.tip.setPath(painter_path(separate_strokes(glide.tip)))

    def mark(self, grid: Grid, hint: int | None, fork: Fork | None) -> None:
        self.hint.setVisible(hint is not None)
        if hint is not None:
            self.hint.setPos(*grid.center(hint))
        arrows = QPainterPath()
        for arrow, cell in fork.choices.items() if fork else ():
            arrows.addPath(
                QTransform.fromTranslate(*grid.center(cell)).rotate(arrow).map(_polygon(_ARROW))
            )
        self.fork.setPath(arrows)


def _polygon(corners: tuple[tuple[float, float], ...]) -> QPainterPath:
    path = QPainterPath()
    path.addPolygon(QPolygonF([QPointF(x, y) for x, y in corners]))
    path.closeSubpath()
    return path
