import dataclasses
import subprocess
import sys

import pytest

import mazedesk


def test_the_public_names():
    assert mazedesk.__all__ == ["Maze", "MazeError", "__version__", "load", "make", "save"]


def test_the_default_is_a_16x16_uniform_square():
    assert mazedesk.make(seed=0).code.startswith("1-sq16x16-unif-c-0-")


def test_figures_are_read_by_attribute_or_by_name():
    figures = mazedesk.make(seed=1).figures
    assert figures["dead_ends"] == figures.dead_ends == dict(figures)["dead_ends"] > 0
    assert len({figures, mazedesk.make(seed=1).figures}) == 1


def test_making_loads_no_qt():
    program = (
        "import sys, mazedesk; maze = mazedesk.make(grade='hard', outline='heart', message='hi');"
        "mazedesk.load(maze.link); print({'PySide6', 'reportlab', 'PIL'} & sys.modules.keys())"
    )
    assert subprocess.check_output([sys.executable, "-c", program], text=True).strip() == "set()"


def test_a_maze_cannot_be_changed():
    maze = mazedesk.make(message="hi", seed=1)
    for name in ("code", "solution", "figures"):
        with pytest.raises(dataclasses.FrozenInstanceError):
            setattr(maze, name, None)
    with pytest.raises(TypeError):
        maze.letters[0] = "x"


@pytest.mark.parametrize("size", ["12x18", " 12 X 18", (12, 18), [12, 18]])
def test_sizes_as_scripts_write_them(size):
    assert mazedesk.make(size=size).grid.count == 216


@pytest.mark.parametrize(
    ("options", "named"),
    [
        ({"shape": "hexx"}, "hex"),
        ({"size": 2}, "3 to 300"),
        ({"size": 301}, "3 to 300"),
        ({"size": 8.5}, "8.5"),
        ({"size": True}, "True"),
        ({"size": 8, "cells": 64}, "not both"),
        ({"shape": "circle", "size": "4x4"}, "rings"),
        ({"seed": -1}, "4294967295"),
        ({"seed": 2**32}, "4294967295"),
        ({"seed": 10**5000}, "4294967295"),
        ({"loops": 101}, "0 to 100"),
        ({"colour": "red"}, "colour"),
        ({"mask": b"1"}, "mask"),
        ({"outline": "heart", "word": "Hi"}, "only one"),
        ({"picture": 3}, "path"),
        ({"picture": "missing.png"}, "missing.png"),
        ({"word": 3}, "text"),
    ],
    ids=lambda value: value if isinstance(value, str) else "-".join(value),
)
def test_refusals_name_the_cause(options, named):
    with pytest.raises(mazedesk.MazeError, match=named):
        mazedesk.make(**options)


@pytest.mark.parametrize(
    "source",
    [None, 7, "", "hello", "missing.json", "a\0b", "x" * 9000],
    ids=lambda source: repr(source)[:12],
)
def test_loading_nonsense_is_refused(source):
    with pytest.raises(mazedesk.MazeError):
        mazedesk.load(source)


def test_load_takes_a_code_a_link_or_a_path(tmp_path):
    maze = mazedesk.make(shape="circle", ring_cells="roomy", size=7, loops=20, seed=3)
    mazedesk.save(maze, tmp_path / "m.json")
    for source in (maze.code, maze.link, tmp_path / "m.json", str(tmp_path / "m.json")):
        assert mazedesk.load(source).passages == maze.passages
