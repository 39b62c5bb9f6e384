"""Makes a mask all one piece. Frozen, since it decides the cells of the built-in outlines."""

from collections.abc import Sequence
from itertools import compress

from mazedesk.maze.lattice import OUTSIDE, Lattice

_LARGEST_SPECK = 2
_NOBODY = -1


def pieces_of(lattice: Lattice, mask: bytes | bytearray) -> list[list[int]]:
    """The groups of sites that touch, in the order of their lowest sites."""
    # The spare last entry is where OUTSIDE, which is -1, looks itself up.
    waiting = bytearray(mask) + b"\0"
    pieces = []
    first = waiting.find(1)
    while first >= 0:
        waiting[first] = 0
        piece = [first]
        for site in piece:
            for other in lattice.around(site):
                if waiting[other]:
                    waiting[other] = 0
                    piece.append(other)
        pieces.append(piece)
        first = waiting.find(1, first)
    return pieces


def without_specks(pieces: Sequence[list[int]]) -> list[list[int]]:
    """All but the pieces of a cell or two, unless there is nothing else."""
    return [piece for piece in pieces if len(piece) > _LARGEST_SPECK] or list(pieces)


def joined(lattice: Lattice, pieces: Sequence[Sequence[int]]) -> bytes:
    """A mask of the pieces, and of the shortest corridors that make them one.

    All pieces spread over the empty sites a step at a time. Where two meet that are not yet
    joined, their trails become a corridor. Of equals the lowest on the page wins, so that letters
    are joined along the line they stand on.
    """
    mask = bytearray(lattice.count)
    owner = [_NOBODY] * lattice.count
    for number, piece in enumerate(pieces):
        for site in piece:
            mask[site], owner[site] = 1, number
    steps = [0] * lattice.count
    came_from = [OUTSIDE] * lattice.count
    groups = Groups(len(pieces))
    front = list(compress(range(lattice.count), mask))[::-1]
    while groups.count > 1:
        reached, meetings = [], []
        for site in front:
            for other in lattice.around(site):
                if other == OUTSIDE:
                    continue
                if owner[other] == _NOBODY:
                    owner[other], steps[other] = owner[site], steps[site] + 1
                    came_from[other] = site
                    reached.append(other)
                elif owner[other] != owner[site]:
                    meetings.append((steps[site] + steps[other], -site, -other))
        for _, negated, other_negated in sorted(meetings):
            if groups.unite(owner[-negated], owner[-other_negated]):
                for site in (-negated, -other_negated):
                    while site != OUTSIDE:
                        mask[site], site = 1, came_from[site]
        front = sorted(reached, reverse=True)
    return bytes(mask)


class Groups:
    """Numbered things that are united a pair at a time."""

    def __init__(self, count: int) -> None:
        self.count = count
        self._parents = list(range(count))

    def leader(self, member: int) -> int:
        parents = self._parents
        while parents[member] != member:
            parents[member] = parents[parents[member]]
            member = parents[member]
        return member

    def unite(self, one: int, other: int) -> bool:
        """Whether they were apart until now."""
        one, other = self.leader(one), self.leader(other)
        if one != other:
            self._parents[other] = one
            self.count -= 1
        return one != other
