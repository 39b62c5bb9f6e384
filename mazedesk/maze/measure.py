"""The figures that say how hard a finished maze is. docs/difficulty.md defines them."""

from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass

from mazedesk.maze.classify import classify
from mazedesk.maze.paths import Links


@dataclass(frozen=True, eq=False)
class Figures(Mapping[str, object]):
    """Read by attribute, or by name as in JSON. Not a tuple, so that a figure can be added."""

    solution_length: int
    dead_ends: int
    decisions: int
    wrong_turn_depth: int
    junction_density: float
    grade: str

    def __getitem__(self, name: str) -> object:
        return vars(self)[name]

    def __iter__(self) -> Iterator[str]:
        return iter(vars(self))

    def __len__(self) -> int:
        return len(vars(self))

    def __hash__(self) -> int:
        return hash(tuple(self.values()))


def measure(links: Links, solution: Sequence[int], depth: int, inward: bool) -> Figures:
    """`inward` says that the journey runs from the rim to the center."""
    ways = bytes(map(len, links))
    start, finish = solution[0], solution[-1]
    decisions = (ways[start] >= 2) + sum([ways[cell] >= 3 for cell in solution[1:-1]])
    return Figures(
        solution_length=len(solution),
        dead_ends=ways.count(1) - (ways[start] == 1) - (ways[finish] == 1),
        decisions=decisions,
        wrong_turn_depth=depth,
        junction_density=round(decisions / len(solution), 3),
        grade=classify(len(solution), depth, inward),
    )
