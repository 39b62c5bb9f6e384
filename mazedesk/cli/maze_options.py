"""The options that describe a maze, shared by `make` and `sheet`."""

import argparse
import sys

from mazedesk.maze.code import decode
from mazedesk.maze.options import Options
from mazedesk.read.request import code_in, options_with
from mazedesk.settings import Setting, settings_of

_MAZE_FLAGS = {
    **{name: each for name, each in settings_of(Options).items() if each.explanation},
    "picture": Setting(str, "FILE", "take the maze's shape from a picture"),
    "word": Setting(str, "TEXT", "take the maze's shape from a word"),
}


def add_maze_options(parser: argparse.ArgumentParser) -> None:
    parser.add_argument(
        "maze", metavar="MAZE", nargs="?", help="a code, link or saved file to start from"
    )
    group = parser.add_argument_group("maze options")
    for name, (_, value, explanation) in _MAZE_FLAGS.items():
        group.add_argument("--" + name.replace("_", "-"), metavar=value, help=explanation)


def given_options(namespace: argparse.Namespace) -> dict[str, object]:
    return {name: value for name in _MAZE_FLAGS if (value := getattr(namespace, name)) is not None}


def options_from(namespace: argparse.Namespace, base: Options | None = None) -> Options:
    """The flags, over `base` if there is one, or else over MAZE's settings."""
    if base is None:
        source = namespace.maze
        base = Options() if source is None else Options.of(decode(code_in(source)))
    options = options_with(base, given_options(namespace))
    for note in options.notes():
        print(note, file=sys.stderr)
    return options
