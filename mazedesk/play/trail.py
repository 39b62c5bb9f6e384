"""A walk, less every step that was walked back."""

from collections.abc import Iterable, Sequence


class Trail:
    """Walking back is the exact inverse of walking on, so undo needs no memory of the trail."""

    def __init__(self, cells: Iterable[int]) -> None:
        self.cells: list[int] = []
        self._places: dict[int, list[int]] = {}
        for cell in cells:
            self.go(cell)

    def leads_back_to(self, cell: int) -> bool:
        return len(self.cells) > 1 and self.cells[-2] == cell

    def go(self, cell: int) -> None:
        if self.leads_back_to(cell):
            self._places[self.cells.pop()].pop()
        else:
            self._places.setdefault(cell, []).append(len(self.cells))
            self.cells.append(cell)

    def places_of(self, cell: int) -> Sequence[int]:
        """Indexes into `cells`, rising. A walk around a loop crosses a cell more than once."""
        return self._places.get(cell, ())

    def has_visited(self, cell: int) -> bool:
        return cell in self._places

    def stretches_through(self, cells: Iterable[int]) -> list[list[int]]:
        """The parts that cross some cells, each with a cell to spare at both ends."""
        spans: list[list[int]] = []
        for place in sorted(place for cell in cells for place in self.places_of(cell)):
            if spans and place <= spans[-1][1]:
                spans[-1][1] = place + 2
            else:
                spans.append([max(0, place - 1), place + 2])
        return [self.cells[begin:end] for begin, end in spans]
