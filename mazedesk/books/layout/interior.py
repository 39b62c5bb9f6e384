"""The pages of a book, each drawn when it is asked for."""

from collections.abc import Sequence
from functools import partial

from mazedesk.art.maze_art import MazeArt
from mazedesk.art.style import Style
from mazedesk.books import kdp
from mazedesk.books.layout import wording
from mazedesk.books.layout.column import (
    GRAY,
    LIGHT_GRAY,
    RULE,
    Column,
    grade_marks,
    marks_width,
    one_line,
)
from mazedesk.books.layout.fitting import ANSWER_LABELS
from mazedesk.books.layout.frame import Frame
from mazedesk.books.layout.front import FrontMatter
from mazedesk.books.layout.ornament import maze_to_fill, ornament
from mazedesk.books.layout.styles import answer_style, in_gray
from mazedesk.books.pagination import PageKind, Pagination, Part
from mazedesk.books.puzzles import BookPuzzle
from mazedesk.drawing import BLACK, Box, Item, Lines, Text
from mazedesk.fonts.metrics import measure
from mazedesk.language import tr
from mazedesk.maze.classify import GRADE_LABELS, GRADE_NAMES
from mazedesk.page.document import Document, Page
from mazedesk.page.paper import Paper
from mazedesk.page.slots import Slot

_UNNUMBERED = (PageKind.TITLE, PageKind.COPYRIGHT, PageKind.BLANK)
_BAND_STYLE = Style(wall_color="#8c8c8c", route_color=BLACK, wall_weight=1.4)


class Interior:
    """Without puzzles, as in a preview that is waiting for them, their places stay empty."""

    def __init__(self, pagination: Pagination, puzzles: Sequence[BookPuzzle]) -> None:
        self._pagination = pagination
        self._puzzles = puzzles
        self._style = pagination.recipe.style
        self._frame = Frame(pagination)
        self._front = FrontMatter(pagination, self._frame)

    def document(self) -> Document:
        """It has no title and no stamp, since book printers refuse metadata."""
        numbers = range(1, len(self._pagination.pages) + 1)
        paper = Paper(self._frame.width, self._frame.height)
        return Document([partial(self._page, number) for number in numbers], paper)

    def _page(self, number: int, paper: Paper) -> Page:
        contents, body = self._pagination.pages[number - 1], self._frame.body(number)
        page = Page(paper, footer=() if contents.kind in _UNNUMBERED else self._foot(number, body))
        items: list[Item] = []
        match contents.kind:
            case PageKind.TITLE:
                items = self._front.title_page(body)
            case PageKind.COPYRIGHT:
                items = self._front.copyright_page(body)
            case PageKind.CONTENTS:
                items = self._front.contents(body)
            case PageKind.HOW_TO_PLAY:
                items = self._front.how_to_play(body)
            case PageKind.OPENER if contents.part:
                items = self._opener(contents.part, body)
            case PageKind.PUZZLE if contents.part:
                return self._puzzle(page, contents.puzzles[0], contents.part, number)
            case PageKind.ANSWERS_OPENER:
                items = self._answers_opener(body)
            case PageKind.ANSWERS:
                return self._answers(page, contents.puzzles, number)
        return page._replace(items=items)

    def _foot(self, number: int, body: Box) -> list[Item]:
        y, size = self._frame.foot_baseline, max(0.72 * self._frame.em, 8.5)
        folio = Text(body.x, y, str(number), size + 1, "start", True)
        title = self._pagination.recipe.printed_title
        indent = measure(folio.text, folio.size, True) + 1.3 * size
        running = Text(body.x + indent, y, title, size - 0.5, color=GRAY)
        if kdp.is_right_hand(number):
            folio = folio._replace(x=body.right, anchor="end")
            running = running._replace(x=body.right - indent, anchor="end")
        return [one_line(running, 0.75 * body.width), folio]

    def _opener(self, part: Part, body: Box) -> list[Item]:
        """Its band of maze gets finer as the book gets harder."""
        em, grade = self._frame.em, part.section.grade
        across = 12 + 6 * GRADE_NAMES.index(grade)
        column = self._under_band(body, across, part.ordinal, solved=False)
        column.display(tr("Part {number}", number=part.ordinal), 1.2 * em, bold=False, color=GRAY)
        column.display(wording.section_title(part.section), 4 * em)
        column.skip(1.6 * em)
        radius = 0.6 * em
        column.items += grade_marks(
            grade, column.middle - marks_width(radius) / 2, column.y, radius
        )
        column.skip(2.2 * em)
        column.display(wording.puzzle_span(part.puzzles), 1.2 * em)
        column.skip(0.4 * em)
        column.display(tr(wording.GRADE_INTRODUCTIONS[grade]), em, bold=False, color=GRAY)
        return column.items

    def _answers_opener(self, body: Box) -> list[Item]:
        em = self._frame.em
        column = self._under_band(body, 18, 0, solved=True)
        column.skip(1.5 * em)
        column.display(tr("Answers"), 4 * em)
        column.skip(1.2 * em)
        for line in (
            tr("The black line shows a shortest route from Start to Finish."),
            tr("If you found another way through, that is correct too."),
        ):
            column.display(line, em, bold=False, color=GRAY)
            column.skip(0.3 * em)
        return column.items

    def _under_band(self, body: Box, across: int, ordinal: int, solved: bool) -> Column:
        inset = 0.06 * body.width
        band = Box(
            body.x + inset, body.y + 0.07 * body.height, body.width - 2 * inset, 0.3 * body.height
        )
        maze = maze_to_fill(band, across, self._pagination.recipe.seed + ordinal)
        column = Column(band._replace(y=band.bottom + 0.09 * body.height))
        column.items.append(ornament(maze, band, _BAND_STYLE, solved))
        return column

    def _head(self, heading: str, body: Box) -> tuple[list[Item], float]:
        """With the baseline for whatever stands beside it."""
        em, rule = self._frame.em, body.y + self._frame.head_height
        y = rule - 0.65 * em
        line = Lines([(body.x + RULE, rule, body.right - RULE, rule)], RULE)
        return [Text(body.x, y, heading, 1.6 * em, bold=True), line], y

    def _puzzle(self, page: Page, puzzle: int, part: Part, number: int) -> Page:
        frame, grade = self._frame, part.section.grade
        body, em = frame.body(number), frame.em
        items, y = self._head(wording.puzzle_name(puzzle), body)
        marks = body.right - marks_width(0.34 * em)
        items.append(Text(marks - 0.6 * em, y, tr(GRADE_LABELS[grade]), em, "end"))
        items += grade_marks(grade, marks, y - 0.34 * em, 0.34 * em)
        box = frame.puzzle_box(number)
        if self._puzzles:
            art = MazeArt(self._puzzles[puzzle - 1].geometry, in_gray(self._style))
            page = page._replace(slots=[Slot(art, box, label_size=em)])
        else:
            items.append(self._stand_in(box))
        y, size, prompt = body.bottom - 0.3 * em, 0.85 * em, tr("My time")
        blank = body.x + measure(prompt, size, False) + 0.5 * em
        reference = tr("Answer on page {page}", page=self._pagination.answer_page(puzzle))
        footer = [
            Text(body.x, y, prompt, size, color=GRAY),
            Lines([(blank, y + 1, blank + 7 * em, y + 1)], RULE, LIGHT_GRAY),
            Text(body.right, y, reference, size, "end", color=GRAY),
            *page.footer,
        ]
        return page._replace(items=items, footer=footer)

    def _answers(self, page: Page, puzzles: range, number: int) -> Page:
        frame = self._frame
        body, size = frame.body(number), min(0.85 * frame.em, 10.5)
        items, y = self._head(tr("Answers"), body)
        items.append(Text(body.right, y, wording.puzzle_span(puzzles), frame.em, "end"))
        slots = []
        for puzzle, box in zip(puzzles, frame.answer_boxes(number), strict=False):
            items += self._caption(puzzle, box, size)
            if self._puzzles:
                art = MazeArt(self._puzzles[puzzle - 1].geometry, answer_style(self._style))
                slots.append(Slot(art, box, solved=True, label_size=ANSWER_LABELS, at_top=True))
            else:
                items.append(self._stand_in(box))
        return page._replace(items=items, slots=slots)

    def _caption(self, puzzle: int, box: Box, size: float) -> list[Item]:
        name = wording.puzzle_name(puzzle)
        reference = tr("page {page}", page=self._pagination.puzzle_page(puzzle))
        lead = measure(name, size, True) + 0.7 * size
        x = box.x + (box.width - lead - measure(reference, size, False)) / 2
        y = box.y - 0.45 * size
        return [Text(x, y, name, size, bold=True), Text(x + lead, y, reference, size, color=GRAY)]

    def _stand_in(self, box: Box) -> Text:
        x, y = box.x + box.width / 2, box.y + box.height / 2
        return Text(x, y, tr("The maze goes here."), self._frame.em, "middle", color=GRAY)
