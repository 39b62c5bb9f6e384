"""Keeps the volumes of a series apart, and notices a book that repeats one made before."""

import json
from collections.abc import Sequence
from contextlib import suppress
from pathlib import Path

from mazedesk.atomic import write_file
from mazedesk.books.beside import recipe_of_volume
from mazedesk.books.pagination import check_length
from mazedesk.books.press import last_changed
from mazedesk.books.puzzles import BookPuzzle
from mazedesk.books.recipe import Recipe
from mazedesk.books.recipe_file import read_recipe
from mazedesk.books.selection import find_puzzles
from mazedesk.errors import MazeError, quoted
from mazedesk.language import tr
from mazedesk.progress import Progress, stage
from mazedesk.store.folder import data_folder

BOOKS_REMEMBERED = 50
_HISTORY = "books.json"
_MARK_BYTES = 6
_SHARE_THAT_WARNS = 0.1
_DEEPEST_SERIES = 100

_volumes: dict[tuple[object, ...], list[bytes]] = {}
"""The fingerprints of earlier volumes, or every edit would search for their mazes again."""


def avoided_by(recipe: Recipe, progress: Progress) -> dict[bytes, Path]:
    """The fingerprints of the volumes that the recipe names, each with its file."""
    return _Series(progress).avoided(recipe, ())


class _Series:
    def __init__(self, progress: Progress) -> None:
        self._progress = stage(progress, 0, 0)
        self._read: dict[Path, list[bytes]] = {}

    def avoided(self, recipe: Recipe, later: tuple[Path, ...]) -> dict[bytes, Path]:
        return {mark: path for path in recipe.avoid for mark in self._mazes_in(path, later)}

    def _mazes_in(self, path: Path, later: tuple[Path, ...]) -> list[bytes]:
        if path in later or len(later) > _DEEPEST_SERIES:
            message = tr(
                "{name} avoids itself, or a volume that avoids it. List only earlier ones."
            )
            raise MazeError(message.format(name=path.name))
        if path not in self._read:
            try:
                self._read[path] = self._search(read_recipe(recipe_of_volume(path)), (*later, path))
            except MazeError as error:
                if later:
                    raise
                message = tr("In the earlier volume {name}: {problem}")
                raise type(error)(message.format(name=path.name, problem=error)) from error
        return self._read[path]

    def _search(self, recipe: Recipe, later: tuple[Path, ...]) -> list[bytes]:
        avoided = self.avoided(recipe, later)
        pictures = (picture for section in recipe.sections for picture in section.pictures)
        key = (recipe, hash(frozenset(avoided)), *map(last_changed, pictures))
        if key not in _volumes:
            check_length(recipe, at_least=False)
            puzzles = find_puzzles(recipe, self._progress, avoided=avoided)
            _volumes[key] = [puzzle.fingerprint for puzzle in puzzles]
        return _volumes[key]


def _marks(puzzles: Sequence[BookPuzzle]) -> list[str]:
    return [puzzle.fingerprint[:_MARK_BYTES].hex() for puzzle in puzzles]


def books_made() -> dict[str, str]:
    """The marks of each title's mazes, oldest first. A lost record costs only a warning."""
    with suppress(OSError, ValueError, AttributeError, RecursionError):
        stored = json.loads((data_folder() / _HISTORY).read_bytes())
        return {title: marks for title, marks in stored.items() if isinstance(marks, str)}
    return {}


def remember_book(title: str, puzzles: Sequence[BookPuzzle]) -> None:
    others = [each for each in books_made().items() if each[0] != title]
    books = dict([*others, (title, " ".join(_marks(puzzles)))][-BOOKS_REMEMBERED:])
    with suppress(OSError, MazeError):
        data_folder().mkdir(parents=True, exist_ok=True)
        write_file(data_folder() / _HISTORY, json.dumps(books).encode())


def repeat_warnings(title: str, puzzles: Sequence[BookPuzzle]) -> list[str]:
    own = set(_marks(puzzles))
    shared = {name: len(own.intersection(marks.split())) for name, marks in books_made().items()}
    shared.pop(title, None)
    earlier = max(shared, key=shared.__getitem__, default="")
    if shared.get(earlier, 0) <= max(_SHARE_THAT_WARNS * len(own), 1):
        return []
    message = tr(
        "{count} of these are the same mazes as in {title}, which you made before. "
        "To sell both, give this book new mazes or have it avoid that one.",
        count=shared[earlier],
        title=quoted(earlier),
    )
    return [message]
