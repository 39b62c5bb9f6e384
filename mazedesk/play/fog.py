"""What a player in fog can see."""

from mazedesk.play.run import Run

SIGHT = 3
"""In steps, through passages: the cell behind a wall is as far away as the walk to it."""


class Fog:
    """Shows the cells near the player, and every cell that the player has stood on."""

    def __init__(self, run: Run) -> None:
        self._run = run
        self._under = {over: (a, b) for a, over, b in run.maze.bridges}
        self.in_sight: set[int] = set()
        self.look()

    def shows(self, cell: int) -> bool:
        if cell in self.in_sight or self._run.has_visited(cell):
            return True
        return cell in self._under and all(map(self._run.has_visited, self._under[cell]))

    def look(self) -> set[int]:
        """Call after a move. Gives the cells that came into sight or left it."""
        links = self._run.maze.links
        near = {self._run.position}
        for _ in range(SIGHT):
            near |= {other for cell in near for other in links[cell]}
        # A passage in sight shows the bridge that it runs under, but not where that leads.
        beside = {other for cell in near for other in self._run.maze.grid.neighbors[cell]}
        near |= {cell for cell in beside & self._under.keys() if near.issuperset(self._under[cell])}
        changed, self.in_sight = near ^ self.in_sight, near
        return changed
