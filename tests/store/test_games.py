import os
import random
import sqlite3
import subprocess
import sys
import tempfile
from contextlib import closing
from datetime import UTC, date, datetime, timedelta
from pathlib import Path

import pytest

from mazedesk.errors import MazeError
from mazedesk.play.game import Game
from mazedesk.store.database import FILE_NAME
from mazedesk.store.games import GameStore
from tests.play.mazes import Stopwatch, maze_on

NOW = datetime(2027, 3, 4, 10, tzinfo=UTC)
NOBODY = 65534
PLAYER = """
import sys
from pathlib import Path
from mazedesk.play.daily import local_now
from mazedesk.play.game import Game
from mazedesk.store.games import GameStore
from tests.play.mazes import maze_on
store = GameStore(Path(sys.argv[1]), sys.exit)
for seed in range(int(sys.argv[2]), int(sys.argv[3])):
    game = Game.of("own", maze_on("square", seed))
    for cell in game.maze.solution[1:]:
        game.run.step(cell)
        store.save(game, local_now())
        print(seed, game.run.steps, flush=True)
    store.finish(game, local_now())
"""


@pytest.fixture
def told():
    return []


@pytest.fixture
def open_store(tmp_path, told):
    stores = []

    def open_one(folder=tmp_path):
        stores.append(GameStore(folder, told.append))
        return stores[-1]

    yield open_one
    for store in stores:
        store.database.close()


def play(store, game, steps, now=NOW):
    for _ in range(steps):
        game.run.step(game.maze.solution[len(game.run.trail)])
        store.save(game, now)
    return game


def finish(store, seconds, hints=0, seed=1, mode="perfect", relaxed=False):
    clock = Stopwatch()
    game = Game.of(mode, maze_on("square", seed), clock)
    game.relaxed = relaxed
    for index, cell in enumerate(game.maze.solution[1:]):
        if index < hints:
            game.run.take_hint()
        game.run.step(cell)
        clock.time += 0 if index else seconds
    return store.finish(game, NOW)


def fill(store):
    finish(store, 9)
    play(store, Game.daily("daily-small", date(2027, 3, 4), 0), 5)
    store.database.close()


def test_each_unfinished_run_resumes_separately_latest_first(open_store):
    store, day = open_store(), date(2027, 3, 4)
    small = play(store, Game.daily("daily-small", day, 0), 3)
    play(store, Game.daily("daily-large", day, 2), 7, NOW + timedelta(1))
    small.run.undo()
    small.run.take_hint()
    store.save(small, NOW)
    large, resumed = map(Game.resumed, open_store().unfinished())
    assert (large.mode, large.day, large.number, large.run.steps) == ("daily-large", day, 2, 7)
    assert (resumed.run.trail, resumed.run.hint) == (small.run.trail, small.run.hint)
    assert resumed.relaxed
    assert resumed.run.can_redo


def test_finishing_turns_a_run_into_a_record(open_store):
    store = open_store()
    play(store, Game.of("perfect", maze_on("square")), 2)
    record = finish(store, 4.5, hints=2)
    assert (store.unfinished(), open_store().records()) == ([], [record])
    assert (record.seconds, record.hints, record.steps) == (4.5, 2, record.shortest)


def test_more_hints_never_take_the_best_time(open_store):
    store = open_store()
    helped = finish(store, 30, hints=1)
    finish(store, 5, hints=2)
    finish(store, 1, relaxed=True)
    assert store.best("perfect") == helped
    unaided, elsewhere = finish(store, 90), finish(store, 60, seed=2)
    finish(store, 2, mode="fog")
    assert store.best("perfect", unaided.code) == unaided
    assert store.best("perfect") == elsewhere
    assert store.best("quick") is None


def test_two_windows_on_one_run_never_mix_their_moves(open_store):
    first, second = open_store(), open_store()
    mine = play(first, Game.of("own", maze_on("square")), 3)
    theirs = Game.resumed(second.unfinished()[0])
    second.follow(theirs)
    play(first, mine, 2)
    second.save(theirs, NOW)
    assert [saved.steps for saved in second.unfinished()] == [5], "an idle window changes nothing"
    theirs.run.undo()
    second.save(theirs, NOW)
    assert [saved.moves for saved in first.unfinished()] == ["".join(theirs.run.moves)]
    play(first, mine, 1)
    assert [saved.moves for saved in second.unfinished()] == ["".join(mine.run.moves)]


def player(folder, first, last):
    command = [sys.executable, "-c", PLAYER, str(folder), str(first), str(last)]
    return subprocess.Popen(command, stdout=subprocess.PIPE, text=True)


def test_processes_that_start_together_lose_nothing(open_store, tmp_path, told):
    players = [player(tmp_path, first, first + 15) for first in (0, 15, 30)]
    for process in players:
        process.communicate()
        assert process.returncode == 0
    assert len({record.code for record in open_store().records()}) == 45
    assert told == []


def test_a_killed_process_loses_no_move(open_store, tmp_path, told):
    with player(tmp_path, 0, 10_000) as process:
        lines = [process.stdout.readline() for _ in range(60)]
        process.kill()
        whole = [line for line in [*lines, *process.stdout] if line.endswith("\n")]
        seed, steps = map(int, whole[-1].split())
    store, maze = open_store(), maze_on("square", seed)
    kept = [record.steps for record in store.records() if record.code == maze.code]
    kept += [Game.resumed(s).run.steps for s in store.unfinished() if s.code == maze.code]
    assert len(store.records()) >= seed
    assert kept[0] >= min(steps, len(maze.solution) - 2)
    assert told == []


@pytest.mark.parametrize("spoil", [lambda b: b"?", lambda b: b"junk" * 999, lambda b: b[:5000]])
def test_a_damaged_store_is_set_aside_with_a_message(open_store, tmp_path, told, spoil):
    fill(open_store())
    damaged = spoil((tmp_path / FILE_NAME).read_bytes())
    (tmp_path / FILE_NAME).write_bytes(damaged)
    record = finish(open_store(), 3)
    (kept,) = tmp_path.glob("play-damaged-*.sqlite3")
    assert kept.read_bytes() == damaged
    assert len(told) == 1
    assert str(kept) in told[0]
    assert open_store().records() == [record]


def test_a_newer_store_is_left_untouched(open_store, tmp_path, told):
    fill(open_store())
    with closing(sqlite3.connect(tmp_path / FILE_NAME)) as file:
        file.execute("PRAGMA user_version = 2")
    before, store = (tmp_path / FILE_NAME).read_bytes(), open_store()
    store.clear()
    assert [finish(store, 3)] == store.records()
    assert [path.read_bytes() for path in tmp_path.iterdir()] == [before]
    assert len(told) == 1
    assert "newer MazeDesk" in told[0]


def test_a_folder_that_cannot_be_made_does_not_stop_play(open_store, tmp_path, told):
    (tmp_path / "file").write_text("")
    store = open_store(tmp_path / "file" / "home")
    assert [finish(store, 3), finish(store, 4)] == store.records()
    assert len(told) == 1
    assert "cannot be saved" in told[0]


@pytest.mark.skipif(sys.platform == "win32", reason="Windows has no read-only folders")
def test_a_read_only_folder_still_shows_what_it_holds(open_store, told):
    user = os.geteuid()
    with tempfile.TemporaryDirectory() as name:
        folder = Path(name)
        fill(open_store(folder))
        (folder / FILE_NAME).chmod(0o444)
        folder.chmod(0o555)
        os.seteuid(user or NOBODY)  # nothing is read-only to root
        try:
            store = open_store(folder)
            finish(store, 3)
            assert (len(store.records()), len(store.unfinished()), len(told)) == (2, 1, 1)
        finally:
            os.seteuid(user)
            folder.chmod(0o755)
        assert len(open_store(folder).records()) == 1


def test_a_full_disk_does_not_stop_play_or_spoil_the_file(open_store, told):
    store = open_store()
    store.database.write(lambda file: file.execute("PRAGMA max_page_count = 1").fetchall())
    for seed in range(120):
        finish(store, 3, seed=seed)
    assert len(store.records()) == 120
    assert 0 < len(open_store().records()) < 120
    assert len(told) == 1
    assert "cannot be saved" in told[0]


def test_reading_makes_no_file_and_any_folder_name_works(open_store, tmp_path, told):
    folder = tmp_path / "Лабиринт 100% #1"
    store = open_store(folder)
    assert (store.records(), store.unfinished(), folder.exists()) == ([], [], False)
    finish(store, 3)
    assert ((folder / FILE_NAME).exists(), told) == (True, [])


def test_clearing_leaves_no_trace(open_store, tmp_path):
    store = open_store()
    fill(store)
    store.clear()
    assert (store.records(), store.unfinished()) == ([], [])
    assert not any(b"daily-small" in path.read_bytes() for path in tmp_path.iterdir())


def test_fuzzed_stores_open_or_are_set_aside(open_store, tmp_path, told):
    fill(open_store())
    whole, chance = (tmp_path / FILE_NAME).read_bytes(), random.Random(7)
    used = [place for place, byte in enumerate(whole) if byte or place < 100]
    for attempt in range(150):
        spoiled, folder = bytearray(whole), tmp_path / str(attempt)
        for place in chance.sample(used, chance.choice([1, 2, 9])):
            spoiled[place] = chance.randrange(256)
        folder.mkdir()
        (folder / FILE_NAME).write_bytes(spoiled)
        store = open_store(folder)
        for saved in store.unfinished():
            try:
                Game.resumed(saved)
            except MazeError as error:
                told.append(str(error))
        assert finish(store, 3).seconds == 3
        assert all(record.seconds >= 0 for record in store.records())
        store.database.close()
    assert sum("damaged" in message for message in told) > 50
