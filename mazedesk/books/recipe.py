"""Everything that decides a book. docs/books.md gives its form as a file."""

from typing import NamedTuple

from mazedesk.art.style import Style
from mazedesk.language import phrase, tr_count
from mazedesk.maze.classify import GRADE_NAMES
from mazedesk.maze.cutting.outlines import OUTLINES
from mazedesk.maze.shapes import SHAPES

ANSWERS_PER_PAGE = (1, 2, 4, 6)
YEARS = (1900, 2999)
COVER_COLORS = {
    "blue": phrase("Blue"),
    "teal": phrase("Teal"),
    "green": phrase("Green"),
    "red": phrase("Red"),
    "purple": phrase("Purple"),
    "black": phrase("Black"),
}


def shape_labels() -> dict[str, str]:
    """The grids and built-in outlines that a section can mix."""
    grids = {name: shape.label for name, shape in SHAPES.items()}
    return grids | {name: outline.label for name, outline in OUTLINES.items()}


class Section(NamedTuple):
    grade: str
    count_of_mazes: int
    shapes: tuple[str, ...] = ("square",)
    """Taken in turn."""
    cells: int | None = None
    """About how many cells a maze has. None leaves it to the grade."""
    title: str = ""
    """Empty for the grade's name."""


class Recipe(NamedTuple):
    sections: tuple[Section, ...]
    title: str = ""
    subtitle: str = ""
    author: str = ""
    year: int | None = None
    """Of the copyright. It is never taken from the clock, or the same recipe would change."""
    trim: str = "8.5x11"
    paper: str = "white"
    seed: int = 1
    answers_per_page: int = 4
    cover: str = "blue"
    spine_text: bool = True
    style: Style = Style()

    @property
    def maze_count(self) -> int:
        return sum(section.count_of_mazes for section in self.sections)

    @property
    def rising_sections(self) -> list[Section]:
        """In the order they are printed: by grade, and otherwise as listed."""
        return sorted(self.sections, key=lambda section: GRADE_NAMES.index(section.grade))

    @property
    def printed_title(self) -> str:
        return self.title or tr_count("{count} Maze", "{count} Mazes", self.maze_count)
