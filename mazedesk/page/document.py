"""Pages that are laid out only when someone looks at them."""

from collections.abc import Callable, Iterable, Iterator, Sequence
from typing import overload

from mazedesk.drawing import Drawing


class LazyPages(Sequence[Drawing]):
    """Keeps no page, so a long document takes no more memory than a short one."""

    def __init__(self, makers: Iterable[Callable[[], Drawing]]) -> None:
        self._makers = list(makers)

    def __len__(self) -> int:
        return len(self._makers)

    def __iter__(self) -> Iterator[Drawing]:
        return (make() for make in self._makers)

    @overload
    def __getitem__(self, index: int) -> Drawing: ...
    @overload
    def __getitem__(self, index: slice) -> "LazyPages": ...
    def __getitem__(self, index: int | slice) -> "Drawing | LazyPages":
        if isinstance(index, slice):
            return LazyPages(self._makers[index])
        return self._makers[index]()
