"""Joins links into the longest lines that do not branch."""

from collections import defaultdict
from collections.abc import Container, Iterable, Iterator
from typing import TypeVar

T = TypeVar("T")


def chains(links: Iterable[tuple[T, T]], stops: Container[T] = ()) -> Iterator[list[T]]:
    """Each link is in one chain. A chain that is a loop ends on the node where it began."""
    onward: defaultdict[T, list[T]] = defaultdict(list)
    for one, other in links:
        onward[one].append(other)
        onward[other].append(one)
    ends = {node: True for node, ways in onward.items() if len(ways) != 2 or node in stops}
    for node in (*ends, *onward):
        while ways := onward[node]:
            chain = [at := node]
            while ways:
                chain.append(following := ways.pop())
                (ways := onward[following]).remove(at)
                if (at := following) in ends:
                    break
            yield chain
