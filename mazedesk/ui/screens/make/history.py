"""Recent mazes, walked back and forward as in a browser."""

from mazedesk.ui.screens.make.request import MazeRequest

_MOST_KEPT = 100


class History:
    def __init__(self) -> None:
        self._entries: list[MazeRequest] = []
        self._at = -1

    @property
    def current(self) -> MazeRequest | None:
        return self._entries[self._at] if self._entries else None

    def visit(self, request: MazeRequest) -> None:
        if request != self.current:
            self._entries = [*self._entries[: self._at + 1], request][-_MOST_KEPT:]
            self._at = len(self._entries) - 1

    def can_move(self, by: int) -> bool:
        return 0 <= self._at + by < len(self._entries)

    def move(self, by: int) -> MazeRequest:
        self._at += by
        return self._entries[self._at]
