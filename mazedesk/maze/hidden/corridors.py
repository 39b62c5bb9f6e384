"""Fills part of a square board with corridors that neither fork nor end.

There is one move: in a *block* of two by two cells, open the shut passages and shut the open ones.
That pushes a corridor out into free cells, moves a bend, splits off a loop or joins one back, as
the case may be. Every cell keeps two passages or none, so nothing but the block is looked at.
"""

from collections.abc import Iterable, Iterator, Sequence
from functools import cache
from itertools import pairwise, product
from typing import NamedTuple

from mazedesk.maze.cutting.joining import Groups
from mazedesk.maze.rng import shuffle

_UP, _RIGHT, _DOWN, _LEFT = 1, 2, 4, 8
# For a block's cells in reading order, the two passages of each that lie inside the block.
_INNER = (_RIGHT | _DOWN, _LEFT | _DOWN, _RIGHT | _UP, _LEFT | _UP)


class _Move(NamedTuple):
    filled: tuple[int, ...]
    """For each cell of the block: 1 if the move fills it, -1 if it frees it, or 0."""
    rejoins: bool
    """It makes, splits or joins a loop."""


@cache
def _moves() -> dict[tuple[int, ...], _Move]:
    """By the passages of a block's four cells."""
    pairs = [ways for ways in range(16) if ways.bit_count() == 2]
    choices = [[0, *(ways for ways in pairs if ways & inner)] for inner in _INNER]
    moves = {}
    for block in product(*choices):
        filled = tuple(
            (not ways) - (ways == inner) for ways, inner in zip(block, _INNER, strict=True)
        )
        moves[block] = _Move(filled, len(set(filled)) == 1)
    return moves


class CorridorFill:
    def __init__(self, across: int, count: int, draws: Iterator[int]) -> None:
        self._across, self._draws = across, draws
        self._steps = {_UP: -across, _RIGHT: 1, _DOWN: across, _LEFT: -1}
        self.ways = [0] * count
        """Each cell's passages, as bits."""

    def lay(self, path: Sequence[int]) -> None:
        """From a door on the left to one on the right."""
        bit_for = {step: bit for bit, step in self._steps.items()}
        self.ways[path[0]] |= _LEFT
        self.ways[path[-1]] |= _RIGHT
        for cell, onward in pairwise(path):
            self.ways[cell] |= bit_for[onward - cell]
            self.ways[onward] |= bit_for[cell - onward]

    def blocks(self, is_wanted: Sequence[int], least: int) -> list[int]:
        """The first cells of the blocks with this many wanted cells, in a random order."""
        across = self._across
        rows = zip(
            is_wanted, is_wanted[1:], is_wanted[across:], is_wanted[across + 1 :], strict=False
        )
        found = [at for at, block in enumerate(rows) if (at + 1) % across and sum(block) >= least]
        shuffle(found, self._draws)
        return found

    def stir(self, blocks: list[int], worth: Sequence[int], rounds: int, rejoin: bool) -> None:
        """Makes every move that fills cells of more worth than it frees, and half the even ones."""
        ways, across, draw, moves = self.ways, self._across, self._draws.__next__, _moves()
        for _ in range(rounds):
            for at in blocks:
                below = at + across
                move = moves.get((ways[at], ways[at + 1], ways[below], ways[below + 1]))
                if move and (rejoin or not move.rejoins):
                    a, b, c, d = move.filled
                    gain = (
                        a * worth[at] + b * worth[at + 1] + c * worth[below] + d * worth[below + 1]
                    )
                    if gain > 0 or (gain == 0 and draw() & 1):
                        self._turn_over(at)

    def join(self, blocks: list[int], longest: int) -> None:
        """Joins corridors that run side by side, unless that makes one longer than `longest`."""
        ways, across, moves = self.ways, self._across, _moves()
        corridors = self.corridors()
        number_of = {cell: number for number, cells in enumerate(corridors) for cell in cells}
        groups, sizes = Groups(len(corridors)), list(map(len, corridors))
        for at in blocks * 2:
            below = at + across
            move = moves.get((ways[at], ways[at + 1], ways[below], ways[below + 1]))
            if move and not any(move.filled):
                one, other = groups.leader(number_of[at]), groups.leader(number_of[below + 1])
                if sizes[one] + sizes[other] <= longest and groups.unite(one, other):
                    sizes[one] += sizes[other]
                    self._turn_over(at)

    def clear(self, cells: Iterable[int]) -> None:
        for cell in cells:
            self.ways[cell] = 0

    def corridors(self) -> list[list[int]]:
        """Each in the order of a walk along it: any that has doors, and then the loops."""
        ways, across = self.ways, self._across
        doors = [cell for cell in range(0, len(ways), across) if ways[cell] & _LEFT]
        seen: set[int] = set()
        found = []
        for first in (*doors, *range(len(ways))):
            if ways[first] and first not in seen:
                found.append(self._walk(first))
                seen.update(found[-1])
        return found

    def _walk(self, first: int) -> list[int]:
        # A loop's lowest cell has passages to the right and down.
        cell, came_by = first, _LEFT if self.ways[first] & _LEFT else _DOWN
        cells = [first]
        while True:
            way = self.ways[cell] ^ came_by
            cell, came_by = cell + self._steps[way], (way << 2 | way >> 2) & 15
            if cell == first or (way == _RIGHT and cell % self._across == 0):
                return cells
            cells.append(cell)

    def _turn_over(self, at: int) -> None:
        ways, below = self.ways, at + self._across
        ways[at] ^= _INNER[0]
        ways[at + 1] ^= _INNER[1]
        ways[below] ^= _INNER[2]
        ways[below + 1] ^= _INNER[3]
