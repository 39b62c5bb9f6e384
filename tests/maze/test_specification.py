"""docs/contributing/codes.md, followed word for word on square boards, gives the engine's mazes."""

from itertools import product

import pytest

from mazedesk.maze.code import decode
from mazedesk.maze.maze import build
from tests.maze.test_rng import plain_mulberry32

ACROSS, DOWN = 8, 5
CELLS = range(ACROSS * DOWN)
CENTER = 19
BASE_32 = "0123456789abcdefghjkmnpqrstvwxyz"
NEIGHBORS = [
    [b for b in CELLS if abs(a % ACROSS - b % ACROSS) + abs(a // ACROSS - b // ACROSS) == 1]
    for a in CELLS
]


def bytes_from(seed):
    return b"".join(draw.to_bytes(4, "little") for draw in plain_mulberry32(seed, 500))


def derived_draws(seed, stream):
    def mix(v):
        v = (v ^ v >> 16) * 0x85EBCA6B % 2**32
        v = (v ^ v >> 13) * 0xC2B2AE35 % 2**32
        return v ^ v >> 16

    return iter(plain_mulberry32(mix((mix(seed) + 0x9E3779B9 * (stream + 1)) % 2**32), 100))


def sealed(body):
    total = sum(ord(c) * 131**power for power, c in enumerate(reversed(body))) % 32749
    return body + "-" + "".join(BASE_32[total >> shift & 31] for shift in (10, 5, 0))


def wind(seed, prefers_ahead=False):
    rolls = (byte for byte in bytes_from(seed) if byte < 240)
    way, visited = [0], {0}
    while way:
        choices = [cell for cell in NEIGHBORS[way[-1]] if cell not in visited]
        if not choices:
            way.pop()
            continue
        ahead = 2 * way[-1] - way[-2] if prefers_ahead and len(way) > 1 else None
        if len(choices) == 1:
            onward = choices[0]
        elif ahead in choices and next(rolls) < 120:
            onward = ahead
        else:
            onward = choices[next(rolls) % len(choices)]
        yield way[-1], onward
        way.append(onward)
        visited.add(onward)


def bran(seed):
    halves = (half for d in plain_mulberry32(seed, 50) for half in (d % 65536, d // 65536))
    carved, frontier = {0}, list(NEIGHBORS[0])
    while frontier:
        rest, entry = divmod(next(halves), len(frontier))
        frontier[entry], frontier[-1] = frontier[-1], frontier[entry]
        cell = frontier.pop()
        frontier += [n for n in NEIGHBORS[cell] if n not in carved and n not in frontier]
        ways_in = [n for n in NEIGHBORS[cell] if n in carved]
        carved.add(cell)
        yield ways_in[rest % len(ways_in)], cell


def unif(seed):
    digits = (byte >> shift & 3 for byte in bytes_from(seed) for shift in (0, 2, 4, 6))
    maze = {CENTER}
    for origin in CELLS:
        walk = [origin]
        while walk[-1] not in maze:
            onward = [*NEIGHBORS[walk[-1]], walk[-1], walk[-1]][next(digits)]
            walk = walk[: walk.index(onward) + 1] if onward in walk else [*walk, onward]
        maze.update(walk)
        yield from zip(walk[:0:-1], walk[-2::-1], strict=True)


def with_loops(passages, percent, seed):
    def dead_ends():
        return [cell for cell in CELLS if sum(cell in passage for passage in passages) == 1]

    draws, listed = derived_draws(seed, 1), dead_ends()
    for i in range(len(listed) - 1, 0, -1):
        j = next(draws) % (i + 1)
        listed[i], listed[j] = listed[j], listed[i]
    for cell in listed:
        if len(dead_ends()) > len(listed) * (100 - percent) // 100 and cell in dead_ends():
            walled = [n for n in NEIGHBORS[cell] if {cell, n} not in map(set, passages)]
            passages = [*passages, (cell, walled[next(draws) % len(walled)])]
    return passages


CARVERS = {"wind": wind, "runs": lambda seed: wind(seed, True), "bran": bran, "unif": unif}


@pytest.mark.parametrize("style", CARVERS)
def test_carving_and_loops(style):
    for seed, loops in product((0, 1, 48213, 2**32 - 1), (0, 60)):
        code = sealed(f"1-sq{ACROSS}x{DOWN}-{style}-c-{seed}" + (f"-b{loops}" if loops else ""))
        maze = build(decode(code))
        assert maze.code == code
        assert list(maze.passages) == with_loops(list(CARVERS[style](seed)), loops, seed)


def test_a_packed_message():
    key = derived_draws(7, 3)
    bits = "".join(f"{byte ^ next(key) % 256:08b}" for byte in "Zoë!!!".encode()) + "0000"
    packed = "".join(BASE_32[int(bits[at : at + 5], 2)] for at in range(0, len(bits), 5))
    assert decode(sealed(f"1-sq8x5-wind-c-7-t{packed}")).message == "Zoë!!!"
