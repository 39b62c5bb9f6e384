"""Reads an animation back from the pixels of its view."""

from PySide6.QtGui import QColor

from mazedesk.maze.geometry import point_along
from mazedesk.ui.view.replay.animation import shading_of
from tests.ui.conftest import PATIENCE_MS


def wait_for_films(qtbot, player):
    qtbot.waitUntil(lambda: bool(player.animations), timeout=PATIENCE_MS)


def picture_of(qtbot, view):
    def is_painted():
        view.viewport().repaint()
        return view.is_up_to_date

    qtbot.wait(1)
    qtbot.waitUntil(is_painted, timeout=PATIENCE_MS)
    return view.viewport().grab().toImage()


def _colors_near(picture, view, point):
    at = view.mapFromScene(*point)
    spread = (-1, 0, 1)
    return [picture.pixelColor(at.x() + dx, at.y() + dy) for dx in spread for dy in spread]


def open_walls(qtbot, view):
    picture, grid, wall = (
        picture_of(qtbot, view),
        view.animation.maze.grid,
        QColor(view.context.theme.wall),
    )
    return {
        frozenset((cell, other))
        for cell in range(grid.count)
        for other, side in zip(grid.around(cell), grid.sides(cell), strict=True)
        if other >= 0 and wall not in _colors_near(picture, view, point_along(side, 0.5))
    }


def cells_colored(qtbot, view, color):
    picture, grid = picture_of(qtbot, view), view.animation.maze.grid
    centers = enumerate(map(grid.center, range(grid.count)))
    return {cell for cell, at in centers if QColor(color) in _colors_near(picture, view, at)}


def shaded_cells(qtbot, view):
    return cells_colored(qtbot, view, shading_of(view.context.theme))
