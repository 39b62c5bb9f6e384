"""The foot of a worksheet, which says how to get its mazes again."""

from collections.abc import Sequence
from typing import NamedTuple

from mazedesk.drawing import Box, Item
from mazedesk.fonts.metrics import measure
from mazedesk.fonts.text_layout import LEADING, Block
from mazedesk.language import tr
from mazedesk.maze.checksum import LINK_PREFIX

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


def footer_of(kind: str, footnotes: Sequence[Footnote], area: Box) -> tuple[list[Item], float]:
    """With the height that it takes from the page. `kind` is the `Style`'s."""
    if kind == "none":
        return [], 0
    if kind == "short":
        return _one_line(footnotes, area), _FOOT_SIZE * LEADING + _FOOT_GAP
    return _foot(footnotes, area), _foot_height(footnotes, area) + _FOOT_GAP


def _one_line(footnotes: Sequence[Footnote], area: Box) -> list[Item]:
    """The code is there if it fits."""
    captions = " · ".join(note.caption for note in reversed(footnotes))
    with_code = f"{captions} · {footnotes[-1].link.removeprefix(LINK_PREFIX)}"
    line = Block(
        (with_code if measure(with_code, _FOOT_SIZE) <= area.width else captions,), _FOOT_SIZE
    )
    return [
        *line.at(area._replace(y=area.bottom - line.height - _DESCENDER_ROOM), "start", _FOOT_COLOR)
    ]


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
