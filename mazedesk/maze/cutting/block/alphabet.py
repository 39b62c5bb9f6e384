"""The capitals, digits and punctuation, each drawn to fit whatever box it is given."""

from collections.abc import Callable
from typing import NamedTuple

from mazedesk.maze.cutting.block.pen import LetterPen, Weight


class Glyph(NamedTuple):
    draw: Callable[[LetterPen], None]
    stems: int
    """Its width is this many stems..."""
    halves: int
    """...and this many halves of the space inside an O."""
    is_centered: bool
    """Whether it has a stem in the middle, which needs equal room on both sides."""


GLYPHS: dict[str, Glyph] = {}
Draw = Callable[[LetterPen], None]


def _glyph(
    letters: str, stems: int = 2, halves: int = 2, *, centered: bool = False
) -> Callable[[Draw], Draw]:
    def add(draw: Draw) -> Draw:
        GLYPHS.update(dict.fromkeys(letters, Glyph(draw, stems, halves, centered)))
        return draw

    return add


def _bowl(pen: LetterPen) -> int:
    """Where the bowl of a P or an R ends."""
    return max(pen.waist + pen.bar, pen.height * 5 // 8)


def _hook(pen: LetterPen) -> int:
    """How far the ends of a C or an S reach from the top and the bottom."""
    return pen.bar + (pen.height - 3 * pen.bar) // 6


@_glyph("A")
def _a(pen: LetterPen) -> None:
    inset = max(pen.center - pen.stem // 3, pen.narrow)
    shoulder = min(pen.height * 2 // 5, 2 * inset // pen.narrow + 1)
    pen.slant((inset, 0), (0, shoulder))
    pen.upright(0, shoulder)
    pen.level(0, inset, pen.width - inset)
    pen.level(pen.foot - max(pen.height // 4, 1))
    pen.mirror()


@_glyph("B")
def _b(pen: LetterPen) -> None:
    pen.ring(0, pen.waist + pen.bar, "ne se")
    pen.ring(pen.waist, pen.height, "ne se")
    _pinch(pen, pen.width - pen.narrow)


def _pinch(pen: LetterPen, left: int) -> None:
    if pen.bar > 1:
        pen.erase(left, pen.waist, left + pen.narrow, pen.waist + pen.bar)


@_glyph("C")
def _c(pen: LetterPen) -> None:
    _o(pen)
    pen.erase(pen.right, _hook(pen) + 1, pen.width, pen.height - _hook(pen) - 1)


@_glyph("D")
def _d(pen: LetterPen) -> None:
    pen.ring(0, pen.height, "ne se", rounder=pen.bar > 1)


@_glyph("E", halves=1)
def _e(pen: LetterPen) -> None:
    _f(pen)
    pen.level(pen.foot)


@_glyph("F", halves=1)
def _f(pen: LetterPen) -> None:
    pen.upright(0)
    pen.level(0)
    pen.level(pen.waist, 0, pen.width - max(pen.stem // 3, pen.narrow))


@_glyph("G", halves=3)
def _g(pen: LetterPen) -> None:
    _o(pen)
    spur = max(pen.waist + pen.bar // 2, pen.bar + 1)
    pen.erase(pen.right, min(_hook(pen), spur - 1), pen.width, spur)
    pen.level(spur, pen.right - (pen.right - pen.stem + 1) // 2)


@_glyph("H")
def _h(pen: LetterPen) -> None:
    pen.upright(0)
    pen.level(pen.waist)
    pen.mirror()


@_glyph("I", 1, 3, centered=True)
def _i(pen: LetterPen) -> None:
    # Without its bars, an I that is joined to the next letter reads as an L.
    _t(pen)
    pen.level(pen.foot)


@_glyph("J")
def _j(pen: LetterPen) -> None:
    _u(pen)
    pen.erase(0, 0, pen.right, pen.height - _hook(pen) - pen.bar)


@_glyph("K", halves=3)
def _k(pen: LetterPen) -> None:
    middle = pen.height // 2
    pen.upright(0)
    pen.slant((pen.right, 0), (pen.stem - pen.narrow, middle))
    pen.slant((pen.stem - pen.narrow, middle), (pen.right, pen.height))


@_glyph("L", halves=1)
def _l(pen: LetterPen) -> None:
    pen.upright(0)
    pen.level(pen.foot)


@_glyph("M", 3, 3, centered=True)
def _m(pen: LetterPen) -> None:
    pen.upright(0)
    pen.slant((pen.stem // 2, 0), (pen.center, pen.height * 5 // 8))
    pen.mirror()


@_glyph("N", halves=4)
def _n(pen: LetterPen) -> None:
    pen.upright(0)
    pen.upright(pen.right)
    pen.slant((pen.stem // 2, 0), (pen.right - pen.stem // 2, pen.height))


@_glyph("O0")
def _o(pen: LetterPen) -> None:
    pen.ring(0, pen.height)


@_glyph("P")
def _p(pen: LetterPen) -> None:
    pen.ring(0, _bowl(pen), "ne se")
    pen.upright(0)


@_glyph("Q", halves=4)
def _q(pen: LetterPen) -> None:
    pen.ring(0, pen.height - pen.bar // 2)
    tail = pen.foot - pen.bar - pen.bar // 2
    pen.upright(pen.center, tail, pen.foot)
    pen.slant((pen.center, tail), (pen.right, pen.height))


@_glyph("R")
def _r(pen: LetterPen) -> None:
    bowl = max(pen.waist + pen.bar, pen.height * 4 // 7)
    pen.ring(0, bowl, "ne se")
    pen.upright(0)
    pen.slant((max(pen.center, pen.stem), bowl - 1), (pen.right, pen.foot + 1))
    pen.upright(pen.right, pen.foot)


@_glyph("S")
def _s(pen: LetterPen) -> None:
    below = pen.waist + pen.bar
    pen.ring(0, below, "nw ne sw")
    pen.erase(pen.right, _hook(pen), pen.width, below)
    upper, pen.cells = pen.cells, set()
    pen.ring(pen.waist, pen.height, "ne sw se")
    pen.erase(0, pen.waist, pen.stem, pen.height - _hook(pen))
    pen.cells |= upper


@_glyph("T", centered=True)
def _t(pen: LetterPen) -> None:
    pen.level(0)
    pen.upright(pen.center)


@_glyph("U")
def _u(pen: LetterPen) -> None:
    pen.ring(0, pen.height, "sw se")
    pen.erase(pen.stem, 0, pen.right, pen.bar)


@_glyph("V", halves=4, centered=True)
def _v(pen: LetterPen) -> None:
    pen.upright(0, 0, pen.height // 5)
    pen.slant((0, pen.height // 5), (pen.center, pen.height))
    pen.mirror()


@_glyph("W", 3, 3, centered=True)
def _w(pen: LetterPen) -> None:
    _m(pen)
    pen.turn()


@_glyph("X", halves=3)
def _x(pen: LetterPen) -> None:
    pen.slant((0, 0), (pen.right, pen.height))
    pen.mirror()


@_glyph("Y", centered=True)
def _y(pen: LetterPen) -> None:
    bend, fork = pen.height // 5, pen.height * 3 // 5
    pen.upright(0, 0, bend)
    pen.slant((0, bend), (pen.center, fork))
    pen.upright(pen.center, fork)
    pen.mirror()


@_glyph("Z")
def _z(pen: LetterPen) -> None:
    pen.level(0)
    pen.level(pen.foot)
    pen.slant((pen.right, pen.bar), (0, pen.foot))


@_glyph("Æ", 3, 4)
def _ae(pen: LetterPen) -> None:
    pen.ring(0, pen.height, "nw", rounder=1)
    pen.erase(pen.stem, pen.foot, pen.center, pen.height)
    pen.level(pen.waist)
    _e_at_the_center(pen)


@_glyph("Œ", 3, 4)
def _oe(pen: LetterPen) -> None:
    pen.ring(0, pen.height, "nw sw")
    _e_at_the_center(pen)


def _e_at_the_center(pen: LetterPen) -> None:
    pen.erase(pen.right, pen.bar, pen.width, pen.foot)
    pen.upright(pen.center)
    pen.level(pen.waist, pen.center, pen.width - pen.narrow)


@_glyph("Ø", 3, 4)
def _slashed_o(pen: LetterPen) -> None:
    pen.ring(pen.bar // 2, pen.height - pen.bar // 2, rounder=1)
    pen.slant((pen.right, 0), (0, pen.height))


@_glyph("Ł", halves=3)
def _slashed_l(pen: LetterPen) -> None:
    left = max(pen.stem * 2 // 3, pen.narrow)
    pen.upright(left)
    pen.level(pen.foot, left)
    pen.slant((2 * left + pen.narrow, pen.waist - pen.bar), (0, pen.waist + pen.bar))


@_glyph("ĐÐ", 3, 3)
def _barred_d(pen: LetterPen) -> None:
    left = max(pen.stem * 2 // 3, pen.narrow)
    _d(pen)
    pen.erase(0, 0, left, pen.height)
    pen.upright(left)
    pen.level(pen.waist, 0, 2 * left + pen.stem)


@_glyph("Þ")
def _thorn(pen: LetterPen) -> None:
    pen.upright(0)
    pen.ring(pen.height // 6, pen.height - pen.height // 6, "ne se")


@_glyph("1", centered=True)
def _one(pen: LetterPen) -> None:
    pen.upright(pen.center)
    pen.level(pen.foot)
    pen.slant((pen.center, 0), (0, pen.bar + 2))


@_glyph("2")
def _two(pen: LetterPen) -> None:
    _top_of_two(pen)
    pen.slant((pen.right, _hook(pen) + 1), (0, pen.foot))
    pen.level(pen.foot)


def _top_of_two(pen: LetterPen) -> None:
    _o(pen)
    pen.erase(0, _hook(pen) + 1, pen.width, pen.height)


@_glyph("3")
def _three(pen: LetterPen) -> None:
    _eight(pen)
    pen.erase(0, _hook(pen), pen.stem, pen.height - _hook(pen))


@_glyph("4", halves=3)
def _four(pen: LetterPen) -> None:
    bar = pen.foot - pen.height // 4
    pen.upright(0, 0, bar)
    pen.level(bar)
    pen.upright(pen.right - pen.stem // 2)


@_glyph("5")
def _five(pen: LetterPen) -> None:
    top = pen.waist - pen.height // 12
    pen.ring(top, pen.height, "ne sw se")
    pen.erase(0, top + pen.bar, pen.stem, pen.height - _hook(pen))
    pen.upright(0, 0, top)
    pen.level(0)


@_glyph("6")
def _six(pen: LetterPen) -> None:
    _o(pen)
    pen.erase(pen.right, _hook(pen), pen.width, pen.height)
    pen.ring(pen.waist, pen.height, "ne sw se")


@_glyph("7")
def _seven(pen: LetterPen) -> None:
    pen.level(0)
    pen.slant((pen.right, pen.bar), (pen.stem // 2, pen.height))


@_glyph("8")
def _eight(pen: LetterPen) -> None:
    pen.ring(0, pen.waist + pen.bar)
    pen.ring(pen.waist, pen.height)
    _pinch(pen, 0)
    _pinch(pen, pen.width - pen.narrow)


@_glyph("9")
def _nine(pen: LetterPen) -> None:
    _six(pen)
    pen.turn()


@_glyph("-", 1, 3)
def _hyphen(pen: LetterPen) -> None:
    pen.box(0, pen.waist, pen.width, pen.waist + pen.bar)


@_glyph("+", centered=True)
def _plus(pen: LetterPen) -> None:
    pen.level(pen.waist)
    pen.upright(pen.center, pen.waist - pen.bar - 1, pen.waist + 2 * pen.bar + 1)


@_glyph("&", 3, 3)
def _ampersand(pen: LetterPen) -> None:
    loop = LetterPen(pen.right, pen.height, Weight(pen.stem, pen.bar, pen.narrow))
    loop.ring(0, pen.waist + pen.bar // 2 + 1)
    loop.ring(pen.waist, pen.height)
    pen.cells = loop.cells
    pen.slant((pen.center, pen.waist), (pen.right, pen.height))
    pen.slant((pen.right, pen.waist), (pen.right - pen.stem, pen.foot))


@_glyph("'", 1, 0)
def _apostrophe(pen: LetterPen) -> None:
    pen.upright(0, 0, pen.bar + 1)
    pen.box(pen.stem // 2, 0, pen.stem, 2 * pen.bar + 1)


@_glyph(".", 1, 0)
def _period(pen: LetterPen) -> None:
    pen.upright(0, pen.foot - 1)


@_glyph(",", 1, 0)
def _comma(pen: LetterPen) -> None:
    pen.upright(0, pen.foot - pen.bar, pen.foot)
    pen.box(pen.stem // 2, pen.foot, pen.stem, pen.height)


@_glyph("!", 1, 1)
def _exclamation(pen: LetterPen) -> None:
    pen.box(0, 0, pen.width, pen.foot - max(pen.bar - 1, 2))
    pen.level(pen.foot)


@_glyph("?", centered=True)
def _question(pen: LetterPen) -> None:
    _top_of_two(pen)
    pen.slant((pen.right, _hook(pen) + 1), (pen.center, pen.foot - max(pen.bar - 1, 1)))
    pen.upright(pen.center, pen.foot)
