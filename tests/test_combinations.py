"""Any mix of settings gives a plain refusal, or a sound maze whose code and files reopen."""

import random
from xml.etree import ElementTree

import pytest

import mazedesk
from mazedesk.art.walls import WALL_LOOKS
from mazedesk.export.formats import FORMATS
from mazedesk.read.saved import stamp_in_file
from tests import mixes
from tests.mixes import KINDS, MARKUP


def any_maze(number, chance):
    """Refusals are passed over, so each kind must give a maze in the end."""
    for _ in range(40):
        options = {"cells": chance.choice([20, 60, 150])} | mixes.some_of(mixes.EXTRAS, chance, 3)
        options |= mixes.one_of_each(KINDS[number % len(KINDS)], chance)
        try:
            return mazedesk.make(seed=chance.randrange(10**6), **options)
        except mazedesk.MazeError as error:
            assert mixes.is_a_sentence(str(error))
    raise AssertionError("every mix was refused")


@pytest.mark.filterwarnings("ignore::UserWarning")
@pytest.mark.parametrize("number", mixes.numbers(len(KINDS) * len(WALL_LOOKS)))
def test_a_mix_is_sound_and_reopens_from_every_format(tmp_path, number):
    chance = random.Random(number)
    maze = any_maze(number, chance)
    assert mazedesk.load(maze.code) == mazedesk.load(maze.link) == maze
    mixes.check_code(maze.code)
    walls = list(WALL_LOOKS)[number // len(KINDS) % len(WALL_LOOKS)]
    look = mixes.one_of_each(mixes.LOOKS, chance) | {"walls": walls, "instruction": MARKUP}
    for ending in FORMATS:
        file = tmp_path / f"maze{ending}"
        small = {"width": "50mm"} if ending == ".png" else {}
        mazedesk.save(maze, file, solution=True, **look, **small)
        assert mazedesk.load(file) == maze
        stored = stamp_in_file(file).look
        assert (stored.get("walls", "classic"), stored["instruction"]) == (walls, MARKUP)
    tags = {part.tag.split("}")[1] for part in ElementTree.parse(tmp_path / "maze.svg").iter()}
    assert not tags & {"b", "script"}
    assert "</script><b>" not in (tmp_path / "maze.html").read_text(encoding="utf-8")
    assert MARKUP in mixes.text_in(tmp_path / "maze.pdf")
