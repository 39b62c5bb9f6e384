from itertools import pairwise

import pytest

import mazedesk
from mazedesk.maze.hand_solvers import STAIR, fill_dead_ends, follow_wall
from mazedesk.maze.paths import shortest_route
from mazedesk.play.fog import Fog
from mazedesk.play.routes import route_for_click, route_for_drag, route_for_stairs
from mazedesk.play.run import Run
from mazedesk.play.steering import Direction, Steering, direction_to

WOVEN = mazedesk.make(size=10, bridges=100, seed=3)
FLOORS = mazedesk.make(size=8, levels=3, bridges=60, seed=3)


def run_to(maze, cell):
    """None if the way there passes the finish."""
    run = Run(maze)
    return (
        run
        if all(map(run.step, shortest_route(maze.links, maze.start, cell)[1:]))
        and not run.is_finished
        else None
    )


@pytest.mark.parametrize("maze", [WOVEN, FLOORS, mazedesk.make(shape="circle", levels=2, seed=1)])
def test_arrows_and_the_stair_key_solve_it_and_the_moves_can_be_stored(maze):
    run, steering = Run(maze), Steering(maze)
    for cell, onward in pairwise(maze.solution):
        if tuple(sorted((cell, onward))) in maze.stairs:
            assert route_for_stairs(run) == [onward]
        elif maze.spec.board.shape == "square":
            assert steering.press(cell, direction_to(maze.grid, cell, onward)) == [onward]
        assert run.step(onward) and (run.is_finished or (run.undo() and run.redo()))
    assert run.is_finished and all(len(move) == 1 for move in run.moves)
    assert Run.replayed(maze, "".join(run.moves), 0).trail == list(maze.solution)


def test_every_gesture_goes_under_a_bridge_and_none_turns_onto_it():
    runs = [(run, over, b) for a, over, b in WOVEN.bridges if (run := run_to(WOVEN, a))]
    assert len(runs) > 3
    for run, over, b in runs:
        a = run.position
        way = direction_to(WOVEN.grid, a, b)
        assert route_for_click(run, over) == route_for_click(run, b) == [b]
        assert (route_for_drag(run, over), route_for_drag(run, b)) == ([], [b])
        assert Steering(WOVEN).press(a, way, dashing=True)[0] == b
        assert Steering(WOVEN).press(over, way) == [] and not run.step(over)
        assert Fog(run).shows(over)


def test_a_dash_and_a_click_carry_straight_on_under_a_bridge():
    tried = 0
    maze = mazedesk.make(size=14, bridges=50, style="straight", seed=3)
    for a, over, b in maze.bridges:
        before = 2 * a - over
        if set(maze.links[a]) == {before, b} and (run := run_to(maze, before)):
            way = direction_to(maze.grid, a, b)
            assert Steering(maze).press(before, way, dashing=True)[:2] == [a, b]
            assert route_for_click(run, b) == [a, b]
            tried += 1
    assert tried


def test_only_a_tap_or_the_key_takes_a_stair():
    for lower, upper in FLOORS.stairs:
        for direction in Direction:
            for cell in (lower, *FLOORS.grid.neighbors[lower]):
                walk = Steering(FLOORS).press(cell, direction, dashing=True)
                assert all(FLOORS.levels[step] == FLOORS.levels[cell] for step in walk)
        if run := run_to(FLOORS, lower):
            assert route_for_click(run, lower) == route_for_click(run, upper) == [upper]
            assert route_for_drag(run, upper) == []
    assert route_for_stairs(Run(FLOORS)) == []


@pytest.mark.parametrize("maze", [WOVEN, FLOORS])
def test_the_hand_solvers_find_the_finish(maze):
    walk = follow_wall(maze, None)
    cells = [crossing.cell for crossing in walk.crossings] + [walk.last_cell]
    assert cells[-1] == maze.finish and all(b in maze.links[a] for a, b in pairwise(cells))
    assert any(crossing.side_out == STAIR for crossing in walk.crossings) == bool(maze.stairs)
    assert fill_dead_ends(maze).leaves_one_route
