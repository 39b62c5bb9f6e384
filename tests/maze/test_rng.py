from collections import Counter
from itertools import chain, islice

import pytest

from mazedesk.maze.rng import Stream, derive, digit_batches, half_draws, mulberry32, rolls, shuffle

SEEDS = [0, 1, 42, 0x92D4860B, 2**31, 2**32 - 1]


def plain_mulberry32(state, count):
    draws = []
    for _ in range(count):
        state = (state + 0x6D2B79F5) % 2**32
        t = (state ^ state >> 15) * (state | 1) % 2**32
        t ^= (t + (t ^ t >> 7) * (t | 61)) % 2**32
        draws.append(t ^ t >> 14)
    return draws


def first(count, numbers):
    return list(islice(numbers, count))


@pytest.mark.parametrize(
    ("seed", "outputs"),
    [
        (0, [1144304738, 1416247, 958946056]),
        (42, [2581720956, 1925393290, 3661312704]),
        (4294967295, [3850105811, 813802916, 3073704848]),
    ],
)
def test_reference_outputs(seed, outputs):
    assert first(3, mulberry32(seed)) == outputs == plain_mulberry32(seed, 3)


@pytest.mark.parametrize("seed", SEEDS)
def test_batches_give_what_one_draw_at_a_time_gives(seed):
    draws = plain_mulberry32(seed, 1000)
    assert first(1000, mulberry32(seed)) == draws
    assert first(2000, half_draws(seed)) == [h for d in draws for h in (d % 65536, d // 65536)]
    data = b"".join(draw.to_bytes(4, "little") for draw in draws)
    assert first(3000, rolls(seed)) == [byte for byte in data if byte < 240][:3000]
    for base, digits in [(2, 8), (3, 5), (4, 4), (5, 3), (6, 3)]:
        fair = [byte for byte in data if byte < base**digits]
        wanted = [byte // base**place % base for byte in fair for place in range(digits)]
        assert first(len(wanted), chain.from_iterable(digit_batches(seed, base))) == wanted


def test_derived_seeds_do_not_collide():
    seeds = [derive(s, stream, n) for s in range(20) for stream in Stream for n in range(20)]
    assert len(set(seeds)) == len(seeds)
    assert max(seeds) < 2**32


def test_shuffle_gives_every_order_about_as_often():
    draws, orders = mulberry32(1), Counter()
    for _ in range(6000):
        items = [0, 1, 2]
        shuffle(items, draws)
        orders[tuple(items)] += 1
    assert len(orders) == 6
    assert all(900 < count < 1100 for count in orders.values())
