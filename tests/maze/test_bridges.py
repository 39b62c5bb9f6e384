import random
from statistics import fmean

import pytest

import mazedesk
from mazedesk.errors import MazeError
from mazedesk.maze.board import Board
from mazedesk.maze.carvers import STYLES
from mazedesk.maze.check import FaultyMaze, check
from mazedesk.maze.maze import build
from mazedesk.maze.spec import Spec
from tests import checker
from tests.maze.boards import placements_for, random_cut_board


@pytest.mark.parametrize("style", STYLES)
def test_every_style_and_placement_passes_the_second_checker(style):
    chance = random.Random(style)
    for ends in placements_for(style):
        whole = Board("square", (chance.randint(5, 12), chance.randint(5, 12)))
        heart = Board("square", (13, 13), outline="heart")
        for board in (whole, heart, random_cut_board(chance, "square")):
            loops, percent = chance.choice((0, 40, 100)), chance.choice((1, 50, 100))
            spec = Spec(board, style, ends, loops, chance.getrandbits(32), bridges=percent)
            try:
                maze = build(spec)
            except MazeError as refusal:
                assert board.mask and "too thin for bridges" in str(refusal)
            else:
                assert maze.bridges
                checker.check_maze(maze)


@pytest.mark.parametrize("style", STYLES)
def test_a_larger_share_gives_more_bridges(style):
    none, few, half, most = (
        len(mazedesk.make(size=30, style=style, bridges=share, seed=1).bridges)
        for share in (0, 10, 50, 100)
    )
    assert none == 0 < few < half / 2 and half < most and most > 55


def test_the_styles_keep_their_character():
    def dead_ends(style):
        mazes = (mazedesk.make(size=20, style=style, bridges=50, seed=seed) for seed in range(5))
        return fmean(maze.figures.dead_ends for maze in mazes) / 400

    assert dead_ends("winding") < 0.15 < 0.22 < dead_ends("uniform") < dead_ends("branches")


def test_no_end_lands_on_a_bridge():
    for seed in range(150):
        checker.check_maze(mazedesk.make(size=6, bridges=100, loops=100, ends="longest", seed=seed))


def test_uniform_finds_its_way_across_a_long_board_full_of_bridges():
    assert len(mazedesk.make(size=(300, 12), bridges=100, seed=1).bridges) > 300


def test_a_board_with_no_room_is_refused():
    with pytest.raises(MazeError, match="too small or too thin for bridges"):
        mazedesk.make(size=3, bridges=100)


def test_both_checkers_catch_a_bad_bridge():
    maze = mazedesk.make(size=8, bridges=100, seed=1)
    (a, over, b), *others = maze.bridges
    for bridges in (others, [(a, maze.links[over][0], b), *others]):
        with pytest.raises(FaultyMaze):
            check(maze.grid, maze.passages, maze.links, 64, 0, bridges)
        with pytest.raises(AssertionError):
            checker.check(checker.plain(maze) | {"bridges": bridges})
