"""The wraparound cover: back, spine and front on one page, with bleed."""

from collections.abc import Sequence
from typing import NamedTuple

from mazedesk.art.style import Style
from mazedesk.books import kdp
from mazedesk.books.layout import wording
from mazedesk.books.layout.column import Column, grade_marks, marks_width, one_line
from mazedesk.books.layout.ornament import maze_to_fill, ornament, round_maze
from mazedesk.books.pagination import Pagination
from mazedesk.books.puzzles import BookPuzzle
from mazedesk.drawing import WHITE, Box, Disc, Item, Path, Text, rectangle
from mazedesk.fonts.metrics import measure
from mazedesk.language import tr, tr_count
from mazedesk.maze.classify import GRADE_LABELS
from mazedesk.maze.maze import build
from mazedesk.page.document import Page
from mazedesk.page.paper import Paper

SPINE_CLEARANCE = kdp.INCH / 16
"""A fold can miss its place by this much."""

_SAFE = 0.5 * kdp.INCH
_PATTERN_CELL = 0.36 * kdp.INCH
_LARGEST_SPINE_TEXT = 20


class Palette(NamedTuple):
    ground: str
    pattern: str
    dark: str
    accent: str
    route: str


PALETTES = {
    "blue": Palette("#14429b", "#1d4fad", "#0b2559", "#ffd23f", "#f0452b"),
    "teal": Palette("#086a72", "#107880", "#05393f", "#ffd966", "#f2572f"),
    "green": Palette("#1c6b38", "#267943", "#0e3a1d", "#ffe45e", "#ee5a24"),
    "red": Palette("#b3202a", "#c02f37", "#5c0f15", "#ffdd6b", "#1b7fd1"),
    "purple": Palette("#522a93", "#5f36a3", "#2a1352", "#ffd23f", "#ec3f7a"),
    "black": Palette("#17191d", "#272a30", "#000000", "#ffc233", "#e8392a"),
}


def spine_text(pagination: Pagination) -> Text | None:
    """The title and author, or as much as fits. It reads from the top down."""
    recipe, binding = pagination.recipe, pagination.binding
    if binding.pages < kdp.SPINE_TEXT_FROM or not recipe.spine_text:
        return None
    largest = min(max(binding.spine - 2 * SPINE_CLEARANCE, kdp.SMALLEST_TEXT), _LARGEST_SPINE_TEXT)
    title = recipe.printed_title
    for words in (f"{title}   •   {recipe.author}" if recipe.author else title, title):
        room = binding.trim.height - 2 * _SAFE
        size = min(largest, room / max(measure(words, 1, True), 1))
        if size >= kdp.SMALLEST_TEXT:
            x = binding.spine_left + binding.spine / 2 - 0.27 * size
            return Text(x, binding.cover_size[1] / 2, words, size, "middle", True, WHITE, 90)
    return None


class Cover:
    def __init__(self, pagination: Pagination, puzzles: Sequence[BookPuzzle]) -> None:
        self._pagination = pagination
        self._recipe = pagination.recipe
        self._puzzles = puzzles
        self._palette = PALETTES[self._recipe.cover]
        trim = pagination.binding.trim
        self._em = min(trim.width / 34, trim.height / 44)

    def lay_out(self, paper: Paper) -> Page:
        binding, palette = self._pagination.binding, self._palette
        whole = Box(0, 0, *binding.cover_size)
        back = Box(kdp.BLEED, kdp.BLEED, binding.trim.width, binding.trim.height)
        front = back._replace(x=binding.spine_left + binding.spine)
        # One ground runs all the way around, so a fold that misses its place does not show.
        field = whole.grown(_PATTERN_CELL)
        pattern = maze_to_fill(field, round(field.width / _PATTERN_CELL), self._recipe.seed)
        spine = spine_text(self._pagination)
        items = [
            Path(rectangle(whole), fill=palette.ground),
            ornament(pattern, field, Style(wall_color=palette.pattern, wall_weight=2)),
            *self._back(back.grown(-_SAFE)),
            Path(rectangle(Box(*binding.barcode_space)), fill=WHITE),
            *([spine] if spine else []),
            *self._front(front.grown(-_SAFE)),
        ]
        return Page(paper, items)

    def _front(self, face: Box) -> list[Item]:
        recipe, palette, em = self._recipe, self._palette, self._em
        column = Column(face, color=WHITE)
        column.skip(0.4 * em)
        title, size = recipe.printed_title, 5.6 * em
        natural = measure(title, size, True)
        if natural <= 1.2 * face.width:
            column.display(title, size, lines=1)
        elif natural <= 2.8 * face.width:
            column.display(title, 4.2 * em, lines=2)
        else:
            column.display(title, 3 * em, lines=3)
        column.skip(0.6 * em)
        column.display(wording.subtitle(recipe), 1.35 * em, color=palette.accent)
        author = Column(face._replace(y=0), color=WHITE)
        author.display(recipe.author, 1.7 * em)
        room = face.bottom - author.y - column.y
        radius = min(face.width, room - 2.6 * em) / 2
        x, y = column.middle, column.y + room / 2
        art = Box(x - radius, y - radius, 2 * radius, 2 * radius).grown(-0.1 * radius)
        style = Style(wall_color=palette.dark, route_color=palette.route, wall_weight=1.7)
        return [
            *column.items,
            Disc(x, y, radius, palette.accent),
            Disc(x, y, 0.955 * radius, WHITE),
            ornament(round_maze(8, recipe.seed), art, style, solved=True),
            *self._badge(x + 0.74 * radius, y + 0.74 * radius, 0.26 * radius),
            *author.moved_down(face.bottom - author.y),
        ]

    def _badge(self, x: float, y: float, radius: float) -> list[Item]:
        palette, count = self._palette, self._recipe.maze_count
        number = Text(x, y + 0.14 * radius, str(count), 0.76 * radius, "middle", True, palette.dark)
        word = number._replace(
            y=y + 0.54 * radius,
            text=tr_count("maze", "mazes", count),
            size=max(0.34 * radius, kdp.SMALLEST_TEXT),
        )
        disc = Disc(x, y, radius, palette.accent, palette.dark, 0.07 * radius)
        return [disc, number, one_line(word, 1.4 * radius)]

    def _back(self, face: Box) -> list[Item]:
        em = self._em
        face = face._replace(height=self._pagination.binding.barcode_space[1] - em - face.y)
        column = Column(face, color=WHITE)
        column.skip(0.8 * em)
        column.display(tr("Can you find the way through?"), 2.3 * em, color=self._palette.accent)
        column.skip(0.7 * em)
        blurb = tr(
            "Pick up a pencil and start at the beginning. There is one maze to a page, they get "
            "harder as you go, and every answer is at the back."
        )
        column.display(blurb, 1.1 * em, lines=4, bold=False)
        column.skip(1.5 * em)
        self._samples(column)
        column.skip(1.5 * em)
        return [*column.items, *self._levels(column.rest)]

    def _samples(self, column: Column) -> None:
        gap, last = 0.8 * self._em, self._recipe.maze_count
        width = (column.box.width - 2 * gap) / 3
        height = min(1.15 * width, 0.45 * column.rest.height)
        for place, puzzle in enumerate((1, last // 2 + 1, last)):
            card = Box(column.box.x + place * (width + gap), column.y, width, height)
            column.items.append(Path(rectangle(card.grown(-gap / 2)), gap, WHITE, WHITE))
            if self._puzzles:
                style = Style(wall_color=self._palette.dark, wall_weight=1.3)
                column.items.append(
                    ornament(build(self._puzzles[puzzle - 1].spec), card.grown(-0.7 * gap), style)
                )
        column.skip(height)

    def _levels(self, room: Box) -> list[Item]:
        counts: dict[str, int] = {}
        for section in self._recipe.rising_sections:
            counts[section.grade] = counts.get(section.grade, 0) + section.count_of_mazes
        step = min(2.1 * self._em, room.height / (len(counts) + 0.8))
        size = max(0.56 * step, kdp.SMALLEST_TEXT)
        width = min(room.width, 19 * size)
        panel = Box(room.x + (room.width - width) / 2, room.y, width, (len(counts) + 0.8) * step)
        dark = self._palette.dark
        items: list[Item] = [Path(rectangle(panel.grown(-size / 2)), size, dark, dark)]
        left = panel.x + 1.2 * size
        for row, (grade, count) in enumerate(counts.items()):
            middle = panel.y + (row + 0.9) * step
            y, x = middle + 0.35 * size, left + marks_width(0.32 * size) + size
            mazes = tr_count("{count} maze", "{count} mazes", count)
            items += grade_marks(grade, left, middle, 0.32 * size, self._palette.accent)
            items.append(Text(x, y, tr(GRADE_LABELS[grade]), size, bold=True, color=WHITE))
            items.append(Text(panel.right - 1.2 * size, y, mazes, size, "end", color=WHITE))
        return items
