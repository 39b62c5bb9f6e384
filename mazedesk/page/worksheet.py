"""A printed page: a title, a name and date line, mazes, and at the foot their codes."""

from collections.abc import Sequence
from functools import partial
from typing import NamedTuple

from mazedesk.art.style import THINNEST_LINE, Style
from mazedesk.drawing import POINTS_PER_MM, Box, Drawing, Item, Lines, MeasureText, Text
from mazedesk.fonts.text_layout import LEADING, Block, fit_text
from mazedesk.language import tr
from mazedesk.maze.maze import Maze
from mazedesk.page.document import LazyPages
from mazedesk.page.paper import Paper
from mazedesk.page.slots import Placed, Slot, place_tiles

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
# Links are broken by counting characters, so that a maze's size needs no font to work out.
_CHARACTER_WIDTH = 0.55


class Footnote(NamedTuple):
    caption: str
    link: str


class Page(NamedTuple):
    """What a page says, whatever the paper."""

    tiles: Sequence[Slot]
    footnotes: Sequence[Footnote]
    per_page: int = 1
    title: str = ""
    heading: str = ""
    """Takes the place of the name and date line."""
    name: str = ""
    """Written on the name line."""


def draw_pages(
    pages: Sequence[Page], paper: Paper, measure: MeasureText, look: Style | None = None
) -> Sequence[Drawing]:
    return LazyPages(partial(_drawing, page, paper, measure, look) for page in pages)


def _drawing(page: Page, paper: Paper, measure: MeasureText, look: Style | None) -> Drawing:
    area = paper.printable
    title = _title(page, area, measure)
    below = area._replace(y=area.y + title.height)
    items: list[Item] = [*title.at(area, "middle")]
    if page.heading:
        items += Block((page.heading,), _NAME_SIZE, True).at(below, "middle")
    else:
        items += _name_and_date(page.name, below, measure)
    for placed in _placed(page, area, measure, look):
        items += placed.items()
    return Drawing(paper.width, paper.height, [*items, *_foot(page.footnotes, area)])


def narrowest_corridor_mm(page: Page, paper: Paper, measure: MeasureText) -> float:
    placed = _placed(page, paper.printable, measure, None)
    return min(tile.fit.corridor for tile in placed) / POINTS_PER_MM


def _footnote(maze: Maze) -> Footnote:
    return Footnote(tr("Maze number {number}", number=maze.seed), maze.link)


def other_routes_note(maze: Maze) -> str:
    return tr("This is a shortest route. Other routes are correct too.") if maze.has_loops else ""


def puzzle_page(maze: Maze) -> Page:
    return Page([Slot(maze)], [_footnote(maze)])


def answer_page(maze: Maze) -> Page:
    tile = Slot(maze, note=other_routes_note(maze), solution=True)
    return Page([tile], [_footnote(maze)], heading=tr("Answer"))


def maze_pages(
    maze: Maze,
    paper: Paper,
    measure: MeasureText,
    *,
    with_answer: bool = False,
    look: Style | None = None,
) -> Sequence[Drawing]:
    pages = [puzzle_page(maze), *([answer_page(maze)] if with_answer else [])]
    return draw_pages(pages, paper, measure, look)


def corridor_mm(maze: Maze, paper: Paper) -> float:
    """From the middle of one wall to the next, when the maze is printed by itself."""
    return narrowest_corridor_mm(puzzle_page(maze), paper, _rough_width)


def _rough_width(text: str, size: float, bold: bool) -> float:
    return len(text) * size * _CHARACTER_WIDTH


def _title(page: Page, area: Box, measure: MeasureText) -> Block:
    one_line = fit_text(page.title, area.width, measure, _TITLE_SIZE, bold=True, smallest=16)
    if len(one_line.lines) <= 1:
        return one_line
    return fit_text(page.title, area.width, measure, 16, bold=True, most_lines=2, smallest=11)


def _placed(page: Page, area: Box, measure: MeasureText, look: Style | None) -> list[Placed]:
    above = _title(page, area, measure).height + _HEAD_HEIGHT
    below = _foot_height(page.footnotes, area) + _FOOT_GAP
    room = Box(area.x, area.y + above, area.width, area.height - above - below)
    return place_tiles(page.tiles, room, page.per_page, measure, look)


def _name_and_date(name: str, area: Box, measure: MeasureText) -> list[Item]:
    y, split = area.y + _RULE_DEPTH, area.x + area.width * _NAME_SHARE
    prompts, rules = [], []
    for prompt, left, right in (
        (tr("Name"), area.x, split),
        (tr("Date"), split + _PROMPT_SIZE, area.right - THINNEST_LINE),
    ):
        prompts.append(Text(left, y - 1, prompt, _PROMPT_SIZE))
        rules.append((left + measure(prompt, _PROMPT_SIZE, False) + 6, y, right, y))
    left = rules[0][0] + 4
    written = fit_text(name, split - left, measure, _NAME_SIZE, bold=True, smallest=10)
    if len(written.lines) > 1:
        written = fit_text(name, split - left, measure, 10, bold=True, most_lines=2)
    on_rule = Box(left, max(y - written.height, area.y), split - left, written.height)
    return [prompts[0], *written.at(on_rule), prompts[1], Lines(rules, THINNEST_LINE)]


def _link_block(link: str, area: Box) -> Block:
    across = max(int(area.width * (1 - _CAPTION_SHARE) / _rough_width("0", _FOOT_SIZE, False)), 1)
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
