"""Fills a book's places: with the mazes that were put in, then by the recipe's format."""

from collections import Counter
from collections.abc import Mapping
from contextlib import closing
from pathlib import Path

from mazedesk.books.first_format import dealt_puzzles
from mazedesk.books.places import kinds_of, out_of_reach, places_of
from mazedesk.books.pool import SearchPool
from mazedesk.books.puzzles import BookPuzzle, Found, Rebuild
from mazedesk.books.recipe import MOST_EARLIER_VOLUMES, Recipe
from mazedesk.books.rising import search_for
from mazedesk.errors import MazeError
from mazedesk.language import tr
from mazedesk.progress import Progress, ignore_progress, stage

_MOST_MISSES = 6
# Volumes with one book number each take the next attempt.
_MOST_ATTEMPTS = 2 * MOST_EARLIER_VOLUMES


def find_puzzles(
    recipe: Recipe,
    progress: Progress = ignore_progress,
    workers: int | None = None,
    found: Found | None = None,
    avoided: Mapping[bytes, Path] | None = None,
    chosen: dict[int, BookPuzzle] | None = None,
) -> list[BookPuzzle]:
    """No two have the same walls, and none has a fingerprint in `avoided`.

    `chosen` gets each by its number as soon as it is settled, for a preview to look at.
    """
    with closing(SearchPool({} if found is None else found, progress, workers)) as pool:
        return _Selection(recipe, pool, avoided or {}, {} if chosen is None else chosen).puzzles()


class _Selection:
    def __init__(
        self,
        recipe: Recipe,
        pool: SearchPool,
        avoided: Mapping[bytes, Path],
        chosen: dict[int, BookPuzzle],
    ) -> None:
        self._recipe = recipe
        self._pool = pool
        self._avoided = avoided
        self._places = dict(enumerate(places_of(recipe), 1))
        self._chosen = chosen
        self._displaced: set[int] = set()
        self._numbers: dict[bytes, int] = {}

    def puzzles(self) -> list[BookPuzzle]:
        self._take_replacements()
        if self._recipe.format == 1:
            self._take_dealt()
        self._search(0.95 if self._recipe.format == 1 else 0)
        return [self._chosen[number] for number in self._places]

    def _offer(self, number: int, puzzle: BookPuzzle) -> None:
        if puzzle.fingerprint in self._numbers:
            self._displaced.add(number)
        elif puzzle.fingerprint not in self._avoided:
            self._numbers[puzzle.fingerprint] = number
            is_stand_in = number in self._displaced
            if puzzle.is_stand_in != is_stand_in:
                puzzle = puzzle._replace(is_stand_in=is_stand_in)
            self._chosen[number] = puzzle

    def _take_replacements(self) -> None:
        given = self._recipe.replacements
        built = self._pool.find_all([Rebuild(each.spec) for each in given])
        for (number, *_), puzzle in zip(given, built, strict=True):
            assert puzzle
            self._pool.report(0)
            if other := self._numbers.get(puzzle.fingerprint):
                message = tr("Mazes {first} and {second} have the same walls. Replace one of them.")
                raise MazeError(message.format(first=other, second=number))
            if volume := self._avoided.get(puzzle.fingerprint):
                message = tr("Maze {number} is also in {name}. Put another maze in its place.")
                raise MazeError(message.format(number=number, name=volume.name))
            self._offer(number, puzzle)

    def _take_dealt(self) -> None:
        kinds = [kind for kind in kinds_of(self._recipe) if kind.is_plain]
        progress = stage(self._pool.report, 0, 0.95)
        dealt = dealt_puzzles(kinds, self._recipe.seed, self._pool.find_all, progress)
        for number, place in self._places.items():
            if place.among and number not in self._chosen:
                self._offer(number, dealt[place.kind][place.rank])

    def _search(self, done: float) -> None:
        misses: Counter[object] = Counter()
        for attempt in range(_MOST_ATTEMPTS):
            empty = {n: place for n, place in self._places.items() if n not in self._chosen}
            searches = []
            for place in empty.values():
                self._pool.report(done)
                searches.append(search_for(place, attempt))
            for number, puzzle in zip(empty, self._pool.find_all(searches), strict=True):
                kind = empty[number].kind
                if puzzle:
                    self._offer(number, puzzle)
                # A failed search is a long one, so a run of them ends it.
                misses[kind] = 0 if puzzle else misses[kind] + 1
                if misses[kind] >= _MOST_MISSES:
                    raise out_of_reach(kind)
                self._pool.report(done := max(done, len(self._chosen) / len(self._places)))
            if len(self._chosen) == len(self._places):
                return
        raise out_of_reach(next(p for n, p in self._places.items() if n not in self._chosen).kind)
