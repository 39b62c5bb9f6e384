"""Refuses a book whose mazes would come out too fine."""

from collections.abc import Callable
from functools import lru_cache
from typing import NamedTuple

from mazedesk.art.maze_art import MazeArt
from mazedesk.books import kdp
from mazedesk.books.layout.frame import Frame
from mazedesk.books.pagination import Pagination
from mazedesk.books.puzzles import PuzzleKind, kinds_of, options_for
from mazedesk.books.recipe import ANSWERS_PER_PAGE, Recipe, shape_labels
from mazedesk.drawing import POINTS_PER_MM, Box
from mazedesk.errors import MazeError
from mazedesk.language import tr, tr_count
from mazedesk.maze.classify import GRADE_LABELS
from mazedesk.maze.maze import build
from mazedesk.progress import Progress, ignore_progress

LEAST_PUZZLE_MM = 2
LEAST_ANSWER_MM = 1
ANSWER_LABELS = 8.0
"""In points: longer words than Start and Finish shrink, and must stay above the printer's least."""


class Corridors(NamedTuple):
    """The narrowest, in mm from the middle of one wall to the next."""

    in_puzzles: float
    in_answers: float


@lru_cache(maxsize=32)
def _sample(kind: PuzzleKind) -> MazeArt:
    return MazeArt.of(build(options_for(kind).spec()))


@lru_cache(maxsize=96)
def _sample_mm(kind: PuzzleKind, width: float, height: float, label_size: float) -> float:
    """Mazes of one kind have their doors in the same places, so any of them gives the size."""
    return _sample(kind).fit(Box(0, 0, width, height), label_size).corridor / POINTS_PER_MM


def _puzzle_mm(kind: PuzzleKind, frame: Frame) -> float:
    return _sample_mm(kind, *frame.puzzle_box(1)[2:], frame.em)


def _answer_mm(kind: PuzzleKind, frame: Frame) -> float:
    return _sample_mm(kind, *frame.answer_boxes(1)[0][2:], ANSWER_LABELS)


def _narrowest(
    recipe: Recipe, width_of: Callable[[PuzzleKind, Frame], float], progress: Progress
) -> tuple[float, PuzzleKind]:
    frame = Frame(Pagination(recipe))
    widths = {}
    for kind in dict.fromkeys(kinds_of(recipe)):
        progress(0)
        widths[kind] = width_of(kind, frame)
    kind = min(widths, key=widths.__getitem__)
    # Rounded down, so that a refusal never shows the very width that it asks for.
    return int(widths[kind] * 100) / 100, kind


def checked_corridors(recipe: Recipe, progress: Progress = ignore_progress) -> Corridors:
    """Needs no search, so a refusal comes quickly."""
    in_puzzles, kind = _narrowest(recipe, _puzzle_mm, progress)
    if in_puzzles < LEAST_PUZZLE_MM:
        message = tr(
            "At {trim} inches, the {grade} mazes in the shape {shape} would have corridors "
            "{width} mm wide, and a puzzle needs {least} mm.",
            least=LEAST_PUZZLE_MM,
            **_particulars(recipe, kind, in_puzzles),
        )
        raise MazeError(f"{message} {_remedy_for_puzzles(recipe, progress)}")
    in_answers, kind = _narrowest(recipe, _answer_mm, progress)
    if in_answers < LEAST_ANSWER_MM:
        message = tr(
            "At {trim} inches, the answers to the {grade} mazes in the shape {shape} would have "
            "corridors {width} mm wide, and an answer needs {least} mm.",
            least=LEAST_ANSWER_MM,
            **_particulars(recipe, kind, in_answers),
        )
        raise MazeError(f"{message} {_remedy_for_answers(recipe, progress)}")
    return Corridors(in_puzzles, in_answers)


def _particulars(recipe: Recipe, kind: PuzzleKind, width: float) -> dict[str, str]:
    return {
        "trim": recipe.trim,
        "grade": tr(GRADE_LABELS[kind.grade]),
        "shape": tr(shape_labels()[kind.shape]),
        "width": f"{width:.2f}",
    }


def _remedy_for_puzzles(recipe: Recipe, progress: Progress) -> str:
    for name, trim in kdp.TRIMS.items():
        is_wider = trim.width > kdp.TRIMS[recipe.trim].width
        if is_wider and (
            _narrowest(recipe._replace(trim=name), _puzzle_mm, progress)[0] >= LEAST_PUZZLE_MM
        ):
            return tr("Choose a larger trim, such as {trim}, or leave that shape out.", trim=name)
    return tr("Give that section fewer cells, or leave that shape out.")


def _remedy_for_answers(recipe: Recipe, progress: Progress) -> str:
    # One answer has the room of a puzzle, so that always fits.
    per_page = max(
        count
        for count in ANSWERS_PER_PAGE
        if count == 1
        or _narrowest(recipe._replace(answers_per_page=count), _answer_mm, progress)[0]
        >= LEAST_ANSWER_MM
    )
    return tr_count(
        "Print {count} answer to a page, or choose a larger trim.",
        "Print {count} answers to a page, or choose a larger trim.",
        per_page,
    )
