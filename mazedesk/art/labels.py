"""Finds room for "Start" and "Finish" where they cover no wall."""

import math
from collections.abc import Iterator
from functools import lru_cache
from typing import NamedTuple

from mazedesk.art.doors import Door
from mazedesk.art.mesh import Mesh
from mazedesk.drawing import Box, Text
from mazedesk.maze.geometry import CORRIDOR

# In multiples of the text's size. The room is the same in every language, so that a maze's
# coordinates are too; longer words shrink to fit.
LABEL_WIDTH = 2.9
LABEL_HEIGHT = 1.05
_BASELINE = 0.36


class Label(NamedTuple):
    box: Box
    angle: float = 0

    def text(self, word: str, size: float, color: str) -> Text:
        turn = math.radians(self.angle)
        x = self.box.x + self.box.width / 2 - math.sin(turn) * _BASELINE * size
        y = self.box.y + self.box.height / 2 + math.cos(turn) * _BASELINE * size
        return Text(x, y, word, size, "middle", True, color, self.angle, LABEL_WIDTH * size)


# A new maze on the same board has the same doors.
@lru_cache(maxsize=32)
def label_at(
    door: Door, mesh: Mesh, frame: Box, size: float, gap: float, taken: tuple[Box, ...]
) -> Label | None:
    """A label just outside a door, or None if the door opens on too tight a spot."""
    for label in _places(door, frame, size, gap):
        if not any(map(label.box.overlaps, taken)) and mesh.is_clear(label.box.grown(1.3)):
            return label
    return None


def _places(door: Door, frame: Box, size: float, gap: float) -> Iterator[Label]:
    """Nearest first. Level labels slide to stay within the frame; others stand on end."""
    wide, tall = LABEL_WIDTH * size, LABEL_HEIGHT * size
    dx, dy = door.outward
    for step in range(8):
        x, y = door.beyond(gap + step * max(size, CORRIDOR) / 4)
        if abs(dy) > 0.45:
            top = y if dy > 0 else y - tall
            for lean in (0, math.copysign(0.4, dx), -math.copysign(0.4, dx)):
                left = _slid(x + (lean - 0.5) * wide, wide, frame.x, frame.right)
                yield Label(Box(left, top, wide, tall))
        if abs(dx) > 0.45:
            level = Box(x if dx > 0 else x - wide, y - tall / 2, wide, tall)
            if frame.x <= level.x and level.right <= frame.right:
                yield Label(level)
            top = _slid(y - wide / 2, wide, frame.y, frame.bottom)
            yield Label(Box(x if dx > 0 else x - tall, top, tall, wide), math.copysign(90, dx))


def _slid(begin: float, length: float, low: float, high: float) -> float:
    """Where a stretch begins once it lies between two bounds, or overhangs both alike."""
    if length > high - low:
        return (low + high - length) / 2
    return min(max(begin, low), high - length)
