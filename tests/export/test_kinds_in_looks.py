"""Every kind of maze saves in every look and format, and reopens as itself."""

from itertools import cycle

import pytest

import mazedesk
from mazedesk.art.walls import WALL_LOOKS
from mazedesk.read.saved import stamp_in_file

KINDS = [
    {"size": 8, "bridges": 80},
    {"outline": "heart", "cells": 120, "bridges": 80},
    {"size": 5, "levels": 3},
    {"shape": "circle", "size": 4, "levels": 2},
    {"shape": "hex", "size": 8, "style": "tricky"},
    {"outline": "heart", "hidden": True},
    {"math": "divide"},
]


@pytest.mark.parametrize("options", KINDS, ids=str)
def test_a_kind_reopens_with_its_look(qapp, tmp_path, options):
    maze = mazedesk.make(seed=5, **options)
    for walls, other in zip(WALL_LOOKS, cycle(["png", "json"])):
        for ending in ("pdf", "svg", other):
            file = tmp_path / f"{walls}.{ending}"
            mazedesk.save(maze, file, solution=True, walls=walls, edge="smooth", story="any")
            assert mazedesk.load(file) == maze
            assert stamp_in_file(file).look.get("walls", "classic") == walls
