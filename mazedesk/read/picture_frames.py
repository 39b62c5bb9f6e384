"""Looks inside a frame, a card, a badge or a photographed sheet for the subject that it holds."""

from collections.abc import Iterator
from typing import NamedTuple

from PIL import Image, ImageChops, ImageDraw, ImageOps

from mazedesk.read.picture_files import Decoded
from mazedesk.read.picture_ink import (
    above,
    area_of,
    as_mask,
    filled,
    is_like,
    is_oval,
    largest_blobs,
    longer_side,
    painted,
    share_on,
    shrunk,
    spread,
)
from mazedesk.read.picture_levels import Levels, edges_in, levels_in, rim_of

_MOST_FRAMES = 4
_MOST_BARS = 2
_FAINTEST_SUBJECT = 24
_EDGE = 32
# As shares of the longer side.
_GAP_REACH = 0.012
_INSETS = (0.015, 0.03, 0.05, 0.08)
# As shares of an area.
_MAIN_PART = 0.7
_LARGEST_BAR = 0.25
_LEAST_INK = 0.003
_LEAST_ON_A_CARD = 0.02
_LEAST_ON_A_DISC = 0.1


class MainPart(NamedTuple):
    solid: Image.Image
    """The largest piece of some ink, with all that it encloses."""
    kind: str
    """A "card" or a "disc" may hold the subject. Anything else is a "subject"."""


def framed_subject(picture: Decoded, levels: Levels) -> Levels | None:
    """None if the picture's shape is no frame, or if there is only another frame inside it."""
    trimmed = _without_bars(levels)
    return _inside_frames(picture, trimmed or levels) or trimmed


def _without_bars(levels: Levels) -> Levels | None:
    """Screenshots and scans have bars that run the whole length of an edge."""
    ink = levels.ink()
    width, height = ink.size
    bars = []
    for blob in largest_blobs(ink, _MOST_BARS + 1):
        left, top, right, bottom = painted([blob], ink.size).getbbox() or (0, 0, 0, 0)
        edges_met = (left == 0) + (top == 0) + (right == width) + (bottom == height)
        box = (right - left) * (bottom - top)
        if edges_met == 3 and 0.85 * box <= blob.area <= _LARGEST_BAR * width * height:
            bars.append(blob)
    if not bars or area_of(ink) - sum(bar.area for bar in bars) < _LEAST_INK * width * height:
        return None
    image = ImageChops.subtract(levels.image, as_mask(spread(painted(bars, ink.size), 2)))
    return levels._replace(image=image)


def _inside_frames(picture: Decoded, levels: Levels) -> Levels | None:
    part = _main_part(levels)
    for _ in range(_MOST_FRAMES):
        if part is None or part.kind == "subject":
            break
        region = min(_insides(part.solid, picture), key=lambda each: each[0])[1]
        if not (box := region.getbbox()):
            break
        levels = levels_in(picture, region)
        inner = _main_part(levels) if levels.peak >= _FAINTEST_SUBJECT else None
        if inner is None or not _holds(part, region, inner):
            break
        # A disc on a card is the subject, unless it holds one in turn.
        found = levels._replace(image=levels.image.crop(box))
        if inner.kind == "disc" and part.kind == "card":
            return _inside_frames(picture, levels) or found
        if inner.kind == "subject":
            return found
        part = inner
    return None


def _main_part(levels: Levels) -> MainPart | None:
    ink = levels.ink()
    reach = round(_GAP_REACH * longer_side(ink))
    whole = ImageOps.crop(filled(ImageOps.expand(ink, reach + 2), reach), reach + 2)
    solid = painted(largest_blobs(whole, 1), whole.size)
    if not (box := solid.getbbox()):
        return None
    is_alone = area_of(solid) >= _MAIN_PART * area_of(whole)
    return MainPart(solid, _kind_of(solid.crop(box)) if is_alone else "subject")


def _kind_of(solid: Image.Image) -> str:
    width, height = solid.size
    if area_of(solid) >= 0.92 * width * height:
        return "card"
    # A sheet in a photograph is tilted, but still has four straight sides.
    ends = [
        (at % width, at // width)
        for begin, end in largest_blobs(solid, 1)[0].runs
        for at in (begin, end - 1)
    ]
    ways = ((-1, -1), (1, -1), (1, 1), (-1, 1))
    corners = [max((x * dx + y * dy, (x, y)) for x, y in ends)[1] for dx, dy in ways]
    sheet = Image.new("L", solid.size)
    ImageDraw.Draw(sheet).polygon(corners, 1)
    if is_like(solid, sheet) and area_of(sheet) >= 0.65 * width * height:
        return "card"
    return "disc" if is_oval(solid) else "subject"


def _insides(solid: Image.Image, picture: Decoded) -> Iterator[tuple[int, Image.Image]]:
    """Ever smaller regions, each with how much of its rim runs along a line, in twentieths."""
    flat = Image.alpha_composite(Image.new("RGBA", solid.size, "gray"), picture.image)
    edges = above(edges_in(flat.convert("RGB")), _EDGE)
    for inset in _INSETS:
        reach = max(round(inset * longer_side(solid)), 2)
        region = ImageOps.crop(shrunk(ImageOps.expand(solid, 1), reach), 1)
        yield int(20 * share_on(rim_of(region), edges)), region


def _holds(frame: MainPart, region: Image.Image, inner: MainPart) -> bool:
    share = area_of(inner.solid) / area_of(frame.solid)
    if frame.kind == "card":
        return share >= _LEAST_ON_A_CARD
    # A face, a ball and a wheel are discs too, but what they hold is small, aside or at the rim.
    left, top, right, bottom = frame.solid.getbbox() or (0, 0, 0, 0)
    is_central = inner.solid.getpixel(((left + right) // 2, (top + bottom) // 2))
    return (
        share >= _LEAST_ON_A_DISC and bool(is_central) and not share_on(rim_of(region), inner.solid)
    )
