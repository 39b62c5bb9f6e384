"""The options that describe a maze, shared by `make` and `sheet`."""

import argparse
import sys

from mazedesk.maze.carvers import STYLES
from mazedesk.maze.code import decode
from mazedesk.maze.cutting.outlines import OUTLINES
from mazedesk.maze.ends import PLACEMENTS
from mazedesk.maze.grade import GRADES
from mazedesk.maze.option_values import CELL_PRESETS
from mazedesk.maze.options import Options
from mazedesk.maze.shapes import SHAPES
from mazedesk.read.request import code_in, options_with

_HELP = {
    "shape": ("NAME", f"{', '.join(SHAPES)} (default square)"),
    "size": ("SIZE", "16 or 12x18 (across by down), 3 to 300 a side; for a circle, 2 to 150 rings"),
    "cells": ("N", f"about this many cells: a number, or {', '.join(CELL_PRESETS)}"),
    "ring_cells": ("KIND", "for a circle: standard (default) or roomy"),
    "style": ("NAME", f"{', '.join(STYLES)} (default uniform)"),
    "ends": ("NAME", f"{', '.join(PLACEMENTS)} (default corners)"),
    "loops": ("PERCENT", "0 (default) to 100: the share of dead ends opened into loops"),
    "grade": ("NAME", f"{', '.join(GRADES)}; chooses the size, style and loops not given"),
    "outline": ("NAME", ", ".join(OUTLINES)),
    "picture": ("FILE", "take the maze's shape from a picture"),
    "word": ("TEXT", "take the maze's shape from a word"),
    "message": ("TEXT", "letters along the solution spell this"),
    "count_by": ("STEP", "numbers along the solution count up by this"),
    "seed": ("N", "the maze or sheet number, 0 to 4294967295 (default random)"),
}


def add_maze_options(parser: argparse.ArgumentParser) -> None:
    parser.add_argument(
        "maze", metavar="MAZE", nargs="?", help="a code, link or saved file to start from"
    )
    group = parser.add_argument_group("maze options")
    for name, (value, explanation) in _HELP.items():
        group.add_argument("--" + name.replace("_", "-"), metavar=value, help=explanation)


def given_options(namespace: argparse.Namespace) -> dict[str, object]:
    return {name: value for name in _HELP if (value := getattr(namespace, name)) is not None}


def options_from(namespace: argparse.Namespace, base: Options | None = None) -> Options:
    """The flags, over `base` if there is one, or else over MAZE's settings."""
    if base is None:
        source = namespace.maze
        base = Options() if source is None else Options.of(decode(code_in(source)))
    options = options_with(base, given_options(namespace))
    for note in options.notes():
        print(note, file=sys.stderr)
    return options
