"""Sizes mazes for a book's pages, and refuses those that would come out too fine."""

from collections.abc import Callable
from dataclasses import replace
from functools import lru_cache
from typing import NamedTuple

from mazedesk.draw.book.frame import Frame
from mazedesk.draw.book.tracing import Tracing
from mazedesk.draw.drawing import POINTS_PER_MM, Box
from mazedesk.draw.look import Look
from mazedesk.draw.picture import Fit, Picture
from mazedesk.errors import MazeError
from mazedesk.language import tr, tr_count
from mazedesk.maze.classify import GRADE_LABELS
from mazedesk.maze.maze import build
from mazedesk.maze.spec import Spec
from mazedesk.plan.book import kdp
from mazedesk.plan.book.pagination import Pagination
from mazedesk.plan.book.puzzles import Lane, Puzzle, lanes_of, options_for
from mazedesk.plan.book.recipe import ANSWERS_PER_PAGE, Recipe, shape_labels
from mazedesk.progress import Watch, unwatched

LEAST_PUZZLE_MM = 2
LEAST_ANSWER_MM = 1
ANSWER_LABELS = 8.0
"""In points: longer words than Start and Finish shrink, and must stay above the printer's least."""


class Corridors(NamedTuple):
    """The narrowest, in mm from the middle of one wall to the next."""

    in_puzzles: float
    in_answers: float


@lru_cache(maxsize=32)
def _sample(spec: Spec) -> Picture:
    return Picture(build(spec))


@lru_cache(maxsize=96)
def _sample_fit(spec: Spec, width: float, height: float, labels: float) -> Fit:
    return _sample(spec).fit(Box(0, 0, width, height), labels)


def _fit_for(spec: Spec, box: Box, labels: float) -> Fit:
    """A book's doors are at the corners, so one sample finds room for a whole lane's labels."""
    return _sample_fit(replace(spec, seed=0), box.width, box.height, labels)


def fitted(puzzle: Puzzle, box: Box, labels: float, look: Look | None = None) -> Fit:
    fit = _fit_for(puzzle.spec, box, labels)
    return fit._replace(picture=Tracing(puzzle, fit.picture.maze, look), box=box)


def _puzzle_mm(lane: Lane, frame: Frame) -> float:
    return (
        _fit_for(options_for(lane).spec(), frame.puzzle_box(1), frame.em).corridor / POINTS_PER_MM
    )


def _answer_mm(lane: Lane, frame: Frame) -> float:
    box = frame.answer_boxes(1)[0]
    return _fit_for(options_for(lane).spec(), box, ANSWER_LABELS).corridor / POINTS_PER_MM


def _narrowest(
    recipe: Recipe, width_of: Callable[[Lane, Frame], float], watch: Watch
) -> tuple[float, Lane]:
    frame = Frame(Pagination(recipe))
    widths = {}
    for lane in dict.fromkeys(lanes_of(recipe)):
        watch(0)
        widths[lane] = width_of(lane, frame)
    lane = min(widths, key=widths.__getitem__)
    # Rounded down, so that a refusal never shows the very width that it asks for.
    return int(widths[lane] * 100) / 100, lane


def checked_corridors(recipe: Recipe, watch: Watch = unwatched) -> Corridors:
    """Needs no search, so a refusal comes quickly."""
    in_puzzles, lane = _narrowest(recipe, _puzzle_mm, watch)
    if in_puzzles < LEAST_PUZZLE_MM:
        message = tr(
            "At {trim} inches, the {grade} mazes in the shape {shape} would have corridors "
            "{width} mm wide, and a puzzle needs {least} mm.",
            least=LEAST_PUZZLE_MM,
            **_particulars(recipe, lane, in_puzzles),
        )
        raise MazeError(f"{message} {_remedy_for_puzzles(recipe, watch)}")
    in_answers, lane = _narrowest(recipe, _answer_mm, watch)
    if in_answers < LEAST_ANSWER_MM:
        message = tr(
            "At {trim} inches, the answers to the {grade} mazes in the shape {shape} would have "
            "corridors {width} mm wide, and an answer needs {least} mm.",
            least=LEAST_ANSWER_MM,
            **_particulars(recipe, lane, in_answers),
        )
        raise MazeError(f"{message} {_remedy_for_answers(recipe, watch)}")
    return Corridors(in_puzzles, in_answers)


def _particulars(recipe: Recipe, lane: Lane, width: float) -> dict[str, str]:
    return {
        "trim": recipe.trim,
        "grade": tr(GRADE_LABELS[lane.grade]),
        "shape": tr(shape_labels()[lane.shape]),
        "width": f"{width:.2f}",
    }


def _remedy_for_puzzles(recipe: Recipe, watch: Watch) -> str:
    for name, trim in kdp.TRIMS.items():
        is_wider = trim.width > kdp.TRIMS[recipe.trim].width
        if is_wider and (
            _narrowest(recipe._replace(trim=name), _puzzle_mm, watch)[0] >= LEAST_PUZZLE_MM
        ):
            return tr("Choose a larger trim, such as {trim}, or leave that shape out.", trim=name)
    return tr("Give that section fewer cells, or leave that shape out.")


def _remedy_for_answers(recipe: Recipe, watch: Watch) -> str:
    # One answer has the room of a puzzle, so that always fits.
    per_page = max(
        count
        for count in ANSWERS_PER_PAGE
        if count == 1
        or _narrowest(recipe._replace(answers_per_page=count), _answer_mm, watch)[0]
        >= LEAST_ANSWER_MM
    )
    return tr_count(
        "Print {count} answer to a page, or choose a larger trim.",
        "Print {count} answers to a page, or choose a larger trim.",
        per_page,
    )
