"""Joins floors by stairs, so that the way leads up, down again, and past stairs that are false.

Each floor is carved as a maze of its own, then walled into a few *rooms*. The stairs join all the
rooms in a tree, so there is still one way between any two cells.
"""

from collections.abc import Callable, Iterator, Sequence
from math import isqrt

from mazedesk.errors import MazeError
from mazedesk.language import tr
from mazedesk.maze.carvers import Passage
from mazedesk.maze.carving import Carving
from mazedesk.maze.ends import End
from mazedesk.maze.grid import Grid
from mazedesk.maze.paths import link_up, shortest_route
from mazedesk.maze.rng import Stream, derive, mulberry32, shuffle
from mazedesk.progress import Progress, stage

MOST_STAIRS = 26
"""One for each letter."""
_MOST_ATTEMPTS = 100
_PLANS_COMPARED = 12
_PLACES_DRAWN = 48
_PLACES_COMPARED = 6

Rooms = tuple[int, int]
"""A room, and one that lies partly above it."""


def carve_floors(
    floor: Grid,
    levels: int,
    ends: tuple[End, End],
    seed: int,
    carve_floor: Callable[[int, Progress], Carving],
    progress: Progress,
) -> Carving:
    """`ends` are those of one floor. The start is on the lowest, and the finish on the highest."""
    count = floor.count
    ends = ends[0], ends[1]._replace(cell=ends[1].cell + (levels - 1) * count)
    rooms_each = min(max(isqrt(count) // 4 + 1, 2), (MOST_STAIRS + 1) // levels, 6)
    for attempt in range(_MOST_ATTEMPTS):
        draws = mulberry32(derive(seed, Stream.FLOORS, attempt))
        whole = Carving([], ends=ends)
        room_of: list[int] = []
        for level in range(levels):
            shares = (1, 1) if attempt else (level / levels, (level + 1) / levels)
            carved = carve_floor(next(draws), stage(progress, *shares))
            kept, rooms = _walled_into_rooms(carved, count, rooms_each)
            first, first_room = level * count, max(room_of, default=-1) + 1
            room_of += [room + first_room for room in rooms]
            whole.passages.extend((one + first, other + first) for one, other in kept)
            raised = ((a + first, over + first, b + first) for a, over, b in carved.bridges)
            whole = whole._replace(bridges=(*whole.bridges, *raised))
        if stairs := _stairs(floor, whole, room_of, (ends[0].cell, ends[1].cell), draws):
            return whole._replace(passages=whole.passages + stairs, stairs=tuple(sorted(stairs)))
    raise MazeError(tr("This maze is too small for so many floors. Make it larger."))


def _walled_into_rooms(carved: Carving, count: int, rooms: int) -> tuple[list[Passage], list[int]]:
    """The passages that stay open, and each cell's room."""
    overs = {over for _, over, _ in carved.bridges}
    unders = {(a, b) for a, _, b in carved.bridges}
    least = 2 * count // (2 * rooms + 1)
    sizes, left = [1] * count, count
    doorless: set[int] = set()
    for one, other in reversed(carved.passages):
        if (
            least <= sizes[other] <= left - least // 2
            and len(doorless) < rooms - 1
            and overs.isdisjoint((one, other))
            and (one, other) not in unders
        ):
            doorless.add(other)
            left -= sizes[other]
        else:
            sizes[one] += sizes[other]
    kept, room_of, opened = [], [0] * count, 0
    for one, other in carved.passages:
        if other in doorless:
            room_of[other] = opened = opened + 1
        else:
            room_of[other] = room_of[one]
            kept.append((one, other))
    return kept, room_of


def _stairs(
    floor: Grid, whole: Carving, room_of: list[int], ends: tuple[int, int], draws: Iterator[int]
) -> list[Passage]:
    """Empty if these rooms allow none with a false stair among them."""
    count = floor.count
    taken = {*ends, *(over for _, over, _ in whole.bridges)}
    places: dict[Rooms, list[int]] = {}
    for cell, rooms in enumerate(zip(room_of, room_of[count:], strict=False)):
        if cell not in taken and cell + count not in taken:
            places.setdefault(rooms, []).append(cell)
    plan = _best_plan(list(places), max(room_of) + 1, room_of[ends[0]], room_of[ends[1]], draws)
    ways = [0] * len(room_of)
    for one, other in whole.passages:
        ways[one] += 1
        ways[other] += 1
    marked = list(ends)
    stairs = []
    for rooms in plan:
        cells = places[rooms]
        drawn = dict.fromkeys(cells[next(draws) % len(cells)] for _ in range(_PLACES_DRAWN))
        free = [cell for cell in drawn if cell not in marked and cell + count not in marked]
        if not free:
            return []
        # At a dead end, nobody has to wonder whether a stair may be walked past.
        free.sort(key=lambda cell: ways[cell] + ways[cell + count])
        lower = max(free[:_PLACES_COMPARED], key=lambda cell: _clearance(floor, cell, marked))
        marked += lower, lower + count
        stairs.append((lower, lower + count))
    return stairs


def _clearance(floor: Grid, lower: int, marked: Sequence[int]) -> int:
    """How far a stair would be from the nearest mark on either of its floors."""
    level, cell = divmod(lower, floor.count)
    others = (mark % floor.count for mark in marked if mark // floor.count - level in (0, 1))
    return min((floor.apart(cell, other) for other in others), default=0)


def _best_plan(
    pairs: list[Rooms], rooms: int, start: int, finish: int, draws: Iterator[int]
) -> list[Rooms]:
    """The pairs of rooms to join: a tree in which about three stairs in five are on the way."""
    best: list[Rooms] = []
    least = 5 * rooms
    for _ in range(_PLANS_COMPARED):
        shuffle(pairs, draws)
        group_of, plan = list(range(rooms)), []
        for lower, upper in pairs:
            if (one := group_of[lower]) != (other := group_of[upper]):
                group_of = [one if group == other else group for group in group_of]
                plan.append((lower, upper))
        if len(plan) < rooms - 1:
            break
        climbed = len(shortest_route(link_up(rooms, plan), start, finish)) - 1
        if climbed < len(plan) and (off := abs(5 * climbed - 3 * len(plan))) < least:
            best, least = plan, off
    return best
