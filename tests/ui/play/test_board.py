import random
from dataclasses import replace

import pytest
from PySide6.QtCore import QPoint, Qt
from PySide6.QtGui import QKeyEvent
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QApplication

from mazedesk.maze.board import Board
from mazedesk.maze.maze import build
from mazedesk.maze.paths import link_up
from mazedesk.play.run import Run
from mazedesk.ui.view.game.board import PlayBoard
from tests.play.mazes import BOARDS, arrows_for, blob, maze_on, steps_to
from tests.ui.play import hands

Key, Modifier = Qt.Key, Qt.KeyboardModifier


@pytest.fixture
def board(qtbot, context):
    board = PlayBoard(context)
    qtbot.addWidget(board)
    board.resize(520, 480)
    board.sayings = []
    board.said.connect(board.sayings.append)
    with qtbot.waitActive(board):
        board.show()
        board.activateWindow()
    board.setFocus()
    return board


def play(board, maze, **rules):
    board.play(Run(maze), **rules)
    return maze


def differences(one, other):
    """How many bytes of two pictures differ by more than antialiasing would explain."""
    pairs = zip(bytes(one.constBits()), bytes(other.constBits()), strict=True)
    return sum(abs(a - b) > 48 for a, b in pairs if a != b)


@pytest.mark.parametrize("solve", [hands.by_keys, hands.by_clicks, hands.by_dragging])
@pytest.mark.parametrize("shape", [*BOARDS, "cut"])
def test_every_shape_is_finished_with_no_input_dropped(qtbot, board, shape, solve):
    for ends in ("corners", "center", "longest"):
        maze = play(board, maze_on(BOARDS.get(shape) or blob("hex", 1), 2, 20, ends))
        with qtbot.waitSignal(board.finished, timeout=0, raising=False) as finished:
            solve(board)
            assert board.run.is_finished
        assert finished.signal_triggered
        assert (board.run.steps, board.run.wrong_turns) == (len(maze.solution) - 1, 0)


@pytest.mark.parametrize(
    ("keys", "modifier"),
    [
        ("wdsa", Modifier.NoModifier),
        ("WDSA", Modifier.NoModifier),  # Caps Lock: capitals without Shift
        ("8624", Modifier.KeypadModifier),
    ],
)
def test_letters_and_the_keypad_step_like_the_arrows(board, keys, modifier):
    maze = play(board, maze_on("square"))
    for steps, cell in enumerate(maze.solution[1:], 1):
        (arrow,) = arrows_for(maze, board.run.position, cell)
        text = keys[["up", "right", "down", "left"].index(arrow)]
        QApplication.sendEvent(
            board, QKeyEvent(QKeyEvent.Type.KeyPress, ord(text.upper()), modifier, text)
        )
        assert (board.run.position, board.run.steps) == (cell, steps)


def test_diagonal_keys_take_hexagons_in_one_press(board):
    maze = play(board, maze_on("hex", loops=60))
    for cell in maze.solution[1:]:
        (x, y), (tx, ty) = map(maze.grid.center, (board.run.position, cell))
        QTest.keyClick(board, ["qwe", "zsc"][ty > y][1 + (tx > x) - (tx < x)])
        assert board.run.position == cell


def test_a_fork_shows_both_ways_and_asks(board, context):
    maze = maze_on("hex", loops=100)
    cell, to = next(p for p in maze.passages if len(arrows_for(maze, *p)) == 2)
    play(
        board, replace(maze, ends=(maze.ends[0]._replace(cell=cell, has_door=False), maze.ends[1]))
    )
    first, second = map(hands.arrow_key, arrows_for(maze, cell, to))
    QTest.keyClick(board, first)
    assert "two ways" in board.sayings[-1]
    assert (
        hands.colors_at(board, *board.steering.fork.choices.values()) == [context.theme.accent] * 2
    )
    QTest.keyClick(board, second)
    assert board.run.position == to
    assert board.pieces.fork.path().isEmpty()


def test_a_wall_stops_keys_clicks_and_drags_and_the_board_says_so(board):
    maze = play(board, maze_on("square"))
    (walled,) = set(maze.grid.neighbors[0]) - set(maze.links[0])
    hands.press_toward(board, walled)
    hands.click(board, walled)
    hands.drag(board, [0, walled])
    assert board.sayings == ["There is a wall that way."] * 3
    assert board.run.steps == 0


def test_wild_dragging_never_crosses_a_wall(board):
    chance = random.Random(3)
    for shape in BOARDS:
        maze = play(board, maze_on(shape, loops=40))
        for _ in range(8):
            hands.drag(board, [board.run.position, *chance.sample(range(maze.grid.count), 4)])
        assert board.run.steps > 0
        assert Run.replayed(maze, board.run.moves, 0).trail == board.run.trail


def test_shift_and_a_far_click_cover_a_straight_passage_and_the_trail_leads_back(board):
    maze = play(board, maze_on("square", 5, style="straight"))
    begin = hands.straight_stretch(maze)
    for cell in maze.solution[1 : begin + 1]:
        hands.click(board, cell)
    hands.click(board, maze.solution[begin + 3])
    assert board.run.trail == list(maze.solution[: begin + 4])
    hands.click(board, maze.start)
    assert (board.run.trail, board.run.steps) == ([maze.start], 2 * (begin + 3))
    play(board, maze)
    presses = 0
    while not board.run.is_finished and (presses := presses + 1) < 99:
        here = board.run.position
        (arrow,) = arrows_for(maze, here, maze.solution[maze.solution.index(here) + 1])
        QTest.keyClick(board, hands.arrow_key(arrow), Modifier.ShiftModifier)
    assert presses < board.run.steps == len(maze.solution) - 1


def test_a_finger_taps_and_traces(board):
    maze, finger = play(board, maze_on("square")), QTest.createTouchDevice()
    window = board.windowHandle()
    points = [hands.pixel_of(board, cell) for cell in maze.solution[1:6]]
    QTest.touchEvent(window, finger).press(0, points[0], window).commit()
    assert board.run.position == maze.solution[1]
    for point in points[1:]:
        QTest.touchEvent(window, finger).move(0, point, window).commit()
    QTest.touchEvent(window, finger).release(0, points[-1], window).commit()
    assert board.run.trail == list(maze.solution[:6])


def test_the_trail_follows_is_erased_and_can_be_turned_off(board, context):
    maze, theme = play(board, maze_on("square")), context.theme
    cells = maze.solution[1:5]
    hands.by_keys(board, 3)
    QTest.keyClick(board, "h")
    assert hands.colors_at(board, *cells) == [theme.trail, theme.trail, theme.player, theme.hint]
    QTest.keyClick(board, "u")
    assert hands.colors_at(board, *cells) == [theme.trail, theme.player, theme.card, theme.card]
    QTest.keyClick(board, "r")
    board.show_trail(False)
    assert hands.colors_at(board, *cells) == [theme.card, theme.card, theme.player, theme.card]


def test_the_dot_glides_after_the_player_unless_motion_is_reduced(qtbot, board, context):
    maze = play(board, maze_on("square"))
    hands.by_keys(board, 4)
    assert (board.run.steps, board.glide.point) == (4, maze.grid.center(maze.start))
    qtbot.waitUntil(lambda: not board.glide.is_moving)
    assert board.glide.point == maze.grid.center(maze.solution[4])
    context.remember("reduced_motion", True)
    hands.by_keys(board)
    assert board.glide.point == maze.grid.center(maze.finish)
    assert not board.confetti.isVisible()


@pytest.mark.parametrize("has_fog", [False, True])
@pytest.mark.parametrize("shape", ["square", "triangle", "roomy"])
def test_repainting_only_what_changed_gives_the_same_picture_as_painting_all(board, shape, has_fog):
    board.resize(300, 300)
    maze, chance = play(board, maze_on(shape, 4, 60), has_fog=has_fog), random.Random(2)
    for _ in range(45):
        ways = [cell for cell in maze.links[board.run.position] if cell != maze.finish]
        hands.click(board, chance.choice(ways))
        board.glide.advance(chance.random() / 10)
        board.viewport().repaint()
    patched = hands.snapshot(board)
    board.play(board.run, has_fog=has_fog)
    assert differences(patched, hands.snapshot(board)) < 12


@pytest.mark.parametrize("shape", BOARDS)
def test_fog_looks_and_sounds_the_same_whatever_lies_beyond_it(board, shape):
    maze = maze_on(shape, 3, 30, "longest")
    far = steps_to(maze, maze.start)
    near = tuple(p for p in maze.passages if min(far[cell] for cell in p) <= 4)
    elsewhere = next(c for c in far if far[c] == 5)
    ends = (maze.ends[0], maze.ends[1]._replace(cell=elsewhere))
    other = replace(maze, passages=near, links=link_up(maze.grid.count, near), ends=ends)
    seen = []
    for each in (maze, other):
        play(board, each, has_fog=True)
        hands.click(board, maze.solution[1])
        seen.append((hands.snapshot(board), board.accessibleDescription()))
    assert seen[0] == seen[1]
    play(board, other)
    hands.click(board, maze.solution[1])
    assert hands.snapshot(board) != seen[1][0]


def test_a_large_maze_opens_zoomed_and_the_view_follows_the_dot(board):
    play(board, maze_on(Board("square", (70, 70)), style="uniform"))
    assert board.zoom * 10 >= 20
    for _ in range(12):
        hands.by_keys(board, 11)
        board.glide.arrive()
        assert board.viewport().rect().contains(hands.pixel_of(board, board.run.position))
    assert not board.viewport().rect().contains(hands.pixel_of(board, board.run.maze.start))


def test_dragging_away_from_the_dot_pans_instead(board):
    play(board, maze_on(Board("square", (70, 70))))
    before = hands.pixel_of(board, 0)
    QTest.mousePress(board.viewport(), hands.LEFT_BUTTON, pos=QPoint(400, 400))
    QTest.mouseMove(board.viewport(), QPoint(300, 350))
    QTest.mouseRelease(board.viewport(), hands.LEFT_BUTTON, pos=QPoint(300, 350))
    assert (hands.pixel_of(board, 0) - before, board.run.steps) == (QPoint(-100, -50), 0)
    assert board.sayings == []


def test_a_message_is_written_in_its_cells(board):
    plain = maze_on("square")
    blank = (play(board, plain), hands.snapshot(board))[1]
    lettered = play(board, build(replace(plain.spec, message="HELLO")))
    assert lettered.passages == plain.passages
    assert differences(blank, hands.snapshot(board)) > 1000


def test_the_description_names_the_open_directions_and_the_finish(board):
    maze = play(board, maze_on("square", loops=50))
    for cell in maze.solution[1:]:
        here = board.run.position
        named = board.accessibleDescription().split("Open: ")[1].split(".")[0].split(", ")
        assert sorted(named) == sorted(arrows_for(maze, here, to)[0] for to in maze.links[here])
        hands.click(board, cell)
    assert board.accessibleDescription() == "You are at the finish."


def test_moves_walls_and_hints_are_announced(board, monkeypatch):
    spoken = []
    monkeypatch.setattr("mazedesk.ui.view.game.board.announce", lambda _, text: spoken.append(text))
    maze = play(board, maze_on("square"))
    QTest.keyClick(board, Qt.Key.Key_Up)
    QTest.keyClick(board, "h")
    hands.by_keys(board)
    (way,) = arrows_for(maze, *maze.solution[:2])
    assert spoken[:2] == ["There is a wall that way.", f"Hint: go {way}, to the diamond."]
    assert all("Open: " in text for text in spoken[2:-1])
    assert (len(spoken), spoken[-1]) == (len(maze.solution) + 1, "You are at the finish.")


def test_the_fog_lifts_at_the_finish(board, context):
    maze = play(board, maze_on("square", ends="longest"), has_fog=True)
    every_cell = range(maze.grid.count)
    assert hands.colors_at(board, maze.finish) == [context.theme.fog]
    hands.by_keys(board)
    assert context.theme.fog not in hands.colors_at(board, *every_cell)
