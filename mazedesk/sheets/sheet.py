"""A set of worksheets: everything that decides which mazes it holds, and who gets them."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from functools import cached_property
from typing import NamedTuple

from mazedesk import limits
from mazedesk.errors import MazeError, quoted, whole_number
from mazedesk.language import tr
from mazedesk.maze.options import Options

PER_PAGE = (1, 2, 4, 6)


def mazes_a_page(value: object) -> int:
    if str(value).strip() not in map(str, PER_PAGE):
        raise MazeError(tr("A page holds 1, 2, 4 or 6 mazes, not {value}.", value=quoted(value)))
    return int(str(value))


def check_total_cells(count: int, cells_each: int) -> None:
    """For mazes that are all held in memory until their files are written."""
    if count > (most := limits.MOST_SHEET_CELLS // cells_each):
        raise MazeError(tr("A set holds at most {most} mazes of this size.", most=most))


class Pupil(NamedTuple):
    name: str
    grade: str | None = None
    """A difficulty of the pupil's own, which takes the place of the sheet's."""


def group_of(grade: str | None) -> str:
    """A difficulty as one of the three groups."""
    return "hard" if grade in ("extreme", "evil") else grade or "medium"


@dataclass(frozen=True)
class Sheet:
    """The mazes come in turns of `each`, a turn for each pupil. Only `names` is not in its code."""

    options: Options
    """Its seed is the sheet number."""
    count: int = 1
    per_page: int = 1
    each: int = 1
    same_maze: bool = False
    name_shaped: bool = False
    pass_duds: bool = False
    grades: tuple[str | None, ...] = ()
    """For each turn; empty if nobody has a difficulty of their own."""
    names: tuple[str, ...] = ()

    def __post_init__(self) -> None:
        whole_number(tr("number of mazes"), self.count, 1, limits.MOST_MAZES)
        mazes_a_page(self.per_page)
        if self.same_maze and self.name_shaped:
            raise MazeError(tr("Mazes in the shape of names cannot be the same for everyone."))

    @property
    def number(self) -> int:
        return self.options.seed

    @property
    def turns(self) -> int:
        return -(-self.count // self.each)

    @cached_property
    def basis(self) -> Options:
        """The options as the code holds them. Mazes are made from these alone, so that the code
        gives the same ones."""
        return replace(Options.of(self.options.spec()), grade=self.options.grade)

    def for_pupils(self, pupils: Sequence[Pupil]) -> "Sheet":
        """A page for each pupil. A plain list of as many names keeps the sheet's difficulties."""
        if len(pupils) * self.per_page > limits.MOST_MAZES:
            raise MazeError(
                tr(
                    "That class list needs {count} mazes, and a set holds at most {most}.",
                    count=len(pupils) * self.per_page,
                    most=limits.MOST_MAZES,
                )
            )
        grades = tuple(pupil.grade for pupil in pupils)
        if not any(grades):
            grades = self.grades if len(self.grades) == len(pupils) else ()
        names = tuple(pupil.name for pupil in pupils)
        count = len(pupils) * self.per_page
        return replace(self, count=count, each=self.per_page, grades=grades, names=names)

    def of_count(self, count: int) -> "Sheet":
        """Without names. The first mazes stay as they were."""
        sheet = replace(self, count=count, names=())
        grades = (self.grades + (None,) * sheet.turns)[: sheet.turns]
        return replace(sheet, grades=grades if any(grades) else ())

    def name_at(self, index: int) -> str:
        return self.names[index // self.each] if self.names else ""

    def grade_at(self, index: int) -> str | None:
        return self.grades[index // self.each] if self.grades else None
