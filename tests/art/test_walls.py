import pytest

from mazedesk.art.maze_art import MazeArt
from mazedesk.maze.shapes import SHAPES
from tests.export.reading import maze_of


@pytest.mark.parametrize("shape", SHAPES)
def test_the_walls_around_every_cell_are_all_the_walls(shape):
    maze = maze_of(shape=shape, cells=80)
    walls = MazeArt(maze).carved_walls()
    assert walls.edges_around(range(maze.grid.count)) == walls.edges()


def test_walls_in_line_are_one_stroke():
    walls = MazeArt(maze_of(size=4, ends="longest")).uncarved_walls()
    assert len(walls.edges()) == 10
    assert (10, 10, 30, 10) in walls.edges_around([5, 6])


def test_a_cut_shape_has_a_heavier_border_and_a_plain_board_has_none():
    inner, border = MazeArt(maze_of(outline="heart")).walls().items
    assert (inner.width, border.width) == (1, 2)
    assert not set(inner.segments) & set(border.segments)
    assert [lines.width for lines in MazeArt(maze_of()).walls().items] == [1]
