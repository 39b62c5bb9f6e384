"""Finds room for a picture by a door, where it covers no wall and takes least from the maze."""

import math
from collections.abc import Iterator, Sequence

from mazedesk.art.doors import Door
from mazedesk.art.mesh import Mesh
from mazedesk.drawing import Box

_STEPS_OUT = 12
# As shares of the picture's size.
_STEP = 1 / 6
_ASIDE = (0, 0.2, -0.2, 0.4, -0.4, 0.6, -0.6)
_COST_OF_GROWTH = 5


def place_by(
    door: Door,
    mesh: Mesh,
    frame: Box,
    size: Box,
    gap: float,
    clearance: float,
    taken: Sequence[Box],
) -> Box | None:
    """`size` is the picture at the origin. None if the door opens on too tight a spot."""
    longer = max(size.width, size.height)
    reach = gap + clearance + (_STEPS_OUT * _STEP + 2) * longer
    x, y = door.middle
    outline = [at for at in mesh.outline if abs(at[0] - x) < reach and abs(at[1] - y) < reach]

    def cost(box: Box) -> float:
        whole = frame.joined(box)
        growth = whole.width / frame.width + whole.height / frame.height
        apart = math.dist(door.middle, (box.x + box.width / 2, box.y + box.height / 2))
        return _COST_OF_GROWTH * growth + apart / longer

    def is_free(box: Box) -> bool:
        return not any(map(box.overlaps, taken)) and mesh.is_clear(box.grown(clearance), outline)

    for step in range(_STEPS_OUT):
        places = _places(door, frame, size, gap + step * _STEP * longer)
        if found := next(filter(is_free, sorted(places, key=cost)), None):
            return found
    return None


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
