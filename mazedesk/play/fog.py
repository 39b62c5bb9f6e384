"""What a player in fog can see."""

from mazedesk.play.run import Run

SIGHT = 3
"""In steps, through passages: the cell behind a wall is as far away as the walk to it."""


class Fog:
    """Shows the cells near the player, and every cell that the player has stood on."""

    def __init__(self, run: Run) -> None:
        self._run = run
        self.in_sight: set[int] = set()
        self.look()

    def shows(self, cell: int) -> bool:
        return cell in self.in_sight or self._run.has_visited(cell)

    def look(self) -> set[int]:
        """Call after a move. Gives the cells that came into sight or left it."""
        links = self._run.maze.links
        near = {self._run.position}
        for _ in range(SIGHT):
            near |= {other for cell in near for other in links[cell]}
        changed, self.in_sight = near ^ self.in_sight, near
        return changed
