"""Places captioned mazes, one or several to a page. Worksheets and books share this."""

from collections.abc import Sequence
from typing import NamedTuple

from mazedesk.art.blanks import Blanks, blanks_for
from mazedesk.art.maze_art import MARGIN, Fit, MazeArt
from mazedesk.art.style import Style
from mazedesk.art.walls import extent_of
from mazedesk.drawing import Box, Item, MeasureText
from mazedesk.errors import MazeError
from mazedesk.fonts.text_layout import LEADING, Block, fit_text
from mazedesk.language import tr
from mazedesk.maze.maze import Maze

_GAP = 14.0
_HEADING_GAP = 3.0
_BLANKS_SHARE = 0.24
_NOTE_LINES = 3
_NOTE_SHARE = 0.45
_LEAST_ROOM = 36.0


class Slot(NamedTuple):
    maze: Maze
    caption: str = ""
    """In bold above the maze."""
    note: str = ""
    """Smaller, below the caption. It wraps."""
    solution: bool = False


class Placed(NamedTuple):
    """A tile sized for its box. Sizing is cheap: no wall is drawn until `items`."""

    tile: Slot
    fit: Fit
    headings: tuple[Block, ...]
    blanks: Blanks

    def items(self) -> list[Item]:
        used, box = self.fit.used, self.fit.box
        items: list[Item] = []
        y = used.y - _height_of(self.headings)
        for block in self.headings:
            items += block.at(box._replace(y=y), "middle")
            y += block.height
        solution, look = self.tile.solution, self.fit.picture.look
        blanks = self.blanks.at(box.x + box.width / 2, used.bottom, solution, look)
        return [*items, self.fit.group(solution), *blanks]


def place_tiles(
    tiles: Sequence[Slot], box: Box, per_page: int, measure: MeasureText, look: Style | None = None
) -> list[Placed]:
    """In reading order. Fewer tiles than `per_page` leave the last places empty."""
    frames = [extent_of(tile.maze.grid).grown(MARGIN) for tile in tiles]
    boxes = tile_boxes(box, per_page, min((f.width / f.height for f in frames), default=1))
    return [_place(tile, at, measure, look) for tile, at in zip(tiles, boxes, strict=False)]


def tile_boxes(box: Box, per_page: int, aspect: float = 1) -> list[Box]:
    """The rows and columns in which mazes of this width to height come out largest."""

    def size_in(columns: int) -> tuple[float, float]:
        rows = per_page // columns
        return (box.width + _GAP) / columns - _GAP, (box.height + _GAP) / rows - _GAP

    columns = max(
        (columns for columns in range(1, per_page + 1) if per_page % columns == 0),
        key=lambda columns: min(size_in(columns)[0] / aspect, size_in(columns)[1]),
    )
    width, height = size_in(columns)
    places = (divmod(index, columns) for index in range(per_page))
    return [
        Box(box.x + column * (width + _GAP), box.y + row * (height + _GAP), width, height)
        for row, column in places
    ]


def _height_of(headings: Sequence[Block]) -> float:
    height = sum(block.height for block in headings)
    return height and height + _HEADING_GAP


def _place(tile: Slot, box: Box, measure: MeasureText, look: Style | None) -> Placed:
    label_size = min(max(min(box.width, box.height) / 30, 7.5), 11)
    caption = fit_text(tile.caption, box.width, measure, label_size + 3, bold=True)
    note = fit_text(tile.note, box.width, measure, label_size + 1, most_lines=_NOTE_LINES)
    most_lines = max(int(box.height * _NOTE_SHARE / (note.size * LEADING)), _NOTE_LINES)
    if len(note.lines) > most_lines:
        note = note._replace(lines=(*note.lines[: most_lines - 2], "…", note.lines[-1]))
    headings = (caption, note)
    above = _height_of(headings)
    blanks = blanks_for(tile.maze, box.width, box.height * _BLANKS_SHARE)
    room = Box(box.x, box.y + above, box.width, box.height - above - blanks.height)
    if min(room.width, room.height) < _LEAST_ROOM:
        raise MazeError(tr("There is no room for the mazes. Use larger paper, or fewer on a page."))
    return Placed(tile, MazeArt(tile.maze, look).fit(room, label_size), headings, blanks)
