import math
from itertools import pairwise

import pytest

from mazedesk.art.curves import separate_strokes
from mazedesk.art.waves import waved, waved_steps
from mazedesk.maze.geometry import Arc, point_along


def middles(steps):
    for (_, before), (_, curve) in pairwise(steps):
        a, b, c, d = (complex(*at) for at in (before[-2:], curve[:2], curve[2:4], curve[4:]))
        middle = (a + 3 * b + 3 * c + d) / 8
        yield middle.real, middle.imag


@pytest.mark.parametrize("edge", [Arc(0, 0, 150, 0.3, 1.5), (3, 7, 203, 7), (0, 0, 90, 160)])
def test_a_long_wall_follows_the_waves_so_that_others_still_meet_it(edge):
    course = [waved(*point_along(edge, step / 2000)) for step in range(2001)]
    for middle in middles(waved_steps(separate_strokes([edge]))):
        assert min(math.dist(middle, point) for point in course) < 0.3
