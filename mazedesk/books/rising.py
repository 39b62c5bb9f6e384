"""The mazes of a format 2 recipe: each place aims at a route a little longer than the last.

A maze depends on its own place alone, so no edit disturbs another. docs/books.md gives the
derivation, which is frozen.
"""

import zlib
from dataclasses import replace
from functools import lru_cache
from itertools import pairwise
from pathlib import Path
from typing import NamedTuple

from mazedesk import limits
from mazedesk.books.materials import last_changed
from mazedesk.books.places import Place, PuzzleKind, out_of_reach, stretched
from mazedesk.books.puzzles import BookPuzzle
from mazedesk.books.recipe import Section
from mazedesk.errors import MazeError
from mazedesk.language import tr
from mazedesk.maze.board import cut_twice
from mazedesk.maze.candidate import Candidate
from mazedesk.maze.classify import GRADE_NAMES, ROUTE_LADDER
from mazedesk.maze.conflicts import refuse_clashes
from mazedesk.maze.cutting.masks import cuttable
from mazedesk.maze.grade import is_dud, spec_at_attempt
from mazedesk.maze.maze import finished
from mazedesk.maze.messages.room import has_room
from mazedesk.maze.options import Options
from mazedesk.maze.rng import Stream, derive
from mazedesk.maze.shapes import SHAPES
from mazedesk.maze.spec import Spec
from mazedesk.progress import ignore_progress
from mazedesk.read.request import options_with


class _Rise(NamedTuple):
    style: str
    cells: tuple[int, int]
    routes: tuple[int, int]
    """Each from a grade's first maze to its last."""
    ring_percent: int = 100
    """Of those cells, in a circle. Circles wind, or the way to the center would be short."""


_RISES = {
    "easy": _Rise("uniform", (56, 100), (17, 31)),
    "medium": _Rise("uniform", (150, 330), (33, 62), 80),
    "hard": _Rise("uniform", (450, 1000), (66, 140), 55),
    "extreme": _Rise("winding", (625, 1100), (180, 400)),
    "evil": _Rise("winding", (1500, 1900), (450, 800)),
}
_CURVE = ((0, 0), (20, 550), (50, 800), (150, 1000))
"""After so many steps, so many thousandths of the rise."""
_SIZES = 5
_HIDDEN_CELLS = 600
"""A picture needs this many more than a maze of its grade."""
_NEAR_ENOUGH = 20
"""In thousandths of the aim."""
_FORMAT_STREAM = 2000


class _Effort(NamedTuple):
    fewest: int
    most: int
    cells: int

    def tries(self, spec: Spec) -> int:
        return min(max(self.cells // spec.board.grid().count, self.fewest), self.most)


_FOR_AIM = _Effort(6, 120, 14_000)
_FOR_GRADE = _Effort(12, 400, 100_000)
_FOR_SAMPLES = _Effort(8, 120, 20_000)


class _Faults(NamedTuple):
    """What is wrong with a candidate, the worst first. The least wins."""

    lacks_room: bool
    is_dud: bool
    grades_apart: int
    leaves_band: bool
    off_aim: int


def _faults(candidate: Candidate, grade: str, aim: int) -> _Faults:
    rung, route = GRADE_NAMES.index(grade), len(candidate.solution)
    least, beyond = (0, *ROUTE_LADDER, limits.MOST_CELLS)[rung : rung + 2]
    return _Faults(
        not has_room(candidate),
        is_dud(candidate),
        abs(GRADE_NAMES.index(candidate.figures.grade) - rung),
        least <= aim < beyond and not least <= route < beyond,
        aim and 1000 * max(abs(route - aim) - 1, 0) // aim,
    )


class AimedSearch(NamedTuple):
    spec: Spec
    """Its seed names the search."""
    grade: str
    aim: int
    """The length of route that is wanted. With 0, the first maze that is no dud will do."""
    insists: bool
    """Whether a maze that measures as another grade is no result."""

    def run(self) -> BookPuzzle | None:
        best: tuple[_Faults, Candidate] | None = None
        enough = _FOR_AIM.tries(self.spec) if self.aim else 1
        for attempt in range(_FOR_GRADE.tries(self.spec)):
            candidate = Candidate(spec_at_attempt(self.spec, attempt), ignore_progress)
            faults = _faults(candidate, self.grade, self.aim)
            if best is None or faults < best[0]:
                best = faults, candidate
            is_sound = not any(best[0][: 4 if self.insists else 2])
            is_near = not any(best[0][:4]) and best[0].off_aim <= _NEAR_ENOUGH
            if is_near or (is_sound and attempt + 1 >= enough):
                break
        assert best
        faults, candidate = best
        maze = finished(candidate)  # refuses a message that has no room
        return (
            None if faults.is_dud or (self.insists and faults.grades_apart) else BookPuzzle.of(maze)
        )


def search_for(place: Place, attempt: int) -> AimedSearch:
    kind, risen = place.kind, _risen(place.step)
    shape = zlib.crc32(kind.shape.encode())
    parts = (GRADE_NAMES.index(kind.grade), shape, kind.cells or 0, place.step, attempt)
    seed = derive(place.seed, Stream.BOOK, _FORMAT_STREAM, *parts)
    aim = _between(_routes(kind), risen)
    return AimedSearch(replace(spec_for(place), seed=seed), kind.grade, aim, kind.is_plain)


def spec_for(place: Place) -> Spec:
    """With seed 0."""
    return _spec_at(place.kind, _risen(place.step))


def _risen(step: int) -> int:
    for (begin, low), (end, high) in pairwise(_CURVE):
        if step < end:
            return low + (high - low) * (step - begin) // (end - begin)
    return 1000


def _between(span: tuple[int, int], thousandths: int) -> int:
    return span[0] + (span[1] - span[0]) * thousandths // 1000


def _spec_at(kind: PuzzleKind, risen: int) -> Spec:
    size = risen * _SIZES // 1001 * 1000 // (_SIZES - 1)
    cells = kind.cells or _between(_RISES[kind.grade].cells, size)
    return _spec_with(kind, cells, last_changed(kind.cut) if isinstance(kind.cut, Path) else 0)


@lru_cache(maxsize=512)
def _spec_with(kind: PuzzleKind, cells: int, _picture_changed: int) -> Spec:
    given = _given(kind, cells)
    if isinstance(kind.cut, Path):
        given["picture"] = kind.cut
    elif kind.cut:
        given = {"word": kind.cut, "lettering": "block"} | given
    options = options_with(Options(seed=0), given)
    return (options if "size" in given else stretched(options, kind.tallness)).spec()


def _given(kind: PuzzleKind, cells: int) -> dict[str, object]:
    """As for `mazedesk make`, but for the word or the picture."""
    rise, own = _RISES[kind.grade], dict(kind.options)
    given: dict[str, object] = {"shape" if kind.shape in SHAPES else "outline": kind.shape}
    if own.get("hidden"):
        cells = kind.cells or _HIDDEN_CELLS + cells // 2
    elif kind.shape in SHAPES and SHAPES[kind.shape].has_rings:
        given["style"] = "winding"
        cells = kind.cells or cells * rise.ring_percent // 100
    else:
        given["style"] = rise.style
    return given | ({} if "size" in own else {"cells": cells}) | own


def check_section(section: Section) -> None:
    """Refuses settings that cannot go together. It is quick, since it reads no file."""
    if not section.shapes:
        raise MazeError(tr("Choose at least one shape."))
    is_cut = section.words or section.pictures
    if (section.words and section.pictures) or (is_cut and set(section.shapes) - SHAPES.keys()):
        raise cut_twice()
    if (
        max(map(len, ("", *section.words))) > limits.LONGEST_WORD
        or len(section.words) > limits.MOST_SECTION_SHAPES
    ):
        message = tr("A section takes up to {most} words, each of up to {letters} letters.")
        raise MazeError(
            message.format(most=limits.MOST_SECTION_SHAPES, letters=limits.LONGEST_WORD)
        )
    for shape in dict.fromkeys(section.shapes):
        if is_cut:
            cuttable(shape)
        kind = PuzzleKind(section.grade, shape, section.cells, 100, section.options)
        given = _given(kind, limits.FEWEST_BOOK_CELLS)
        refuse_clashes(vars(options_with(Options(seed=0), given)) | given)


def _routes(kind: PuzzleKind) -> tuple[int, int]:
    """From the table, unless the section's own settings give routes of their own."""
    if kind.is_plain and not kind.cells:
        return _RISES[kind.grade].routes
    if dict(kind.options).get("hidden"):  # the picture decides the route
        return 0, 0
    small, large = (_sampled_routes(_spec_at(kind, end), kind) for end in (0, 1000))
    return small[len(small) // 4], max(large[len(large) * 9 // 10], small[len(small) // 4])


@lru_cache(maxsize=512)
def _sampled_routes(spec: Spec, kind: PuzzleKind) -> list[int]:
    """Of the samples that come nearest the grade, shortest first."""
    samples = []
    for attempt in range(_FOR_SAMPLES.tries(spec)):
        candidate = Candidate(spec_at_attempt(spec, attempt), ignore_progress)
        faults = _faults(candidate, kind.grade, _RISES[kind.grade].routes[0])
        samples.append((faults[:4], len(candidate.solution)))
    if kind.is_plain and all(faults[2] for faults, _ in samples):
        raise out_of_reach(kind)
    least = min(samples)[0]
    return sorted(route for faults, route in samples if faults == least)
