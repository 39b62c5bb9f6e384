import pytest

from mazedesk.ui.view.replay.playhead import SPEEDS, Playhead


@pytest.fixture
def playhead(context):
    playhead = Playhead(context)
    playhead.reset(100)
    yield playhead
    playhead.pause()


def test_parts_of_a_step_add_up(playhead):
    playhead.set_speed(2)
    positions = []
    for _ in range(8):
        playhead.advance(0.125)
        positions.append(playhead.position)
    assert positions == [0, 0, 0, 1, 1, 1, 1, 2]


def test_it_stops_at_the_end_and_plays_again_from_the_beginning(playhead):
    playhead.play()
    playhead.advance(1000)
    assert (playhead.position, playhead.is_playing) == (100, False)
    playhead.play()
    assert (playhead.position, playhead.is_playing) == (0, True)


def test_it_keeps_within_its_length_and_its_speeds(playhead):
    playhead.step(-1)
    playhead.shift_speed(-99)
    assert (playhead.position, playhead.speed) == (0, SPEEDS[0])
    playhead.seek(101)
    playhead.shift_speed(99)
    assert (playhead.position, playhead.speed) == (100, SPEEDS[-1])


@pytest.mark.parametrize(("length", "speed"), [(8, 5), (255, 15), (1000, 40), (89999, 120)])
def test_longer_films_open_faster(playhead, length, speed):
    playhead.reset(length)
    assert playhead.speed == speed


def test_nothing_to_show_does_not_play(playhead):
    playhead.reset(0)
    playhead.play()
    assert not playhead.is_playing
