"""Real mazes used as decoration: no labels, and walls of a chosen weight."""

from mazedesk.art.geometry import MazeGeometry
from mazedesk.art.maze_art import art_for
from mazedesk.art.style import THINNEST_LINE, Style
from mazedesk.drawing import Box, Disc, Group, Item
from mazedesk.limits import SHORTEST_SIDE
from mazedesk.maze.board import Board
from mazedesk.maze.geometry import CORRIDOR
from mazedesk.maze.lattice import Anchor
from mazedesk.maze.maze import Maze, build
from mazedesk.maze.rng import Stream, derive
from mazedesk.maze.spec import Spec

# Puzzles derive their numbers from a grade's index, which is below this.
_ORNAMENTS = 1000


def _carved(board: Board, seed: int) -> Maze:
    return build(Spec(board, "winding", seed=derive(seed, Stream.BOOK, _ORNAMENTS)))


def round_maze(rings: int, seed: int) -> Maze:
    return _carved(Board("circle", (rings,), "roomy"), seed)


def maze_to_fill(box: Box, across: int, seed: int) -> Maze:
    down = max(SHORTEST_SIDE, round(across * box.height / box.width))
    return _carved(Board("square", (across, down)), seed)


def ornament(maze: Maze, box: Box, style: Style, solved: bool = False) -> Group:
    return bare_maze(MazeGeometry(maze), box, style, solved)


def bare_maze(geometry: MazeGeometry, box: Box, style: Style, solved: bool = False) -> Group:
    """Centered in the box, and as large as fits."""
    art = art_for(geometry, style)
    frame = art.geometry.extent.grown(0.3 * CORRIDOR if solved else style.wall_weight / 2)
    scale = min(box.width / frame.width, box.height / frame.height)
    items: list[Item] = [art.walls(max(style.wall_weight, THINNEST_LINE / scale))]
    if solved:
        items.append(art.route())
    if geometry.ends[1].anchor is Anchor.CENTER:
        color = style.route_color if solved else style.wall_color
        items.append(Disc(*geometry.grid.center(geometry.ends[1].cell), 0.3 * CORRIDOR, color))
    x = box.x + box.width / 2 - (frame.x + frame.width / 2) * scale
    y = box.y + box.height / 2 - (frame.y + frame.height / 2) * scale
    return Group(items, "ornament", x, y, scale)
