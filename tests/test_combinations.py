"""Any mix of settings gives a plain refusal, or a sound maze whose code and files reopen.

To try many more: MAZEDESK_MIXES=2000 pytest tests/test_combinations.py
"""

import json
import os
import random
from xml.etree import ElementTree

import pypdfium2
import pytest

import mazedesk
from mazedesk.art.walls import WALL_LOOKS
from mazedesk.export.formats import FORMATS
from mazedesk.maze.carvers import STYLES
from mazedesk.maze.cutting.outlines import OUTLINES
from mazedesk.maze.ends import PLACEMENTS
from mazedesk.maze.shapes import SHAPES
from mazedesk.read.saved import stamp_in_file
from tests import checker, question_checker

MIXES = int(os.environ.get("MAZEDESK_MIXES", 48))
MARKUP = '</script><b>&amp; "é" {0} %s (\\)'
KINDS = [
    {},
    {"bridges": [30, 100], "shape": ["square"]},
    {"levels": [2, 3, 4]},
    {"style": ["tricky"]},
    {"outline": list(OUTLINES), "cells": [120, 250], "shape": ["square", "hex", "triangle"]},
    {"outline": ["heart", "star", "key"], "hidden": [True], "shape": ["square"], "cells": [None]},
    {"word": ["Al", "Zoë", "Lily B"], "lettering": ["block"], "cells": [None]},
    {"math": ["add", "subtract", "multiply", "divide", "mixed"], "cells": [None]},
]
EXTRAS = {
    "shape": list(SHAPES),
    "style": list(STYLES),
    "ends": list(PLACEMENTS),
    "loops": [20, 100],
    "bridges": [60],
    "levels": [2],
    "message": ["cat", "<b>&"],
    "count_by": [2, 10],
    "decoys": ["all"],
}
LOOKS = {
    "edge": ["steps", "smooth"],
    "story": ["none", "any", "halloween"],
    "wall_weight": [0.3, 1, 3],
    "wall_color": ["#000000", "#1f5fbf"],
    "orientation": ["portrait", "landscape", "auto"],
    "footer": ["full", "short", "none"],
    "language": ["en", "es"],
    "labels": [True, False],
}


def any_maze(number, chance):
    """Refusals are passed over, so each kind must give a maze in the end."""
    for _ in range(40):
        extras = {name: EXTRAS[name] for name in chance.sample(list(EXTRAS), chance.randrange(4))}
        choices = {"cells": [20, 60, 150]} | extras | KINDS[number % len(KINDS)]
        options = {name: chance.choice(values) for name, values in choices.items()}
        try:
            return mazedesk.make(seed=chance.randrange(10**6), **options)
        except mazedesk.MazeError as error:
            assert str(error).endswith((".", "?"))
    raise AssertionError("every mix was refused")


@pytest.mark.filterwarnings("ignore::UserWarning")
@pytest.mark.parametrize("number", range(MIXES))
def test_a_mix_is_sound_and_reopens_from_every_format(qapp, tmp_path, number):
    chance = random.Random(number)
    maze = any_maze(number, chance)
    assert mazedesk.load(maze.code) == mazedesk.load(maze.link) == maze
    look = {name: chance.choice(values) for name, values in LOOKS.items()}
    look |= {"walls": list(WALL_LOOKS)[number // len(KINDS) % 4], "instruction": MARKUP}
    for ending in FORMATS:
        file = tmp_path / f"maze{ending}"
        small = {"width": "50mm"} if ending == ".png" else {}
        mazedesk.save(maze, file, solution=True, **look, **small)
        assert mazedesk.load(file) == maze
        stored = stamp_in_file(file).look
        assert (stored.get("walls", "classic"), stored["instruction"]) == (look["walls"], MARKUP)
    if maze.questions:
        question_checker.check_questions(json.loads((tmp_path / "maze.json").read_bytes()))
    else:
        checker.check_maze(maze)
    tags = {part.tag.split("}")[1] for part in ElementTree.parse(tmp_path / "maze.svg").iter()}
    assert not tags & {"b", "script"}
    with pypdfium2.PdfDocument(tmp_path / "maze.pdf") as document:
        assert MARKUP in " ".join(document[0].get_textpage().get_text_range().split())
