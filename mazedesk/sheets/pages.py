"""Decides what goes on each page of a set of worksheets, and of its answers."""

from collections.abc import Sequence
from typing import NamedTuple, TypeVar

from mazedesk.fonts.text_layout import NO_BREAK
from mazedesk.language import tr
from mazedesk.maze.checksum import LINK_PREFIX
from mazedesk.page.slots import Slot
from mazedesk.page.worksheet import (
    Footnote,
    Page,
    answer_page,
    other_routes_note,
    puzzle_page,
)
from mazedesk.sheets.code import encode_sheet
from mazedesk.sheets.mazes import SheetPuzzle
from mazedesk.sheets.sheet import PER_PAGE, Sheet

_NAME_CHARACTERS_A_PAGE = 3600
"""More names than this above the answers would leave the mazes no room."""

T = TypeVar("T")


class Worksheets(NamedTuple):
    sheet: Sheet
    puzzles: Sequence[SheetPuzzle]
    title: str = ""

    @property
    def code(self) -> str:
        """One maze needs no code but its own."""
        return self.puzzles[0].maze.code if self.sheet.count == 1 else encode_sheet(self.sheet)

    @property
    def name(self) -> str:
        """For a file or a print job."""
        return self.title or tr("Sheet {number}", number=self.sheet.number)

    def puzzle_pages(self) -> list[Page]:
        per_page, first = self.sheet.per_page, self.puzzles[0]
        if self.sheet.count == 1:
            page = puzzle_page(first.maze)
            return [page._replace(per_page=per_page, title=self.title, name=first.name)]
        link = LINK_PREFIX + self.code
        return [
            Page(
                [Slot(puzzle.maze, _label(puzzle)) for puzzle in puzzles],
                self._footnotes(puzzles, link, tr("Page {number}", number=number)),
                per_page,
                self.title,
                name=puzzles[0].name,
            )
            for number, puzzles in enumerate(_in_groups(self.puzzles, per_page), 1)
        ]

    def answer_pages(self, most_per_page: int) -> list[Page]:
        """One answer for each distinct maze, headed by the pupils who have it."""
        holders: dict[int, list[SheetPuzzle]] = {}
        for puzzle in self.puzzles:
            holders.setdefault(puzzle.label, []).append(puzzle)
        per_page = min(n for n in PER_PAGE if n >= min(len(holders), most_per_page))

        def tile(puzzle: SheetPuzzle) -> Slot:
            names = _listed([held.name for held in holders[puzzle.label] if held.name], per_page)
            note = "\n".join(filter(None, [names, other_routes_note(puzzle.maze)]))
            return Slot(puzzle.maze, _label(puzzle), note, solution=True)

        distinct = [held[0] for held in holders.values()]
        if self.sheet.count == 1:
            only = tile(distinct[0])._replace(caption="")
            return [answer_page(only.maze)._replace(tiles=[only], title=self.title)]
        link = LINK_PREFIX + self.code
        return [
            Page(
                list(map(tile, puzzles)),
                self._footnotes(puzzles, link, tr("Answers {number}", number=number)),
                per_page,
                self.title,
                heading=tr("Answers"),
            )
            for number, puzzles in enumerate(_in_groups(distinct, per_page), 1)
        ]

    def _footnotes(self, puzzles: Sequence[SheetPuzzle], link: str, page: str) -> list[Footnote]:
        whole_set = Footnote(tr("Sheet {number}", number=self.sheet.number) + f" · {page}", link)
        own = [Footnote(_label(puzzle), puzzle.maze.link) for puzzle in puzzles]
        return [*own, whole_set] if len(own) == 1 else [whole_set]


def _label(puzzle: SheetPuzzle) -> str:
    return tr("Maze {number}", number=puzzle.label)


def _listed(names: Sequence[str], per_page: int) -> str:
    names = [name.replace(" ", NO_BREAK) for name in names]
    room = _NAME_CHARACTERS_A_PAGE // per_page
    for shown, name in enumerate(names):
        room -= len(name) + 2
        if room < 0:
            listed = ", ".join(names[:shown])
            return tr("{names} and {count} more", names=listed, count=len(names) - shown)
    return ", ".join(names)


def _in_groups(items: Sequence[T], size: int) -> list[Sequence[T]]:
    return [items[at : at + size] for at in range(0, len(items), size)]
