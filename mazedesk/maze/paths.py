"""Distances and routes along passages. Nothing here assumes that the maze is a tree."""

from collections.abc import Iterable, Sequence

from mazedesk.maze.carvers import Passage

Links = Sequence[Sequence[int]]
"""For each cell, the cells that it has a passage to."""

UNREACHED = -1


def link_up(count: int, passages: Iterable[Passage]) -> tuple[tuple[int, ...], ...]:
    # Tuples of integers, unlike lists, cost the garbage collector nothing to keep.
    links: list[tuple[int, ...]] = [()] * count
    for one, other in passages:
        links[one] += (other,)
        links[other] += (one,)
    return tuple(links)


def distances_from(links: Links, origin: int) -> list[int]:
    """The fewest steps from `origin` to each cell, or UNREACHED."""
    distances = [UNREACHED] * len(links)
    distances[origin] = 0
    reached = [origin]
    for cell in reached:
        onward = distances[cell] + 1
        for other in links[cell]:
            if distances[other] < 0:
                distances[other] = onward
                reached.append(other)
    return distances


def step_toward(links: Links, distances: Sequence[int], cell: int) -> int:
    """The lowest-numbered cell that is one step nearer to where `distances` were taken from."""
    nearer, lowest = distances[cell] - 1, len(links)
    for other in links[cell]:
        if distances[other] == nearer and other < lowest:
            lowest = other
    return lowest


def route_from(links: Links, distances: Sequence[int], cell: int) -> tuple[int, ...]:
    """A shortest route from `cell` to where `distances` were taken from, both included."""
    route = [cell]
    for _ in range(distances[cell]):
        cell = step_toward(links, distances, cell)
        route.append(cell)
    return tuple(route)
