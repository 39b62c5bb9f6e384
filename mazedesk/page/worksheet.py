"""A worksheet: a title, a name and date line, mazes, and at the foot their codes."""

from collections.abc import Sequence
from typing import NamedTuple

from mazedesk.art.maze_art import MazeArt
from mazedesk.art.style import THINNEST_LINE, Style
from mazedesk.drawing import Box, Item, Lines, Text
from mazedesk.fonts.metrics import measure
from mazedesk.fonts.text_layout import LEADING, Block, fit_text
from mazedesk.language import tr
from mazedesk.maze.maze import Maze
from mazedesk.page.document import Document, Page
from mazedesk.page.paper import LETTER, Paper
from mazedesk.page.slots import Slot, slot_boxes
from mazedesk.stamp import Stamp

_TITLE_SIZE = 22
_NAME_SIZE = 17
_PROMPT_SIZE = 12
_HEAD_HEIGHT = 38
_RULE_DEPTH = 26
_NAME_SHARE = 0.66

_FOOT_SIZE = 8
_FOOT_GAP = 6
_DESCENDER_ROOM = 1
_FOOT_COLOR = "#444444"
_CAPTION_SHARE = 0.27
_LINK_LINES = 4
# Links are broken by counting characters, so that a maze's size does not depend on its number.
_CHARACTER_WIDTH = 0.55


class Footnote(NamedTuple):
    caption: str
    link: str


class CaptionedMaze(NamedTuple):
    maze: Maze
    solved: bool = False
    caption: str = ""
    note: str = ""


class Worksheet(NamedTuple):
    """What a page says, whatever the paper."""

    mazes: Sequence[CaptionedMaze]
    footnotes: Sequence[Footnote]
    style: Style
    per_page: int = 1
    title: str = ""
    heading: str = ""
    """Takes the place of the name and date line."""
    name: str = ""
    """Written on the name line."""

    def lay_out(self, paper: Paper) -> Page:
        area = paper.printable
        title = _title(self.title, area)
        below = area._replace(y=area.y + title.height)
        items: list[Item] = [*title.at(area, "middle")]
        if self.heading:
            items += Block((self.heading,), _NAME_SIZE, True).at(below, "middle")
        else:
            items += _name_and_date(self.name, below)
        top = below.y + _HEAD_HEIGHT
        bottom = area.bottom - _foot_height(self.footnotes, area) - _FOOT_GAP
        slots = self._slots(Box(area.x, top, area.width, bottom - top))
        return Page(paper, items, slots, _foot(self.footnotes, area))

    def _slots(self, room: Box) -> list[Slot]:
        """In reading order. Fewer mazes than `per_page` leave the last places empty."""
        arts = [MazeArt.of(each.maze, self.style) for each in self.mazes]
        aspect = min(art.geometry.frame.width / art.geometry.frame.height for art in arts)
        boxes = slot_boxes(room, self.per_page, aspect)
        return [
            Slot(art, box, each.solved, each.caption, each.note)
            for each, art, box in zip(self.mazes, arts, boxes, strict=False)
        ]


def other_routes_note(maze: Maze) -> str:
    return tr("This is a shortest route. Other routes are correct too.") if maze.has_loops else ""


def puzzle_sheet(maze: Maze, style: Style) -> Worksheet:
    footnote = Footnote(tr("Maze number {number}", number=maze.seed), maze.link)
    return Worksheet([CaptionedMaze(maze)], [footnote], style)


def answer_sheet(maze: Maze, style: Style) -> Worksheet:
    answer = CaptionedMaze(maze, solved=True, note=other_routes_note(maze))
    return puzzle_sheet(maze, style)._replace(mazes=[answer], heading=tr("Answer"))


def maze_document(
    maze: Maze, solution: bool = False, style: Style = Style(), paper: Paper = LETTER
) -> Document:
    """What is printed and what a PDF holds: the puzzle, then the solution if it is wanted."""
    sheets = [puzzle_sheet(maze, style), *([answer_sheet(maze, style)] if solution else [])]
    title, stamp = tr("Maze {number}", number=maze.seed), Stamp(maze.code, style.to_store())
    return Document([sheet.lay_out for sheet in sheets], paper, title, stamp)


def _title(text: str, area: Box) -> Block:
    one_line = fit_text(text, area.width, _TITLE_SIZE, bold=True, smallest=16)
    if len(one_line.lines) <= 1:
        return one_line
    return fit_text(text, area.width, 16, bold=True, most_lines=2, smallest=11)


def _name_and_date(name: str, area: Box) -> list[Item]:
    y, split = area.y + _RULE_DEPTH, area.x + area.width * _NAME_SHARE
    prompts, rules = [], []
    for prompt, left, right in (
        (tr("Name"), area.x, split),
        (tr("Date"), split + _PROMPT_SIZE, area.right - THINNEST_LINE),
    ):
        prompts.append(Text(left, y - 1, prompt, _PROMPT_SIZE))
        rules.append((left + measure(prompt, _PROMPT_SIZE, False) + 6, y, right, y))
    left = rules[0][0] + 4
    written = fit_text(name, split - left, _NAME_SIZE, bold=True, smallest=10)
    if len(written.lines) > 1:
        written = fit_text(name, split - left, 10, bold=True, most_lines=2)
    on_rule = Box(left, max(y - written.height, area.y), split - left, written.height)
    return [prompts[0], *written.at(on_rule), prompts[1], Lines(rules, THINNEST_LINE)]


def _link_block(link: str, area: Box) -> Block:
    across = max(int(area.width * (1 - _CAPTION_SHARE) / (_FOOT_SIZE * _CHARACTER_WIDTH)), 1)
    if len(link) > across * _LINK_LINES:
        return Block((tr("The code is too long to print here. Keep the file."),), _FOOT_SIZE)
    return Block(tuple(link[at : at + across] for at in range(0, len(link), across)), _FOOT_SIZE)


def _foot_height(footnotes: Sequence[Footnote], area: Box) -> float:
    return sum(_link_block(note.link, area).height for note in footnotes)


def _foot(footnotes: Sequence[Footnote], area: Box) -> list[Item]:
    items: list[Item] = []
    y = area.bottom - _foot_height(footnotes, area) - _DESCENDER_ROOM
    split = area.width * _CAPTION_SHARE
    for note in footnotes:
        link = _link_block(note.link, area)
        caption = Box(area.x, y, split - _FOOT_GAP, _FOOT_SIZE * LEADING)
        items += Block((note.caption,), _FOOT_SIZE).at(caption, "start", _FOOT_COLOR)
        items += link.at(Box(area.x + split, y, area.width - split, 0), "end", _FOOT_COLOR)
        y += link.height
    return items
