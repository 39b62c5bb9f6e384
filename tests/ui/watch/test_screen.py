import pytest
from PySide6.QtCore import QPoint, Qt
from PySide6.QtWidgets import QAbstractButton, QApplication, QLabel, QWidget

import mazedesk
from mazedesk.maze.board import Board
from mazedesk.maze.carvers import STYLES
from mazedesk.maze.maze import build
from mazedesk.maze.spec import Spec
from mazedesk.ui.app.theme import DARK
from tests.benchmarks.replay_rows import replay_frame
from tests.play.mazes import BOARDS, blob, maze_on
from tests.ui.conftest import PATIENCE_MS
from tests.ui.watch.looking import (
    cells_colored,
    open_walls,
    picture_of,
    shaded_cells,
    wait_for_films,
)

Key, LEFT = Qt.Key, Qt.MouseButton.LeftButton


@pytest.fixture
def progress(window, qtbot):
    def progress(maze, paused=True):
        window.context.go_to("watch", maze)
        wait_for_films(qtbot, window.current.player)
        if paused:
            window.current.player.playhead.seek(0)
        return window.current

    return progress


def press(qtbot, window, key):
    qtbot.keyClick(window.focusWidget(), key)


def texts_in(screen):
    return [each.text() for each in screen.findChildren(QLabel) if each.isVisible()]


def test_the_button_on_make_plays_its_maze_to_the_end_and_escape_goes_back(window, qtbot):
    buttons = window.current.findChildren(QAbstractButton)
    qtbot.mouseClick(next(b for b in buttons if b.text() == "Watch it build"), LEFT)
    screen, maze = window.current, window.context.maze
    wait_for_films(qtbot, screen.player)
    playhead = screen.player.playhead
    assert playhead.is_playing
    assert screen.view.animation.maze is maze
    assert STYLES[maze.spec.style].explanation in texts_in(screen)
    for _ in range(8):
        press(qtbot, window, Key.Key_Up)
    qtbot.waitUntil(lambda: not playhead.is_playing, timeout=PATIENCE_MS)
    assert f"Done: {len(maze.passages)} walls came down." in texts_in(screen)
    press(qtbot, window, Key.Key_Escape)
    assert window.current_name == "make"


def test_every_board_shows_exactly_the_walls_that_have_come_down(progress, window, qtbot):
    window.context.use_style(window.context.style.changed(edge="steps"))  # walls on the grid
    boards = [*BOARDS, blob("hex", 1), Board("square", (12, 12), outline="heart")]
    for board, style in zip(boards, [*STYLES, *STYLES], strict=False):
        maze = maze_on(board, 3, 60, style=style)
        screen, count, length = progress(maze), maze.grid.count, len(maze.passages)
        for position in (0, 1, 2, 20, 19, count - 1, count, length, 5):
            screen.player.playhead.seek(position)
            opened = maze.passages[:position]
            assert open_walls(qtbot, screen.view) == set(map(frozenset, opened))
            carved = {maze.passages[0][0]}.union(*opened)
            assert shaded_cells(qtbot, screen.view) == set(range(count)) - carved
            head = {opened[-1][1] if opened else maze.passages[0][0]}
            marked = cells_colored(qtbot, screen.view, screen.context.theme.accent)
            assert marked == (set() if position == length else head)
        screen.player.playhead.seek(count)
        assert f"Opening loops: wall {count} of {length}" in texts_in(screen)


def test_on_floors_a_cell_is_shaded_until_its_first_passage(progress, qtbot):
    maze = mazedesk.make(size=5, levels=3, seed=3)
    screen = progress(maze)
    for position in (1, 30, 60):
        screen.player.playhead.seek(position)
        carved = set().union(*maze.passages[:position])
        assert shaded_cells(qtbot, screen.view) == set(range(maze.grid.count)) - carved


def test_keys_buttons_and_sliders(progress, window, qtbot):
    screen = progress(maze_on("square"))
    playhead, playback = screen.player.playhead, screen.player.playback
    for key, position in [
        (Key.Key_Right, 1),
        (Key.Key_PageUp, 5),
        (Key.Key_Left, 4),
        (Key.Key_End, 41),
        (Key.Key_PageDown, 37),
        (Key.Key_Home, 0),
    ]:
        press(qtbot, window, key)
        assert playhead.position == playback.scrubber.value() == position
    press(qtbot, window, Key.Key_Space)
    assert playhead.is_playing
    assert playback.play.accessibleName() == "Pause (Space)"
    qtbot.mouseClick(playback.play, LEFT)
    assert not playhead.is_playing
    for name, position in [("to_end", 41), ("back", 40), ("to_beginning", 0), ("forward", 1)]:
        qtbot.mouseClick(getattr(playback, name), LEFT)
        assert playhead.position == position
    scrubber = playback.scrubber
    playhead.play()
    qtbot.mousePress(scrubber, LEFT, pos=scrubber.rect().center())
    assert (playhead.position, playhead.is_playing) == (20, False)
    qtbot.mouseMove(scrubber, QPoint(scrubber.width() + 50, 5))
    qtbot.mouseRelease(scrubber, LEFT)
    assert playhead.position == 41
    qtbot.mouseClick(screen.speed.slider, LEFT, pos=QPoint(1, 5))
    assert playhead.speed == 1
    assert "1 step a second" in texts_in(screen)


def test_tab_reaches_every_control_and_each_has_a_name(progress, window, qtbot):
    screen = progress(maze_on("square"))
    reached = set()
    for _ in range(30):
        press(qtbot, window, Key.Key_Tab)
        reached.add(window.focusWidget())
    controls = {
        each.focusProxy() or each
        for each in screen.findChildren(QWidget)
        if each.isVisible() and each.focusPolicy().value & Qt.FocusPolicy.TabFocus.value
    }
    assert {screen.view, screen.player.playback.scrubber, screen.back_button} < controls
    assert controls <= reached
    assert all(each.accessibleName() or each.text() for each in controls)


def test_it_stops_when_hidden_and_does_not_start_unseen(progress, window, qtbot):
    player = progress(maze_on("square"), paused=False).player
    assert player.playhead.is_playing
    window.context.go_to("make")
    assert not player.playhead.is_playing
    window.context.go_to("watch", maze_on("hex"))
    assert player.views[0].animation is None
    window.context.go_to("make")
    wait_for_films(qtbot, player)
    assert not player.playhead.is_playing


def test_reduced_motion_waits_to_be_started(progress, context):
    context.remember("reduced_motion", True)
    playhead = progress(maze_on("square"), paused=False).player.playhead
    assert (playhead.position, playhead.is_playing) == (0, False)


def test_a_new_theme_recolors_a_paused_replay(progress, context, qtbot):
    maze = maze_on("square")
    screen = progress(maze)
    screen.player.playhead.seek(9)
    picture_of(qtbot, screen.view)
    context.remember("theme", "dark")
    assert context.theme is DARK
    assert open_walls(qtbot, screen.view) == set(map(frozenset, maze.passages[:9]))
    assert len(shaded_cells(qtbot, screen.view)) == maze.grid.count - 10


def test_compare_runs_three_styles_in_step_on_one_board(progress, window, qtbot):
    spec = Spec(Board("hex", (6, 5)), "straight", loops=50, seed=77)
    screen = progress(build(spec))
    qtbot.mouseClick(screen.compare_button, LEFT)
    wait_for_films(qtbot, screen.player)
    press(qtbot, window, Key.Key_End)
    press(qtbot, window, Key.Key_PageDown)
    views = screen.comparison.views
    for view, style in zip(views, ("winding", "branches", "uniform"), strict=True):
        maze = build(Spec(spec.board, style, seed=77))
        assert open_walls(qtbot, view) == set(map(frozenset, maze.passages[:27]))
        share = f"Dead ends: {round(100 * maze.figures.dead_ends / 30)}% of cells"
        assert {STYLES[style].label, STYLES[style].explanation, share} <= set(texts_in(screen))
    assert views[0].x() < views[1].x() < views[2].x()
    window.resize(683, 384)
    qtbot.waitUntil(lambda: "From left to right:" in texts_in(screen))
    assert texts_in(screen).count(STYLES["uniform"].explanation) == 1
    assert screen.width() == 683


def test_cancelling_retreats_one_step(progress, window, qtbot):
    screen = progress(build(Spec(Board("square", (9, 9)), message="CAT", seed=2)))
    screen.compare_button.click()
    screen.player.progress.cancel_button.click()
    assert screen.single_button.isChecked()
    screen.player.progress.cancel_button.click()
    assert window.current_name == "make"


def test_a_step_paints_few_cells_and_scrubbing_a_large_maze_catches_up(
    progress, qtbot, monkeypatch
):
    screen = progress(maze_on(Board("square", (120, 120)), style="branches"))
    view, playhead, animation = screen.view, screen.player.playhead, screen.view.animation
    for position in range(0, 14000, 700):
        playhead.seek(position)
        QApplication.processEvents()
    picture_of(qtbot, view)
    assert animation.position == 13300
    looked_at, near = [], animation.art.near
    monkeypatch.setattr(animation.art, "near", lambda a: looked_at.extend(c := near(a)) or c)
    playhead.step(1)
    picture_of(qtbot, view)
    assert set(animation.maze.passages[13300]) <= set(looked_at)
    assert len(looked_at) < 150


def test_the_benchmark_frame_really_plays(context, qtbot):
    frame = replay_frame(context, 20)
    screen = next(
        w for w in QApplication.topLevelWidgets() if getattr(w, "context", None) is context
    )
    qtbot.addWidget(screen)
    before = picture_of(qtbot, screen.view)
    frame()
    assert screen.view.animation.position == 100
    assert picture_of(qtbot, screen.view) != before
