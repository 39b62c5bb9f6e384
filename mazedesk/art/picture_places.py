"""Finds room for a picture by a door, where it covers no wall and takes least from the maze."""

import math
from bisect import bisect
from collections.abc import Iterator
from functools import lru_cache, partial

from mazedesk.art.doors import Door
from mazedesk.art.mesh import Mesh
from mazedesk.drawing import Box
from mazedesk.maze.geometry import Point

_STEPS_OUT = 12
# As shares of the picture's size.
_STEP = 1 / 6
_ASIDE = (0, 0.2, -0.2, 0.4, -0.4, 0.6, -0.6)
_COST_OF_GROWTH = 5


# A new maze on the same board has the same doors.
@lru_cache(maxsize=64)
def place_by(
    door: Door,
    mesh: Mesh,
    frame: Box,
    size: Box,
    gap: float,
    clearance: float,
    taken: tuple[Box, ...],
    aspect: float = 0,
) -> Box | None:
    """`size` is the picture at the origin. None if the door opens on too tight a spot.

    `aspect` is the width to height of the maze's place on a page, if it has one.
    """
    longer = max(size.width, size.height)
    left, top, right, bottom = frame.x, frame.y, frame.right, frame.bottom
    distances, outline = _outline_from(door.middle, mesh)

    def cost(box: Box) -> float:
        x, y, width, height = box
        wide = max(x + width, right) - min(x, left)
        tall = max(y + height, bottom) - min(y, top)
        apart = math.dist(door.middle, (x + width / 2, y + height / 2))
        growth = wide / frame.width + tall / frame.height
        if aspect:
            growth = growth / 4 + 2 * max(wide, tall * aspect) / max(
                frame.width, frame.height * aspect
            )
        return _COST_OF_GROWTH * growth + apart / longer

    def is_free(box: Box) -> bool:
        room = box.grown(clearance)
        reach = math.dist(door.middle, room[:2]) + math.hypot(*room[2:])
        near = outline[: bisect(distances, reach)]
        return not any(map(box.overlaps, taken)) and mesh.is_clear(room, near)

    for step in range(_STEPS_OUT):
        places = _places(door, frame, size, gap + step * _STEP * longer)
        if found := next(filter(is_free, sorted(places, key=cost)), None):
            return found
    return None


@lru_cache(maxsize=8)
def _outline_from(point: Point, mesh: Mesh) -> tuple[list[float], list[Point]]:
    """Nearest first, with the distances."""
    outline = sorted(mesh.outline, key=partial(math.dist, point))
    return [math.dist(point, at) for at in outline], outline


def _places(door: Door, frame: Box, size: Box, gap: float) -> Iterator[Box]:
    """Straight out and to either side, and each also slid to stay within the frame."""
    (dx, dy), (_, _, width, height) = door.outward, size
    # How far the picture's middle is from its edge, along the way out.
    depth = min(width / max(abs(dx), 1e-6), height / max(abs(dy), 1e-6)) / 2
    x, y = door.beyond(gap + depth)
    for share in _ASIDE:
        aside = share * max(width, height)
        box = Box(x - dy * aside - width / 2, y + dx * aside - height / 2, width, height)
        yield box
    box = Box(x - width / 2, y - height / 2, width, height)
    if abs(dy) > abs(dx):
        yield box._replace(x=max(min(box.x, frame.right - width), frame.x))
    else:
        yield box._replace(y=max(min(box.y, frame.bottom - height), frame.y))
