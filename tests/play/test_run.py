import random
from itertools import pairwise

import pytest

from mazedesk.errors import MazeError
from mazedesk.play.fog import SIGHT, Fog
from mazedesk.play.run import Run
from tests.play.mazes import BOARDS, Stopwatch, maze_on, steps_to, ways_from

every_maze = pytest.mark.parametrize(
    "maze", [maze_on(name, 3, loops, "longest") for name in BOARDS for loops in (0, 70)], ids=repr
)


def wander(run, seed, moves=250):
    """Makes random moves, and says which kind after each one that happened."""
    chance = random.Random(seed)
    for _ in range(moves):
        kind = chance.choice(["step"] * 5 + ["undo", "undo", "redo", "take_hint"])
        ways = [cell for cell in run.maze.links[run.position] if cell != run.maze.finish]
        if run.step(chance.choice(ways)) if kind == "step" else getattr(run, kind)():
            yield kind


def state(run):
    return run.trail[:], run.steps, run.wrong_turns, run.hints, run.hint, run.can_undo, run.can_redo


@every_maze
def test_undo_and_redo_move_along_the_history_and_restore_the_trail(maze):
    run, history, place = Run(maze), [[maze.start]], 0
    for kind in wander(run, 1):
        place += {"step": 1, "redo": 1, "undo": -1, "take_hint": 0}[kind]
        if kind == "step":
            history[place:] = [run.trail[:]]
        assert run.trail == history[place]
        assert (run.can_undo, run.can_redo) == (place > 0, place < len(history) - 1)
        assert all(b in maze.links[a] for a, b in pairwise(run.trail))
        assert all(a != c for a, c in zip(run.trail, run.trail[2:], strict=False))


@every_maze
def test_every_cell_moved_is_a_step_and_every_step_away_is_a_wrong_turn(maze):
    run, far, walked = Run(maze), steps_to(maze, maze.finish), [maze.start]
    for kind in wander(run, 2):
        walked += [] if kind == "take_hint" else [run.position]
    assert run.steps == len(walked) - 1
    assert run.wrong_turns == sum(far[b] > far[a] for a, b in pairwise(walked)) > 0


@every_maze
def test_hints_lead_from_anywhere_to_the_finish_by_a_shortest_route(maze):
    far = steps_to(maze, maze.finish)
    for seed in range(5):
        run = Run(maze)
        list(wander(run, seed, 120))
        run.undo()
        steps, hints, left = run.steps, run.hints, far[run.position]
        while run.take_hint():
            assert not run.take_hint(), "asking twice on one spot is one hint"
            assert run.step(run.hint)
        assert run.is_finished
        assert (run.steps - steps, run.hints - hints) == (left, left)
        assert run.shortest == far[maze.start]


@every_maze
def test_a_replayed_run_carries_on_exactly_like_the_original(maze):
    run = Run(maze)
    list(wander(run, 4))
    copy = Run.replayed(maze, "".join(run.moves), 12.5)
    assert (state(copy), copy.seconds) == (state(run), 12.5)
    assert list(wander(copy, 5)) == list(wander(run, 5))
    assert state(copy) == state(run)


def test_any_text_replays_or_is_refused():
    chance, maze, refused = random.Random(1), maze_on("hex", loops=100), 0
    for _ in range(400):
        moves = "".join(chance.choices("0011223459urh-٣ ", k=chance.randrange(5)))
        try:
            assert "".join(Run.replayed(maze, moves, 0).moves) == moves
        except MazeError:
            refused += 1
    assert 0 < refused < 400


@every_maze
def test_fog_shows_what_is_near_through_passages_and_where_the_player_has_been(maze):
    run, been = Run(maze), {maze.start}
    fog = Fog(run)
    for _ in wander(run, 6, 40):
        before = set(fog.in_sight)
        changed = fog.look()
        been.add(run.position)
        near = {cell for cell, far in steps_to(maze, run.position).items() if far <= SIGHT}
        assert set(filter(fog.shows, range(maze.grid.count))) == near | been
        assert changed == near ^ before


def test_a_wall_stops_the_player_and_costs_nothing():
    maze = maze_on("square")
    run = Run(maze)
    for cell in set(range(maze.grid.count)) - set(ways_from(maze, maze.start)):
        assert not run.step(cell)
    assert (run.position, run.steps, run.moves) == (maze.start, 0, [])


def test_time_runs_from_the_first_step_to_the_finish_except_while_paused():
    maze, clock = maze_on("square"), Stopwatch()
    run = Run(maze, clock)
    run.resume()
    run.take_hint()
    clock.time += 50
    run.step(maze.solution[1])
    clock.time += 2
    run.pause()
    clock.time += 100
    run.resume()
    clock.time += 3
    for cell in maze.solution[2:]:
        run.step(cell)
    run.resume()
    clock.time += 70
    assert run.is_finished
    assert run.seconds == 5
    assert not any([run.undo(), run.take_hint(), run.step(maze.solution[-2])])
