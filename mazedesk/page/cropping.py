"""Leaves out what cannot show in a box, so that a poster's sheet does not carry the whole maze."""

from collections.abc import Iterator, Sequence

from mazedesk.drawing import Bitmap, Box, Disc, Group, Item, Lines, Path, Step, Text
from mazedesk.fonts.metrics import measure


def items_near(items: Sequence[Item], box: Box) -> list[Item]:
    """Inside the box they draw the same. What they draw outside it is not clipped."""
    return [kept for item in items if (kept := _near(item, box))]


def _near(item: Item, box: Box) -> Item | None:
    match item:
        case Group():
            x, y, width, height = box.x - item.x, box.y - item.y, box.width, box.height
            inner = Box(*(length / item.scale for length in (x, y, width, height)))
            parts = items_near(item.items, inner)
            return item._replace(items=parts) if parts else None
        case Lines():
            box = box.grown(item.width)
            segments = [each for each in item.segments if _around(each).overlaps(box)]
            return item._replace(segments=segments) if segments else None
        case Path():
            steps = list(_steps_near(item, box.grown(item.width)))
            return item._replace(steps=steps) if steps else None
        case Bitmap():
            extent = item.box
        case Disc():
            extent = Box(item.x, item.y, 0, 0).grown(item.radius + item.width)
        case Text():
            reach = measure(item.text, item.size, item.bold)
            extent = Box(item.x - reach, item.y, 2 * reach, 0)
            extent = extent.grown(1.5 * item.size + (reach if item.angle else 0))
    return item if extent.overlaps(box) else None


def _steps_near(path: Path, box: Box) -> Iterator[Step]:
    if path.fill or any(kind == "Z" for kind, _ in path.steps):
        numbers = [number for _, at in path.steps for number in at]
        if numbers and _around(numbers).overlaps(box):
            yield from path.steps
        return
    pen: tuple[float, ...] = ()
    is_drawing = False
    for kind, at in path.steps:
        was_drawing, is_drawing = is_drawing, kind != "M" and _around(pen + at).overlaps(box)
        if is_drawing:
            if not was_drawing:
                yield "M", pen
            yield kind, at
        pen = at[-2:]


def _around(numbers: Sequence[float]) -> Box:
    xs, ys = numbers[::2], numbers[1::2]
    return Box(min(xs), min(ys), max(xs) - min(xs), max(ys) - min(ys))
