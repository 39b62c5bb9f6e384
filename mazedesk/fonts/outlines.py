"""Text as filled paths."""

from collections.abc import Iterable, Iterator

from mazedesk.drawing import Path, Step, Text
from mazedesk.fonts.andika import Face, advances, face_for
from mazedesk.fonts.application import ensure_application
from mazedesk.fonts.metrics import Pen, TextRun, pen_for, runs_of


def outline_of(text: Text) -> Path:
    pen = pen_for(text)
    face = face_for(text.bold)
    runs = runs_of(text.text, face)
    return Path([step for run in runs for step in run_steps(run, face, pen)], fill=text.color)


def run_steps(run: TextRun, face: Face, pen: Pen) -> Iterator[Step]:
    if run.outline is not None:
        yield from _written(run.outline, run.x, pen)
        return
    ensure_application()
    from mazedesk.fonts.shaping import letter_steps

    for character, x in letter_places(run, face):
        yield from _written(letter_steps(character, face), x, pen)


def letter_places(run: TextRun, face: Face) -> Iterator[tuple[str, float]]:
    """Each character of a plain run, with how far along the line it begins."""
    x = run.x
    for character in run.text:
        yield character, x
        x += advances(face)[character]


def _written(steps: Iterable[Step], along: float, pen: Pen) -> Iterator[Step]:
    for kind, numbers in steps:
        points = zip(numbers[::2], numbers[1::2], strict=True)
        yield kind, tuple(number for x, y in points for number in pen.point(along + x, y))
